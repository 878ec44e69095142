"""The tracker, its menus and their forms, with no window."""

import pytest

from cyborg_gui.games.anarchy.play.actions import Escape, GoOn
from cyborg_gui.games.anarchy.play.fights import FIGHTS, set_pot
from cyborg_gui.games.anarchy.presenters.fight import forms
from cyborg_gui.games.anarchy.presenters.fight.figure_menu import FigureMenuPresenter
from cyborg_gui.games.anarchy.presenters.fight.tracker import TurnPresenter
from cyborg_gui.games.anarchy.rules import deeds
from tests.support.anarchy import Skirmish, runner
from tests.support.menus import item_at, texts
from tests.support.playing import move_or_arrange
from tests.support.trackers import ids_of, marks, tracker_of

GUARD = "Security guard"


@pytest.fixture
def tracker(campaign):
    fight = Skirmish(campaign, runner(), runner("Bo"), guard=1)
    return tracker_of(TurnPresenter, campaign, fight.id)


def menu_of(tracker, *names):
    ids = ids_of(tracker, *names)
    return FigureMenuPresenter(tracker.campaign, tracker.referee, FIGHTS, tracker.arena, ids)


def test_starting_asks_for_initiative(campaign):
    fight = Skirmish(campaign, runner(), start=False, guard=1)
    FIGHTS.play(campaign, fight.id)
    tracker = tracker_of(TurnPresenter, campaign, fight.id)
    assert (tracker.order(), tracker.go_on_words()) == ([], "Initiative")
    tracker.started()
    assert isinstance(tracker.referee.waiting_action(), GoOn)


def test_the_order_ticks_those_who_acted_and_marks_the_narrator(tracker):
    menu_of(tracker, "Kit").each_does(deeds.act)
    shown = [(tile.title, tile.tone, tile.strong) for tile in tracker.order()]
    assert shown == [("✓ Kit", "accent", False), ("Bo", "accent", True), (GUARD, "foe", False)]
    assert tracker.go_on_words() == "Next narration" and not tracker.all_done()
    menu_of(tracker, "Bo", GUARD).each_does(deeds.act)
    assert tracker.go_on_words() == "End the turn" and tracker.all_done()


def test_a_long_order_begins_with_the_narrator(campaign):
    tracker = tracker_of(TurnPresenter, campaign, Skirmish(campaign, runner(), guard=14).id)
    menu_of(tracker, "Kit").each_does(deeds.act)
    order = tracker.order()
    assert len(order) == 12 and order[0].strong and order[0].title.startswith(GUARD)


def test_attackers_join_in_the_order_of_initiative_and_none_aims_at_itself(tracker):
    kit, bo = ids_of(tracker, "Kit", "Bo")
    assert not tracker.selection.by_hand
    tracker.pick_in_order(bo)
    tracker.click(kit, adding=True)
    item_at(tracker.aiming_menu(kit), "Aim at this one").run()
    assert tracker.selection.actors == (kit, bo) and tracker.selection.by_hand
    assert marks(tracker)[GUARD] == "target"


def test_a_prepared_reaction_is_named_as_the_price_of_an_interruption(tracker):
    assert texts(menu_of(tracker, "Bo").action_items())[0].startswith("Interrupt: 1 Anarchy point")
    forms.prepare_reaction(menu_of(tracker, "Bo"), " ")
    assert texts(menu_of(tracker, "Bo").action_items())[0].startswith("Interrupt: Total dodge")


def test_acting_as_well_warns_when_no_point_is_left(tracker):
    set_pot(tracker.campaign, 1)
    menu = menu_of(tracker, GUARD)
    menu.move(deeds.set_marks, menu.ids, broke_away=True)()
    assert "Act as well: 1 Anarchy point" in texts(menu_of(tracker, GUARD).action_items())
    set_pot(tracker.campaign, 0)
    offered = texts(menu_of(tracker, GUARD).action_items())
    assert any(text.startswith("Act as well: 1 Anarchy point (") for text in offered)


def test_a_move_proposes_what_is_left_of_a_walk_and_warns_beyond_a_run(tracker):
    form = forms.MoveForm(menu_of(tracker, "Kit"))
    walk = form.metres.value
    assert not form.warning(walk) and form.warning(999)
    form.apply(3)
    assert forms.MoveForm(menu_of(tracker, "Kit")).metres.value == walk - 3


def test_a_point_buys_a_way_out_of_a_melee_but_not_out_of_a_hold(tracker):
    kit, guard = ids_of(tracker, "Kit", GUARD)
    assert "Get away…" not in texts(menu_of(tracker, "Kit").action_items())
    move_or_arrange(FIGHTS, tracker.campaign, tracker.arena.fight.id, deeds.engage, kit, guard)
    form = forms.EscapeForm(menu_of(tracker, "Kit"))
    assert (form.title, form.may_pay) == ("Disengage", True)
    assert "to get away" in form.odds("", 0).headline
    assert int(form.odds("", 2).value[:-1]) == int(form.odds("", 0).value[:-1]) + 2
    menu_of(tracker, "Kit").move(deeds.set_marks, [kit], held_by=(guard,))()
    form = forms.EscapeForm(menu_of(tracker, "Kit"))
    assert (form.title, form.may_pay) == ("Break free", False)
    form.apply(False, "", 1)
    fight = tracker.arena.fight.id
    assert tracker.referee.waiting_action() == Escape(fight, kit, "break_free", modifier=1)


def test_covering_fire_is_shared_among_the_shooters_allies(tracker):
    kit, bo = ids_of(tracker, "Kit", "Bo")
    menu_of(tracker, "Kit").move(deeds.set_marks, [kit], covering=3)()
    form = forms.CoverForm(menu_of(tracker, "Kit"))
    assert form.names == {bo: "Bo"} and form.left({bo: 2}) == 1
    form.apply({bo: 2})
    assert forms.CoverForm(menu_of(tracker, "Kit")).shares[bo].value == 2


def test_an_initiative_left_as_it_was_keeps_its_terms(tracker):
    rolled = menu_of(tracker, "Kit").place.initiative
    forms.TurnForm(menu_of(tracker, "Kit")).apply(rolled.value, 2, True)
    place = menu_of(tracker, "Kit").place
    assert (place.initiative, place.defences, place.surprised) == (rolled, 2, True)
    forms.TurnForm(menu_of(tracker, "Kit")).apply(1, 0, False)
    assert tracker.order()[-1].title == "Kit"

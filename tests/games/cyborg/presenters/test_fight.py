"""The tracker, its menus, the matrix and the chase, with no window."""

import pytest

from cyborg_gui.games.cyborg.play.actions import Attack, Check, Drive
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.presenters.fight.chase import ChasePresenter
from cyborg_gui.games.cyborg.presenters.fight.figure_menu import FigureMenuPresenter
from cyborg_gui.games.cyborg.presenters.fight.matrix import MatrixReading
from cyborg_gui.games.cyborg.presenters.fight.tracker import PhasePresenter
from cyborg_gui.games.cyborg.rules import orders
from cyborg_gui.games.cyborg.rules.book import Rulings
from cyborg_gui.ui.destinations import Destination, ScreenId
from tests.support.cyborg import Skirmish, recruit
from tests.support.menus import item_at, texts
from tests.support.playing import typing_referee
from tests.support.trackers import marks, tracker_of


@pytest.fixture
def fight(campaign):
    fight = Skirmish(campaign, recruit(), recruit("Véga"), start=False, guard=2)
    FIGHTS.edit(campaign, fight.id, "surprise", "cyborgs")
    FIGHTS.play(campaign, fight.id)
    return fight


@pytest.fixture
def tracker(campaign, fight):
    return tracker_of(PhasePresenter, campaign, fight.id)


def menu_of(fight, *names):
    referee = typing_referee(fight.campaign)
    return FigureMenuPresenter(fight.campaign, referee, FIGHTS, fight.arena, fight.ids(*names))


def test_a_click_picks_the_attacker_on_its_side_and_the_targets_on_the_other(fight, tracker):
    vega, first, second = fight.ids("Véga", "Guard 1", "Guard 2")
    tracker.click(vega, adding=False)
    tracker.click(second, adding=False)
    assert marks(tracker) == {"Véga": "actor", "Guard 2": "target"}
    tracker.click(first, adding=True)
    assert tracker.group_of(first) == [first, second] and tracker.group_of(vega) == [vega]


def test_a_menu_that_moves_the_selection_tells_the_view(fight, tracker):
    seen = []
    tracker.on_selected = lambda: seen.append(marks(tracker)["Guard 2"])
    item_at(tracker.aiming_menu(fight["Guard 2"].id), "Act with this one").run()
    assert seen == ["actor"]


def test_nobody_is_selected_in_a_paused_fight(campaign, fight, tracker):
    FIGHTS.pause(campaign)
    assert marks(tracker) == {} and tracker.aiming_menu(fight["Véga"].id) == []


def test_the_phase_is_done_when_its_side_has_acted(fight, tracker):
    assert not tracker.all_done()
    item_at(menu_of(fight, "Kessler", "Véga").items(), "Has acted").run()
    assert tracker.all_done()
    tracker.go_on()
    assert marks(tracker)["Guard 1"] == "actor" and not tracker.is_over()
    item_at(menu_of(fight, "Guard 1", "Guard 2").items(), "Stop fighting", "Surrender").run()
    assert tracker.is_over()
    assert item_at(menu_of(fight, "Guard 1").items(), "Out of the fight", "Return to the fight")


def test_an_attack_that_waits_for_a_die_is_selected_again(campaign, fight):
    typing_referee(campaign).start(Attack(fight.id, fight.order("Véga", "Guard 2")))
    tracker = tracker_of(PhasePresenter, campaign, fight.id)
    assert marks(tracker) == {"Véga": "actor", "Guard 2": "target"}


def test_the_set_up_gives_the_order_and_its_menus_offer_no_deed(campaign):
    fight = Skirmish(campaign, recruit(), start=False, guard=1)
    FIGHTS.edit(campaign, fight.id, "surprise", "foes")
    tracker = tracker_of(PhasePresenter, campaign, fight.id)
    assert (tracker.surprise(), tracker.setup_advice()) == ("foes", "Order: Foes, then Cyborgs.")
    assert texts(menu_of(fight, "Guard").items())[0] == "Damage…"


def test_a_character_is_corrected_on_its_sheet_and_a_foe_in_the_fight(fight):
    for name, screen in (("Véga", ScreenId.SQUAD), ("Guard 1", ScreenId.FIGHT)):
        items = menu_of(fight, name).items()
        assert item_at(items, "Correct by hand…").form == Destination(screen, fight[name].id)
        assert ("Seen as" in texts(items)) == (name == "Guard 1")


def test_a_group_hides_and_changes_side_together(fight):
    menu = menu_of(fight, "Guard 1", "Guard 2")
    item_at(menu.items(), "Other actions", "Hide (camouflage)").run()
    assert menu.referee.waiting_action() == Check(menu.ids, "camouflage", fight=fight.id)
    menu.join_new_side("  ")
    side = fight.arena.fight.sides[-1]
    assert side.name == "Side 3" and fight.arena.members(side.id) == list(menu.ids)


def test_the_matrix_lights_the_attacks_cell_and_keeps_its_column(fight):
    attack = orders.preview(fight.arena, fight.order("Véga", "Guard 1"))
    reading = MatrixReading(factor="Z").of_attack(Rulings(), attack)
    assert (reading.factor, reading.resistance) == (attack.weapon.factor, 2)
    idle = reading.of_attack(Rulings(), None).table()
    assert (idle.lit_columns, idle.lit_cells) == (reading.table().lit_columns, ())


def test_the_calculator_reads_a_cell_and_a_heading_changes_only_its_part():
    reading = MatrixReading().at_cell(16, 7)
    assert (reading.factor, reading.table().lit_cells) == ("Q", ((16, 7),))
    assert (reading.damage(False), reading.damage(True)) == ("14 damage", "28 damage")
    assert reading.at_cell(-1, 2) == MatrixReading(factor="Q", resistance=2)
    assert reading.at_cell(0, -1) == MatrixReading(factor="A", resistance=7)


def test_the_chase_board_follows_what_is_set_on_it(campaign):
    pursuit = Skirmish(campaign, recruit(), is_chase=True, guard=1)
    board = tracker_of(ChasePresenter, campaign, pursuit.id, print)
    assert (board.crew("cyborgs").role, board.crew("foes").vehicle.value) == ("Pursuer", "van")
    assert board.surprise() is None
    assert "Vehicle" not in texts(item_at(menu_of(pursuit, "Guard").items(), "State").items)
    board.swap_roles()
    board.move_quarry(1)
    board.move_quarry(-1)
    track = board.track()
    assert (track.stops[track.quarry_at], track.pursuer_tone) == ("Short", "foe")
    board.set_vehicle("foes", "car")
    board.set_structure("foes", 0)
    assert (board.crew("foes").vehicle.value, board.crew("foes").structure_share) == ("car", 0)
    board.set_on_foot(True)
    assert (board.track().icon, board.crew("cyborgs").chance) == ("runner", "speed 11")


def test_a_chase_needs_two_sides_before_anything_is_rolled(campaign):
    pursuit = Skirmish(campaign, recruit(), is_chase=True)
    notices = []
    board = tracker_of(ChasePresenter, campaign, pursuit.id, notices.append)
    board.go_on()
    assert notices == ["Each side needs someone in it."]
    assert not (board.referee.waiting or board.may_manoeuvre())
    pursuit.add("guard")
    board.go_on()
    assert board.referee.waiting_action() == Drive(pursuit.id) and len(notices) == 1
    assert any(text.endswith(")") for text in texts(board.manoeuvre_menu("foes")))

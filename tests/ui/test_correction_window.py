"""Correcting an action from its line in the log, with real clicks and keys."""

from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea

from cyborg_gui.core.language import local
from cyborg_gui.engine.records import people_in
from cyborg_gui.games.cyborg.play import moves
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.rules import chase
from cyborg_gui.games.simulacres.rules.passes import Exchanged
from cyborg_gui.store.log import Search
from cyborg_gui.ui.fight.correction_window import CorrectionWindow
from cyborg_gui.ui.kit.cards import CardList
from cyborg_gui.ui.widgets.account_view import AccountView
from cyborg_gui.ui.widgets.log_view import LogView
from tests.support.cyborg import Skirmish, recruit
from tests.support.fight_scripts import Table, begin, go_on
from tests.support.layout import faults, scrolling_parts
from tests.support.playing import stored
from tests.support.roll_panel import click_die
from tests.support.simulacres import Brawl, hero, sit_down

FIRST = "Kessler attacks Guard 1"
KINDS = [("cyborg", "cyborg"), ("cyborg", "chase"), ("simulacres",) * 2, ("anarchy",) * 2]


@pytest.fixture
def fight(gm, campaign):
    """Kessler's chainsaw missed Guard 1 with a 58, against 55. Five actions have followed."""
    fight = Skirmish(campaign, recruit(), recruit("Bo"), guard=3)
    fight.attack("Kessler", "Guard 1", {"attack": [58]})
    fight.attack("Bo", "Guard 2", {"attack": [99]})
    fight.end_phase()
    for guard in ("Guard 1", "Guard 2", "Guard 3"):
        fight.attack(guard, "Bo", {"attack": [99]}, rounds=1)
    gm.start(campaign.path).session.set_typist("everybody")
    fight.campaign = gm.campaign
    return fight


def line_of(gm, wanted):
    (log,) = gm.visible(LogView)
    row = next(row for row, line in enumerate(log.lines.rows) if line.entry and wanted(line))
    return log, log.lines.index(row)


def saying(words):
    return lambda line: line.account.sentence.startswith(words)


def open_line(gm, wanted):
    log, index = line_of(gm, wanted)
    log.scrollTo(index)
    middle = log.viewport().mapTo(gm.window, log.visualRect(index).center())
    QTest.mouseMove(gm.window.windowHandle(), middle - QPoint(1, 0))
    QTest.mouseMove(gm.window.windowHandle(), middle)
    gm.click(log.viewport(), log.button_on(index.row()).center())
    assert isinstance(gm.front, CorrectionWindow)


def click_first_die(gm):
    (view,) = gm.visible(AccountView)
    points = (QPoint(20, y) for y in range(view.viewport().height()))
    gm.click(view.viewport(), next(at for at in points if view.anchorAt(at) == "#0"))


def first_attack(gm):
    return next(e.fact for e in gm.campaign.log.latest(Search()) if hasattr(e.fact, "shots"))


def test_a_die_five_actions_back_takes_three_clicks_and_one_undo(gm, fight):
    before = stored(gm.campaign)
    heard = []
    gm.session.changed.connect(lambda: heard.append("changed"))
    gm.clicks = 0
    open_line(gm, saying(FIRST))
    click_first_die(gm)
    gm.dice(21)
    assert not gm.button("Apply").isEnabled() and "Roll the missing dice" not in gm.words()
    gm.dice(99)
    assert "Guard 1 falls" in gm.words() and "Guard 1 can no longer act." in gm.words()
    # The players' screen, like any other, hears of nothing yet.
    assert (stored(gm.campaign), heard) == (before, [])
    gm.click("Apply")
    assert (gm.clicks, gm.front, fight["Guard 1"].health) == (3, gm.window, 0)
    assert not any(line.startswith("Guard 1 attacks") for line in gm.log())
    assert gm.session.undo_title().startswith("Correction of")
    gm.press("Ctrl+Z")
    assert stored(gm.campaign) == before


def test_the_target_and_the_modifiers_change_and_a_lasting_one_stays(gm, fight):
    open_line(gm, saying(FIRST))
    gm.click_card("Guard 3")
    gm.click("Darkness −15")
    gm.click("Surprise +20")
    gm.dice(99)
    gm.press("Return")
    assert (fight["Guard 1"].health, fight["Guard 3"].health) == (10, 0)
    assert fight.arena.fight.modifiers == {"darkness": -15}


def test_nobody_else_can_be_made_to_act(gm, fight):
    open_line(gm, saying(FIRST))
    gm.click_card("Bo")
    assert gm.card("Kessler")[2].mark and not gm.card("Bo")[2].mark


def test_an_action_is_removed_from_the_menu_of_its_line_in_missions(gm, fight):
    gm.session.go("missions", gm.campaign.info.mission, "log")
    gm.settle()
    gm.right_click(*line_of(gm, saying(FIRST)), "Correct…")
    gm.click("Remove this action")
    gm.click("Put it back")
    gm.click("Remove this action")
    gm.press("Ctrl+T", "Return")  # The keys of a removed action do nothing.
    assert gm.front is gm.window and not any(line.startswith(FIRST) for line in gm.log())


def test_by_keyboard_alone(gm, fight):
    log, index = line_of(gm, saying(FIRST))
    for _stop in range(40):
        if not log.hasFocus():
            gm.press("Tab")
    assert log.hasFocus()
    gm.press("Home", *["Down"] * index.row(), "Return", "Ctrl+U")
    gm.pick("Kessler · Attack")
    gm.dice(61)
    gm.press("Return")
    assert (gm.front, first_attack(gm).shots[0].die) == (gm.window, 61)


@pytest.mark.parametrize("way_out", ["Escape", "Change nothing"])
def test_leaving_changes_nothing(gm, fight, way_out):
    before = stored(gm.campaign), gm.session.undo_title()
    open_line(gm, saying(FIRST))
    gm.click("Darkness −15")
    gm.press("Ctrl+Z", "Ctrl+Z", "Ctrl+E")
    assert not gm.button("Darkness −15").isChecked()
    (gm.press if way_out == "Escape" else gm.click)(way_out)
    assert (gm.front, stored(gm.campaign), gm.session.undo_title()) == (gm.window, *before)


def test_a_die_that_a_later_action_now_needs_is_asked_in_the_same_panel(gm, campaign):
    fight = Skirmish(campaign, recruit(), recruit("Bo"), guard=2)
    moves.set_lasting(campaign, fight.id, fight.order("Kessler", "Guard 1"), "darkness", -15)
    fight.attack("Kessler", "Guard 1", {"attack": [99]})
    fight.attack("Bo", "Guard 2", {"attack": [51]})
    gm.start(campaign.path).session.set_typist("everybody")
    fight.campaign = gm.campaign
    open_line(gm, saying(FIRST))
    gm.click("Darkness −15")
    assert "A die is wanted: Guard 2 · Dodge" in gm.words()
    gm.click("Roll the missing dice")
    assert "A later action" in gm.words()
    gm.dice(99)
    assert "Guard 2 falls" in gm.words() and fight["Guard 2"].health == 10
    gm.press("Return")
    assert (gm.front, fight["Guard 2"].health) == (gm.window, 0)


def test_a_conflict_names_its_field_and_asks_which_value_holds(gm, fight):
    MANUAL_EDITS.correct(gm.campaign, replace(fight["Guard 1"], health=4))
    open_line(gm, saying(FIRST))
    click_first_die(gm)
    gm.dice(21, 99)
    assert "Guard 1 · Health" in gm.words() and gm.button("By hand: 4").isChecked()
    gm.click("By the dice: 0")
    gm.click("Keep it anyway")
    gm.click("Apply")
    assert fight["Guard 1"].health == 0
    assert any(line.startswith("Guard 1 attacks") for line in gm.log())


def test_a_line_set_by_hand_offers_no_correction(gm, fight):
    MANUAL_EDITS.correct(gm.campaign, replace(fight["Guard 1"], health=4))
    log, index = line_of(gm, saying("Set by hand"))
    log.setFocus()
    log.setCurrentIndex(index)
    gm.press("Return")
    assert (log.button_on(index.row()), gm.front) == (None, gm.window)


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_each_line_opens_in_a_small_window_and_untouched_changes_nothing(gm, campaign, kind):
    script = []
    go_on(Table(campaign, begin(campaign, kind)), script, Random(3), 8)
    gm.start(campaign.path, language="fr").window.resize(1024, 600)
    gm.session.go("chase" if kind == "chase" else "fight")
    gm.settle()
    before = stored(gm.campaign)
    told = {entry.step for entry in gm.campaign.log.latest(Search())}
    steps = [line.step for line in script if line.step in told and not callable(line.action)]
    assert len(steps) > 3
    for step in steps:
        open_line(gm, lambda line, step=step: line.entry.step == step)
        window = gm.front
        assert (window.width(), window.height(), faults(window)) == (1024, 600, [])
        assert not scrolling_parts(window, QScrollArea)
        gm.press("Return")
        assert (gm.front, stored(gm.campaign)) == (gm.window, before)


@pytest.mark.parametrize("game", ["simulacres", "anarchy"])
def test_another_target_takes_the_blow_in_the_other_games(gm, campaign, game):
    script = []
    table = Table(campaign, begin(campaign, game))
    go_on(table, script, Random(3), 8)
    arena = table.arena
    attacks = (line for line in script if not callable(line.action) and line.action.cast.actors)
    line = next(each for each in attacks if arena.places[each.action.cast.actors[0]].player)
    named = {who.id for who in people_told(campaign, line.step)}
    other = next(foe for foe in arena.foes().values() if foe.id not in named)
    gm.start(campaign.path)
    open_line(gm, lambda shown: shown.entry.step == line.step)
    gm.click_card(local(other.name))
    gm.press("Return")
    assert gm.front is gm.window and other.who in people_told(gm.campaign, line.step)


def people_told(campaign, step):
    return [
        who for entry in campaign.log.latest(Search(step=step)) for who in people_in(entry.fact)
    ]


def test_a_chase_says_what_becomes_of_the_gap(gm, campaign):
    race = Skirmish(campaign, recruit(), is_chase=True, guard=1)
    race.move(chase.set_gap, "long")
    gm.start(campaign.path).session.go("chase")
    gm.settle()
    step = gm.campaign.history.to_undo().id
    open_line(gm, lambda line: line.entry.step == step)
    gm.click("Remove this action")
    assert "long  ›  medium" in gm.words()


def do_anything(gm, chance):
    buttons = [each for each in gm.visible(QAbstractButton) if each.isEnabled()]
    cards = [card for view in gm.visible(CardList) if view.isEnabled() for card in view.shown]
    luck = chance.random()
    if QApplication.activePopupWidget():
        gm.press(chance.choice(["Down", "Return", "Escape"]))
    elif luck < 0.5:
        gm.click(chance.choice(buttons))
    elif luck < 0.65 and (titles := [card.title for card in cards if card.id]):
        gm.click_card(chance.choice(titles))
    elif luck < 0.85:
        gm.press(chance.choice(["Ctrl+U", "Ctrl+Z", "Down", "Ctrl+Down", "Ctrl+Right", "Ctrl+R"]))
    else:
        gm.dice(chance.randint(1, 6))


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_whatever_is_clicked_nothing_fails_and_one_undo_takes_it_back(gm, campaign, kind, request):
    script = []
    go_on(Table(campaign, begin(campaign, kind)), script, Random(5), 10)
    gm.start(campaign.path).session.set_typist("everybody")
    gm.session.go("chase" if kind == "chase" else "fight")
    before = stored(gm.campaign)
    top = gm.campaign.history.to_undo()
    told = [entry for entry in gm.campaign.log.latest(Search()) if entry.step >= script[0].step]
    actions = [line.step for line in script if not callable(line.action)]
    for seed in range(3 * request.config.getoption("--monkeys")):
        chance = Random(seed)
        gm.session.correction_wanted.emit(chance.choice([e for e in told if e.step in actions]))
        gm.settle()
        for _gesture in range(20):
            if gm.front is not gm.window:
                do_anything(gm, chance)
        while gm.front is not gm.window:
            gm.front.close()
            gm.settle()
        if gm.campaign.history.to_undo() != top:
            gm.campaign.undo()
        assert (stored(gm.campaign), gm.message) == (before, "")


def test_there_is_one_way_to_apply_and_one_to_leave(gm, fight):
    open_line(gm, saying(FIRST))
    buttons = [each.text() for each in gm.visible(QAbstractButton)]
    assert [buttons.count(each) for each in ("Apply", "Change nothing", "Give up")] == [1, 1, 0]


def test_a_later_attack_on_someone_who_is_now_down_is_listed_and_counted(gm, campaign):
    fight = Skirmish(campaign, recruit(), recruit("Bo"), guard=2)
    fight.attack("Kessler", "Guard 1", {"attack": [58]})
    fight.attack("Bo", "Guard 1", {"attack": [21], "dodge": [99]})
    gm.start(campaign.path).session.set_typist("everybody")
    open_line(gm, saying(FIRST))
    assert "Its target is out" not in gm.words()
    click_first_die(gm)
    gm.dice(21, 99)
    assert "Its target is out: Bo hits Guard 1" in gm.words()
    assert "(counting 1 later action)" in gm.words()


def test_removing_a_shot_lists_the_rounds_given_back(gm, fight):
    open_line(gm, saying("Guard 1 attacks"))
    gm.click("Remove this action")
    (gun,) = (weapon for weapon in fight["Guard 1"].weapons if weapon.spent)
    full = gun.magazine
    assert f"Guard 1 · {local(gun.name)}\n{full - 1}/{full}  ›  {full}/{full}" in gm.words()


def test_the_log_comes_back_to_its_newest_line_at_the_next_action(gm, fight):
    log, _index = line_of(gm, saying(FIRST))
    log.scrollToBottom()
    gm.session.changed.emit()
    gm.settle()
    assert log.verticalScrollBar().value() > 0
    fight.end_phase()
    gm.settle()
    assert log.verticalScrollBar().value() == 0


def test_cards_start_from_before_the_last_action_while_its_correction_waits(gm, campaign):
    fight = Skirmish(campaign, recruit(), recruit("Bo"), guard=2)
    fight.attack("Kessler", "Guard 1", {"attack": [99]})
    fight.end_phase()
    fight.attack("Guard 1", "Kessler", {"attack": [99]}, rounds=1)
    gm.start(campaign.path).session.set_typist("everybody")
    unhurt = gm.card("Kessler")[2].whole_value
    click_die(gm, "99")
    gm.dice(11, 98)
    assert gm.card("Kessler")[2].whole_value != unhurt
    attack = gm.session.referee.open_action()
    at_bo = replace(attack.order, targets=(gm.card("Bo")[2].id,))
    gm.session.referee.amend(replace(attack, order=at_bo))
    gm.settle()
    assert gm.session.referee.waiting and gm.card("Kessler")[2].whole_value == unhurt


@pytest.mark.parametrize("game", ["simulacres"])
def test_removing_the_exchange_that_paired_everyone_off_changes_no_later_target(gm, campaign):
    """Left to pair off afresh, B would face another thug: A now takes on the second."""
    brawl = Brawl(campaign, hero("A"), hero("B"), thug=2)
    sit_down(gm, campaign)
    gm.dice(11, 11)
    gm.click_card("A")
    gm.click_card("Thug 2")
    gm.press("Ctrl+E")
    gm.click_card("B")
    gm.dice(11)
    while gm.session.referee.waiting:
        gm.dice(11)
    second = campaign.log.latest(Search(scene=brawl.id), 1)[0].fact
    open_line(gm, lambda line: isinstance(line.entry.fact, Exchanged) and line.entry.fact != second)
    gm.click("Remove this action")
    gm.click("Apply")
    facts = [entry.fact for entry in campaign.log.latest(Search())]
    assert [fact for fact in facts if isinstance(fact, Exchanged)] == [second]


def test_the_sides_stay_abreast_when_the_action_is_removed(gm, fight):
    open_line(gm, saying(FIRST))
    gm.click("Remove this action")
    gm.front.grab()
    gm.settle()
    party, foes = (cards.mapTo(gm.front, QPoint()) for cards in gm.visible(CardList))
    assert party.y() == foes.y()

"""Held keys, double-clicks and stray presses do once what the GM meant, and nothing else."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from cyborg_gui.core.language import local
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.popover import Popover
from tests.support.cyborg import Skirmish, recruit
from tests.support.slips import click_beside, double_click, hold, hold_unflagged, strike


@pytest.fixture
def fight(gm, campaign):
    Skirmish(campaign, *(recruit(f"C{n}", health=500) for n in range(4)), guard=8)
    gm.start(campaign.path).session.set_typist("nobody")
    gm.settle()


@pytest.fixture
def squad(gm, campaign):
    ROSTER.enlist(campaign, [recruit("Véga")])
    gm.start(campaign.path)


def attacks(gm):
    return sum(hasattr(entry.fact, "shots") for entry in gm.campaign.log.latest(Search()))


def steps_taken_by(gm, gesture):
    before = gm.campaign.history.next_id()
    gesture()
    return gm.campaign.history.next_id() - before


def cyborgs(gm):
    return len(gm.campaign.all(Cyborg))


@pytest.mark.parametrize("leave", ["Ctrl+Shift+E", "Ctrl+Shift+P"])
@pytest.mark.parametrize("key", ["Return", "Space", "Ctrl+E", "Ctrl+R", "Ctrl+L"])
def test_no_key_plays_a_fight_that_is_out_of_view(gm, fight, leave, key):
    strike(gm, leave, key)
    assert attacks(gm) == 0
    assert gm.window.focusWidget().isVisible()


def test_a_hidden_button_that_is_given_the_keyboard_takes_no_key(gm, fight):
    gm.press("Ctrl+Shift+P")
    resume = gm.button("Resume")
    gm.click(resume)
    resume.setFocus()
    assert not resume.isVisible()
    assert steps_taken_by(gm, lambda: strike(gm, "Space")) == 0
    strike(gm, "Return")
    assert attacks(gm) == 1


def test_the_sheet_behind_the_wizard_takes_no_shortcut(gm, squad):
    gm.click("New cyborg")
    typing = gm.window.focusWidget()
    strike(gm, "Ctrl+F", "Ctrl+P")
    assert gm.screen.wizard.isVisible() and gm.window.focusWidget() is typing


def test_a_held_enter_attacks_once_and_quick_presses_all_count(gm, fight):
    hold(gm, "Return", "\r")
    assert attacks(gm) == 1
    strike(gm, "Return", "Return")
    assert attacks(gm) == 3


def test_repeats_that_qt_does_not_flag_are_known_by_their_times(gm, fight):
    hold_unflagged(gm, "Return")
    assert attacks(gm) == 1
    hold_unflagged(gm, "Return")
    assert attacks(gm) == 2


def test_a_held_shortcut_acts_once(gm, fight):
    assert steps_taken_by(gm, lambda: hold(gm, "Ctrl+E")) == 1
    gm.press("F2")
    hold(gm, "Ctrl+R")
    assert cyborgs(gm) == 5
    strike(gm, "Ctrl+R", "Ctrl+R", "Ctrl+R")
    assert cyborgs(gm) == 8
    hold(gm, "Ctrl+Z")
    assert cyborgs(gm) == 7


@pytest.mark.parametrize(("key", "text"), [("Space", " "), ("Return", "\r")])
def test_a_key_held_on_a_button_presses_it_once(gm, squad, key, text):
    gm.click("Bestiary")
    foes = len(gm.campaign.all(Foe))
    gm.button("Delete").setFocus()
    hold(gm, key, text)
    assert len(gm.campaign.all(Foe)) == foes - 1


def test_letters_spaces_backspace_and_arrows_still_repeat(gm, squad):
    gm.click("Bestiary")
    gm.click(search := gm.screen.search)
    hold(gm, "A", "a", repeats=3)
    hold(gm, "Space", " ", repeats=1)
    assert search.text() == "aaaa  "
    hold(gm, "Backspace", "\b")
    assert search.text() == ""
    cards = gm.screen.list
    gm.click_card(cards.shown[0].title)
    cards.setFocus()
    hold(gm, "Down", repeats=2)
    assert cards.currentIndex().row() == 3


@pytest.mark.parametrize("clicks", [2, 3])
def test_a_double_click_attacks_once_and_the_next_click_counts(gm, fight, clicks):
    double_click(gm, "Attack", clicks=clicks)
    assert attacks(gm) == 1
    gm.click("Attack")
    gm.click("Attack")
    assert attacks(gm) == 3


def test_a_double_click_ends_one_phase(gm, fight):
    words = gm.screen.tracker.presenter.go_on_words()
    assert steps_taken_by(gm, lambda: double_click(gm, words)) == 1


def test_a_double_click_on_a_bin_removes_one(gm, campaign):
    for _fight in range(3):
        Skirmish(campaign, guard=1, start=False)
    gm.start(campaign.path).click("Fight")
    first = next(b for b in gm.visible(QAbstractButton) if b.accessibleName() == "Delete")
    double_click(gm, first)  # Each click would find a new button under the pointer.
    assert len(gm.campaign.all(gm.session.game.rules.fights.kind)) == 2
    for _mission in range(2):
        missions.add_mission(gm.campaign, ())
    gm.click("Missions")
    double_click(gm, "Delete the mission")
    assert len(gm.campaign.all(Mission)) == 2


def test_a_double_click_on_a_painted_bin_removes_one(gm, squad):
    weapons = len(gm.named(Cyborg, "Véga").weapons)
    view, index, _cell = next(found for found in gm.cells() if found[2].button in ("bin", "close"))
    double_click(gm, view.viewport(), view.visualRect(index).center(), clicks=3)
    assert len(gm.named(Cyborg, "Véga").weapons) == weapons - 1


def test_a_double_click_leaves_open_the_form_or_the_menu_that_it_opens(gm, squad):
    for text in ("Heal by hand…", "State"):
        double_click(gm, text)
        assert QApplication.activePopupWidget()
        gm.press("Escape")


def test_next_and_undo_count_each_click_but_finish_only_one(gm, squad):
    gm.session.set_typist("nobody")
    gm.click("New cyborg")
    draft = gm.screen.wizard.draft
    double_click(gm, "Next")
    assert draft.step == 2
    double_click(gm, "Next", clicks=6)
    assert gm.button("Finish") and cyborgs(gm) == 1
    double_click(gm, "Finish", clicks=3)
    assert cyborgs(gm) == 2 and gm.front is gm.window
    strike(gm, "Ctrl+R", "Ctrl+R")
    undo = next(b for b in gm.visible(QAbstractButton) if "Undo" in b.text())
    double_click(gm, undo, QPoint(undo.width() - 8, 8))
    assert cyborgs(gm) == 2


def test_two_quick_clicks_on_a_tick_are_two(gm, fight):
    gm.click("Missions")
    gm.click("Log")
    box = gm.screen.browser.everywhere
    double_click(gm, box, QPoint(8, box.height() // 2))
    assert not box.isChecked()
    double_click(gm, box, QPoint(8, box.height() // 2), clicks=3)
    assert box.isChecked()


def test_a_double_click_still_selects_a_word_and_adds_a_foe(gm, campaign):
    Skirmish(campaign, recruit(), start=False)
    gm.start(campaign.path).click("Fight")
    gm.click("Edit")
    name = next(field for field in gm.visible(QLineEdit) if field.text() == "Fight 1")
    double_click(gm, name, QPoint(18, name.height() // 2))
    assert name.selectedText() == "Fight"
    foes = gm.field("Search the bestiary").parent().list
    double_click(gm, foes.viewport(), QPoint(40, 20))
    assert len(gm.screen.tracker.arena.foes()) == 1


def test_enter_after_a_debriefs_last_choice_undoes_nothing(gm):
    gm.start(demo=True).session.set_typist("nobody")
    mission = gm.campaign.info.mission
    gm.session.go("debrief", mission)
    gm.press("Ctrl+Return")
    gm.press("Escape", "Return")
    assert gm.session.referee.waiting is None
    gm.press("Ctrl+Return")
    while asked := gm.session.referee.waiting:
        strike(gm, "Tab", "Return")
        assert gm.session.referee.waiting != asked
    strike(gm, "Return", "Space")
    assert gm.campaign.get(Mission, mission).status == "accomplished"
    assert not isinstance(gm.window.focusWidget(), QAbstractButton)
    reached = []
    for _control in range(12):
        strike(gm, "Tab")
        reached.append(gm.window.focusWidget())
    assert any(isinstance(each, QAbstractButton) and "Undo" in each.text() for each in reached)


def test_enter_after_the_wizards_last_die_undoes_nothing(gm, squad):
    gm.click("New cyborg")
    gm.click("3. Health")
    draft = gm.screen.wizard.draft
    gm.type("6" * len(gm.screen.wizard.page.boxes))
    health = draft.cyborg.max_health
    strike(gm, "Return")
    assert draft.cyborg.max_health == health and gm.screen.wizard.isVisible()
    assert gm.screen.wizard.isAncestorOf(gm.window.focusWidget())


@pytest.mark.parametrize("how", ["hide", "deleteLater", "disable"])
def test_the_keyboard_goes_home_from_a_widget_that_goes(gm, fight, how):
    home = gm.window.focusWidget()
    going = button("Going")
    gm.screen.layout().addWidget(going)
    going.show()
    going.setFocus()
    going.setEnabled(False) if how == "disable" else getattr(going, how)()
    gm.settle()
    assert gm.window.focusWidget() is home


def test_enter_in_an_open_list_only_picks(gm, squad):
    gm.press("Ctrl+Shift+X")
    popover = gm.front
    box = [each for each in gm.visible() if each.inherits("QComboBox")][-1]
    gm.click(box)
    strike(gm, "Down", "Return")
    assert box.currentIndex() == 1
    assert gm.front is popover and isinstance(popover, Popover)


def test_a_click_beside_a_form_keeps_its_text_and_escape_drops_it(gm, squad):
    def cause():
        gm.click("Damage…")
        return next(each for each in gm.visible(QLineEdit) if "A fall" in each.placeholderText())

    gm.fill(cause(), "A long f")
    click_beside(gm)
    assert cause().text() == "A long f"
    gm.press("Escape")
    gm.fill(field := cause(), "Acid")
    assert field.text() == "Acid"
    click_beside(gm)
    cause()
    gm.click("Deal the damage")
    assert "Acid" in gm.log()[-1]
    assert cause().text() == ""


def test_half_a_note_after_a_line_outlives_a_click_and_a_restart(gm, fight):
    def reopen():
        gm.click("Missions")
        gm.click("Log")
        view = gm.screen.browser.view
        gm.right_click(view, view.lines.index(1), "Add a note after this")
        return gm.field("Note")

    reopen()
    gm.type("She is")
    gm.click("Secret")
    click_beside(gm)
    assert "Your note is kept" in gm.message
    gm.restart()
    assert reopen().value() == "She is"
    gm.type(" lying")
    gm.click("Add")
    (note,) = gm.campaign.log.latest(Search(secret_only=True))
    assert local(note.fact.text) == "She is lying"
    assert reopen().value() == ""


def test_the_search_the_count_and_the_disguise_reset(gm, campaign):
    def choices():
        return picker.search.text(), picker.count.value(), picker.visibility.value()

    def choose():
        gm.fill(picker.count, "5")
        gm.choose(picker.visibility, "Hidden")
        gm.fill(picker.search, "guard")

    gm.start(campaign.path).press("F4", "Ctrl+N")
    picker = gm.field("Search the bestiary").parent()
    choose()
    gm.press("Return")
    assert [foe.visibility for foe in gm.screen.tracker.arena.foes().values()] == ["hidden"] * 5
    assert choices() == ("", 1, None)
    choose()
    gm.press("Ctrl+N")
    assert choices() == ("", 1, None)


def test_the_log_follows_its_end_unless_the_gm_scrolled_away(gm, fight):
    def write_elsewhere():
        gm.click("Fight")
        strike(gm, "Return")
        for number in range(30):
            missions.add_note(gm.campaign, missions.NewEntry(missions.Note(f"Note {number}")))
        gm.click("Missions")

    gm.click("Missions")
    gm.click("Log")
    bar = gm.screen.browser.view.verticalScrollBar()
    for _time in range(2):
        write_elsewhere()
        assert bar.value() == bar.maximum() > 0
    bar.setValue(40)
    write_elsewhere()
    assert bar.value() == 40
    bar.setValue(bar.maximum())
    write_elsewhere()
    assert bar.value() == bar.maximum()

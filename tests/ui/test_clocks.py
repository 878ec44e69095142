"""Clocks in the window."""

from cyborg_gui.story.clocks import Clock
from cyborg_gui.ui.clocks.list import ClockList
from tests.support.tour import go


def press_on(gm, name, by):
    view = gm.visible(ClockList)[-1]
    index = view.clocks.index([clock.name for clock in view.clocks.rows].index(name))
    gm.click(view.viewport(), view.control_at(index, by).center())


def improvise(gm, name):
    gm.click("Improvise…")
    gm.pick("A clock")
    gm.type(name)


def test_a_clock_is_made_in_the_scene_and_moved_from_everywhere(gm):
    gm.start(demo=True)
    go(gm, "scene")
    improvise(gm, "Sirens")
    gm.click("8")
    gm.click("Add")

    def filled():
        return gm.named(Clock, "Sirens").filled

    press_on(gm, "Sirens", 1)
    press_on(gm, "Sirens", 1)
    press_on(gm, "Sirens", -1)
    assert gm.log()[-1] == "The clock “Sirens” goes back to 1 of 8."
    assert gm.session.undo_title() == "Move “Sirens” back"
    gm.screen.side.clocks.list.setFocus()
    gm.press("Space", "Right", "Left")
    assert filled() == 2

    go(gm, "fight")
    gm.session.set_typist("everybody")
    gm.dice(1)
    waiting = gm.session.referee.waiting.question
    gm.click("Clocks")
    press_on(gm, "Sirens", 1)
    assert gm.session.referee.waiting.question == waiting
    gm.press("Escape", "Ctrl+Shift+C")
    press_on(gm, "Sirens", 1)
    gm.press("Escape", "Ctrl+K")
    gm.type("Sirens\n")
    press_on(gm, "Sirens", 1)
    assert filled() == 5
    gm.press("Ctrl+Z")
    assert filled() == 4


def test_passing_time_warns_before_and_after_a_deadline(gm):
    gm.start(demo=True, game="anarchy")
    go(gm, "scene")
    improvise(gm, "Lorry")
    gm.click("Deadline")
    gm.type("soon\n")
    assert "Type a time" in gm.words()
    gm.press("Ctrl+A")
    gm.type("in 40 min\n")
    gm.press("Ctrl+Shift+C")
    assert "This reaches the deadline “Lorry”." in gm.words()
    gm.press("Return")
    assert gm.message.startswith("Time is up for “Lorry”")

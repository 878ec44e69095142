"""In French, on a small screen and with large text, nothing overlaps or is cut."""

import pytest

from cyborg_gui.games import GAMES
from cyborg_gui.ui.app.rail import Rail
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.widgets.account_view import AccountView
from cyborg_gui.ui.widgets.log_view import LogView
from tests.support.crowds import bring_to, start_the_chase
from tests.support.layout import faults, is_in_view, scrolling_parts, start_at
from tests.support.roll_panel import panel_of
from tests.support.tour import first_figure, go, notebook_tour, tour_of

SMALL = (1024, 600), 100
LARGE_TEXT = (1366, 768), 150
CRAMPED = (1024, 600), 150
"""Here a screen may scroll, but nothing may be cut or out of reach."""
ENCOUNTERS = [*GAMES, "chase"]


def open_encounter(gm, encounter, size, text_size, combatants):
    start_at(gm, "cyborg" if encounter == "chase" else encounter, size, text_size)
    go(gm, "fight")
    if encounter == "chase":
        start_the_chase(gm)
    bring_to(gm, combatants)


def scrolling(gm):
    """The log and the account of a roll grow without end, so they are meant to."""
    growing = LogView.__name__, AccountView.__name__
    return [part for part in scrolling_parts(gm.window) if not part.startswith(growing)]


@pytest.mark.parametrize("window", [SMALL, LARGE_TEXT], ids=["small", "large text"])
@pytest.mark.parametrize("encounter", ENCOUNTERS)
def test_six_combatants_need_no_scrolling_at_any_moment_of_a_roll(gm, encounter, window):
    open_encounter(gm, encounter, *window, combatants=6)
    assert (faults(gm.window), scrolling(gm)) == ([], [])
    gm.session.set_typist("everybody")
    gm.press("Ctrl+E" if encounter == "chase" else "Return")
    assert gm.session.referee.waiting
    for _die in range(8):
        assert (faults(gm.window), scrolling(gm)) == ([], [])
        gm.press("Return")
    gm.press("Ctrl+Shift+E")
    gm.window.banner.hide()  # It floats over the screen, to say that a roll was left waiting.
    assert faults(gm.window) == []


@pytest.mark.parametrize("window", [SMALL, LARGE_TEXT], ids=["small", "large text"])
@pytest.mark.parametrize("encounter", ENCOUNTERS)
def test_the_panel_fits_whoever_acts(gm, encounter, window):
    open_encounter(gm, encounter, *window, combatants=6)
    presenter = gm.screen.tracker.presenter
    for id_ in presenter.arena.able(presenter.arena.places):
        presenter.selecting(presenter.selection.select, [id_])()
        gm.settle()
        assert (faults(gm.window), scrolling(gm)) == ([], []), presenter.arena.figures[id_].name


@pytest.mark.parametrize("encounter", ENCOUNTERS)
def test_twelve_combatants_are_seen_on_a_usual_laptop(gm, encounter):
    open_encounter(gm, encounter, (1366, 700), 100, combatants=12)
    assert sum(bool(card.id) for each in gm.screen.tracker.lists for card in each.shown) == 12
    assert (faults(gm.window), scrolling(gm)) == ([], [])


@pytest.mark.parametrize("window", [SMALL, LARGE_TEXT], ids=["small", "large text"])
@pytest.mark.parametrize("game", GAMES)
def test_nothing_overlaps_or_is_cut_in_the_bestiary_or_before_a_fight(gm, game, window):
    start_at(gm, game, *window)
    for foe in gm.session.game.rules.bestiary.everyone(gm.campaign)[:6]:
        go(gm, "bestiary", foe.id)
        assert faults(gm.window) == [], foe.id
    foe_in_play = next(iter(go(gm, "fight").tracker.arena.foes()))
    go(gm, "fight", foe_in_play)
    for key in ("Alt+Left", "Ctrl+Shift+P", "Ctrl+N"):
        assert faults(gm.window) == [], f"before {key}"
        gm.press(key)
    assert faults(gm.window) == []


@pytest.mark.parametrize("window", [SMALL, LARGE_TEXT], ids=["small", "large text"])
def test_nothing_overlaps_or_is_cut_in_the_notebook(gm, window):
    start_at(gm, "cyborg", *window)
    for stop in notebook_tour(gm):
        assert faults(gm.front) == [], stop


@pytest.mark.parametrize("text_size", [100, 150, 200])
def test_the_whole_rail_is_in_view(gm, text_size):
    start_at(gm, "cyborg", (1366, 600), text_size)
    assert faults(gm.window.findChild(Rail)) == []


def await_a_die(gm, encounter, window):
    open_encounter(gm, encounter, *window, combatants=6)
    gm.session.set_typist("everybody")
    gm.press("Ctrl+E" if encounter == "chase" else "Return")
    assert gm.session.referee.waiting


@pytest.mark.parametrize("encounter", ENCOUNTERS)
def test_a_cramped_tracker_keeps_the_die_in_view_and_never_scrolls_sideways(gm, encounter):
    await_a_die(gm, encounter, CRAMPED)
    for _die in range(8):
        gm.settle()  # Long stakes change the height of each widget around them in turn.
        assert faults(gm.window) == []
        prompt = panel_of(gm).prompt
        assert prompt.isHidden() or is_in_view(prompt)
        gm.press("Return")


@pytest.mark.parametrize("window", [SMALL, CRAMPED], ids=["small", "cramped"])
@pytest.mark.parametrize("game", GAMES)
def test_the_awaited_die_is_in_view_on_every_screen(gm, game, window):
    await_a_die(gm, game, window)
    for screen in gm.window.workspace.rail:
        go(gm, screen)
        assert faults(gm.window, sideways=window is CRAMPED) == [], screen
        assert is_in_view(panel_of(gm).prompt), screen


def test_the_awaited_die_is_in_view_in_a_cramped_wizard(gm):
    start_at(gm, "cyborg", *CRAMPED)
    gm.session.set_typist("everybody")
    gm.press("F2", "Ctrl+N", "Ctrl+Return")
    for _die in range(3):
        assert panel_of(gm).is_asking and is_in_view(panel_of(gm).prompt)
        gm.press("Return")


@pytest.mark.parametrize("window", [SMALL, LARGE_TEXT, CRAMPED], ids=["small", "large", "cramped"])
@pytest.mark.parametrize("encounter", ENCOUNTERS)
def test_the_awaited_die_is_the_largest_thing_on_the_screen(gm, encounter, window):
    await_a_die(gm, encounter, window)
    largest = max(label.font().pixelSize() for label in gm.visible(Label))
    assert panel_of(gm).prompt.question.face().pixelSize() > largest


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_cut_on_a_cramped_tour_of_every_screen(gm, game):
    """``test_every_screen`` makes the same check in a small window."""
    start_at(gm, game, *CRAMPED)
    found = {stop: faults(gm.window, sideways=True) for stop in tour_of(gm)}
    assert {stop: each for stop, each in found.items() if each} == {}


def test_undo_and_dice_shrink_to_named_icons_and_leave_the_title_whole(gm):
    start_at(gm, "cyborg", *CRAMPED)
    title = go(gm, "squad").title
    assert title.width() >= title.sizeHint().width()
    dice = gm.field("Dés : lancés pour moi")
    assert dice.text() == "" and "lancés pour moi" in dice.toolTip()
    gm.window.resize(1920, 1080)
    gm.settle()
    assert "lancés pour moi" in dice.text()


def test_a_duel_with_energy_declared_needs_no_scrolling(gm):
    start_at(gm, "simulacres", *SMALL)
    tests = go(gm, "tests")
    gm.click(tests.mode.buttons["duel"])
    for form in (tests.first, tests.second):
        gm.click(form.energy.add)
        gm.pick("")
        assert form.energy.points
        assert (faults(gm.window), scrolling(gm)) == ([], [])


def test_the_forecast_comes_into_view_in_a_cramped_tracker(gm):
    open_encounter(gm, "cyborg", *CRAMPED, combatants=6)
    gm.press("Ctrl+Shift+O")
    assert is_in_view(first_figure(gm).odds)

"""In French, on a small screen and with large text, nothing overlaps or is cut."""

import pytest

from cyborg_gui.games import GAMES
from cyborg_gui.ui.app.rail import Rail
from cyborg_gui.ui.widgets.account_view import AccountView
from cyborg_gui.ui.widgets.log_view import LogView
from tests.support.crowds import bring_to, start_the_chase
from tests.support.layout import faults, scrolling_parts, start_at
from tests.support.tour import go

SMALL = (1024, 600), 100
LARGE_TEXT = (1366, 768), 150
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


@pytest.mark.parametrize("text_size", [100, 150, 200])
def test_the_whole_rail_is_in_view(gm, text_size):
    start_at(gm, "cyborg", (1366, 600), text_size)
    assert faults(gm.window.findChild(Rail)) == []

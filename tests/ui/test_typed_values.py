"""What a health or a name becomes when it is typed over."""

import pytest
from PySide6.QtWidgets import QApplication

from cyborg_gui.core.language import local
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.kit.relative_field import RelativeField
from tests.support.cyborg import recruit


@pytest.fixture
def sheet(gm, campaign):
    ROSTER.enlist(campaign, [recruit("Véga", health=56, max_health=70)])
    gm.start(campaign.path)


def vega(gm):
    return gm.campaign.all(Cyborg)[0]


@pytest.mark.parametrize(
    ("typed", "shown", "health"),
    [("+6", "56 + 6 = 62", 62), ("-4", "56 − 4 = 52", 52), ("-58", "56 − 58 = −2", -2)],
)
def test_a_sign_changes_health_and_shows_the_result_first(gm, sheet, typed, shown, health):
    gm.fill("Health", typed)
    assert shown in gm.words() and vega(gm).health == 56
    gm.press("Return", "Return", "Tab")
    assert shown not in gm.words() and vega(gm).health == health


@pytest.mark.parametrize(("typed", "health"), [("=-4", -4), ("12", 12), ("+99999", 56), ("+", 56)])
def test_health_is_set_or_refused(gm, sheet, typed, health):
    gm.fill("Health", typed + "\n\t")
    assert vega(gm).health == health


def test_escape_takes_back_a_change_of_health(gm, sheet):
    gm.fill("Health", "+6")
    gm.press("Escape")
    assert "= 62" not in gm.words() and vega(gm).health == 56


def test_the_catch_up_grid_takes_figures_as_they_are(gm, sheet):
    gm.session.go("catch_up")
    gm.settle()
    view, index, cell = next(c for c in gm.cells() if getattr(c[2].input, "value", None) == 56)
    gm.fill(cell.name, "-4\n")
    assert view.grid.cell(index).input.value == -4


@pytest.mark.parametrize(("game", "count"), [("simulacres", 2), ("anarchy", 3)])
def test_the_other_games_count_up_and_down_too(gm, game, count):
    gm.start(demo=True, game=game).press("F2")
    fields = gm.visible(RelativeField)
    assert len(fields) == count
    for field in fields:
        gm.fill(field, "2\n")
        gm.fill(field, "-1\n")
        assert field.value() == 1
        gm.fill(field, "+2\n")
        assert field.value() == 3


def test_a_zone_of_simulacres_counts_down(gm):
    gm.start(demo=True, game="simulacres").press("F2")
    view, index, cell = next(c for c in gm.cells() if getattr(c[2].input, "relative", False))
    gm.fill(cell.name, "-1\n")
    assert view.grid.cell(index).input.value == cell.input.value - 1


def test_two_pasted_lines_make_a_name_of_one(gm, sheet):
    QApplication.clipboard().setText("Ada\r\nLovelace\n")
    gm.click(gm.field("Name"))
    gm.press("Ctrl+A", "Ctrl+V", "Return")
    assert vega(gm).name == "Ada Lovelace"


@pytest.mark.parametrize("left", ["", "  "])
def test_an_emptied_name_stays_as_it_was(gm, sheet, left):
    gm.click(name := gm.field("Name"))
    gm.press("Ctrl+A", "Backspace")
    gm.type(left + "\t")
    assert vega(gm).name == name.text() == "Véga"


def test_a_title_erased_bit_by_bit_comes_back_whole(gm, sheet):
    gm.click("Missions")
    gm.press("Ctrl+N")
    gm.type("Kyoto\n")
    gm.press("End", "Backspace", "Backspace")
    gm.qtbot.waitUntil(lambda: gm.campaign.all(Mission)[0].title == "Kyo")
    gm.press("Ctrl+A", "Backspace", "Tab")
    assert [local(mission.title) for mission in gm.campaign.all(Mission)] == ["Kyoto"]

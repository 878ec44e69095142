from typing import get_args, get_type_hints

import pytest

from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules.book import Rulings
from cyborg_gui.games.cyborg.wording.switches import SWITCHES
from cyborg_gui.store.log import Search
from tests.support.cyborg import recruit


@pytest.fixture
def screen(gm, campaign):
    ROSTER.enlist(campaign, [recruit()])
    gm.start(campaign.path, language="en").click("Rules")
    return gm.screen


def test_a_search_keeps_the_rows_that_match(gm, screen):
    assert "THE WORLD OF 2051" in screen.view.toPlainText()
    gm.type("MAGNUM")
    (table,) = screen.view.tables.values()
    assert [row[0] for row in table.rows] == [".44 Magnum", "Anti-vehicle Magnum"]
    assert [card.title for card in screen.contents.shown] == [table.title]
    gm.type("zz")
    assert screen.view.toPlainText() == "Nothing matches."


def test_the_tray_takes_typed_dice_and_logs_them(gm, screen):
    gm.session.set_typist("everybody")
    gm.fill("Dice", "3d6+2\n")
    gm.dice("6 1 4")
    assert gm.log()[-1] == "Dice: 3d6+2 = 13 (6 1 4)."
    gm.fill("Dice", "2000d6\n")
    assert "over 1000 dice" in gm.words()
    gm.session.set_typist("nobody")
    gm.click("Secret")
    gm.click("d100")
    assert 1 <= gm.campaign.log.latest(Search(secret_only=True))[0].fact.total <= 100


def test_every_switch_has_its_page_entry():
    offered = {switch.key: tuple(switch.options) for switch in SWITCHES}
    assert offered == {key: get_args(kind) for key, kind in get_type_hints(Rulings).items()}


def test_a_ruling_changes_the_sheet_and_is_undone(gm, screen):
    gm.click("Rulings")
    gm.click("Cannot be used")
    assert gm.log()[-1] == "Ruling on “A skill that is not owned”: cannot be used."
    gm.click("Squad")
    assert gm.cell("Chemistry")[2].text == "0\u00a0%"
    gm.press("Ctrl+Z")
    assert gm.cell("Chemistry")[2].text == "29\u00a0%"

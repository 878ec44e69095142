import pytest

from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Opponent
from tests.support.cyborg import Skirmish, recruit
from tests.support.playing import stored


def test_an_evening_on_paper_is_typed_in_one_table_and_undone_in_one_step(gm, campaign):
    Skirmish(campaign, recruit(), recruit("Véga"), guard=1)
    before = stored(gm.start(campaign.path).campaign)
    gm.click("Print")
    gm.click("Catch up from paper")
    gm.type("12\t")
    gm.fill("Véga, Health", "-4\t")
    gm.choose("Véga, Left leg", "pierced")
    gm.fill("Véga, Grenade launcher", "1")
    gm.restart().choose("Guard, State", "dead")
    assert stored(gm.campaign) == before
    gm.click("Apply")
    vega = gm.named(Cyborg, "Véga")
    assert (gm.named(Cyborg, "Kessler").health, gm.named(Opponent, "Guard").dead) == (12, True)
    assert (vega.health, vega.wounds, vega.weapons[2].loaded) == (-4, {"left_leg": "pierced"}, 1)
    assert "Set by hand for Kessler: health from 35 to 12." in gm.log()
    gm.press("Ctrl+Z")
    assert stored(gm.campaign) == before and gm.field("Kessler, Health").value() == 35


@pytest.fixture
def table(gm, campaign):
    Skirmish(campaign, recruit(), recruit("Véga"), guard=1)
    gm.start(campaign.path).click("Print")
    gm.click("Catch up from paper")


def test_a_single_value_is_applied_straight_after_it_is_typed(gm, table):
    gm.type("12")
    gm.click("Apply")
    assert gm.named(Cyborg, "Kessler").health == 12
    gm.type("9")
    gm.press("Ctrl+Return")
    assert gm.named(Cyborg, "Kessler").health == 9
    gm.press("Ctrl+Z")
    assert gm.named(Cyborg, "Kessler").health == 12


def test_undo_takes_back_cells_and_a_clearing_before_any_step_of_the_campaign(gm, table):
    before = stored(gm.campaign)
    gm.type("12\t")
    gm.fill("Véga, Health", "4")
    gm.click("Clear")
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert stored(gm.campaign) == before
    gm.click("Apply")
    assert [gm.named(Cyborg, name).health for name in ("Kessler", "Véga")] == [12, 35]


@pytest.mark.parametrize("command", ["Apply", "Clear"])
def test_a_click_on_the_cell_last_typed_replaces_its_value(gm, table, command):
    gm.type("5\t")
    gm.fill("Véga, Health", "2")
    gm.click(command)
    gm.click_cell("Véga, Health")
    gm.type("8")
    gm.click("Apply")
    assert gm.named(Cyborg, "Véga").health == 8


def test_escape_leaves_nothing_to_apply(gm, table):
    gm.type("5")
    assert gm.button("Apply").isEnabled()
    gm.press("Escape")
    assert not gm.button("Apply").isEnabled()

"""The digits that a GM types reach the die that they were meant for, and no other."""

import pytest

from cyborg_gui.games.anarchy.play.team import ROSTER as RUNNERS
from cyborg_gui.games.cyborg.play.roster import ROSTER as CYBORGS
from cyborg_gui.ui.kit.die_field import DieField
from tests.support.anarchy import runner
from tests.support.cyborg import recruit


@pytest.fixture
def screen(gm):
    gm.start()
    gm.click("Shadowrun: Anarchy")
    gm.type("Docks\n")
    RUNNERS.enlist(gm.campaign, [runner("Bo", id="bo"), runner("Cy", id="cy")])
    gm.session.set_typist("everybody")
    gm.click("Tests")
    return gm.screen


@pytest.fixture
def chase(gm, campaign):
    CYBORGS.enlist(campaign, [recruit("Véga")])
    gm.start(campaign.path).session.set_typist("everybody")
    gm.click("Chase")
    gm.click("New chase")
    gm.type("shearer\n")
    gm.click("Start")
    gm.click("Roll the turn")


def test_the_first_die_of_a_turn_is_asked_again_when_it_is_taken_back(gm, chase):
    first = gm.session.referee.waiting
    gm.dice(30)
    gm.type("10")
    gm.press("Ctrl+Z")
    assert gm.session.referee.waiting == first
    gm.type("25")
    assert [field.text() for field in gm.visible(DieField)] == ["25"]


def test_digits_typed_for_a_roll_that_is_undone_do_not_join_the_next_die(gm, chase):
    gm.type("10")
    gm.press("Ctrl+Z")
    assert gm.session.referee.waiting is None
    gm.type("25")
    assert [field.text() for field in gm.visible(DieField)] == ["25"]


def test_ticking_a_helper_leaves_the_keyboard_on_the_die(gm, screen):
    gm.click_cell("Cy")
    gm.type("2 0")
    assert screen.presenter.team.helpers == ["cy"]
    assert screen.dice.field.text() == "2 0"


def test_enter_in_a_modifier_goes_back_to_the_die_unless_it_is_refused(gm, screen):
    modifier = screen.first.modifier
    gm.fill(modifier, "99\n")
    assert modifier.hasFocus()
    gm.fill(modifier, "2\n")
    gm.type("2 0")
    assert (modifier.value(), screen.dice.field.text()) == (2, "2 0")
    assert gm.session.referee.waiting is None

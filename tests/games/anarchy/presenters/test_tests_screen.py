"""Setting up a test, with no window."""

import pytest

from cyborg_gui.games.anarchy.play.team import ROSTER
from cyborg_gui.games.anarchy.presenters.declarations import Declarations
from cyborg_gui.games.anarchy.presenters.tests import RIVAL, PoolTestsPresenter
from cyborg_gui.games.anarchy.rules.tests import Task
from tests.support.anarchy import runner
from tests.support.menus import texts
from tests.support.playing import typing_referee


@pytest.fixture
def screen(campaign):
    ROSTER.enlist(campaign, [runner(id="kit"), runner("Bo", id="bo"), runner("Cy", id="cy")])
    screen = PoolTestsPresenter(campaign, typing_referee(campaign))
    screen.on_edited = screen.refresh
    screen.set_tester("kit")
    screen.refresh()
    return screen


def roll(screen):
    referee = typing_referee(screen.campaign)
    referee.start(screen.action)
    referee.roll_the_rest()
    screen.refresh()
    return referee


def test_what_does_not_apply_is_left_out_of_the_task(screen):
    form = screen.leader
    form.edit("second", "logic")
    form.edit("specialised", True)
    form.edit("what", "firearms")
    assert screen.action.task == Task("firearms", specialised=True) and form.odds.value == "11D"
    form.edit("what", "agility")
    assert screen.action.task == Task("agility", "logic") and form.odds.value == "9D"


def test_a_rival_replaces_the_difficulty_and_cannot_help(screen):
    assert (screen.action.difficulty, screen.action.rival) == (8, None)
    screen.rival.set_who("bo")
    screen.set_against(RIVAL)
    assert (screen.action.difficulty, screen.action.rival) == (0, ("bo", Task("perception")))
    assert screen.team.row_count() == 1 and screen.team.cells(0)[0].text == "Cy"
    screen.leader.set_who("bo")
    assert screen.action.rival[0] != "bo"


def test_helpers_are_forgotten_when_another_leads(screen):
    screen.team.edit(1, 0, True)
    assert screen.action.who == ("kit", "cy") and "before any help" in screen.leader.odds.headline
    screen.leader.set_who("bo")
    assert screen.action.who == ("bo",)


def test_edge_serves_one_roll_and_a_second_point_is_not_offered(campaign, screen):
    screen.leader.edit("edge", "before")
    screen.set_secret(True)
    assert (screen.action.task.edge, screen.action.secret) == ("before", True)
    (spent,) = Declarations(campaign, roll(screen)).menu()
    assert (spent.text, spent.ticked) == ("Kit hits on 4 too", True)
    assert screen.action.task.edge == "" and len(screen.last_test()) == 1
    offered = texts(Declarations(campaign, roll(screen)).menu())
    assert offered == ["Kit hits on 4 too (late)", "Kit rerolls the misses (late)"]

"""What starts, stops and restarts the dying tests."""

import pytest
from msgspec.structs import replace

from cyborg_gui.engine import lineup
from cyborg_gui.games.anarchy.play.actions import Attack, Bleed, CloseRun, GoOn, Harm
from cyborg_gui.games.anarchy.play.fights import FIGHTS, MANUAL_EDITS, Stabilise
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.rules.orders import Order
from cyborg_gui.play.moves import make_move
from tests.support.anarchy import Skirmish, runner
from tests.support.playing import play

BOXES = 10
"""Of each of Kit's monitors."""
HOLDS_ON = [5, 2, 2, 2, 2]
"""Its dying test: Strength 4 + Willpower 3 − 2."""


@pytest.fixture
def fight(campaign):
    """Kit is dying, and has been stabilised."""
    kit = runner(id="kit", physical=BOXES)
    fight = Skirmish(campaign, runner("Rex", id="rex"), kit)
    make_move(campaign, Stabilise("kit"))
    return fight


def kit(fight):
    return fight.campaign.get(Runner, "kit")


def end_turn(fight, **dice):
    """It fails if the dying test is asked for with no dice given, or the other way round."""
    play(fight.campaign, GoOn(fight.id, whole_turn=True), **dice)


def test_the_stabilised_make_no_dying_test(fight):
    end_turn(fight)
    assert (kit(fight).stabilised, kit(fight).physical) == (True, BOXES)


def test_a_new_wound_starts_the_dying_tests_again(fight):
    play(fight.campaign, Harm(("kit",), 1, past_armour=True))
    assert not kit(fight).stabilised
    end_turn(fight, dying=[2] * 5)
    assert kit(fight).physical == BOXES + 2


def test_a_shot_undoes_the_stabilising_too(fight):
    shot = Attack(fight.id, Order(("rex",), ("kit",)))
    play(fight.campaign, shot, attack=[2] * 9, armour=[1] * 6)
    assert (kit(fight).stabilised, kit(fight).physical) == (False, BOXES + 6)


def test_a_blow_that_the_armour_stops_is_no_new_wound(fight):
    play(fight.campaign, Harm(("kit",), 2), armour=[6, 6])
    assert (kit(fight).stabilised, kit(fight).wear) == (True, 2)


@pytest.mark.parametrize(("stun", "stabilised"), [(BOXES, True), (BOXES + 1, False)])
def test_stun_undoes_the_stabilising_only_when_it_overflows(fight, stun, stabilised):
    play(fight.campaign, Harm(("kit",), stun, "stun", past_armour=True))
    assert kit(fight).stabilised == stabilised


def test_one_who_recovers_and_falls_again_starts_afresh(fight):
    MANUAL_EDITS.correct(fight.campaign, replace(kit(fight), physical=BOXES - 1, dying_tests=8))
    MANUAL_EDITS.correct(fight.campaign, replace(kit(fight), physical=BOXES))
    assert not kit(fight).stabilised
    end_turn(fight, dying=HOLDS_ON)


def test_nobody_starts_the_next_run_stabilised(fight):
    play(fight.campaign, CloseRun(fight.campaign.info.mission, accomplished=True))
    assert (kit(fight).stabilised, kit(fight).physical) == (False, 0)


def test_one_carried_out_of_the_fight_makes_its_tests_elsewhere(campaign):
    fight = Skirmish(campaign, runner("Rex"), runner(id="kit", physical=BOXES))
    FIGHTS.move(campaign, fight.id, lineup.leave, ["kit"], "fled")
    end_turn(fight)
    play(campaign, Bleed(("kit",)), dying=[2] * 5)
    assert (kit(fight).physical, kit(fight).dying_tests) == (BOXES + 1, 1)

"""What a new wound undoes, and who counts towards the bonus for numbers."""

import pytest
from msgspec.structs import replace

from cyborg_gui.engine import lineup
from cyborg_gui.engine.fight import FOES, Side
from cyborg_gui.engine.game_time import HOUR
from cyborg_gui.games.simulacres.play.actions import Harm, PassTime, Treat
from cyborg_gui.games.simulacres.play.fights import FIGHTS, MANUAL_EDITS
from cyborg_gui.games.simulacres.rules import body
from cyborg_gui.games.simulacres.rules.care import Care
from cyborg_gui.games.simulacres.rules.damage import Hazard
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from tests.support.playing import move_or_arrange, play, typing_referee
from tests.support.simulacres import Brawl, hero

PASSES, FAILS = [2, 2], [6, 5]


@pytest.fixture
def fight(campaign):
    """Ann and Bob against Xan, all alike."""
    fight = Brawl(campaign, *(hero(id_, id=id_) for id_ in ("ann", "bob", "xan")))
    FIGHTS.move(campaign, fight.id, lineup.change_side, ["xan"], Side(FOES))
    return fight


def wound(fight, zone="torso", **points):
    play(fight.campaign, Harm(("ann",), Hazard(zone=zone, **points)))


def treat(fight, dice):
    play(fight.campaign, Treat("bob", "ann", Care()), test=dice)


def test_a_new_wound_undoes_the_dressing_and_starts_the_clock_again(fight):
    wound(fight, pv=4)
    treat(fight, PASSES)
    torso = fight["ann"].wound("torso")
    assert (torso.care, torso.clock) == ("dressed", 0)
    wound(fight, pv=1)
    torso = fight["ann"].wound("torso")
    assert (torso.care, torso.clock) == ("", 120)


def test_a_wound_elsewhere_or_lost_breath_leaves_the_dressing(fight):
    wound(fight, pv=2)
    treat(fight, PASSES)
    wound(fight, "head", pv=1)
    wound(fight, ps=1)
    assert fight["ann"].wound("torso").care == "dressed"


def test_first_aid_that_failed_may_be_tried_again_only_after_a_new_wound(fight):
    wound(fight, pv=1)
    treat(fight, FAILS)
    treat(fight, [])
    referee = typing_referee(fight.campaign)
    assert referee.objection.kind == "refused"
    referee.cancel()
    wound(fight, pv=1)
    treat(fight, PASSES)
    assert body.pv(fight["ann"], "torso") == 3


@pytest.mark.parametrize(("left", "care"), [(1, ""), (3, "dressed")])
def test_points_taken_off_by_hand_are_a_new_wound_and_points_given_are_not(fight, left, care):
    wound(fight, pv=3)
    treat(fight, PASSES)
    MANUAL_EDITS.correct(fight.campaign, body.with_points(fight["ann"], "torso", left))
    assert fight["ann"].wound("torso").care == care


def test_a_new_wound_starts_the_day_of_healing_again(fight):
    wound(fight, pv=1)
    play(fight.campaign, PassTime(23 * HOUR))
    wound(fight, pv=1)
    play(fight.campaign, PassTime(23 * HOUR))
    play(fight.campaign, PassTime(HOUR), check=[1, 2])
    assert body.pv(fight["ann"], "torso") == 3


def for_numbers(fight):
    """What Ann gains and Xan loses, before any die of their exchange."""
    scene = Engagement(fight.arena)
    return tuple(
        sum(term.value for term in scene.stake(id_).value.terms if term.key == key)
        for id_, key in (("ann", "numbers"), ("xan", "outnumbered"))
    )


@pytest.mark.parametrize(
    "parting",
    [
        lambda arena: lineup.leave(arena, ["bob"], "fled"),
        lambda arena: lineup.remove(arena, ["bob"]),
        lambda arena: arena.put(body.spend(arena.figures["bob"], breath=4)),
        lambda arena: arena.mark("bob", acted=True),
        lambda arena: arena.put(
            replace(arena.figures["bob"], weapons=(arena.book.weapons["small_pistol"],))
        ),
    ],
    ids=["fled", "removed", "unconscious", "busy", "shooting"],
)
def test_a_lone_attacker_does_not_outnumber_its_target(fight, parting):
    assert for_numbers(fight) == (1, -1)
    move_or_arrange(FIGHTS, fight.campaign, fight.id, parting)
    assert for_numbers(fight) == (0, 0)


def test_an_ally_of_the_last_pass_is_no_longer_counted(fight):
    fight.exchange("ann", test=[6, 6] * 3)
    fight.end_pass()
    FIGHTS.move(fight.campaign, fight.id, lineup.leave, ["bob"], "fled")
    assert for_numbers(fight) == (0, 0)

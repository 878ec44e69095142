"""What a second wound or dose changes, and whom an attack counts for."""

import pytest
from msgspec.structs import replace

from cyborg_gui.games.cyborg.play import by_hand, moves
from cyborg_gui.games.cyborg.play.actions import Harm
from cyborg_gui.games.cyborg.play.clock import pass_time
from cyborg_gui.games.cyborg.rules import deeds, orders
from cyborg_gui.games.cyborg.rules.harm import Hazard
from cyborg_gui.games.cyborg.tables import printed_book
from tests.support.cyborg import Skirmish, recruit
from tests.support.playing import play

LEFT_ARM = 2


@pytest.fixture
def fight(campaign):
    return Skirmish(campaign, recruit(), recruit("Vega", health=1), guard=2)


def harm(fight, damage_type, **dice):
    play(fight.campaign, Harm(fight.ids("Vega"), Hazard(damage_type, points=5)), **dice)


def test_a_limb_keeps_the_graver_of_two_wounds(fight):
    harm(fight, "crushing_local", location=[LEFT_ARM])
    harm(fight, "piercing", location=[LEFT_ARM], constitution=[1])
    assert fight["Vega"].wounds == {"left_arm": "pierced"}
    harm(fight, "crushing_local", location=[LEFT_ARM])
    assert fight["Vega"].wounds == {"left_arm": "pierced"}


def test_one_who_was_healed_and_falls_again_rolls_on_the_table_again(fight):
    harm(fight, "whip")
    by_hand.heal(fight.campaign, fight.ids("Vega"), 5)
    assert fight["Vega"].states == ()
    harm(fight, "whip")
    assert fight["Vega"].states == ("unconscious",)


def test_a_second_dose_neither_doubles_a_poison_nor_puts_back_its_hour(fight):
    arsenic = printed_book().poisons["arsenic"]
    for _dose in range(2):
        by_hand.poison(fight.campaign, [fight["Kessler"]], arsenic, 0)
        pass_time(fight.campaign, 1800)
    assert (fight["Kessler"].health, len(fight["Kessler"].doses)) == (35 - 11, 1)


def test_a_kill_is_a_foe_killed_once(fight):
    guard = replace(fight[fight.names[2]], health=1, dodge=0, drops_at_zero=True)
    by_hand.MANUAL_EDITS.correct(fight.campaign, guard)
    for _blow in range(2):
        fight.attack("Kessler", fight.names[2], {"attack": [1]})
    fight.attack("Kessler", "Vega", {"attack": [1], "dodge": [99], "location": [6]})
    assert fight["Vega"].dead
    assert fight["Kessler"].kills == 1


def test_an_attacker_is_not_hindered_by_its_own_shield(fight):
    guard = fight.names[2]
    at_kessler = fight.order(guard, "Kessler")
    moves.set_lasting(fight.campaign, fight.id, at_kessler, "shield", -10)
    assert orders.preview(fight.arena, fight.order("Kessler", guard)).chance.value == 55
    assert orders.preview(fight.arena, fight.order("Vega", "Kessler")).chance.value == 45


def test_nobody_picks_up_its_own_weapon(fight):
    first, second = fight.ids(*fight.names[2:])
    assert {owner for owner, _weapon in deeds.loot(fight.arena, first)} == {second}

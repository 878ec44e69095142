"""What the fight adds to an attack by itself: allies, close quarters, covering fire."""

import pytest
from msgspec.structs import replace

from cyborg_gui.engine import lineup
from cyborg_gui.engine.fight import FOES, Side
from cyborg_gui.games.anarchy.play.actions import Attack, Escape, GoOn, Harm
from cyborg_gui.games.anarchy.play.fights import FIGHTS
from cyborg_gui.games.anarchy.rules import deeds, orders
from cyborg_gui.games.anarchy.rules.attack import Attacked
from cyborg_gui.games.anarchy.rules.orders import Order
from cyborg_gui.store.log import Search
from tests.support.anarchy import Skirmish, runner
from tests.support.playing import move_or_arrange, play

FISTS = 8
"""Dice of an unarmed attack with no modifier."""
DEFENCE = 7


class Melee(Skirmish):
    """Ann, Bob and Cat against Xan and Yul. All five are alike, and act in that order."""

    def __init__(self, campaign):
        weapons = "heavy_pistol", "light_pistol"
        ids = "ann", "bob", "cat", "xan", "yul"
        super().__init__(campaign, *(runner(id_, weapons, id=id_) for id_ in ids))
        self.move(lineup.change_side, ["xan", "yul"], Side(FOES))

    @property
    def arena(self):
        return FIGHTS.load(self.campaign, self.id)

    def move(self, rule, *arguments):
        move_or_arrange(FIGHTS, self.campaign, self.id, rule, *arguments)

    def knock_out(self, id_):
        play(self.campaign, Harm((id_,), 10, "stun", past_armour=True))

    def situation(self, attacker, target, weapon="unarmed"):
        order = Order((attacker,), (target,), weapon)
        ((_weapon, how, _targets),) = orders.attacks_in(self.arena, order)
        return how

    def attack_pools(self):
        facts = (entry.fact for entry in self.campaign.log.latest(Search()))
        return [fact.cast.dice.value for fact in facts if isinstance(fact, Attacked)]


@pytest.fixture
def fight(campaign):
    return Melee(campaign)


def test_an_attacker_is_not_its_own_ally_at_its_second_blow(fight):
    punch = Attack(fight.id, Order(("ann",), ("xan",), "unarmed"))
    for _turn in range(2):
        play(fight.campaign, punch, attack=[2] * FISTS, defence=[6] * DEFENCE)
        play(fight.campaign, GoOn(fight.id, whole_turn=True))
    assert fight.arena.at_close_quarters("xan") == ["ann"]
    assert fight.attack_pools() == [FISTS, FISTS]


def test_each_of_a_group_is_helped_by_those_who_struck_before_it(fight):
    gang = Attack(fight.id, Order(("ann", "bob", "cat"), ("xan",), "unarmed"))
    play(fight.campaign, gang, attack=[2] * (3 * FISTS + 3), defence=[6] * (7 + 5 + 3))
    assert fight.attack_pools() == [FISTS, FISTS + 1, FISTS + 2]
    assert fight.situation("ann", "xan").allies == 2


@pytest.mark.parametrize(
    "parting",
    [
        lambda fight: fight.knock_out("bob"),
        lambda fight: fight.move(lineup.leave, ["bob"], "fled"),
        lambda fight: fight.move(lineup.remove, ["bob"]),
        lambda fight: fight.move(lineup.change_side, ["bob"], Side(FOES)),
        lambda fight: play(fight.campaign, Escape(fight.id, "bob", "disengage", paid=True)),
    ],
    ids=["down", "fled", "removed", "turncoat", "disengaged"],
)
def test_an_ally_counts_only_while_it_fights_beside_the_attacker(fight, parting):
    fight.move(deeds.engage, "bob", "xan")
    assert fight.situation("ann", "xan").allies == 1
    parting(fight)
    assert fight.situation("ann", "xan").allies == 0


def test_an_ally_who_fights_someone_else_is_no_help(fight):
    fight.move(deeds.engage, "bob", "yul")
    assert fight.situation("ann", "xan").allies == 0


def test_a_shooter_is_engaged_until_its_opponent_falls(fight):
    fight.move(deeds.engage, "xan", "ann")
    assert fight.situation("ann", "yul").engaged
    assert not fight.situation("bob", "xan").engaged
    fight.knock_out("xan")
    assert not fight.situation("ann", "yul").engaged


def test_a_hold_ends_when_the_holder_falls(fight):
    fight.move(lambda arena: arena.mark("ann", held_by=("xan",)))
    assert deeds.why_not_move(fight.arena, "ann", 1) == "held"
    fight.knock_out("xan")
    assert deeds.why_not_move(fight.arena, "ann", 1) == ""


def test_covering_fire_helps_the_others_until_the_shooters_next_narration(fight):
    def covered():
        return {id_: place.covered for id_, place in fight.arena.places.items() if place.covered}

    order = Order(("ann",), chosen={"purpose": "covering"})
    play(fight.campaign, Attack(fight.id, order), attack=[6, 6, 6, 2, 2, 2, 2, 2, 2])
    assert covered() == {"bob": {"ann": 2}, "cat": {"ann": 1}}
    play(fight.campaign, GoOn(fight.id, whole_turn=True))
    assert covered() == {}


def test_only_another_weapon_than_the_last_is_a_change(fight):
    pistol, spare = (weapon.id for weapon in fight.arena.figures["ann"].weapons)
    assert not fight.situation("ann", "xan", spare).weapon_changed
    shot = Attack(fight.id, Order(("ann",), ("xan",), pistol))
    play(fight.campaign, shot, attack=[2] * 9, defence=[6] * DEFENCE)
    assert not fight.situation("ann", "xan", pistol).weapon_changed
    assert fight.situation("ann", "xan", spare).weapon_changed


@pytest.mark.parametrize(("points", "objection"), [(1, ""), (0, "no_point")])
def test_acting_after_disengaging_takes_a_point(fight, points, objection):
    fight.move(lambda arena: arena.put(replace(arena.figures["ann"], anarchy=points)))
    fight.move(deeds.engage, "xan", "ann")
    escape = Escape(fight.id, "ann", "disengage")
    play(fight.campaign, escape, opposition=[2] * FISTS, escape=[6] * DEFENCE)
    assert deeds.why_not_act_again(fight.arena, "ann") == objection
    play(fight.campaign, GoOn(fight.id))
    assert deeds.why_not_act_again(fight.arena, "ann") == "has_acted"

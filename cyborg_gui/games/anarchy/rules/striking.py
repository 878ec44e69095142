"""Playing one attack: its roll, each target's defence, and what a hit does."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from cyborg_gui.engine.asking import Choice, Rule, after_a_pause
from cyborg_gui.engine.totals import Term
from cyborg_gui.games.anarchy.rules import counterspell, damage, deeds, pools, sheet, tests
from cyborg_gui.games.anarchy.rules.attack import (
    Attacked,
    Declared,
    Impact,
    Situation,
    Supply,
    ammo_of,
    attack_pool,
    base_damage,
    defence_pool,
    defence_slot,
    refusal,
    roll_key,
)
from cyborg_gui.games.anarchy.rules.book import Weapon
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import with_weapon
from cyborg_gui.games.anarchy.rules.pools import NO_GOAL, Edge, Goal, PoolRoll
from cyborg_gui.games.anarchy.rules.tests import Task


def resolve_attack(
    arena: Battlefield,
    id_: str,
    targets: Sequence[str],
    weapon: Weapon,
    how: Situation,
    slot: str = "",
    is_watched: bool = True,
) -> Rule[Attacked]:
    """Several targets are a blast: one roll, against which each defends alone.

    Unless it ``is_watched``, its rolls carry neither their chance nor their stakes.
    """
    pool = attack_pool(arena, id_, weapon, how)
    who = arena.figures[id_].who
    if refused := refusal(arena, id_, weapon, how, pool):
        return Attacked(who, weapon.name, how.purpose, refused)
    answering = defence_slot(id_, slot)
    goal = _to_land(arena, targets, weapon, how, answering) if is_watched else NO_GOAL
    rolled = yield from tests.throw(arena, id_, pool, "attack", slot, goal)

    def strikes(left: PoolRoll) -> Rule[tuple[Impact, ...]]:
        goal = _to_avoid(arena, id_, weapon, how, left) if is_watched else NO_GOAL
        rule = _in_turn(
            _strike(arena, id_, target, weapon, how, left, answering, goal) for target in targets
        )
        # Both sides may declare after a player's dice.
        return after_a_pause(rule) if who.player and is_watched else rule

    ammo = ammo_of(arena.book, weapon)
    fact = Attacked(who, weapon.name, how.purpose, "", rolled, ammo=ammo, spell=weapon.is_spell)
    if how.purpose == "covering":
        arena.mark(id_, covering=rolled.hits)
    elif weapon.is_spell and is_watched:
        fact = yield from _land_spell(arena, fact, targets, how.declared, strikes)
    else:
        fact = replace(fact, impacts=(yield from strikes(rolled)))
    if ammo and rolled.complication:
        fact = replace(fact, supply=(yield from _lose_ammo(arena, id_, weapon, slot)))
    return fact


def _land_spell(
    arena: Battlefield,
    spell: Attacked,
    targets: Sequence[str],
    declared: Declared,
    strikes: Callable[[PoolRoll], Rule[tuple[Impact, ...]]],
) -> Rule[Attacked]:
    """After the counterspell that was declared; or else after a pause, if one could be."""
    rolled = spell.cast
    assert rolled is not None
    caster = spell.who.id
    rival = declared.counters.get(caster, "")
    if arena.still_there([rival]):
        edge = declared.edge.get(roll_key(rival, counterspell.slot_against(caster)), "")
        counter = yield from counterspell.counter(arena, rival, caster, rolled, targets, edge)
        if counter.cancels:
            return replace(spell, counter=counter)
        weakened = strikes(counter.left_of(rolled))
        if arena.figures[rival].who.player:  # Its player may still spend Edge.
            weakened = after_a_pause(weakened)
        return replace(spell, counter=counter, impacts=(yield from weakened))
    if arena.book.as_released or not counterspell.is_possible(arena, caster, targets):
        return replace(spell, impacts=(yield from strikes(rolled)))
    impacts = yield from after_a_pause(strikes(rolled), vital=True)
    has_waited = any(map(_took_dice, impacts))
    if not has_waited:
        yield Choice(counterspell.LAST_WORD, (counterspell.LAST_WORD,), slot=caster)
    return replace(spell, impacts=impacts, let_through=not has_waited)


def _took_dice(impact: Impact) -> bool:
    return bool(impact.defence.dice.value or (impact.injury and impact.injury.armour_dice))


def _in_turn(strikes: Iterable[Rule[Impact]]) -> Rule[tuple[Impact, ...]]:
    impacts = []
    for strike in strikes:
        impacts.append((yield from strike))
    return tuple(impacts)


def _lose_ammo(arena: Battlefield, id_: str, weapon: Weapon, slot: str) -> Rule[Supply]:
    """A complication ends the special rounds, unless an Anarchy point is spent."""
    question = Choice("keep_ammo", ("decline", "spend"), arena.figures[id_].who, slot)
    if arena.anarchy(id_) and (yield question) == "spend":
        arena.spend_anarchy(id_)
        return "kept"
    arena.put(with_weapon(arena.figures[id_], replace(weapon, ammo="")))
    return "lost"


def _to_land(
    arena: Battlefield, targets: Sequence[str], weapon: Weapon, how: Situation, slot: str
) -> Goal:
    """What the attack's own roll is for."""
    if how.purpose == "covering":
        return Goal(stake="covering")
    if not targets:
        return NO_GOAL
    defence = defence_pool(arena, targets[0], weapon, how, slot)
    return Goal(pools.fewest_hits(arena.book), defence, "spell" if weapon.is_spell else "")


def _to_avoid(
    arena: Battlefield, id_: str, weapon: Weapon, how: Situation, rolled: PoolRoll
) -> Goal:
    """What a defence against this attack is for."""
    needed = pools.to_foil(arena.book, rolled.hits)
    if how.purpose != "strike":
        return Goal(needed, stake=how.purpose)
    points = base_damage(arena.book, arena.figures[id_], weapon).value
    return Goal(needed, stake=weapon.monitor, cost=points)


def _strike(
    arena: Battlefield,
    id_: str,
    target: str,
    weapon: Weapon,
    how: Situation,
    rolled: PoolRoll,
    slot: str,
    goal: Goal,
) -> Rule[Impact]:
    book = arena.book
    who = arena.figures[target].who
    world = sheet.defence_against(arena.book, weapon)
    may_dodge = arena.can_act(target) and not arena.places[target].total_dodge
    if may_dodge and roll_key(target, slot) in how.declared.dodges:
        deeds.interrupt(arena, target, to_dodge=True)
    pool = defence_pool(arena, target, weapon, how, slot)
    defence = yield from tests.defend(arena, target, pool, "defence", slot, goal)
    if weapon.type == "melee":
        deeds.engage(arena, id_, target)
    if not pools.meets(book, rolled.hits, defence.hits):
        return Impact(who, defence)
    net = rolled.hits - defence.hits
    impact = Impact(who, defence, True, net)
    if how.purpose == "grapple":
        edge = how.declared.edge.get(roll_key(target, id_), "")
        return (yield from _grapple(arena, id_, target, impact, edge))
    if how.purpose == "touch":
        return impact
    total = base_damage(book, arena.figures[id_], weapon).plus(Term("net", net))
    stood = arena.can_act(target)
    if world != "physical":  # Armour is of no use in the astral or the matrix.
        bypass = total.value
    else:
        bypass = net if ammo_of(book, weapon) == "armour_piercing" else 0
    hurt, injury = yield from damage.hurt(
        book, arena.figures[target], total, weapon.monitor, bypass, slot
    )
    arena.put(hurt)
    place = arena.places[id_]
    arena.mark(
        id_,
        dealt=place.dealt + injury.taken,
        felled=place.felled + (stood and not arena.can_act(target)),
    )
    return replace(impact, injury=injury)


def _grapple(arena: Battlefield, id_: str, target: str, impact: Impact, edge: Edge) -> Rule[Impact]:
    """The target is held unless its Strength rolls more hits than the net ones."""
    struggle = None
    if arena.can_act(target):
        pool = tests.task_pool(arena, target, Task("strength", edge=edge))
        goal = Goal(impact.net + 1, stake="break_free")
        struggle = yield from tests.throw(arena, target, pool, "strength", id_, goal)
    held = struggle is None or struggle.hits <= impact.net
    if held:
        arena.mark(target, held_by=tuple(dict.fromkeys((*arena.places[target].held_by, id_))))
    return replace(impact, struggle=struggle, held=held)

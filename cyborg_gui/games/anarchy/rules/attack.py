"""One attack: its pool, each target's defence, and what a hit does."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Choice, Rule
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.anarchy.rules import damage, deeds, pools, ranges, sheet, tests
from cyborg_gui.games.anarchy.rules.book import Ammo, Book, Weapon
from cyborg_gui.games.anarchy.rules.damage import Injury
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import Fighter, with_weapon
from cyborg_gui.games.anarchy.rules.pools import Edge, Pool, PoolRoll
from cyborg_gui.games.anarchy.rules.ranges import Reach
from cyborg_gui.games.anarchy.rules.tests import Task

Purpose: TypeAlias = Literal["strike", "touch", "grapple", "covering"]
ENGAGED, ADVANTAGE, TOUCH, OFF_HAND, WEAPON_CHANGED = -3, 2, 2, -2, -2
MOST_COVER = 4
AMMO_DAMAGE, TRACER_REROLLS = {"explosive": 1, "tracer": -1}, 2


class Situation(Value, frozen=True):
    """``cover`` and ``visibility`` are dice lost. ``forced``: the GM overrides a refusal."""

    purpose: Purpose = "strike"
    distance: float = 5
    cover: int = 0
    visibility: int = 0
    allies: int = 0
    modifier: int = 0
    specialised: bool = False
    engaged: bool = False
    advantage: bool = False
    off_hand: bool = False
    one_hand: bool = False
    weapon_changed: bool = False
    two_weapons: bool = False
    edge: Edge = ""
    defence_edge: Edge = ""
    defence_modifier: int = 0
    forced: bool = False


class Impact(Value, frozen=True):
    target: Who
    defence: PoolRoll
    hit: bool = False
    net: int = 0
    injury: Injury | None = None
    struggle: PoolRoll | None = None
    held: bool = False


class Attacked(Fact, frozen=True, tag="anarchy.attack"):
    TOPIC = "fight"
    who: Who
    weapon: Text
    purpose: Purpose = "strike"
    refused: str = ""
    cast: PoolRoll | None = None
    impacts: tuple[Impact, ...] = ()
    ammo: Ammo = ""
    supply: Literal["", "lost", "kept"] = ""
    """After a complication with special ammunition."""


def reach_of(arena: Battlefield, id_: str, weapon: Weapon, distance: float) -> Reach:
    strength = sheet.attribute(arena.book, arena.figures[id_], "strength")
    return ranges.reach(arena.book, arena.book.types[weapon.type], distance, strength)


def ammo_of(book: Book, weapon: Weapon) -> Ammo:
    return weapon.ammo if sheet.is_ranged(book, weapon) else ""


def attack_pool(arena: Battlefield, id_: str, weapon: Weapon, how: Situation) -> Pool:
    book, skill = arena.book, sheet.skill_of(arena.book, weapon)
    base, modifiers = tests.skill_terms(book, arena.figures[id_], skill, how.specialised), []
    if sheet.is_ranged(book, weapon):
        modifiers = [
            Term("range", reach_of(arena, id_, weapon, how.distance).modifier or 0),
            Term("cover", -how.cover),
            Term("engaged", ENGAGED * how.engaged),
            Term("visibility", -how.visibility),
        ]
    elif weapon.type == "melee":
        modifiers = [
            Term("allies", how.allies),
            Term("advantage", ADVANTAGE * how.advantage),
            Term("touch", TOUCH * (how.purpose in ("touch", "grapple"))),
            Term("visibility", -(how.visibility // 2)),
        ]
    if modifiers:
        modifiers += [
            Term("off_hand", OFF_HAND * how.off_hand),
            Term("weapon_changed", WEAPON_CHANGED * how.weapon_changed),
        ]
        base.append(Term("two_weapons", -(sum(term.value for term in base) // 2) * how.two_weapons))
    pool = tests.pool_for(
        arena, id_, base, skill, (*modifiers, Term("modifier", how.modifier)), how.edge
    )
    return (
        replace(pool, rerolls=pool.rerolls + TRACER_REROLLS)
        if ammo_of(book, weapon) == "tracer"
        else pool
    )


def refusal(arena: Battlefield, id_: str, weapon: Weapon, how: Situation, pool: Pool) -> str:
    book = arena.book
    if sheet.is_ranged(book, weapon) and not how.forced:
        strength = sheet.attribute(book, arena.figures[id_], "strength")
        if (how.off_hand or how.one_hand or how.two_weapons) and ranges.needs_two_hands(
            book.types[weapon.type], strength
        ):
            return "needs_two_hands"
        if reach_of(arena, id_, weapon, how.distance).modifier is None:
            return "out_of_range"
    return "" if pool.dice.value or how.forced else "no_dice"


def base_damage(book: Book, fighter: Fighter, weapon: Weapon) -> Total:
    """Before the net hits."""
    skill, strength = sheet.skill_of(book, weapon), sheet.attribute(book, fighter, "strength")
    figure = Total.of(
        Term("weapon", weapon.damage + sheet.half(strength) * weapon.by_strength),
        *(
            Term("entry", entry.damage, entry.name)
            for entry in fighter.entries
            if entry.on == skill
        ),
        Term("ammo", AMMO_DAMAGE.get(ammo_of(book, weapon), 0)),
    )
    return figure.brought_to(0, "floor") if figure.value < 0 else figure


def resolve_attack(
    arena: Battlefield,
    id_: str,
    targets: Sequence[str],
    weapon: Weapon,
    how: Situation,
    slot: str = "",
) -> Rule[Attacked]:
    """Several targets are a blast: one roll, against which each defends alone."""
    pool, who = attack_pool(arena, id_, weapon, how), arena.figures[id_].who
    if refused := refusal(arena, id_, weapon, how, pool):
        return Attacked(who, weapon.name, how.purpose, refused)
    cast = yield from tests.throw(arena, id_, pool, "attack", slot)
    impacts = []
    if how.purpose == "covering":
        arena.mark(id_, covering=cast.hits)
    else:
        for target in targets:
            impacts.append((yield from _strike(arena, id_, target, weapon, how, cast, slot + id_)))
    ammo = ammo_of(arena.book, weapon)
    supply = (yield from _lose_ammo(arena, id_, weapon, slot)) if ammo and cast.complication else ""
    return Attacked(who, weapon.name, how.purpose, "", cast, tuple(impacts), ammo, supply)


def _lose_ammo(
    arena: Battlefield, id_: str, weapon: Weapon, slot: str
) -> Rule[Literal["lost", "kept"]]:
    question = Choice("keep_ammo", ("decline", "spend"), arena.figures[id_].who, slot)
    if arena.anarchy(id_) and (yield question) == "spend":
        arena.spend_anarchy(id_)
        return "kept"
    arena.put(with_weapon(arena.figures[id_], replace(weapon, ammo="")))
    return "lost"


def _strike(
    arena: Battlefield,
    id_: str,
    target: str,
    weapon: Weapon,
    how: Situation,
    cast: PoolRoll,
    slot: str,
) -> Rule[Impact]:
    book, who, world = (
        arena.book,
        arena.figures[target].who,
        sheet.defence_against(arena.book, weapon),
    )
    defence = yield from tests.defend(
        arena, target, world, how.defence_modifier, how.defence_edge, slot=slot
    )
    if weapon.type == "melee":
        deeds.engage(arena, id_, target)
    if not pools.meets(book, cast.hits, defence.hits):
        return Impact(who, defence)
    impact = Impact(who, defence, True, net := cast.hits - defence.hits)
    if how.purpose == "grapple":
        return (yield from _grapple(arena, id_, target, impact))
    if how.purpose == "touch":
        return impact
    total, stood = (
        base_damage(book, arena.figures[id_], weapon).plus(Term("net", net)),
        arena.can_act(target),
    )
    bypass = (
        total.value if world != "physical" else net * (ammo_of(book, weapon) == "armour_piercing")
    )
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


def _grapple(arena: Battlefield, id_: str, target: str, impact: Impact) -> Rule[Impact]:
    struggle = None
    if arena.can_act(target):
        struggle = yield from tests.throw(
            arena, target, tests.task_pool(arena, target, Task("strength")), "strength", id_
        )
    held = struggle is None or struggle.hits <= impact.net
    if held:
        arena.mark(target, held_by=tuple(dict.fromkeys((*arena.places[target].held_by, id_))))
    return replace(impact, struggle=struggle, held=held)

"""One attack before its dice: its situation, pools and damage, and the fact that will tell it."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.anarchy.rules import ranges, sheet, tests
from cyborg_gui.games.anarchy.rules.book import Ammo, Book, Weapon
from cyborg_gui.games.anarchy.rules.counterspell import Counterspell
from cyborg_gui.games.anarchy.rules.damage import Injury
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import Fighter
from cyborg_gui.games.anarchy.rules.pools import Edge, Pool, PoolRoll
from cyborg_gui.games.anarchy.rules.ranges import Reach

Purpose: TypeAlias = Literal["strike", "touch", "grapple", "covering"]
Supply: TypeAlias = Literal["", "lost", "kept"]
ENGAGED = -3
ADVANTAGE = 2
TOUCH = 2
OFF_HAND = -2
WEAPON_CHANGED = -2
MOST_COVER = 4
AMMO_DAMAGE = {"explosive": 1, "tracer": -1}
TRACER_REROLLS = 2


class Declared(Value, frozen=True):
    """What was declared for single rolls of an attack, each known by its ``roll_key``."""

    edge: dict[str, Edge] = {}
    dodges: tuple[str, ...] = ()
    """The defences just before which the target interrupts, to go into total dodge."""
    counters: dict[str, str] = {}
    """Who interrupts to counter the spell of each caster."""


def roll_key(id_: str, slot: str) -> str:
    return f"{id_}/{slot}"


def defence_slot(attacker: str, slot: str) -> str:
    """Of the rolls that answer the attack in this ``slot``."""
    return slot + attacker


def split_slot(slot: str) -> tuple[str, str]:
    """The slot of the attack, which is one digit; and for a defence, the attacker."""
    return slot[:1], slot[1:]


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
    declared: Declared = Declared()


class Impact(Value, frozen=True):
    """What an attack did to one target. ``net`` is the hits over its defence."""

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
    supply: Supply = ""
    """After a complication with special ammunition."""
    spell: bool = False
    counter: Counterspell | None = None
    let_through: bool = False
    """The GM was asked whether anyone countered the spell, and nobody did."""

    @property
    def targets(self) -> tuple[Who, ...]:
        return self.counter.targets if self.counter else tuple(each.target for each in self.impacts)


def reach_of(arena: Battlefield, id_: str, weapon: Weapon, distance: float) -> Reach:
    strength = sheet.attribute(arena.book, arena.figures[id_], "strength")
    return ranges.reach(arena.book, arena.book.types[weapon.type], distance, strength)


def ammo_of(book: Book, weapon: Weapon) -> Ammo:
    """Its special rounds, which only a ranged weapon can have."""
    return weapon.ammo if sheet.is_ranged(book, weapon) else ""


def attack_pool(arena: Battlefield, id_: str, weapon: Weapon, how: Situation) -> Pool:
    book = arena.book
    skill = sheet.skill_of(arena.book, weapon)
    base = tests.skill_terms(book, arena.figures[id_], skill, how.specialised)
    modifiers = []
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
            Term("touch", TOUCH if how.purpose in ("touch", "grapple") else 0),
            Term("visibility", -(how.visibility // 2)),
        ]
    if modifiers:
        modifiers += [
            Term("off_hand", OFF_HAND * how.off_hand),
            Term("weapon_changed", WEAPON_CHANGED * how.weapon_changed),
        ]
        base.append(Term("two_weapons", -(sum(term.value for term in base) // 2) * how.two_weapons))
    if weapon.is_spell and not book.as_released:
        modifiers = [Term("cover", -how.cover), Term("visibility", -how.visibility)]
    pool = tests.pool_for(
        arena, id_, base, skill, (*modifiers, Term("modifier", how.modifier)), how.edge
    )
    if ammo_of(book, weapon) == "tracer":
        return replace(pool, rerolls=pool.rerolls + TRACER_REROLLS)
    return pool


def defence_pool(
    arena: Battlefield, target: str, weapon: Weapon, how: Situation, slot: str
) -> Pool:
    edge = how.declared.edge.get(roll_key(target, slot), how.defence_edge)
    world = sheet.defence_against(arena.book, weapon)
    return tests.defence_pool(arena, target, world, how.defence_modifier, edge)


def refusal(arena: Battlefield, id_: str, weapon: Weapon, how: Situation, pool: Pool) -> str:
    """Why the attack cannot be made, if it cannot."""
    book = arena.book
    if weapon.is_spell and not (how.forced or book.as_released):
        if not arena.figures[id_].skills.get(sheet.skill_of(book, weapon)):
            return "untrained"
    elif sheet.is_ranged(book, weapon) and not how.forced:
        strength = sheet.attribute(book, arena.figures[id_], "strength")
        in_one_hand = how.off_hand or how.one_hand or how.two_weapons
        if in_one_hand and ranges.needs_two_hands(book.types[weapon.type], strength):
            return "needs_two_hands"
        if reach_of(arena, id_, weapon, how.distance).modifier is None:
            return "out_of_range"
    return "" if pool.dice.value or how.forced else "no_dice"


def base_damage(book: Book, fighter: Fighter, weapon: Weapon) -> Total:
    """Before the net hits."""
    skill = sheet.skill_of(book, weapon)
    strength = sheet.attribute(book, fighter, "strength")
    added = strength if weapon.is_spirit_blow else sheet.half(strength) * weapon.by_strength
    total = Total.of(
        Term("spell" if weapon.is_spell else "weapon", weapon.damage + added),
        *(
            Term("entry", entry.damage, entry.name)
            for entry in fighter.entries
            if entry.on == skill
        ),
        Term("ammo", AMMO_DAMAGE.get(ammo_of(book, weapon), 0)),
    )
    return total.brought_to(0, "floor") if total.value < 0 else total

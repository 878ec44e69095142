"""What follows from a sheet: attributes, monitors, states, armour and arms."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.games.anarchy.rules.book import (
    MONITORS,
    Attribute,
    Book,
    Metatype,
    Monitor,
    Skill,
    Weapon,
    World,
)
from cyborg_gui.games.anarchy.rules.fighters import F, Fighter, Npc, Opponent

State: TypeAlias = Literal["dead", "dying", "unconscious"]
_NO_METATYPE = Metatype("", "")
_RESISTS: dict[Monitor, Attribute] = {"physical": "strength", "stun": "willpower"}
DEADLY = 2
"""Times the physical monitor."""
BOXES_A_DIE = 3
_FIRST_CAST_WORLDS: dict[str, World] = {"spirit": "astral", "spider": "matrix"}
"""The first release shipped these two foes, and stored no world for them or their copies."""


def half(number: int) -> int:
    """Rounded up."""
    return -(-number // 2)


def metatype(book: Book, fighter: Fighter) -> Metatype:
    return book.metatypes.get(fighter.metatype, _NO_METATYPE)


def attribute(book: Book, fighter: Fighter, key: Attribute) -> int:
    return max(0, 1 + metatype(book, fighter).bonus.get(key, 0) + fighter.points.get(key, 0))


def with_attribute(book: Book, fighter: F, key: Attribute, value: int) -> F:
    """With the points that give this final value."""
    return replace(
        fighter,
        points=fighter.points | {key: value - 1 - metatype(book, fighter).bonus.get(key, 0)},
    )


def skills_of(book: Book, fighter: Fighter) -> dict[str, Skill]:
    return (
        {skill.id: skill for skill in fighter.own_skills} | book.skills
        if fighter.own_skills
        else book.skills
    )


def boxes(book: Book, fighter: Fighter, monitor: Monitor) -> int:
    """The size of a monitor."""
    return 8 + half(attribute(book, fighter, _RESISTS[monitor]))


def wound_penalty(book: Book, fighter: Fighter) -> int:
    """The dice lost on every test."""
    taken = ((monitor, fighter.damage_on(monitor)) for monitor in MONITORS)
    return sum(min(n, boxes(book, fighter, monitor)) // BOXES_A_DIE for monitor, n in taken if n)


def states(book: Book, fighter: Fighter) -> tuple[State, ...]:
    if fighter.dead:
        return ("dead",)
    dying: tuple[State, ...] = (
        ("dying",)
        if fighter.physical and fighter.physical >= boxes(book, fighter, "physical")
        else ()
    )
    return (
        (*dying, "unconscious")
        if fighter.stun and fighter.stun >= boxes(book, fighter, "stun")
        else dying
    )


def boxes_to_death(book: Book, fighter: Fighter) -> int:
    return DEADLY * boxes(book, fighter, "physical") - fighter.physical


def settled(book: Book, fighter: F) -> F:
    """With what its monitors imply: stun overflowing, death, and no dying once it is over."""
    overflow = max(0, fighter.stun - boxes(book, fighter, "stun"))
    full = boxes(book, fighter, "physical")
    physical = fighter.physical + overflow
    no_longer_dying = {} if physical >= full else {"stabilised": False, "dying_tests": 0}
    return replace(
        fighter,
        stun=fighter.stun - overflow,
        physical=physical,
        dead=physical >= DEADLY * full,
        **no_longer_dying,
    )


def vigour(book: Book, fighter: Fighter) -> float:
    """From 0 to 1: what is left of its fuller monitor."""
    return max(
        0.0,
        1 - max(fighter.damage_on(monitor) / boxes(book, fighter, monitor) for monitor in MONITORS),
    )


def worn(fighter: Fighter) -> int:
    """What is left of the armour that it wears."""
    return max(0, fighter.armour - fighter.wear)


def natural(book: Book, fighter: Fighter) -> int:
    """The armour of its own body, which never wears out."""
    return metatype(book, fighter).armour + fighter.natural_armour


def edge_left(book: Book, fighter: Fighter) -> int:
    return max(0, attribute(book, fighter, "edge") - fighter.edge_spent)


def origin(fighter: Fighter) -> str:
    """The id of the bestiary's entry that it is, or that it was copied from."""
    if isinstance(fighter, Opponent):
        return fighter.source
    return fighter.id if isinstance(fighter, Npc) else ""


def world_of(fighter: Fighter) -> World:
    """Whose initiative it rolls, unless a fight says otherwise."""
    return fighter.world or _FIRST_CAST_WORLDS.get(origin(fighter), "physical")


def is_healing(weapon: Weapon) -> bool:
    return weapon.heals and weapon.type == "spell"


def healing_spells(fighter: Fighter) -> tuple[Weapon, ...]:
    """With one of them, it may stabilise by ``skill_of`` the spell."""
    return tuple(filter(is_healing, fighter.weapons))


def arms(book: Book, fighter: Fighter) -> tuple[Weapon, ...]:
    """What it can attack with: its weapons, its harmful spells and its bare hands."""
    weapons = tuple(weapon for weapon in fighter.weapons if not is_healing(weapon))
    carried = any(weapon.source == "unarmed" for weapon in weapons)
    return weapons if carried else (*weapons, book.weapons["unarmed"])


def skill_of(book: Book, weapon: Weapon) -> str:
    return (
        weapon.skill if weapon.type == "spell" and weapon.skill else book.types[weapon.type].skill
    )


def defence_against(book: Book, weapon: Weapon) -> World:
    """The world in which a target defends against this weapon."""
    return weapon.defence if weapon.type == "spell" else book.types[weapon.type].defence


def is_ranged(book: Book, weapon: Weapon) -> bool:
    return bool(book.types[weapon.type].maximum)

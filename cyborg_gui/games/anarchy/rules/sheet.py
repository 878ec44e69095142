"""What follows from a sheet: attributes, monitors, states, armour and arms."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.anarchy.rules.book import (
    MONITORS,
    Attribute,
    Book,
    Boosted,
    Metatype,
    Monitor,
    Skill,
    Weapon,
    World,
)
from cyborg_gui.games.anarchy.rules.fighters import RELEASED_WORLDS, F, Fighter, Npc, Opponent

State: TypeAlias = Literal["dead", "dying", "unconscious", "out", "disabled", "destroyed"]
"""The last three: an NPC that has simply dropped, and the two states of a machine."""
_NO_METATYPE = Metatype("", "")
_RESISTS: dict[Monitor, Attribute] = {"physical": "strength", "stun": "willpower"}
_MORE_BOXES: dict[Monitor, Boosted] = {"physical": "physical_boxes", "stun": "stun_boxes"}
BASE_BOXES = 8
DEADLY = 2
"""Times the physical monitor."""
BOXES_A_DIE = 3
_QUICK: tuple[Attribute, ...] = ("agility", "logic")
OTHER_WORLD = 10
"""Added to astral and matrix initiative."""


def half(number: int) -> int:
    """Rounded up."""
    return -(-number // 2)


def metatype(book: Book, fighter: Fighter) -> Metatype:
    return book.metatypes.get(fighter.metatype, _NO_METATYPE)


def bonus(fighter: Fighter, on: Boosted) -> int:
    """What its amps and qualities add to this."""
    total = 0
    for entry in fighter.entries:  # Quicker than a generator, and the forecast calls it most.
        if entry.bonus_on == on:
            total += entry.bonus
    return total


def bonus_terms(fighter: Fighter, on: Boosted) -> list[Term]:
    """The same, entry by entry."""
    return [
        Term("bonus", entry.bonus, entry.name)
        for entry in fighter.entries
        if entry.bonus_on == on and entry.bonus
    ]


def _explained(value: int, *terms: Term) -> Total:
    """A ``value`` with its terms, and what a floor gave back."""
    return Total.of(*terms).brought_to(value, "floor")


def own_attribute(book: Book, fighter: Fighter, key: Attribute) -> int:
    """Without any bonus of its entries: what budgets, maxima and prices count."""
    return max(0, 1 + metatype(book, fighter).bonus.get(key, 0) + fighter.points.get(key, 0))


def attribute(book: Book, fighter: Fighter, key: Attribute) -> int:
    """With the bonuses of its entries, which take it no lower than 1."""
    own = own_attribute(book, fighter, key)
    more = bonus(fighter, key)
    return max(min(own, 1), own + more) if more else own


def attribute_terms(book: Book, fighter: Fighter, key: Attribute) -> tuple[Term, ...]:
    """Its own value, then each bonus."""
    own = Term(key, own_attribute(book, fighter, key))
    bonuses = bonus_terms(fighter, key)
    return _explained(attribute(book, fighter, key), own, *bonuses).terms if bonuses else (own,)


def with_attribute(book: Book, fighter: F, key: Attribute, value: int) -> F:
    """With the points that give this value, before any bonus."""
    return replace(
        fighter,
        points=fighter.points | {key: value - 1 - metatype(book, fighter).bonus.get(key, 0)},
    )


def with_final_attribute(book: Book, fighter: F, key: Attribute, value: int) -> F:
    """The same, for a value that has its bonuses in it."""
    return with_attribute(book, fighter, key, max(0, value - bonus(fighter, key)))


def skills_of(book: Book, fighter: Fighter) -> dict[str, Skill]:
    return (
        {skill.id: skill for skill in fighter.own_skills} | book.skills
        if fighter.own_skills
        else book.skills
    )


def boxes(book: Book, fighter: Fighter, monitor: Monitor) -> int:
    """The size of a monitor."""
    resisting = half(attribute(book, fighter, _RESISTS[monitor]))
    return max(1, BASE_BOXES + resisting + bonus(fighter, _MORE_BOXES[monitor]))


def boxes_total(book: Book, fighter: Fighter, monitor: Monitor) -> Total:
    key = _RESISTS[monitor]
    return _explained(
        boxes(book, fighter, monitor),
        Term("formula", BASE_BOXES),
        Term(f"half_{key}", half(attribute(book, fighter, key))),
        *bonus_terms(fighter, _MORE_BOXES[monitor]),
    )


def wound_penalty(book: Book, fighter: Fighter) -> int:
    """The dice lost on every test."""
    felt = _wounds(book, fighter)
    return max(0, felt - bonus(fighter, "ignored_wounds")) if felt else 0


def wound_terms(book: Book, fighter: Fighter) -> list[Term]:
    """The penalty as a pool shows it: the wounds, then what each entry ignores of them."""
    felt = _wounds(book, fighter)
    if not felt:
        return []
    terms = [Term("wounds", -felt)]
    # What makes it worse comes first, so that no entry gives back more than was lost.
    for term in sorted(bonus_terms(fighter, "ignored_wounds"), key=lambda each: each.value):
        ignored = min(term.value, felt)
        felt -= ignored
        terms.append(replace(term, value=ignored))
    return terms


def _wounds(book: Book, fighter: Fighter) -> int:
    taken = ((monitor, fighter.damage_on(monitor)) for monitor in MONITORS)
    return sum(min(n, boxes(book, fighter, monitor)) // BOXES_A_DIE for monitor, n in taken if n)


def states(book: Book, fighter: Fighter) -> tuple[State, ...]:
    """Why it cannot act, if it cannot."""
    found = _states_of_a_runner(book, fighter)
    if not found or book.as_released:
        return found
    if fighter.is_machine:
        return ("destroyed",) if fighter.dead else ("disabled",)
    if "dying" in found and fighter.simply_drops and not fighter.stabilised:
        return ("out",)
    return found


def _states_of_a_runner(book: Book, fighter: Fighter) -> tuple[State, ...]:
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


def free_boxes(book: Book, fighter: Fighter) -> int:
    """On the monitor that has fewest."""
    return min(boxes(book, fighter, monitor) - fighter.damage_on(monitor) for monitor in MONITORS)


def worn(fighter: Fighter) -> int:
    """What is left of the armour that it wears."""
    return max(0, fighter.armour - fighter.wear)


def natural(book: Book, fighter: Fighter) -> int:
    """The armour of its own body, which never wears out."""
    return max(0, own_natural(book, fighter) + bonus(fighter, "armour"))


def own_natural(book: Book, fighter: Fighter) -> int:
    """The same, without any bonus of its entries."""
    return metatype(book, fighter).armour + fighter.natural_armour


def natural_total(book: Book, fighter: Fighter) -> Total:
    own = Term("natural_armour", own_natural(book, fighter))
    return _explained(natural(book, fighter), own, *bonus_terms(fighter, "armour"))


def initiative_terms(
    book: Book, fighter: Fighter, world: World = "physical", lower: bool = False
) -> list[Term]:
    """What is added to the 2D6. ``lower``: with the lesser of Agility and Logic."""
    if world != "physical":
        return [*attribute_terms(book, fighter, "logic"), Term(world, OTHER_WORLD)]
    key = (min if lower else max)(_QUICK, key=lambda each: attribute(book, fighter, each))
    return [*attribute_terms(book, fighter, key), *bonus_terms(fighter, "initiative")]


def edge_left(book: Book, fighter: Fighter) -> int:
    return max(0, attribute(book, fighter, "edge") - fighter.edge_spent)


def origin(fighter: Fighter) -> str:
    """The id of the bestiary's entry that it is, or that it was copied from."""
    if isinstance(fighter, Opponent):
        return fighter.source
    return fighter.id if isinstance(fighter, Npc) else ""


def world_of(fighter: Fighter) -> World:
    """Whose initiative it rolls, unless a fight says otherwise."""
    return fighter.world or RELEASED_WORLDS.get(origin(fighter), "physical")


def is_healing(weapon: Weapon) -> bool:
    return weapon.heals and weapon.is_spell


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

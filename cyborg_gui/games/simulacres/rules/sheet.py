"""What follows from a sheet: scores, talents, build, reserves and hindrance."""

from typing import NamedTuple

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.games.simulacres.rules import weapon_talents
from cyborg_gui.games.simulacres.rules.beings import RESERVE, Advance, Being, Hero, Npc
from cyborg_gui.games.simulacres.rules.book import LEVELS, Book, Formula, Talent, Weapon

SHIELDS = {"": 0, "small": 1, "large": 2}
"""What each takes from an attack. It weighs six times as much."""
HINDRANCES = ((31, -3), (24, -2), (12, -1))


class Build(NamedTuple):
    """The PV of each zone, for those whose Body + Resistance is ``up_to`` so much."""

    id: str
    up_to: int
    torso: int
    leg: int
    pool: int
    boxes: tuple[int, ...]
    """Malaise; the box after the last is a coma."""
    other: int = 3


BUILDS = (
    Build("weak", 5, 3, 3, 4, (-2, -3, -4)),
    Build("average", 8, 4, 3, 5, (-1, -2, -3, -4)),
    Build("strong", 999, 5, 4, 6, (0, -1, -2, -3, -4)),
)


def _advances(being: Being, kind: str, key: str) -> list[Advance]:
    bought = being.advances if isinstance(being, Hero) else ()
    return [each for each in bought if each.key == key and each.kind == kind]


def score(being: Being, key: str) -> int:
    return being.stats.get(key, 0) + len(_advances(being, "score", key))


def build(being: Being) -> Build:
    sturdiness = score(being, "body") + score(being, "resistance")
    return next(each for each in BUILDS if sturdiness <= each.up_to)


def reserve(being: Being, which: str) -> int:
    """The most ``ps`` or ``ep`` that it can have."""
    start = RESERVE
    if being.quick:
        start = being.quick.ps if which == "ps" else being.quick.ep
    elif isinstance(being, Npc):
        start = being.most_ps if which == "ps" else being.most_ep
    return start + len(_advances(being, "reserve", which))


def _taken(being: Being) -> list[str]:
    """The ids of the talents that its sheet lists."""
    keys = [*being.bought]
    if isinstance(being, Hero):
        keys += being.trade
        keys += (each.key for each in being.advances if each.kind == "talent")
    return keys


def find_talent(book: Book, being: Being, key: str) -> Talent | None:
    """In the catalogue, among its own, or among those for one weapon."""
    if key in book.talents:
        return book.talents[key]
    for talent in being.own_talents:
        if talent.id == key:
            return talent
    return catalogue_talent(book, key)


def catalogue_talent(book: Book, key: str) -> Talent | None:
    """One that belongs to no figure: of the catalogue, or for one of its weapons."""
    if key in book.talents or not key.startswith(weapon_talents.PREFIX):
        return book.talents.get(key)
    return weapon_talents.made_for(book, key.removeprefix(weapon_talents.PREFIX))


def talents_of(book: Book, being: Being) -> dict[str, Talent]:
    """The catalogue's, its own, and those for one weapon that it has taken."""
    others = {talent.id: talent for talent in being.own_talents}
    for key in _taken(being):
        if key not in book.talents and (talent := find_talent(book, being, key)):
            others[key] = talent
    return others | book.talents if others else book.talents


def learnable(book: Book, being: Being) -> dict[str, Talent]:
    """All that it has, then the talents for one weapon that it could take."""
    known = talents_of(book, being)
    offered = weapon_talents.on_offer(book).items()
    return known | {key: talent for key, talent in offered if key not in known}


def in_view(book: Book, being: Being) -> dict[str, Talent]:
    """Its talents, but for those of other settings in which it is not trained."""
    taken = _taken(being)
    talents = talents_of(book, being).items()
    return {key: talent for key, talent in talents if key in taken or book.offers(talent)}


def starting_level(book: Book, being: Being, key: str) -> int | None:
    """Before any point is spent on it."""
    talent = find_talent(book, being, key)
    if isinstance(being, Hero) and key in being.trade:
        return int(key == being.trade[0])
    if talent is None:
        return 0
    is_all_rounder = being.quick or (isinstance(being, Npc) and being.all_rounder)
    return 0 if is_all_rounder and talent.base is not None else talent.base


def level(book: Book, being: Being, key: str) -> int | None:
    """``None`` is X. With no talent, 0."""
    if not key:
        return 0
    start = starting_level(book, being, key)
    reached = [advance.to for advance in _advances(being, "talent", key)]
    reached += [being.bought[key]] if key in being.bought else []
    if start is not None and (not reached or (isinstance(being, Hero) and key in being.trade)):
        reached.append(start)
    return max(reached, default=None)


def trained(book: Book, being: Being) -> list[Talent]:
    """The talents that its sheet lists, the best first."""
    keys = _taken(being)
    listed = [talent for key, talent in talents_of(book, being).items() if key in keys]
    return sorted(listed, key=lambda talent: -(level(book, being, talent.id) or 0))


def talent_for(book: Book, being: Being, weapon: Weapon) -> str:
    """The highest of the weapon's usual talent and of those that it has taken for that weapon."""

    def rank(key: str) -> int:
        reached = level(book, being, key)
        return LEVELS[0] - 1 if reached is None else reached

    covering = [weapon.talent]
    for key in _taken(being):
        talent = find_talent(book, being, key)
        if talent and weapon.model in talent.weapons:
            covering.append(key)
    return max(covering, key=rank) if len(covering) > 1 else weapon.talent


def at_its_best(book: Book, being: Being, formula: Formula) -> Formula:
    """A talent for one weapon gives way to any higher one that covers that weapon."""
    talent = find_talent(book, being, formula.talent)
    if talent is None or len(talent.weapons) != 1 or talent.weapons[0] not in book.weapons:
        return formula
    return replace(formula, talent=talent_for(book, being, book.weapons[talent.weapons[0]]))


def hobbies(hero: Hero) -> list[Text]:
    return [*hero.hobbies, *(each.key for each in hero.advances if each.kind == "hobby")]


def burden(being: Being, with_shield: bool = True) -> int:
    """The weight of its armour and shield."""
    return sum(being.armour.values()) + 6 * SHIELDS[being.shield] * with_shield


def hindrance(being: Being, formula: Formula, with_shield: bool = True) -> int:
    """What its burden takes from a test with this formula."""
    if being.quick or formula.means not in ("action", "perception"):
        return 0
    weight = burden(being, with_shield)
    if formula.component == "mind":
        return -(weight >= HINDRANCES[0][0])
    found = (penalty for least, penalty in HINDRANCES if weight >= least)
    return next(found, 0) if formula.component == "body" else 0


def arms(book: Book, being: Being) -> tuple[Weapon, ...]:
    """What it carries, and its fists unless it has better."""
    natural = any(weapon.bare or weapon.kind == "animal" for weapon in being.weapons)
    return (
        being.weapons
        if natural
        else (*being.weapons, replace(book.weapons["fist"], id="bare_hands", source="fist"))
    )

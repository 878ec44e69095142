"""An archetype, and the legal runner that it gives for any metatype and level."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from cyborg_gui.core.text import Text, capitalised
from cyborg_gui.engine.book import with_copy
from cyborg_gui.engine.records import Value
from cyborg_gui.games.anarchy.rules import creation
from cyborg_gui.games.anarchy.rules.advancement import SPECIALISED_FROM
from cyborg_gui.games.anarchy.rules.book import Attribute, Book, Sight, Weapon
from cyborg_gui.games.anarchy.rules.fighters import Runner, Specialisation

K = TypeVar("K", bound=str)
Translated: TypeAlias = dict[str, str]

KEYWORDS = 4
BEHAVIOURS = 3
CUES = 4
_LEAST_EDGE = 1
"""The amp points that are kept for Edge."""


class Forte(Value, frozen=True):
    """An archetype's specialisation, and the weapons that it ``fits``."""

    skill: str
    name: Text
    fits: tuple[str, ...] = ()

    @property
    def specialisation(self) -> Specialisation:
        return Specialisation(self.skill, self.name)


class Archetype(Value, frozen=True):
    """Each list begins with what it takes first. Entries and weapons are ids of the book."""

    id: str
    name: Text
    pitch: Text
    metatype: str
    attributes: dict[Attribute, float]
    """The proportions in which it spends its points, as are ``skills``."""
    skills: dict[str, float]
    specialisation: Forte
    amps: tuple[str, ...]
    good: tuple[str, ...]
    bad: tuple[str, ...]
    weapons: tuple[tuple[str, ...], ...]
    """For each weapon, its variants."""
    armour: str
    gear: tuple[Translated, ...]
    contacts: tuple[Translated, ...]
    keywords: tuple[Translated, ...]
    behaviours: tuple[Translated, ...]
    cues: tuple[Translated, ...]
    sight: Sight = "normal"
    firewall: int = 0


def _shared_out(points: int, shares: Mapping[K, float], most: int) -> dict[K, int]:
    """As seats are shared between parties. What cannot be placed under ``most`` is left."""
    given: Counter[K] = Counter()
    for _point in range(points):
        if open_to := [key for key in shares if given[key] < most]:
            given[max(open_to, key=lambda key: shares[key] / (2 * given[key] + 1))] += 1
    return {key: given[key] for key in shares if given[key]}


def with_attributes(book: Book, runner: Runner, archetype: Archetype) -> Runner:
    """Edge is paid for with the amps, and stays."""
    total = creation.level_of(book, runner).attributes
    points = _shared_out(total, archetype.attributes, creation.most_points(book, runner))
    return replace(runner, points=points | {"edge": runner.points.get("edge", 0)})


def with_skills(book: Book, runner: Runner, archetype: Archetype) -> Runner:
    """Other skills get only what its own cannot hold."""
    runner = replace(runner, skills={}, specialisations=())
    total = creation.points_left(book, runner)["skills"]
    most = creation.level_of(book, runner).highest_skill
    shares = archetype.skills | {key: 0 for key in book.skills if key not in archetype.skills}
    ranks = _shared_out(total - 1, shares, most)
    forte = archetype.specialisation
    if ranks.get(forte.skill, 0) < SPECIALISED_FROM:
        return replace(runner, skills=_shared_out(total, shares, most))
    return replace(runner, skills=ranks, specialisations=(forte.specialisation,))


def with_entries(book: Book, runner: Runner, archetype: Archetype) -> Runner:
    """The amps that it can afford, and its qualities. What is left goes into Edge."""
    runner = replace(runner, entries=(), points=runner.points | {"edge": 0})
    left = creation.points_left(book, runner)["amps"]
    chosen = []
    for id_ in archetype.amps:
        if book.entries[id_].cost <= left - _LEAST_EDGE:
            chosen.append(id_)
            left -= book.entries[id_].cost
    chosen += archetype.good[: creation.GOOD_QUALITIES] + archetype.bad[: creation.BAD_QUALITIES]
    for id_ in chosen:
        runner = replace(runner, entries=with_copy(runner.entries, book.entries[id_]))
    edge = min(left, creation.most_points(book, runner))
    return replace(runner, points=runner.points | {"edge": edge})


def weapon_for(book: Book, runner: Runner, archetype: Archetype, id_: str) -> Weapon:
    """A weapon of the book, ticked if the runner has the specialisation that fits it."""
    forte = archetype.specialisation
    fits = id_ in forte.fits and forte.specialisation in runner.specialisations
    return replace(book.weapons[id_], specialised=fits)


def with_weapons(book: Book, runner: Runner, archetype: Archetype) -> Runner:
    """A spell counts among the weapons that the level allows."""
    weapons: tuple[Weapon, ...] = ()
    for variants in archetype.weapons[: creation.level_of(book, runner).weapons]:
        weapons = with_copy(weapons, weapon_for(book, runner, archetype, variants[0]))
    return replace(runner, weapons=weapons)


def with_gear(book: Book, runner: Runner, archetype: Archetype) -> Runner:
    return replace(
        runner,
        equipment=_in_one_line(archetype.gear[: creation.level_of(book, runner).gear]),
        armour=book.armours[archetype.armour].rating,
        sight=archetype.sight,
        firewall=archetype.firewall,
    )


def _in_one_line(things: Sequence[Translated]) -> Text:
    if not things:
        return ""
    return {code: capitalised(", ".join(each[code] for each in things)) for code in things[0]}


def with_personality(book: Book, runner: Runner, archetype: Archetype) -> Runner:
    return replace(
        runner,
        keywords=archetype.keywords[:KEYWORDS],
        behaviours=archetype.behaviours[:BEHAVIOURS],
        cues=archetype.cues[:CUES],
        contacts=archetype.contacts[: creation.level_of(book, runner).contacts],
    )


_PARTS: Sequence[Callable[[Book, Runner, Archetype], Runner]] = (
    with_attributes,
    with_skills,
    with_entries,
    with_weapons,
    with_gear,
    with_personality,
)


def built(book: Book, runner: Runner, archetype: Archetype) -> Runner:
    """The runner keeps who it is, its metatype and its level."""
    for part in _PARTS:
        runner = part(book, runner, archetype)
    return replace(runner, archetype=archetype.id)


def refitted(book: Book, before: Runner, after: Runner, archetype: Archetype) -> Runner:
    """After a change of metatype or level, each part that nobody has edited meets its budget."""
    for part in _PARTS:
        if part(book, before, archetype) == before:
            after = part(book, after, archetype)
    return after

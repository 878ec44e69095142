"""An archetype, and the legal runner that it gives for any metatype and level."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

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


def _shared_out(
    points: int, shares: Mapping[K, float], most: int, held: Mapping[K, int]
) -> dict[K, int]:
    """As seats are shared between parties, on top of those ``held``, and none past ``most``."""
    given = Counter(held)
    for _point in range(points):
        if open_to := [key for key in shares if given[key] < most]:
            given[max(open_to, key=lambda key: shares[key] / (2 * given[key] + 1))] += 1
    return {key: given[key] for key in (*shares, *held) if given[key]}


def _with_attributes(book: Book, runner: Runner, archetype: Archetype) -> Runner:
    """Edge is paid for with the amps, and stays."""
    left = creation.points_left(book, runner)["attributes"]
    most = creation.most_points(book, runner)
    points = _shared_out(left, archetype.attributes, most, runner.points)
    return replace(runner, points=points | {"edge": runner.points.get("edge", 0)})


def _with_skills(book: Book, runner: Runner, archetype: Archetype) -> Runner:
    """Other skills get only what its own cannot hold."""
    left = creation.points_left(book, runner)["skills"]
    most = creation.level_of(book, runner).highest_skill
    shares = archetype.skills | {key: 0 for key in book.skills if key not in archetype.skills}
    ranks = _shared_out(left - 1, shares, most, runner.skills)
    forte = archetype.specialisation
    if left < 1 or runner.specialisations or ranks.get(forte.skill, 0) < SPECIALISED_FROM:
        return replace(runner, skills=_shared_out(left, shares, most, runner.skills))
    return replace(runner, skills=ranks, specialisations=(forte.specialisation,))


def _with_entries(book: Book, runner: Runner, archetype: Archetype) -> Runner:
    """The amps that it can afford, and the qualities that it lacks. The rest goes into Edge."""
    left = creation.points_left(book, runner)["amps"]
    edge = runner.points.get("edge", 0)
    held = {each.source for each in runner.entries}
    chosen = []
    for id_ in archetype.amps:
        if id_ not in held and book.entries[id_].cost <= left - max(0, _LEAST_EDGE - edge):
            chosen.append(id_)
            left -= book.entries[id_].cost
    for kind, wanted, allowed in (
        ("good", archetype.good, creation.GOOD_QUALITIES),
        ("bad", archetype.bad, creation.BAD_QUALITIES),
    ):
        room = max(0, allowed - sum(each.kind == kind for each in runner.entries))
        chosen += [id_ for id_ in wanted if id_ not in held][:room]
    for id_ in chosen:
        runner = replace(runner, entries=with_copy(runner.entries, book.entries[id_]))
    edge = max(edge, min(edge + left, creation.most_points(book, runner)))
    return replace(runner, points=runner.points | {"edge": edge})


def weapon_for(book: Book, runner: Runner, archetype: Archetype, id_: str) -> Weapon:
    """A weapon of the book, ticked if the runner has the specialisation that fits it."""
    forte = archetype.specialisation
    fits = id_ in forte.fits and forte.specialisation in runner.specialisations
    return replace(book.weapons[id_], specialised=fits)


def _with_weapons(book: Book, runner: Runner, archetype: Archetype) -> Runner:
    """A spell counts among the weapons that the level allows."""
    weapons = runner.weapons
    held = {each.source for each in weapons}
    room = max(0, creation.level_of(book, runner).weapons - len(weapons))
    for variants in [each for each in archetype.weapons if held.isdisjoint(each)][:room]:
        weapons = with_copy(weapons, weapon_for(book, runner, archetype, variants[0]))
    return replace(runner, weapons=weapons)


def _with_gear(book: Book, runner: Runner, archetype: Archetype) -> Runner:
    gear = archetype.gear[: creation.level_of(book, runner).gear]
    return replace(
        runner,
        equipment=runner.equipment or _in_one_line(gear),
        armour=runner.armour or book.armours[archetype.armour].rating,
        sight=archetype.sight if runner.sight == "normal" else runner.sight,
        firewall=runner.firewall or archetype.firewall,
    )


def _in_one_line(things: Sequence[Translated]) -> Text:
    if not things:
        return ""
    return {code: capitalised(", ".join(each[code] for each in things)) for code in things[0]}


def _with_personality(book: Book, runner: Runner, archetype: Archetype) -> Runner:
    contacts = creation.level_of(book, runner).contacts
    return replace(
        runner,
        keywords=_topped_up(runner.keywords, archetype.keywords, KEYWORDS),
        behaviours=_topped_up(runner.behaviours, archetype.behaviours, BEHAVIOURS),
        cues=_topped_up(runner.cues, archetype.cues, CUES),
        contacts=_topped_up(runner.contacts, archetype.contacts, contacts),
    )


def _topped_up(held: tuple[Text, ...], more: Sequence[Text], count: int) -> tuple[Text, ...]:
    new = [each for each in more if each not in held]
    return (*held, *new[: max(0, count - len(held))])


class Part(NamedTuple):
    """One part of a runner. ``filled`` keeps what it holds, and spends what is left."""

    emptied: Callable[[Runner], Runner]
    filled: Callable[[Book, Runner, Archetype], Runner]

    def redone(self, book: Book, runner: Runner, archetype: Archetype) -> Runner:
        return self.filled(book, self.emptied(runner), archetype)

    def is_unedited(self, book: Book, runner: Runner, archetype: Archetype) -> bool:
        return self.redone(book, runner, archetype) == runner


SCORES = Part(lambda r: replace(r, points={"edge": r.points.get("edge", 0)}), _with_attributes)
SKILLS = Part(lambda r: replace(r, skills={}, specialisations=()), _with_skills)
ENTRIES = Part(lambda r: replace(r, entries=(), points=r.points | {"edge": 0}), _with_entries)
WEAPONS = Part(lambda r: replace(r, weapons=()), _with_weapons)
GEAR = Part(lambda r: replace(r, equipment="", armour=0, sight="normal", firewall=0), _with_gear)
PERSONALITY = Part(
    lambda r: replace(r, keywords=(), behaviours=(), cues=(), contacts=()), _with_personality
)
_PARTS = (SCORES, SKILLS, ENTRIES, WEAPONS, GEAR, PERSONALITY)


def built(book: Book, runner: Runner, archetype: Archetype) -> Runner:
    """The runner keeps who it is, its metatype and its level."""
    for part in _PARTS:
        runner = part.redone(book, runner, archetype)
    return replace(runner, archetype=archetype.id)


def refitted(book: Book, before: Runner, after: Runner, archetype: Archetype) -> Runner:
    """After a change of metatype or level, each part that nobody has edited meets its budget."""
    for part in _PARTS:
        if part.is_unedited(book, before, archetype):
            after = part.redone(book, after, archetype)
    return after

"""What the GM changed by hand, found by comparing a figure before and after."""

from collections.abc import Iterator
from typing import TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Condition, Cyborg, Fighter, Foe, Location
from cyborg_gui.games.cyborg.rules.sheet import skills_of
from cyborg_gui.games.cyborg.rules.wounds import location_table


class Difference(Value, frozen=True):
    """``key`` or ``name`` says which stat, skill or weapon, where the field has several."""

    field: str
    before: int | Text | None = None
    after: int | Text | None = None
    key: str = ""
    name: Text = ""
    location: Location | None = None
    condition: Condition | None = None


_Reading: TypeAlias = tuple[tuple[str, str], Difference]
"""A value, in the ``after`` of a difference, under a key that identifies it."""


class Corrected(Fact, frozen=True, tag="cyborg.correction"):
    TOPIC = "correction"
    who: Who
    differences: tuple[Difference, ...]
    humanoid: bool = True


def corrections(book: Book, before: Fighter, after: Fighter) -> Corrected | None:
    """``None`` if only free text changed."""
    old = dict(_readings(book, before))
    new = dict(_readings(book, after))
    differences = []
    for key in old | new:
        was = old.get(key)
        now = new.get(key)
        if was is None or now is None or was.after != now.after:
            either = now or was
            assert either is not None
            values = {"before": was.after if was else None, "after": now.after if now else None}
            differences.append(replace(either, **values))
    gone_or_new = {d.key for d in differences if d.field == "weapon"}
    kept = tuple(d for d in differences if d.field == "weapon" or not _of_weapons(d, gone_or_new))
    return Corrected(after.who, kept, after.humanoid) if kept else None


def _of_weapons(difference: Difference, weapons: set[str]) -> bool:
    """A weapon that came or went is told once, without each of its numbers."""
    return difference.field in ("loaded", "factor", "chance") and difference.key in weapons


def _reading(field: str, value: int | Text, key: str = "", name: Text = "") -> _Reading:
    return (field, key), Difference(field, None, value, key, name)


def _plain_fields(fighter: Fighter) -> dict[str, int | Text | None]:
    values: dict[str, int | Text | None] = {
        "name": fighter.name,
        "health": fighter.health,
        "max_health": fighter.max_health,
        "resistance": fighter.resistance,
        "turns_left": fighter.turns_left,
    }
    if isinstance(fighter, Cyborg):
        values.update(missions=fighter.missions, kills=fighter.kills, followers=fighter.followers)
    if isinstance(fighter, Foe):
        values["dodge"] = fighter.dodge
    return values


def _readings(book: Book, fighter: Fighter) -> Iterator[_Reading]:
    """Each value that a correction may touch."""
    skills = skills_of(book, fighter)

    def of_skills(field: str, values: dict[str, int]) -> Iterator[_Reading]:
        for key, value in values.items():
            yield _reading(field, value, key, skills[key].name if key in skills else "")

    for field, value in _plain_fields(fighter).items():
        if value is not None:
            yield _reading(field, value)
    yield from (_reading("stat", value, stat) for stat, value in fighter.stats.items())
    yield from (_reading("state", 1, state) for state in fighter.states)
    for place in location_table(fighter):
        if wound := fighter.wounds.get(place.id):
            yield ("wound", place.id), Difference("wound", None, wound, place.id, location=place)
    for condition in fighter.conditions:
        yield ("condition", repr(condition)), Difference("condition", after=1, condition=condition)
    for weapon in fighter.weapons:
        yield _reading("weapon", 1, weapon.id, weapon.name)
        values = ("loaded", weapon.loaded), ("factor", weapon.factor), ("chance", weapon.chance)
        for field, value in values:
            if value is not None:
                yield _reading(field, value, weapon.id, weapon.name)
    if isinstance(fighter, Cyborg):
        yield from of_skills("owned", dict.fromkeys(fighter.owned, 1))
        yield from of_skills("credit", fighter.credit)
        yield from of_skills("adjustment", fighter.adjustments)
    if isinstance(fighter, Foe):
        yield from of_skills("skill", fighter.skills)

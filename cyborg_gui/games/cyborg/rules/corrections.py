"""What the GM changed by hand, found by comparing a figure before and after."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Condition, Cyborg, Fighter, Foe, Location
from cyborg_gui.games.cyborg.rules.sheet import skills_of
from cyborg_gui.games.cyborg.rules.wounds import location_table

_PLAIN_FIELDS = (
    "name",
    "health",
    "max_health",
    "resistance",
    "turns_left",
    "missions",
    "dodge",
    "kills",
    "followers",
)


class Difference(Value, frozen=True):
    """``key`` or ``name`` says which stat, skill or weapon, where the field has several."""

    field: str
    before: int | Text | None = None
    after: int | Text | None = None
    key: str = ""
    name: Text = ""
    location: Location | None = None
    condition: Condition | None = None


class Corrected(Fact, frozen=True, tag="cyborg.correction"):
    TOPIC = "correction"
    who: Who
    differences: tuple[Difference, ...]
    humanoid: bool = True


def corrections(book: Book, before: Fighter, after: Fighter) -> Corrected | None:
    """``None`` if only free text changed."""
    old, new = dict(_readings(book, before)), dict(_readings(book, after))
    differences = []
    for key in old | new:
        was, now = old.get(key), new.get(key)
        if was is None or now is None or was.after != now.after:
            either = now or was
            assert either is not None
            values = {"before": was.after if was else None, "after": now.after if now else None}
            differences.append(replace(either, **values))
    gone_or_new = {d.key for d in differences if d.field == "weapon"}
    kept = tuple(d for d in differences if d.field == "weapon" or not _of_weapons(d, gone_or_new))
    return Corrected(after.who, kept, after.humanoid) if kept else None


def _of_weapons(difference: Difference, weapons: set[str]) -> bool:
    return difference.field in ("loaded", "factor", "chance") and difference.key in weapons


def _readings(book: Book, fighter: Fighter) -> Iterator[tuple[object, Difference]]:
    """Each figure that a correction may touch, in ``after``, under a key that identifies it."""

    def reading(field: str, value: Any, key: str = "", **more: Any) -> tuple[object, Difference]:
        return (field, key), Difference(field, None, value, key, **more)

    skills = skills_of(book, fighter)

    def named(key: str) -> Text:
        return skills[key].name if key in skills else ""

    for field in _PLAIN_FIELDS:
        if getattr(fighter, field, None) is not None:
            yield reading(field, getattr(fighter, field))
    yield from (reading("stat", value, stat) for stat, value in fighter.stats.items())
    yield from (reading("state", 1, state) for state in fighter.states)
    for place in location_table(fighter):
        if place.id in fighter.wounds:
            yield reading("wound", fighter.wounds[place.id], place.id, location=place)
    for condition in fighter.conditions:
        yield repr(condition), Difference("condition", after=1, condition=condition)
    for weapon in fighter.weapons:
        yield reading("weapon", 1, weapon.id, name=weapon.name)
        for field in ("loaded", "factor", "chance"):
            if getattr(weapon, field) is not None:
                yield reading(field, getattr(weapon, field), weapon.id, name=weapon.name)
    if isinstance(fighter, Cyborg):
        yield from (reading("owned", 1, key, name=named(key)) for key in fighter.owned)
        for field, table in (("credit", fighter.credit), ("adjustment", fighter.adjustments)):
            yield from (reading(field, n, key, name=named(key)) for key, n in table.items())
    if isinstance(fighter, Foe):
        yield from (reading("skill", n, key, name=named(key)) for key, n in fighter.skills.items())

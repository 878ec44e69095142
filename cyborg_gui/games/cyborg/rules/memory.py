"""Derived numbers are remembered for as long as all that they can depend on stays the same.

A forecast asks for the same chances and resistances at every blow of thousands of fights.
"""

from collections.abc import Callable, Hashable
from functools import cache
from operator import attrgetter

from msgspec import Struct

from cyborg_gui.engine.totals import Total
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Fighter

_FLEETING = {"health", "states", "turns_left", "doses", "weapons", "kills"}
"""What changes at every blow. No remembered number may depend on one of these."""
_MOST_FIGHTERS = 500
_MOST_VERSIONS = 24


class Derived(Struct):
    """What has been worked out so far for one version of a fighter."""

    book: Book
    inputs: tuple[object, ...]
    """The fields of the fighter that are not fleeting."""
    attack_chances: dict[Hashable, Total] = {}
    defences: tuple[int, int] | None = None


_versions: dict[str, list[Derived]] = {}


@cache
def _lasting_fields(kind: type[Fighter]) -> Callable[[Fighter], tuple[object, ...]]:
    return attrgetter(*(name for name in kind.__struct_fields__ if name not in _FLEETING))


def remembered(book: Book, fighter: Fighter) -> Derived:
    """Where to keep what is derived from it. Copies of a record share their parts, and tuples
    compare those by identity first, so this is far quicker than deriving again."""
    inputs = _lasting_fields(type(fighter))(fighter)
    versions = _versions.get(fighter.id, [])
    for version in versions:
        if version.inputs == inputs and version.book == book:
            if version.book is not book:  # An unpickled twin shares no part: it is slow to compare.
                version.book = book
                version.inputs = inputs
            return version
    if len(_versions) > _MOST_FIGHTERS:
        _versions.clear()
    fresh = Derived(book, inputs)
    # The first stays, as each fight of a forecast starts from it.
    kept = [version for version in versions if version.book == book]
    _versions[fighter.id] = [*kept[: _MOST_VERSIONS - 1], fresh]
    return fresh

"""Derived figures are remembered for as long as all that they can depend on stays the same."""

from functools import cache
from operator import attrgetter
from typing import Any, TypeAlias

from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Fighter

_FLEETING = {"health", "states", "turns_left", "doses", "weapons", "kills"}
"""What changes at every blow. No remembered figure may depend on one of these."""
_MOST_FIGHTERS, _MOST_SHAPES = 500, 24
_Shape: TypeAlias = tuple[Book, object, dict[Any, Any]]
_shapes: dict[str, list[_Shape]] = {}


@cache
def _lasting(kind: type[Fighter]) -> "attrgetter[Any]":
    return attrgetter(*(name for name in kind.__struct_fields__ if name not in _FLEETING))


def remembered(book: Book, fighter: Fighter) -> dict[Any, Any]:
    """Where to keep what is derived from it. Copies of a record share their parts, and tuples
    compare those by identity first, so this is far quicker than deriving again."""
    inputs, shapes = _lasting(type(fighter))(fighter), _shapes.get(fighter.id, [])
    for shape in shapes:
        its_book, its_inputs, figures = shape
        if its_inputs == inputs and its_book == book:
            if its_book is not book:  # An unpickled twin shares no part, and is slow to compare.
                shapes[:] = [(book, inputs, figures) if s is shape else s for s in shapes]
            return figures
    if len(_shapes) > _MOST_FIGHTERS:
        _shapes.clear()
    fresh: dict[Any, Any] = {}
    # The first stays, as each fight of a forecast starts from it.
    kept = [s for s in shapes if s[0] == book]
    _shapes[fighter.id] = [*kept[: _MOST_SHAPES - 1], (book, inputs, fresh)]
    return fresh

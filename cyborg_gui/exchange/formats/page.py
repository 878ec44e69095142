"""One sheet of a file as it was saved, and the names that a spreadsheet gives to its cells."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from msgspec import Struct

from cyborg_gui.core.language import _

_MOST_NAMED = 12


class Position(NamedTuple):
    """Rows count from 1, as the GM sees them, and columns from 0, as in a list."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{letters(self.column)}{self.row}"


class Page(Struct):
    """The text of each cell, and what else the format says of it."""

    title: str = ""
    hidden: bool = False
    lines: dict[int, list[str]] = {}
    """By row number, in order. Empty rows are left out."""
    merged: list[tuple[Position, Position]] = []
    """The first and the last cell of each merged block."""
    errors: set[Position] = set()
    uncomputed: set[Position] = set()
    """Formulas that were saved without their result."""
    dates: set[Position] = set()
    comments: set[Position] = set()
    delimiter: str = ""
    """Only a CSV has one."""
    shows_percentages: bool = True
    """False if a cell that shows 100 % is read as 1."""

    def add_line(self, row: int, values: Iterable[object]) -> None:
        line = []
        for column, value in enumerate(values):
            if isinstance(value, date | time | timedelta):
                self.dates.add(Position(row, column))
            line.append(_shown(value))
        if any(line):
            self.lines[row] = line

    def text(self, at: Position) -> str:
        line = self.lines.get(at.row, [])
        return line[at.column] if at.column < len(line) else ""

    def put(self, at: Position, text: str) -> None:
        """In a row that is not empty."""
        line = self.lines[at.row]
        line += [""] * (at.column + 1 - len(line))
        line[at.column] = text


def _shown(value: object) -> str:
    """A spreadsheet shows 15 digits, so 14.000000000000002 is 14."""
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value)


def as_percentage(fraction: float) -> str:
    return f"{round(fraction * 100, 6):g} %"


def letters(column: int) -> str:
    """0 is A, and 26 is AA."""
    before, last = divmod(column, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)


def cell_names(cells: Iterable[Position]) -> str:
    """Such as “B2:B9, D4”."""
    return shortened(list(_runs(cells)))


def _runs(cells: Iterable[Position]) -> Iterator[str]:
    every = set(cells)
    for first in sorted(every):
        if Position(first.row - 1, first.column) in every:
            continue
        last = first
        while (below := Position(last.row + 1, last.column)) in every:
            last = below
        yield str(first) if last == first else f"{first}:{last}"


def shortened(items: list[str]) -> str:
    """A long list says how much it leaves out."""
    listed = ", ".join(items[:_MOST_NAMED])
    if len(items) <= _MOST_NAMED:
        return listed
    return _("{list} and {count} more", list=listed, count=len(items) - _MOST_NAMED)

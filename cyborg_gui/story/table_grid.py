"""The random tables among rows of cells: one under another, side by side, or folded in halves."""

import re
from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from cyborg_gui.core.language import labelled
from cyborg_gui.core.text import fold
from cyborg_gui.story.die_columns import ANY_DIE, EMPTY, DieColumn, DieColumns, bare, is_a_die_head
from cyborg_gui.story.found_table import FoundTable
from cyborg_gui.story.random_tables import TableRow
from cyborg_gui.story.table_layouts import Lines
from cyborg_gui.story.table_ranges import WrittenRange, die_in, name_in, ranged

Cell: TypeAlias = tuple[int, int]
"""Its row and its column."""

_SAYS_NOTHING = re.compile(r"(?:results?|resultats?|effe[ct]+s?|outcome|text|texte|entry|#|n.?)?")


class PlacedTable(Struct):
    table: FoundTable
    corner: Cell
    """Its first head, or else its first range."""
    cells: set[Cell]
    """All that were read into it."""


class Grid:
    """``lines`` has the rows that are not empty, by number. ``die`` is that of a heading above."""

    def __init__(self, lines: Lines, die: str = "") -> None:
        self._columns = DieColumns(lines)
        self._die = die

    def tables(self) -> list[PlacedTable]:
        """In reading order."""
        placed = map(self._table, self._columns.by_table())
        return sorted((each for each in placed if each.table.rows), key=lambda each: each.corner)

    def _table(self, halves: Sequence[DieColumn]) -> PlacedTable:
        first = halves[0]
        heads = [bare(self._columns.text(first.head_row, column)) for column in first.results]
        cells: set[Cell] = set()
        lines = [line for half in halves for line in self._read(half, len(heads), cells)]
        named = die_in(first.head) or self._die
        joined = [(written, _joined(heads, texts)) for written, texts in lines]
        die, rows = ranged(joined, named) if joined else ("", ())
        table = FoundTable(die, rows, self._columns.group_of(first) or _name(first.head, heads))
        if self._columns.group_of(first):
            cells.update([(row, 0) for row, _column in cells])
        table.is_sure = is_a_die_head(first.head) or bool(named) or _is_percentile(table)
        if len(heads) > 1:
            table.columns = tuple(
                (head, ranged([(each, texts[n]) for each, texts in lines if texts[n]], die)[1])
                for n, head in enumerate(heads)
                if any(texts[n] for _each, texts in lines)
            )
        if first.head == ANY_DIE:
            table.die = ""
            table.rows = tuple(TableRow(row.text) for row in rows)
        top = first.first if first.head_row is None else first.head_row
        return PlacedTable(table, (top, min(first.column, *first.results)), cells)

    def _read(
        self, half: DieColumn, width: int, cells: set[Cell]
    ) -> list[tuple[WrittenRange, list[str]]]:
        """A row with no range of its own goes on with the one above."""
        lines: list[tuple[WrittenRange, list[str]]] = []
        columns = (half.column, *half.results)
        is_shared = half.column + 1 < half.results[0]
        if half.head_row is not None:
            cells.update((half.head_row, column) for column in columns)
        for row in range(half.first, half.last + 1):
            texts = [
                " ".join(self._columns.text(row, column).splitlines()) for column in half.results
            ]
            texts += [""] * (width - len(texts))
            own = self._columns.text(row, half.column)
            if row in half.ranges:
                lines.append((half.ranges[row], texts))
            elif not (own or is_shared):
                for n, text in enumerate(texts):
                    lines[-1][1][n] = f"{lines[-1][1][n]} {text}".strip()
            elif own not in (*EMPTY, half.head):
                continue
            cells.update((row, column) for column in columns)
        return [(written, texts) for written, texts in lines if any(texts)]


def _name(die_head: str, heads: Sequence[str]) -> str:
    names = [name_in(die_head)] if die_in(die_head) else []
    names += heads if len(heads) == 1 else []
    telling = (n for n in names if not _SAYS_NOTHING.fullmatch(fold(n)) and not is_a_die_head(n))
    return next(telling, "")


def _joined(heads: Sequence[str], texts: Sequence[str]) -> str:
    others = zip(heads[1:], texts[1:], strict=True)
    told = (labelled(head, text) if head else text for head, text in others if text not in EMPTY)
    return " · ".join(filter(None, (texts[0], *told)))


def _is_percentile(table: FoundTable) -> bool:
    rows = table.rows
    ends = (min(row.low for row in rows), max(row.high for row in rows)) if rows else ()
    return ends in ((1, 100), (11, 66)) and len(rows) < 100

"""The random tables among rows of cells: one under another, side by side, or folded in halves."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

from msgspec import Struct

from cyborg_gui.core.language import labelled
from cyborg_gui.core.text import fold
from cyborg_gui.story.random_tables import TableRow
from cyborg_gui.story.table_layouts import Lines, with_ranges_in_one_cell
from cyborg_gui.story.table_ranges import WrittenRange, die_in, name_in, ranged, read_range

Cell: TypeAlias = tuple[int, int]
"""Its row and its column."""
Rows: TypeAlias = tuple[TableRow, ...]

ANY_DIE = "d?"
"""Heads the numbers of a plain list, whose die has as many sides as it has rows."""
_DIE_WORD = re.compile(r"d\?|d|des?|die|dice|rolls?|jets?(?: de des?)?|tirage|lancer|d?%")
_SAYS_NOTHING = re.compile(r"(?:results?|resultats?|effe[ct]+s?|outcome|text|texte|entry|#|n.?)?")
_SAYS_TABLES = re.compile(r"\b(?:tables|table d|aleatoires?|random|generat(?:or|eur)s?)")
_EMPTY = ("", "-", "–", "—")
_LONGEST_INGREDIENT = 5
"""In words. Columns of such short cells are a generator's, and each is rolled for itself."""


class FoundTable(Struct, eq=False):
    """A table as a file or a paste has it, before it is a record."""

    die: str
    rows: Rows
    """Each holds the results of all its columns."""
    name: str = ""
    notes: str = ""
    columns: tuple[tuple[str, Rows], ...] = ()
    """Each with its head, if it has several."""
    is_sure: bool = False
    """Whether something says that it is rolled: a numbered list may be anything."""

    @property
    def is_a_generator(self) -> bool:
        texts = [str(row.text) for _head, rows in self.columns for row in rows]
        is_full = all(head and len(rows) == len(self.rows) for head, rows in self.columns)
        has_words = all(len(text.split()) <= _LONGEST_INGREDIENT for text in texts)
        has_figures = any(text[0].isdigit() or die_in(text) for text in texts)
        return bool(texts) and is_full and has_words and not has_figures


class PlacedTable(Struct):
    table: FoundTable
    corner: Cell
    """Its first head, or else its first range."""
    cells: set[Cell]
    """All that were read into it."""


class _DieColumn(Struct):
    """Ranges one under another, by their row."""

    column: int
    ranges: dict[int, WrittenRange]
    head_row: int | None = None
    head: str = ""
    results: Sequence[int] = ()

    @property
    def first(self) -> int:
        return next(iter(self.ranges))

    @property
    def last(self) -> int:
        return next(reversed(self.ranges))

    def is_beside(self, other: "_DieColumn") -> bool:
        return self.first <= other.last and other.first <= self.last

    def goes_on_from(self, other: "_DieColumn") -> bool:
        """As the right half of a folded table does."""
        reached = int(other.ranges[other.last].high)
        begins = self.ranges[self.first].order
        is_next = 0 < begins - reached <= 5 or (begins > reached and self.head == other.head != "")
        return self.first == other.first and reached > 0 and is_next


def says_tables(title: str) -> bool:
    """Whether the name of a file or its heading announces random tables."""
    return bool(_SAYS_TABLES.search(fold(title)))


def is_a_die_head(cell: str) -> bool:
    return bool(die_in(cell) or _DIE_WORD.fullmatch(fold(_bare(cell))))


class Grid:
    """``lines`` has the rows that are not empty, by number. ``die`` is that of a heading above."""

    def __init__(self, lines: Lines, die: str = "") -> None:
        self._lines = lines
        self._die = die
        self._above = dict(zip(list(lines)[1:], lines, strict=False))

    def tables(self) -> list[PlacedTable]:
        """In reading order."""
        found = self._die_columns()
        for each in reversed(found):
            each.results = self._result_columns(each, found)
        halves: list[list[_DieColumn]] = []
        for each in (each for each in found if each.results):
            folded = (table for table in halves if each.goes_on_from(table[-1]))
            if (table := next(folded, None)) and len(table[0].results) >= len(each.results):
                table.append(each)
            else:
                halves.append([each])
        placed = (self._table(each) for each in halves)
        return sorted((each for each in placed if each.table.rows), key=lambda each: each.corner)

    def _text(self, row: int | None, column: int) -> str:
        line = self._lines.get(row, ()) if row is not None else ()
        return line[column].strip() if 0 <= column < len(line) else ""

    def _is_filled(self, column: int, beside: _DieColumn) -> bool:
        return any(self._text(row, column) for row in beside.ranges)

    def _die_columns(self) -> list[_DieColumn]:
        """A column of numbers may also be a result, such as how many appear."""
        found: list[_DieColumn] = []
        for column in range(max(map(len, self._lines.values()), default=0)):
            for each in self._runs(column):
                orders = [written.order for written in each.ranges.values()]
                rising = sum(before < after for before, after in pairwise(orders))
                left = [other for other in found if other.is_beside(each)]
                stands_first = len(orders) > 1 and not self._is_filled(column - 1, each)
                is_second = any(
                    each.goes_on_from(other) or each.head == other.head != "" for other in left
                ) and self._is_filled(column + 1, each)
                is_named = is_a_die_head(each.head) and (
                    not left or self._is_filled(column + 1, each)
                )
                is_next = self._group_of(each) and any(other.column == column for other in found)
                is_a_die = stands_first or is_second or is_named or is_next
                if is_a_die and 2 * rising >= len(orders) - 1:
                    found.append(each)
        return found

    def _group_of(self, die: _DieColumn) -> str:
        """The name that a first column gives to all these rows, in a sheet of several tables."""
        names = {self._text(row, 0) for row in die.ranges} - {""}
        return self._text(die.first, 0) if die.column == 1 and len(names) == 1 else ""

    def _runs(self, column: int) -> Iterator[_DieColumn]:
        """One ends where the numbers start again."""
        run: _DieColumn | None = None
        is_interrupted = False
        for row in self._lines:
            cell = self._text(row, column)
            written = read_range(cell)
            if written is None:
                is_interrupted = is_interrupted or cell not in _EMPTY
                continue
            if run and self._starts_again(run, written, is_interrupted):
                yield run
                run = None
            run = run or self._headed(column, row)
            run.ranges[row] = written
            is_interrupted = False
        if run:
            yield run

    def _starts_again(self, run: _DieColumn, written: WrittenRange, is_interrupted: bool) -> bool:
        if is_interrupted:
            return written.order <= run.ranges[run.last].order
        return len(run.ranges) > 1 and 0 < int(written.low) <= int(run.ranges[run.first].low)

    def _headed(self, column: int, row: int) -> _DieColumn:
        above = self._above.get(row)
        # A second die, such as the night's, may have no range for the first results.
        while above in self._above and self._text(above, column) in _EMPTY[1:]:
            above = self._above[above]
        head = self._text(above, column)
        is_head = is_a_die_head(head) or (self._text(above, column + 1) and not read_range(head))
        return _DieColumn(column, {}, above, head) if is_head else _DieColumn(column, {})

    def _result_columns(self, die: _DieColumn, found: Sequence[_DieColumn]) -> Sequence[int]:
        """Those to its right, up to the next die. Two dice in a row share theirs."""
        others = {each.column: each for each in found if each is not die and each.is_beside(die)}
        if neighbour := others.get(die.column + 1):
            return neighbour.results
        for step in (1, -1) if not others else (1,):
            columns = []
            column = die.column + step
            while column >= 0 and column not in others:
                if self._is_filled(column, die):
                    columns.append(column)
                elif not self._text(die.head_row, column):
                    break
                column += step
            if columns:
                return sorted(columns)
        return ()

    def _table(self, halves: Sequence[_DieColumn]) -> PlacedTable:
        first = halves[0]
        heads = [_bare(self._text(first.head_row, column)) for column in first.results]
        cells: set[Cell] = set()
        lines = [line for half in halves for line in self._read(half, len(heads), cells)]
        named = die_in(first.head) or self._die
        joined = [(written, _joined(heads, texts)) for written, texts in lines]
        die, rows = ranged(joined, named) if joined else ("", ())
        table = FoundTable(die, rows, self._group_of(first) or _name(first.head, heads))
        if self._group_of(first):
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
        self, half: _DieColumn, width: int, cells: set[Cell]
    ) -> list[tuple[WrittenRange, list[str]]]:
        """A row with no range of its own goes on with the one above."""
        lines: list[tuple[WrittenRange, list[str]]] = []
        columns = (half.column, *half.results)
        is_shared = half.column + 1 < half.results[0]
        if half.head_row is not None:
            cells.update((half.head_row, column) for column in columns)
        for row in range(half.first, half.last + 1):
            texts = [" ".join(self._text(row, column).splitlines()) for column in half.results]
            texts += [""] * (width - len(texts))
            own = self._text(row, half.column)
            if row in half.ranges:
                lines.append((half.ranges[row], texts))
            elif not (own or is_shared):
                for n, text in enumerate(texts):
                    lines[-1][1][n] = f"{lines[-1][1][n]} {text}".strip()
            elif own not in (*_EMPTY, half.head):
                continue
            cells.update((row, column) for column in columns)
        return [(written, texts) for written, texts in lines if any(texts)]


def cells_of(line: str) -> list[str]:
    """Of a line of a Markdown table. The bar of ``[[name|shown]]`` parts nothing."""
    inner = re.sub(r"^\||(?<!\\)\|$", "", line.strip())
    cells = re.split(r"(?<!\\)\|(?![^\[\]]*\]\])", inner)
    return [re.sub(r"\s*<br ?/?>\s*", " ", cell).strip().replace("\\|", "|") for cell in cells]


def pipe_grid(lines: Sequence[str]) -> Lines:
    """Without the rule under the heads."""
    rows = {n: cells_of(line) for n, line in enumerate(lines) if line.strip(" |:-")}
    return with_ranges_in_one_cell(dict(enumerate(rows.values())))


def _bare(cell: str) -> str:
    return cell.strip("*_` :")


def _name(die_head: str, heads: Sequence[str]) -> str:
    names = [name_in(die_head)] if die_in(die_head) else []
    names += heads if len(heads) == 1 else []
    telling = (n for n in names if not _SAYS_NOTHING.fullmatch(fold(n)) and not is_a_die_head(n))
    return next(telling, "")


def _joined(heads: Sequence[str], texts: Sequence[str]) -> str:
    others = zip(heads[1:], texts[1:], strict=True)
    told = (labelled(head, text) if head else text for head, text in others if text not in _EMPTY)
    return " · ".join(filter(None, (texts[0], *told)))


def _is_percentile(table: FoundTable) -> bool:
    rows = table.rows
    ends = (min(row.low for row in rows), max(row.high for row in rows)) if rows else ()
    return ends in ((1, 100), (11, 66)) and len(rows) < 100

"""Which columns of a grid hold the ranges of a die, and which hold their results."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from cyborg_gui.core.text import fold
from cyborg_gui.story.table_layouts import Lines
from cyborg_gui.story.table_ranges import WrittenRange, die_in, read_range

ANY_DIE = "d?"
"""Heads the numbers of a plain list, whose die has as many sides as it has rows."""
_DIE_WORD = re.compile(r"d\?|d|des?|die|dice|rolls?|jets?(?: de des?)?|tirage|lancer|d?%")
EMPTY = ("", "-", "–", "—")


class DieColumn(Struct):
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

    def is_beside(self, other: "DieColumn") -> bool:
        return self.first <= other.last and other.first <= self.last

    def goes_on_from(self, other: "DieColumn") -> bool:
        """As the right half of a folded table does."""
        reached = int(other.ranges[other.last].high)
        begins = self.ranges[self.first].order
        is_next = 0 < begins - reached <= 5 or (begins > reached and self.head == other.head != "")
        return self.first == other.first and reached > 0 and is_next


def is_a_die_head(cell: str) -> bool:
    return bool(die_in(cell) or _DIE_WORD.fullmatch(fold(bare(cell))))


def bare(cell: str) -> str:
    return cell.strip("*_` :")


class DieColumns:
    """``lines`` has the rows that are not empty, by number."""

    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._above = dict(zip(list(lines)[1:], lines, strict=False))

    def by_table(self) -> list[list[DieColumn]]:
        """A table has several if it is folded in halves."""
        found = self._die_columns()
        for each in reversed(found):
            each.results = self._result_columns(each, found)
        halves: list[list[DieColumn]] = []
        for each in (each for each in found if each.results):
            folded = (table for table in halves if each.goes_on_from(table[-1]))
            if (table := next(folded, None)) and len(table[0].results) >= len(each.results):
                table.append(each)
            else:
                halves.append([each])
        return halves

    def text(self, row: int | None, column: int) -> str:
        line = self._lines.get(row, ()) if row is not None else ()
        return line[column].strip() if 0 <= column < len(line) else ""

    def _is_filled(self, column: int, beside: DieColumn) -> bool:
        return any(self.text(row, column) for row in beside.ranges)

    def _die_columns(self) -> list[DieColumn]:
        """A column of numbers may also be a result, such as how many appear."""
        found: list[DieColumn] = []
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
                is_next = self.group_of(each) and any(other.column == column for other in found)
                is_a_die = stands_first or is_second or is_named or is_next
                if is_a_die and 2 * rising >= len(orders) - 1:
                    found.append(each)
        return found

    def group_of(self, die: DieColumn) -> str:
        """The name that a first column gives to all these rows, in a sheet of several tables."""
        names = {self.text(row, 0) for row in die.ranges} - {""}
        return self.text(die.first, 0) if die.column == 1 and len(names) == 1 else ""

    def _runs(self, column: int) -> Iterator[DieColumn]:
        """One ends where the numbers start again."""
        run: DieColumn | None = None
        is_interrupted = False
        for row in self._lines:
            cell = self.text(row, column)
            written = read_range(cell)
            if written is None:
                is_interrupted = is_interrupted or cell not in EMPTY
                continue
            if run and self._starts_again(run, written, is_interrupted):
                yield run
                run = None
            run = run or self._headed(column, row)
            run.ranges[row] = written
            is_interrupted = False
        if run:
            yield run

    def _starts_again(self, run: DieColumn, written: WrittenRange, is_interrupted: bool) -> bool:
        if is_interrupted:
            return written.order <= run.ranges[run.last].order
        return len(run.ranges) > 1 and 0 < int(written.low) <= int(run.ranges[run.first].low)

    def _headed(self, column: int, row: int) -> DieColumn:
        above = self._above.get(row)
        # A second die, such as the night's, may have no range for the first results.
        while above in self._above and self.text(above, column) in EMPTY[1:]:
            above = self._above[above]
        head = self.text(above, column)
        is_head = is_a_die_head(head) or (self.text(above, column + 1) and not read_range(head))
        return DieColumn(column, {}, above, head) if is_head else DieColumn(column, {})

    def _result_columns(self, die: DieColumn, found: Sequence[DieColumn]) -> Sequence[int]:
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
                elif not self.text(die.head_row, column):
                    break
                column += step
            if columns:
                return sorted(columns)
        return ()

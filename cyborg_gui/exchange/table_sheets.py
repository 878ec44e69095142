"""The random tables of a sheet that holds neither foes nor weapons."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise, takewhile
from pathlib import PurePath

from cyborg_gui.core.language import _
from cyborg_gui.core.progress import tick
from cyborg_gui.core.text import fold
from cyborg_gui.exchange.formats.cell_text import cleaned
from cyborg_gui.exchange.formats.page import Page, Position, cell_names, shortened
from cyborg_gui.exchange.range_dates import range_behind
from cyborg_gui.exchange.remarks import DATE
from cyborg_gui.story.die_columns import is_a_die_head
from cyborg_gui.story.found_table import FoundTable, says_tables
from cyborg_gui.story.table_grid import Cell, Grid, PlacedTable
from cyborg_gui.story.table_layouts import with_ranges_in_one_cell
from cyborg_gui.story.table_ranges import die_in, name_in, read_range
from cyborg_gui.story.table_text import read_lines

_UNNAMED_SHEET = re.compile(r"(?:sheet|feuil|feuille|tabelle|hoja)? ?\d*")
_LONGEST_TITLE = 80


def opens_a_row(line: Sequence[str]) -> bool:
    """Whether a line of a CSV, cut at some delimiter, begins with a range or a die of its own."""
    first = next((cell for cell in line[:-1] if cell.strip()), "")
    is_a_die = bool(die_in(first)) and not re.search(r"[,;\t|]", first)
    return is_a_die or bool(read_range(first) or range_behind(first, 0))


class SheetTables:
    """``copies`` are the cells that only repeat the one with which they are merged."""

    def __init__(self, source: str, page: Page, copies: Collection[Position]) -> None:
        self._source = source
        self._page = page
        is_unnamed = _UNNAMED_SHEET.fullmatch(fold(page.title))
        self._title = PurePath(source.partition(" › ")[0]).stem if is_unnamed else page.title
        self._lines: dict[int, list[str]] = {}
        for row, line in page.lines.items():
            tick()
            cells = list(map(cleaned, line))
            for column, cell in enumerate(cells):
                if (row, column) in copies and read_range(cell):
                    cells[column] = ""
            if any(cells):
                self._lines[row] = cells
        self._recovered: dict[Position, str] = {}
        self.remarks: list[str] = []

    def read(self, only_sure: bool) -> list[FoundTable]:
        """``only_sure``: it looks like a sheet of foes, whose rows may simply be numbered."""
        for column in range(max(map(len, self._lines.values()), default=0)):
            self._recover_dates(column)
        self._lines = {r: list(line) for r, line in with_ranges_in_one_cell(self._lines).items()}
        placed = Grid(self._lines).tables()
        placed = [each for each in placed if each.table.is_sure or not only_sure]
        placed = placed or self._plain_lists(only_sure)
        if placed:
            self._name(placed)
            self._report(placed)
        return [each.table for each in placed]

    def _recover_dates(self, column: int) -> None:
        """Only under a die, or where they make a run with no gap: a diary has true dates."""
        is_under_a_die = False
        reached = 0
        run: list[tuple[int, int]] = []
        dates: dict[int, tuple[int, int]] = {}
        for row, line in (*self._lines.items(), (0, ["."] * (column + 1))):
            cell = line[column] if column < len(line) else ""
            behind = range_behind(cell, reached)
            written = None if behind else read_range(cell)
            if span := behind or (written and (int(written.low), int(written.high))):
                run.append(span)
                reached = span[1]
                dates |= {row: behind} if behind else {}
            elif cell:
                is_whole = len(run) > 1 and all(b[0] == a[1] + 1 for a, b in pairwise(run))
                for at, (low, high) in dates.items() if is_under_a_die or is_whole else ():
                    self._lines[at][column] = f"{low}–{high}"
                    self._recovered[Position(at, column)] = f"{low}–{high}"
                is_under_a_die = is_a_die_head(cell)
                reached = 0
                run = []
                dates = {}

    def _plain_lists(self, only_sure: bool) -> list[PlacedTable]:
        """Columns with no ranges beside them: under a die, alone, or in a file called “tables”."""
        columns: dict[int, dict[int, str]] = {}
        for row, line in self._lines.items():
            for column, cell in enumerate(line):
                if cell:
                    columns.setdefault(column, {})[row] = " ".join(cell.split())
        is_announced = says_tables(self._source) and len(columns) > 1
        placed = []
        for column, cells in columns.items():
            head, *texts = cells.values()
            is_alone = len(columns) == 1 and len(texts) > 2 and not re.search(r"[;\t|]", head)
            is_a_list = (is_alone or is_announced) and not only_sure
            if len(texts) > 1 and (die_in(head) or is_a_list):
                read = read_lines(texts, die_in(head))
                if (read.die or is_a_list) and any(row.text for row in read.rows):
                    table = FoundTable(read.die, read.rows, name_in(head))
                    where = [(row, column) for row in cells]
                    placed.append(PlacedTable(table, where[0], set(where)))
        return placed

    def _name(self, placed: Sequence[PlacedTable]) -> None:
        """By the title above each. Any other cell is kept in the notes of the nearest table."""
        read = set().union(*(each.cells for each in placed))
        left: dict[Cell, str] = {
            (row, column): cell
            for row, line in self._lines.items()
            for column, cell in enumerate(line)
            if cell and (row, column) not in read
        }
        for each in placed:
            table = each.table
            if title := self._title_above(each, left, read):
                table.name = name_in(left.pop(title)) or table.name
            table.name = table.name or name_in(self._title) or self._title
        notes: dict[int, list[str]] = {}
        for (row, column), cell in left.items():
            tick()
            distances = [_distance(each.corner, row, column) for each in placed]
            notes.setdefault(distances.index(min(distances)), []).append(cell)
        for index, cells in notes.items():
            placed[index].table.notes = "\n\n".join(cells)

    def _title_above(
        self, placed: PlacedTable, left: dict[Cell, str], read: set[Cell]
    ) -> Cell | None:
        """The first of the lines that touch it, or else the nearest one."""
        top, column = placed.corner
        upwards = ((row, column) for row in range(top - 1, max(top - 8, 0), -1))
        above = list(takewhile(lambda cell: cell not in read, upwards))
        touching = list(takewhile(left.__contains__, above))
        short = (
            cell
            for cell in (*reversed(touching), *above)
            if cell in left and len(left[cell]) <= _LONGEST_TITLE and "```" not in left[cell]
        )
        return next(short, None)

    def _report(self, placed: Sequence[PlacedTable]) -> None:
        page = self._page
        if self._recovered:
            cells = shortened([f"{at} ({span})" for at, span in sorted(self._recovered.items())])
            remark = _(
                "In “{name}”, the spreadsheet had turned ranges into dates. Check how they were "
                "read: {list}."
            )
            self.remarks.append(remark.format(name=self._source, list=cells))
        if broken := page.errors | page.uncomputed:
            remark = _("Formulas with an error or no result in “{name}”: {list}.")
            self.remarks.append(remark.format(name=self._source, list=cell_names(broken)))
        read = set().union(*(each.cells for each in placed))
        if dates := [at for at in page.dates if at in read and at not in self._recovered]:
            self.remarks.append(_(DATE, name=self._source, list=cell_names(dates)))


def _distance(corner: Cell, row: int, column: int) -> tuple[bool, int, int]:
    """A remark belongs to the table that it stands just above, or else to the one over it."""
    top, left = corner
    return left > column, 0 if 0 <= top - row <= 3 else abs(row - top) + 10_000 * (top > row), -left

"""The tables of a page as people really lay them out, read into rows under known columns.

Every cell is used, reported in a remark, or named in a refusal.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import TypeAlias

from cyborg_gui.core.language import _
from cyborg_gui.core.progress import tick, tracked
from cyborg_gui.exchange import remarks
from cyborg_gui.exchange.cells import INTERNAL, Columns, Row, squeezed
from cyborg_gui.exchange.files import MOST_ROWS, refusal
from cyborg_gui.exchange.formats.cell_text import cleaned
from cyborg_gui.exchange.formats.long_texts import continuations
from cyborg_gui.exchange.formats.page import Page, Position, cell_names
from cyborg_gui.exchange.remarks import Remarks

Recognise: TypeAlias = Callable[[str], str | None]
"""The key of the column that a heading names, if any."""

_TOTALS = {"total", "totals", "totaux", "sum", "somme", "grandtotal", "totalgeneral"}
_EXPORTED_FROM = re.compile(r'\{"game":"(\w{1,40})"')
_DECORATION = re.compile(r"(?:```|~~~)\w*|#.*|[-=_*:+|]{3,}|[-–—/]", re.DOTALL)
"""A Markdown fence, a comment, a rule, or a dash for nothing."""
_UNIT = re.compile(r"[-–%]|\(\D*\)|\[\D*\]")


def known_columns(recognise: Recognise, line: Iterable[str]) -> set[str]:
    return {key for cell in line if cell.strip() and (key := recognise(cell.strip()))}


class Sheet:
    """A page, cut into ``tables`` at each line that is a header."""

    def __init__(self, source: str, page: Page, recognise: Recognise) -> None:
        self.source = source
        self.page = page
        self.remarks = Remarks(source, page)
        self.recognise = cache(recognise)
        self.tables: list[Table] = []
        self.copies: set[Position] = set()
        """The cells that show the value of one above them, with which they are merged."""
        self._fill_merged_rows()
        self._find_tables()
        for at in page.errors | page.uncomputed:
            self.remarks.add(remarks.NO_VALUE, at)
        for at in page.comments:
            self.remarks.add(remarks.COMMENT, at)

    def pass_over(self, row: int, columns: Iterable[int] | None = None) -> None:
        """Report what these cells hold, or else the whole row."""
        for column in range(len(self.page.lines[row])) if columns is None else columns:
            at = Position(row, column)
            if cleaned(self.page.text(at)) and at not in self.copies:
                self.remarks.add(remarks.OUTSIDE, at)

    def _fill_merged_rows(self) -> None:
        page = self.page
        last_row = max(page.lines, default=0)
        for first, last in page.merged:
            for row in range(first.row + 1, min(last.row, last_row) + 1):
                at = Position(row, first.column)
                if row in page.lines and not page.text(at):
                    page.put(at, page.text(first))
                    self.copies.add(at)

    def _find_tables(self) -> None:
        for row, line in self.page.lines.items():
            tick()
            if not any(map(cleaned, line)):
                continue
            if self._is_header(line):
                if self.tables and not self.tables[-1].row_numbers:
                    # It only named groups of columns.
                    self._pass_over_title(self.tables.pop().header_row, line)
                self.tables.append(Table(self, row))
            elif self.tables:
                self.tables[-1].row_numbers.append(row)
            else:
                self.pass_over(row)

    def _pass_over_title(self, row: int, header: list[str]) -> None:
        repeated = enumerate(zip(self.page.lines[row], header, strict=False))
        same = {column for column, (above, below) in repeated if above == below}
        self.pass_over(row, set(range(len(self.page.lines[row]))) - same)

    def _is_header(self, line: list[str]) -> bool:
        if not self.tables:
            return len(known_columns(self.recognise, line)) >= 2
        # Under a header, a foe's cells may chance to be the words of columns.
        filled = [cell for cell in line if cell.strip()]
        if any(cell.strip()[0] in "0123456789{" for cell in filled):
            return False
        keys = known_columns(self.recognise, filled)
        table = self.tables[-1]
        if "name" not in keys or len(keys) < 2:
            return False
        if "name" not in table.columns or (
            not table.row_numbers and len(keys) > len(table.columns)
        ):
            return True
        return 2 * len(keys) > len(filled) or line == self.page.lines[table.header_row]


class Table:
    """A header, and the rows under it."""

    def __init__(self, sheet: Sheet, header_row: int) -> None:
        self.source = sheet.source
        self.header_row = header_row
        self.row_numbers: list[int] = []
        self.header = [cleaned(cell) for cell in sheet.page.lines[header_row]]
        self._sheet = sheet
        self._page = sheet.page
        self._continued = continuations(self.header)
        self._keys = {at: sheet.recognise(each) for at, each in enumerate(self.header) if each}
        for column, _first in self._continued:
            del self._keys[column]
        self.columns = {key: column for column, key in self._keys.items() if key}
        """Where each column is, by its key."""

    def rows(self) -> Iterator[Row]:
        """Once the next is asked for, the cells of a row that nobody read are reported."""
        self._check_header()
        self._report_columns()
        lines = {number: self._cells(number) for number in self.row_numbers}
        known = {
            number: {key: cells[at] for key, at in self.columns.items() if at < len(cells)}
            for number, cells in lines.items()
        }
        # What an export wrote is never too long: its size in bytes is its only limit.
        if sum(not cells.get(INTERNAL) for cells in known.values()) > MOST_ROWS:
            raise refusal(self.source, "", _("it has over 20,000 rows"))
        numbers = self._without_asides(known)
        self._check_values(set(numbers))
        self._report_merged(set(numbers))
        columns = Columns(
            self.source,
            self._page,
            self._sheet.remarks,
            self.columns,
            self.header,
            [known[number] for number in numbers],
        )
        for number in tracked(numbers):
            self._report_margins(number, lines[number])
            row = Row(columns, number, known[number])
            yield row
            row.report_unread()

    def check_game(self, game_id: str) -> None:
        """A table exported from another game is refused."""
        for number in self.row_numbers[:1]:
            for found in map(_EXPORTED_FROM.match, self._page.lines[number]):
                if found and found[1] != game_id:
                    problem = _(
                        "it is for the game “{other}”, not {game}", other=found[1], game=game_id
                    )
                    raise refusal(self.source, "", problem)

    def _cells(self, number: int) -> list[str]:
        tick()
        cells = list(self._page.lines[number])
        for column, first in self._continued:
            if column < len(cells) and first < len(cells):
                cells[first] += cells[column]
                cells[column] = ""
        return [cleaned(cell) if cell else "" for cell in cells]

    def _check_header(self) -> None:
        for column, key in self._keys.items():
            if key and self.columns[key] != column:
                both = (
                    Position(self.header_row, column),
                    Position(self.header_row, self.columns[key]),
                )
                problem = _("the column “{name}” is there twice", name=self.header[column])
                raise refusal(self.source, cell_names(both), problem)

    def _check_values(self, numbers: set[int]) -> None:
        """Such a cell reads as empty, and would be given a default."""
        problems = (
            (
                self._page.uncomputed,
                _("a formula has no stored result; open the file in a spreadsheet and save it"),
            ),
            (self._page.errors, _("a formula gives an error, such as “#REF!” or “#DIV/0!”")),
        )
        for cells, problem in problems:
            if ours := [at for at in cells if at.row in numbers and self._keys.get(at.column)]:
                raise refusal(self.source, cell_names(ours), problem)

    def _report_columns(self) -> None:
        for column, key in self._keys.items():
            if not key:
                at = Position(self.header_row, column)
                self._sheet.remarks.add(remarks.UNKNOWN, at, self.header[column])

    def _without_asides(self, known: dict[int, dict[str, str]]) -> list[int]:
        """The rows that are records: not units, a heading, a footnote or a total."""
        banners = {first for first, last in self._page.merged if last.column > first.column}
        numbers: list[int] = []
        asides = []
        for number, cells in known.items():
            filled = {key: text for key, text in cells.items() if text}
            is_rule = all(_DECORATION.fullmatch(text) for text in filled.values())
            is_banner = len(filled) == 1 and Position(number, self.columns[min(filled)]) in banners
            is_units = (
                not numbers and "name" not in filled and all(map(_UNIT.fullmatch, filled.values()))
            )
            if is_rule or is_banner or is_units:
                asides.append(number)
            else:
                numbers.append(number)
        footer = self._footer(numbers, known)
        del numbers[len(numbers) - len(footer) :]
        for number in (*asides, *footer):
            self._sheet.pass_over(number)
        if len(numbers) > 1 and _is_total(known[numbers[-1]]):
            self._sheet.remarks.add(remarks.TOTAL, Position(numbers.pop(), 0))
        return numbers

    def _footer(self, numbers: list[int], known: dict[int, dict[str, str]]) -> list[int]:
        """The last rows, if each has a single cell and an empty row sets them apart."""
        start = len(numbers)
        while start and sum(map(bool, known[numbers[start - 1]].values())) == 1:
            start -= 1
        for index in range(max(start, 1), len(numbers)):
            if numbers[index] - 1 not in known:
                return numbers[index:]
        return []

    def _report_merged(self, numbers: set[int]) -> None:
        for first, last in self._page.merged:
            covers = any(first.column < at <= last.column for at in self.columns.values())
            if covers and first.row in numbers and self._page.text(first):
                self._sheet.remarks.add(remarks.MERGED, first)

    def _report_margins(self, number: int, cells: list[str]) -> None:
        page = self._page
        beyond = [column for column in range(len(self.header), len(cells)) if cells[column]]
        if beyond and page.delimiter:
            # A spreadsheet gives every line of a CSV as many cells, so this one was typed.
            problem = _("it has more cells than the header; is a quote missing?")
            raise refusal(self.source, _("row {n}", n=number), problem)
        continued = dict(self._continued)
        unheaded = (at for at in range(len(cells)) if at not in self._keys and at not in continued)
        self._sheet.pass_over(number, unheaded)
        if page.delimiter and not page.text(
            Position(number, self.columns.get(INTERNAL, len(cells)))
        ):
            for column, cell in enumerate(cells):
                if self._holds_rows(cell):
                    self._sheet.remarks.add(remarks.SWALLOWED, Position(number, column))

    def _holds_rows(self, cell: str) -> bool:
        """Whether it has several lines and a row's delimiters. A sentence's have a space after."""
        if "\n" not in cell:
            return False
        delimiters = re.findall(re.escape(self._page.delimiter) + r"(?! [^\W\d])", cell)
        return len(delimiters) >= min(len(self.header) - 1, 3)


def _is_total(cells: dict[str, str]) -> bool:
    """A foe of that name keeps its ``internal`` cell through an export."""
    return squeezed(cells.get("name", "")) in _TOTALS and not cells.get(INTERNAL)

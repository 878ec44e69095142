"""A spreadsheet file, of any format and any game, read into records and remarks."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.language import LANGUAGES, _, speaking
from cyborg_gui.engine.records import Record
from cyborg_gui.exchange.cells import Row, squeezed
from cyborg_gui.exchange.files import refusal
from cyborg_gui.exchange.formats.any_file import pages_in
from cyborg_gui.exchange.formats.page import Page
from cyborg_gui.exchange.sheet import Sheet, Table, known_columns
from cyborg_gui.exchange.table_sheets import SheetTables, opens_a_row
from cyborg_gui.play.game import AnyGame, SpreadsheetContent
from cyborg_gui.reports import report
from cyborg_gui.store.campaign import Campaign

RowReader: TypeAlias = Callable[[Row], Record]


class RecordSheets(ABC):
    """What a game says of its spreadsheets, whatever its columns are."""

    def __init__(self, game_id: str) -> None:
        self.game_id = game_id

    @abstractmethod
    def recognise(self, header: str) -> str | None:
        """The key of the column that a header names, if any."""

    @abstractmethod
    def reader_of(self, campaign: Campaign, table: Table) -> RowReader | None:
        """``None`` if the table is neither of foes nor of weapons."""

    @abstractmethod
    def telling_columns(self) -> list[str]:
        """The headings of which a table needs one."""

    @abstractmethod
    def write(self, campaign: Campaign, group: str) -> list[Sequence[object]]: ...

    def read(
        self, campaign: Campaign, game: AnyGame, content: bytes, source: str
    ) -> SpreadsheetContent:
        return _FileReader(self, campaign, game).read(content, source)


class _FileReader:
    def __init__(self, sheets: RecordSheets, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._sheets = sheets
        self._recognise = cache(sheets.recognise)
        self._reports = dict(_report_headers(campaign, game))
        self._found = SpreadsheetContent()
        self._ids: set[str] = set()
        self._has_a_table = False
        self._problems: list[tuple[str, str]] = []
        """The sheets that were passed over, each with the reason."""

    def read(self, content: bytes, source: str) -> SpreadsheetContent:
        pages = pages_in(content, source, self._count_columns)
        for page in pages:
            self._read_page(f"{source} › {page.title}" if len(pages) > 1 else source, page)
        if not self._has_a_table:
            name, problem = self._problems[0] if self._problems else (source, _("it is empty"))
            raise refusal(name, "", problem)
        for name, problem in self._problems:
            remark = _("“{name}” was passed over: {problem}.", name=name, problem=problem)
            self._found.remarks.append(remark)
        return self._found

    def _count_columns(self, line: list[str]) -> int:
        if _squeezed_line(line) in self._reports:
            return len(line) + 1
        known = len(known_columns(self._recognise, line))
        # A header of foes outweighs a row of a random table, and that a single known word.
        return known + 1 if known > 1 else max(known, 2 * opens_a_row(line))

    def _read_page(self, name: str, page: Page) -> None:
        if page.hidden:
            self._problems.append((name, _("the sheet is hidden")))
            return
        if not (page.lines or page.uncomputed or page.errors or page.comments):
            return
        if problem := self._reports.get(_squeezed_line(next(iter(page.lines.values()), []))):
            self._problems.append((name, problem))
            return
        sheet = Sheet(name, page, self._recognise)
        for table in sheet.tables:
            table.check_game(self._sheets.game_id)
        readers = {table: self._sheets.reader_of(self._campaign, table) for table in sheet.tables}
        if not any(readers.values()):
            self._read_random_tables(name, sheet)
            return
        self._has_a_table = True
        for table, reader in readers.items():
            if reader:
                self._read_table(table, reader)
            else:
                for row in (table.header_row, *table.row_numbers):
                    sheet.pass_over(row)
        self._found.remarks += sheet.remarks

    def _read_random_tables(self, name: str, sheet: Sheet) -> None:
        reader = SheetTables(name, sheet.page, sheet.copies)
        first_line = next(iter(sheet.page.lines.values()), [])
        is_like_foes = bool(sheet.tables or known_columns(self._recognise, first_line[:1]))
        if tables := reader.read(only_sure=is_like_foes):
            self._has_a_table = True
            self._found.tables += tables
            self._found.remarks += reader.remarks
        else:
            self._problems.append((name, self._what_it_lacks(sheet)))

    def _what_it_lacks(self, sheet: Sheet) -> str:
        if not sheet.tables:
            return _("expected a header row with “name” and this game’s other columns")
        wanted = ", ".join(self._sheets.telling_columns())
        return _("it has none of this game’s columns ({list})", list=wanted)

    def _read_table(self, table: Table, reader: RowReader) -> None:
        for row in table.rows():
            record = reader(row)
            # A row copied in the spreadsheet brings the id of its model.
            self._found.records.append(replace(record, id="") if record.id in self._ids else record)
            self._found.rows.append((table.source, row.number))
            self._ids.add(record.id)


def _squeezed_line(line: list[str]) -> tuple[str, ...]:
    return tuple(squeezed(cell[:80]) for cell in line if cell)


def _report_headers(campaign: Campaign, game: AnyGame) -> Iterator[tuple[tuple[str, ...], str]]:
    """The header of each export that is only for reading, in each language, and what to say."""
    book = game.rules.material.book_of(campaign)
    of_characters = _(
        "it is an overview of the characters, made to be read; to move them, export them as JSON"
    )
    of_the_log = _("it is the log, made to be read; to move it, export the missions as JSON")
    headers = []
    for code in LANGUAGES:
        with speaking(code):
            headers.append((list(game.paper.characters(book, []).heads), of_characters))
            headers.append((list(report.log_header()), of_the_log))
    return ((_squeezed_line(header), problem) for header, problem in headers)

"""CSV and xlsx as people really save them, read into rows under known columns."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import TYPE_CHECKING, Any, TypeAlias

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, language
from cyborg_gui.exchange.cells import INTERNAL, Row, squeezed
from cyborg_gui.exchange.files import MOST_BYTES, MOST_ROWS, as_text, refusal, too_large

if TYPE_CHECKING:
    from openpyxl.cell.cell import Cell, MergedCell

Recognise: TypeAlias = Callable[[str], str | None]
"""The column that a header names, if any."""

_MOST_TITLE_ROWS = 50
_MOST_COLUMNS = 1000
_TOTALS = {"total", "totals", "totaux", "sum", "somme", "grandtotal", "totalgeneral"}
_FORMULA = re.compile(r"'*[=+\-@\t\r]")

_EXPORTED_FROM = re.compile(r'\{"game":"(\w{1,40})"')
csv.field_size_limit(MOST_BYTES)


class Sheet:
    """The rows under the first line that looks like a header."""

    def __init__(self, source: str, lines: Iterable[Sequence[str]], recognise: Recognise) -> None:
        self.source = source
        self.columns: dict[str, int] = {}
        """Where each column is, by its key. Empty if no header was found."""
        self.game = ""
        """If set, a sheet exported from another game is refused."""
        self._lines = (
            (number, [_cleaned(cell) for cell in line])
            for number, line in enumerate(lines, 1)
            if any(cell.strip() for cell in line)
        )
        self._header: list[str] = []
        self._keys: list[str | None] = []
        self._header_row = 0
        self._total_row = 0
        for number, cells in islice(self._lines, _MOST_TITLE_ROWS):
            keys = [recognise(cell) if cell else None for cell in cells[:_MOST_COLUMNS]]
            if len(set(filter(None, keys))) >= 2:
                self._header = cells
                self._keys = keys
                self._header_row = number
                self.columns = {key: index for index, key in enumerate(keys) if key}
                break

    def rows(self) -> Iterator[Row]:
        """Without a header that is repeated, or a last row that only adds up the others."""
        first = list(islice(self._lines, 1))
        self._check_game(first[0][1] if first else [])
        self._check_header()
        heads = {key: self._header[index] for key, index in self.columns.items()}
        width = 1 + max(index for index, cell in enumerate(self._header) if cell)
        lines = pairwise(chain(first, self._lines, [(0, [])]))
        for count, ((number, cells), (following, _cells)) in enumerate(lines):
            if count >= MOST_ROWS:
                raise _too_long(self.source)
            if any(cells[width:]):
                problem = _("it has more cells than the header; is a quote missing?")
                raise refusal(self.source, _("row {n}", n=number), problem)
            if cells == self._header:
                continue
            values = {key: cells[at] for key, at in self.columns.items() if at < len(cells)}
            row = Row(self.source, number, heads, values)
            if count and not following and _is_total(row):
                self._total_row = number
            else:
                yield row

    def remarks(self) -> Iterator[str]:
        """What was passed over, once the rows have been read."""
        name = self.source
        if not self.columns:
            yield _("“{name}” has no header row, and was passed over.", name=name)
        if row := self._total_row:
            yield _("Row {n} of “{name}” is a total, and was passed over.", n=row, name=name)
        headers = zip(self._header, self._keys, strict=False)
        if unknown := ", ".join(header for header, key in headers if header and not key):
            yield _("Columns not understood in “{name}”: {list}.", name=name, list=unknown)

    def _check_game(self, cells: Iterable[str]) -> None:
        for found in map(_EXPORTED_FROM.match, cells):
            if found and self.game not in ("", found[1]):
                games = {"other": found[1], "game": self.game}
                raise refusal(
                    self.source, "", _("it is for the game “{other}”, not {game}", **games)
                )

    def _check_header(self) -> None:
        for index, key in enumerate(self._keys):
            if key and self.columns[key] != index:
                problem = _("the column “{name}” is there twice", name=self._header[index])
                raise refusal(self.source, _("row {n}", n=self._header_row), problem)


def _is_total(row: Row) -> bool:
    """A foe of that name keeps its ``internal`` cell through an export."""
    return squeezed(row.text("name")) in _TOTALS and not row.text(INTERNAL)


def _too_long(source: str) -> UserError:
    return refusal(source, "", _("it has over 20,000 rows"))


def _cleaned(cell: str) -> str:
    """Without invisible edges, or the apostrophe that an export puts before a formula."""
    text = cell.replace("\r\n", "\n").strip().strip("\u200b\ufeff")
    text = text if text.isascii() else unicodedata.normalize("NFC", text)
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def sheets_in(content: bytes, source: str, recognise: Recognise) -> Iterator[Sheet]:
    """A workbook is known by its first bytes, even under the name of a CSV."""
    if content.startswith(b"PK\3\4") or source.lower().endswith(".xlsx"):
        return _xlsx_sheets(content, source, recognise)
    return _csv_sheets(content, source, recognise)


def _csv_sheets(content: bytes, source: str, recognise: Recognise) -> Iterator[Sheet]:
    text = as_text(content, source)

    def lines(delimiter: str) -> Iterator[list[str]]:
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True
        )
        for count, line in enumerate(reader, 1):
            # An unclosed quote takes every later row into one cell.
            if (
                reader.line_num > count
                and text.count('"') % 2
                and any("\n" in cell for cell in line)
            ):
                raise refusal(source, _("row {n}", n=count), _("a quote is never closed"))
            yield line

    def sheet(delimiter: str) -> Sheet:
        return Sheet(source, lines(delimiter), recognise)

    best = max(",;\t|", key=lambda delimiter: len(sheet(delimiter).columns))
    if sum(any(line) for line in lines(best)) > MOST_ROWS + _MOST_TITLE_ROWS:
        raise _too_long(source)
    yield sheet(best)


def _xlsx_sheets(content: bytes, source: str, recognise: Recognise) -> Iterator[Sheet]:
    import warnings

    import openpyxl

    try:
        if (
            sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(content)).infolist())
            > MOST_BYTES
        ):
            raise too_large(source)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            pages = {page.title: _page_lines(page, source) for page in book.worksheets}
    except UserError:
        raise
    except Exception as error:  # openpyxl raises errors of every kind on a broken file.
        raise refusal(source, "", _("it is not a readable xlsx workbook")) from error
    for title, lines in pages.items():
        yield Sheet(f"{source} › {title}" if len(pages) > 1 else source, lines, recognise)


def _page_lines(page: Any, source: str) -> list[list[str]]:
    """A read-only page, which openpyxl's published types describe wrongly."""
    page.reset_dimensions()  # Some writers declare them wrongly.
    lines = []
    filled = 0
    for row in page.iter_rows():
        lines.append([_cell_text(cell) for cell in row[:_MOST_COLUMNS]])
        filled += any(lines[-1])
        if filled > MOST_ROWS + _MOST_TITLE_ROWS:
            raise _too_long(source)
    return lines


def _cell_text(cell: "Cell | MergedCell") -> str:
    """As the GM sees it: 0.25 in a cell that shows percentages is “25 %”."""
    signs = re.sub(r'"[^"]*"|\\.', "", cell.number_format or "")
    if isinstance(cell.value, int | float) and "%" in signs:
        return f"{round(cell.value * 100, 6):g} %"
    return "" if cell.value is None else str(cell.value)


def write_csv(lines: Iterable[Sequence[object]]) -> bytes:
    """As Excel expects it in each language. A text that looks like a formula gets an apostrophe."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if language() == "fr" else ",")
    writer.writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in line]
        for line in lines
    )
    return text.getvalue().encode("utf-8-sig")


def write_xlsx(lines: Iterable[Sequence[object]]) -> bytes:
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    book = openpyxl.Workbook()
    page = book.worksheets[0]
    for row, line in enumerate(lines, 1):
        for column, value in enumerate(line, 1):
            if isinstance(value, int):
                page.cell(row, column, value)
            elif text := ILLEGAL_CHARACTERS_RE.sub("", str(value)):
                guarded = f"'{text}" if text.startswith("'") and _FORMULA.match(text) else text
                page.cell(row, column, guarded).data_type = "s"  # Never a formula.
    page.freeze_panes = "B2"
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def survives(text: str) -> bool:
    """Whether a cell gives this text back exactly."""
    return (
        text == _cleaned(f"'{text}" if _FORMULA.match(text) else text)
        and text.replace("\n", "").isprintable()
    )

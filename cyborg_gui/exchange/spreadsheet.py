"""CSV and xlsx as people really save them, read into rows under known columns."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import Any, TypeAlias

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, language
from cyborg_gui.exchange.cells import Row, squeezed
from cyborg_gui.exchange.files import MOST_BYTES, MOST_ROWS, as_text, refusal, too_large

Recognise: TypeAlias = Callable[[str], str | None]
"""The column that a header names, if any."""

_MOST_TITLE_ROWS, _MOST_COLUMNS = 50, 1000
_TOTALS = {"total", "totals", "totaux", "sum", "somme", "grandtotal", "totalgeneral"}
_FORMULA = re.compile(r"'*[=+\-@\t\r]")

_EXPORTED_FROM = re.compile(r'\{"game":"(\w{1,40})"')
csv.field_size_limit(MOST_BYTES)


class Sheet:
    """The rows under the first line that looks like a header."""

    def __init__(self, source: str, lines: Iterable[Sequence[str]], recognise: Recognise) -> None:
        self.source = source
        self._lines = (
            (n, [_cleaned(c) for c in line])
            for n, line in enumerate(lines, 1)
            if any(c.strip() for c in line)
        )
        self.columns: dict[str, int] = {}
        self.ignored: list[str] = []
        self.total_row = 0
        """The number of a last row that only adds up the others, once ``rows`` has passed it."""
        self.game = ""
        """If set, a sheet exported from another game is refused."""
        self._header: list[str] = []
        for number, cells in islice(self._lines, _MOST_TITLE_ROWS):
            keys = [recognise(cell) if cell else None for cell in cells[:_MOST_COLUMNS]]
            if len(set(filter(None, keys))) >= 2:
                self._header, self._keys, self.header_row = cells, keys, number
                self.columns = {key: index for index, key in enumerate(keys) if key}
                self.ignored = [
                    cell for cell, key in zip(cells, keys, strict=False) if cell and not key
                ]
                break

    def rows(self) -> Iterator[Row]:
        first = list(islice(self._lines, 1))
        for other in filter(
            None, (_EXPORTED_FROM.match(cell) for _n, cells in first for cell in cells)
        ):
            if self.game not in ("", other[1]):
                raise refusal(
                    self.source,
                    "",
                    _("it is for the game “{other}”, not {game}", other=other[1], game=self.game),
                )
        for index, key in enumerate(self._keys):
            if key and self.columns[key] != index:
                raise refusal(
                    self.source,
                    _("row {n}", n=self.header_row),
                    _("the column “{name}” is there twice", name=self._header[index]),
                )
        heads = {key: self._header[index] for key, index in self.columns.items()}
        named = {index for index, cell in enumerate(self._header) if cell}
        last = max(named)
        lines = pairwise(chain(first, self._lines, [(0, [])]))
        for count, ((number, cells), (following, _cells)) in enumerate(lines):
            if count >= MOST_ROWS:
                raise _too_long(self.source)
            if any(cells[last + 1 :]):
                raise refusal(
                    self.source,
                    _("row {n}", n=number),
                    _("it has more cells than the header; is a quote missing?"),
                )
            if cells != self._header:
                values = {
                    key: cells[index] for key, index in self.columns.items() if index < len(cells)
                }
                row = Row(self.source, number, heads, values)
                if count and not following and _is_total(row):
                    self.total_row = number
                else:
                    yield row


def _is_total(row: Row) -> bool:
    """A foe of that name keeps its ``internal`` cell through an export."""
    return squeezed(row.text("name")) in _TOTALS and not row.text("internal")


def _too_long(source: str) -> UserError:
    return refusal(source, "", _("it has over 20,000 rows"))


def _cleaned(cell: str) -> str:
    text = cell.replace("\r\n", "\n").strip().strip("\u200b\ufeff")
    text = text if text.isascii() else unicodedata.normalize("NFC", text)
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def csv_sheets(content: bytes, source: str, recognise: Recognise) -> Iterator[Sheet]:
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


def xlsx_sheets(content: bytes, source: str, recognise: Recognise) -> Iterator[Sheet]:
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
    page.reset_dimensions()  # Some writers declare them wrongly.
    lines, filled = [], 0
    for row in page.iter_rows():
        lines.append([_cell_text(cell) for cell in row[:_MOST_COLUMNS]])
        filled += any(lines[-1])
        if filled > MOST_ROWS + _MOST_TITLE_ROWS:
            raise _too_long(source)
    return lines


def _cell_text(cell: Any) -> str:
    if isinstance(cell.value, int | float) and "%" in re.sub(
        r'"[^"]*"|\\.', "", cell.number_format or ""
    ):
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

    book, content = openpyxl.Workbook(), io.BytesIO()
    page = book.worksheets[0]
    for row, line in enumerate(lines, 1):
        for column, value in enumerate(line, 1):
            if isinstance(value, int):
                page.cell(row, column, value)
            elif text := ILLEGAL_CHARACTERS_RE.sub("", str(value)):
                guarded = f"'{text}" if text.startswith("'") and _FORMULA.match(text) else text
                page.cell(row, column, guarded).data_type = "s"  # Never a formula.
    page.freeze_panes = "B2"
    book.save(content)
    return content.getvalue()


def survives(text: str) -> bool:
    """Whether a cell gives this text back exactly."""
    return (
        text == _cleaned(f"'{text}" if _FORMULA.match(text) else text)
        and text.replace("\n", "").isprintable()
    )

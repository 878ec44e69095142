"""The values of an ods or an xls workbook, through calamine."""

import io
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from cyborg_gui.core.progress import waiting_for
from cyborg_gui.exchange.formats.page import Page, Position

_STDERR = 2


def read_values(content: bytes, with_merged: bool) -> list[Page]:
    """calamine gives no number format, and raises if asked for the merged cells of an ods."""
    with _silenced_stderr():
        return waiting_for(lambda: _pages(content, with_merged))


@contextmanager
def _silenced_stderr() -> Iterator[None]:
    """On some damaged files, Rust prints a panic there before Python gets the exception."""
    try:
        kept = os.dup(_STDERR)
    except OSError:  # A program with no terminal may have no stderr.
        yield
        return
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(kept, _STDERR)
        os.close(kept)


def _pages(content: bytes, with_merged: bool) -> list[Page]:
    pages = []
    with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
        for index, about in enumerate(book.sheets_metadata):
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            sheet = book.get_sheet_by_index(index, load_merged_cells=with_merged)
            page = Page(about.name, hidden=about.visible != SheetVisibleEnum.Visible)
            _fill(page, sheet.to_python(skip_empty_area=False, preserve_errors=True))
            merged = sheet.merged_cell_ranges if with_merged else []
            for (top, left), (bottom, right) in merged:
                page.merged.append((Position(top + 1, left), Position(bottom + 1, right)))
            pages.append(page)
    return pages


def _fill(page: Page, rows: Sequence[Sequence[object]]) -> None:
    for row, values in enumerate(rows, 1):
        for column, value in enumerate(values):
            if isinstance(value, CellError):
                page.errors.add(Position(row, column))
        page.add_line(row, (each.value if isinstance(each, CellError) else each for each in values))

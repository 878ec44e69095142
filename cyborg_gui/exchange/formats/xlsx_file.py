"""Excel's workbooks, through openpyxl."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

import openpyxl
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.packaging.relationship import get_dependents
from openpyxl.utils.cell import coordinate_to_tuple

from cyborg_gui.core.progress import advance, tick, waiting_for
from cyborg_gui.exchange.formats.cell_text import guarded, writable
from cyborg_gui.exchange.formats.long_texts import within_cells
from cyborg_gui.exchange.formats.page import Page, Position, as_percentage


def read_xlsx(content: bytes, archive: ZipFile) -> list[Page]:
    with warnings.catch_warnings(action="ignore"):
        book = waiting_for(
            lambda: openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        )
        with closing(book):
            return [_page(sheet, archive) for sheet in book.worksheets]


def _page(sheet: Any, archive: ZipFile) -> Page:
    """From a read-only sheet, which openpyxl's published types describe wrongly."""
    page = Page(sheet.title, hidden=sheet.sheet_state != "visible")
    if page.hidden:
        return page
    sheet.reset_dimensions()  # Some writers declare them wrongly.
    for row, cells in enumerate(sheet.iter_rows(), 1):
        tick()
        page.add_line(row, map(_value, cells))
        page.errors |= {Position(row, at) for at, cell in enumerate(cells) if cell.data_type == "e"}
    # Read-only mode skips what follows, and the other mode makes a cell of every merged one.
    _read_merges_and_formulas(page, archive, sheet._worksheet_path)
    page.comments = set(_comments(archive, sheet._worksheet_path))
    return page


def _value(cell: Cell) -> object:
    """As the GM sees it: 0.25 in a cell that shows percentages is “25 %”."""
    if isinstance(cell.value, int | float) and "%" in (cell.number_format or ""):
        signs = re.sub(r'"[^"]*"|\\.', "", cell.number_format)
        if "%" in signs:
            return as_percentage(cell.value)
    return cell.value


def _position(name: str) -> Position:
    row, column = coordinate_to_tuple(name)
    return Position(row, column - 1)


def _read_merges_and_formulas(page: Page, archive: ZipFile, path: str) -> None:
    xml = archive.read(path)
    if not re.search(rb"[<:](?:mergeCell|f)[ >/]", xml):
        return
    no_result = ("", "0") if _was_never_computed(archive) else ("",)
    for _event, element in iterparse(io.BytesIO(xml)):
        if element.tag.endswith("}mergeCell"):
            corners = element.attrib["ref"].split(":")
            page.merged.append((_position(corners[0]), _position(corners[-1])))
        elif element.tag.endswith("}row"):
            for cell in element.iterfind("{*}c[@r]"):
                # A result of the type "str" may well be an empty text.
                is_formula = cell.find("{*}f") is not None and cell.get("t") != "str"
                if is_formula and cell.findtext("{*}v", "") in no_result:
                    page.uncomputed.add(_position(cell.attrib["r"]))
            element.clear()
            tick()


def _was_never_computed(archive: ZipFile) -> bool:
    """Programs that write formulas without computing them say so, and some store 0 for each."""
    path = "xl/workbook.xml"
    return path in archive.namelist() and b'fullCalcOnLoad="1"' in archive.read(path)


def _comments(archive: ZipFile, sheet_path: str) -> Iterator[Position]:
    paths = archive.namelist()
    folder, _slash, name = sheet_path.rpartition("/")
    links = f"{folder}/_rels/{name}.rels"
    if links not in paths:
        return
    for link in get_dependents(archive, links):
        if link.Type.endswith("/comments") and link.target in paths:
            for _event, element in iterparse(io.BytesIO(archive.read(link.target))):
                if element.tag.endswith("}comment"):
                    yield _position(element.attrib["ref"])


def write_xlsx(lines: Sequence[Sequence[object]]) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes = "B2"

    def cell_of(value: int | str) -> Cell | int | None:
        if isinstance(value, int):
            return value
        if not value:
            return None
        cell = WriteOnlyCell(sheet, value)
        cell.data_type = "s"  # Never a formula.
        return cell

    table = []
    for line in lines:
        tick()
        table.append([_stored(value) for value in line])
    content = io.BytesIO()
    try:
        for done, row in enumerate(within_cells(table)):
            advance(done, len(table))
            sheet.append([cell_of(value) for value in row])
    finally:
        # Even when cancelled, as only this removes openpyxl's temporary file.
        waiting_for(lambda: book.save(content))
    return content.getvalue()


def _stored(value: object) -> int | str:
    """A text needs no guard here, unless reading it would take its own apostrophe for one."""
    if isinstance(value, int):
        return value
    text = writable(str(value)).replace("\r\n", "\n")
    return guarded(text) if text.startswith("'") else text

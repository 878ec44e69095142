"""LibreOffice's workbooks.

calamine reads the values. It tells nothing of merged cells, percentages, errors or comments,
which are therefore looked up in the XML.
"""

import io
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from cyborg_gui.core.language import _
from cyborg_gui.core.progress import tick
from cyborg_gui.exchange.files import refusal
from cyborg_gui.exchange.formats.calamine_book import read_values
from cyborg_gui.exchange.formats.page import Page, Position, as_percentage

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_MOST_CELLS = 10_000_000
"""calamine holds every cell, filled or not, from A1 to the last row and column in use."""


def read_ods(content: bytes, archive: ZipFile, source: str) -> list[Page]:
    xml = archive.read("content.xml")
    noted: dict[str, Page] = {}
    percentages = []
    height = 0
    width = 0
    for title, first, cell, rows, columns in _filled_cells(xml):
        if title not in noted:
            noted[title] = Page()
            height = width = 0
        height = max(height, first.row + rows - 1)
        width = max(width, first.column + columns)
        if height * width > _MOST_CELLS:
            problem = _("it reaches too far; delete what lies outside the table")
            raise refusal(f"{source} › {title}", str(first), problem)
        for row in range(first.row, first.row + rows):
            for column in range(first.column, first.column + columns):
                _note(noted[title], Position(row, column), cell)
                if cell.get(f"{_OFFICE}value-type") == "percentage":
                    percentages.append((title, Position(row, column), cell.get(f"{_OFFICE}value")))
    pages = {page.title: page for page in read_values(content, with_merged=False)}
    for title in pages.keys() & noted.keys():
        pages[title].merged = noted[title].merged
        pages[title].errors = noted[title].errors
        pages[title].uncomputed = noted[title].uncomputed
        pages[title].comments = noted[title].comments
    for title, at, fraction in percentages:
        if fraction and title in pages and pages[title].text(at):
            pages[title].put(at, as_percentage(float(fraction)))
    return list(pages.values())


def _note(page: Page, at: Position, cell: Element) -> None:
    rows = _count(cell, "number-rows-spanned")
    columns = _count(cell, "number-columns-spanned")
    if rows * columns > 1:
        page.merged.append((at, Position(at.row + rows - 1, at.column + columns - 1)))
    if cell.get(f"{_CALC}value-type") == "error":
        page.errors.add(at)
    elif cell.get(f"{_TABLE}formula") and not (cell.get(f"{_OFFICE}value-type") or len(cell)):
        page.uncomputed.add(at)
    if cell.find(f"{_OFFICE}annotation") is not None:
        page.comments.add(at)


def _filled_cells(xml: bytes) -> Iterator[tuple[str, Position, Element, int, int]]:
    """Each with its sheet, its position, and how many rows and columns repeat it."""
    title = ""
    row = 1
    for event, element in iterparse(io.BytesIO(xml), ("start", "end")):
        if event == "start" and element.tag == f"{_TABLE}table":
            title = element.get(f"{_TABLE}name", "")
            row = 1
        elif event == "end" and element.tag == f"{_TABLE}table-row":
            rows = _count(element, "number-rows-repeated")
            column = 0
            for cell in element:
                columns = _count(cell, "number-columns-repeated")
                if len(cell) or cell.get(f"{_OFFICE}value-type") or cell.get(f"{_TABLE}formula"):
                    yield title, Position(row, column), cell, rows, columns
                column += columns
            row += rows
            element.clear()
            tick()


def _count(element: Element, attribute: str) -> int:
    return int(element.get(_TABLE + attribute, 1))

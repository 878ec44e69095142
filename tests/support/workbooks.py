"""One table of cells, saved as CSV, xlsx or ods."""

import csv
import io
import zipfile
from dataclasses import dataclass
from datetime import date
from xml.sax.saxutils import escape

import openpyxl
from openpyxl.comments import Comment

from cyborg_gui.exchange.importing import read_file
from cyborg_gui.games import load_game


@dataclass
class Cell:
    """More than a value. A merged cell covers others, which are given as ``None``."""

    value: object = None
    rows: int = 1
    columns: int = 1
    percentage: bool = False
    comment: str = ""


ERROR = "#DIV/0!"
UNCOMPUTED = "=1+4"


def _cell(value):
    return value if isinstance(value, Cell) else Cell(value)


def as_csv(rows, delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(sheets, hidden=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row, line in enumerate(rows, 1):
            for column, given in enumerate(map(_cell, line), 1):
                if given.value is None:
                    continue
                cell = sheet.cell(row, column, given.value)
                if given.percentage:
                    cell.number_format = "0%"
                if given.comment:
                    cell.comment = Comment(given.comment, "GM")
                if given.rows * given.columns > 1:
                    last = row + given.rows - 1, column + given.columns - 1
                    sheet.merge_cells(None, row, column, *last)
    book.save(content := io.BytesIO())
    return content.getvalue()


def _ods_cell(cell):
    value = cell.value
    if value in (None, ""):
        return "<table:table-cell/>"
    shown = f"<text:p>{escape(str(value))}</text:p>"
    if value == UNCOMPUTED:
        return '<table:table-cell table:formula="of:=1+4"/>'
    if value == ERROR:
        typed = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
    elif isinstance(value, date):
        typed = f'office:value-type="date" office:date-value="{value}"'
    elif isinstance(value, str):
        typed = 'office:value-type="string"'
    else:
        kind = "percentage" if cell.percentage else "float"
        typed = f'office:value-type="{kind}" office:value="{value}"'
    if cell.comment:
        shown = f"<office:annotation><text:p>{cell.comment}</text:p></office:annotation>{shown}"
    span = f'table:number-rows-spanned="{cell.rows}" table:number-columns-spanned="{cell.columns}"'
    return f"<table:table-cell {typed} {span}>{shown}</table:table-cell>"


def as_ods(sheets, hidden=(), manifest=""):
    tables = ""
    for title, rows in sheets.items():
        style = "hidden" if title in hidden else "shown"
        tables += f'<table:table table:name="{title}" table:style-name="{style}">'
        for line in rows:
            cells = "".join(_ods_cell(_cell(each)) for each in line or [None])
            tables += f"<table:table-row>{cells}</table:table-row>"
        # LibreOffice pads a sheet to its full size.
        tables += (
            '<table:table-row table:number-rows-repeated="1048000">'
            '<table:table-cell table:number-columns-repeated="1024"/>'
            "</table:table-row></table:table>"
        )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style", "manifest")
    )
    spaces += (
        ' xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
    )
    styles = "".join(
        f'<style:style style:name="{name}" style:family="table">'
        f'<style:table-properties table:display="{display}"/></style:style>'
        for name, display in (("shown", "true"), ("hidden", "false"))
    )
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(
            "META-INF/manifest.xml", f"<manifest:manifest {spaces}>{manifest}</manifest:manifest>"
        )
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}>"
            f"<office:automatic-styles>{styles}</office:automatic-styles>"
            f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
            "</office:document-content>",
        )
    return content.getvalue()


WORKBOOKS = {".xlsx": as_xlsx, ".ods": as_ods}


def read_content(campaign, name, content):
    """The bundle of a file of this name, beside the campaign."""
    path = campaign.path.with_name(name)
    path.write_bytes(content)
    return read_file(campaign, load_game(campaign.info.game), path)


def read_rows(campaign, suffix, rows):
    content = as_csv(rows) if suffix == ".csv" else WORKBOOKS[suffix]({"Foes": rows})
    return read_content(campaign, f"f{suffix}", content)

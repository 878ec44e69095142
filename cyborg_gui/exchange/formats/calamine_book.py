"""The values of an ods or an xls workbook, through calamine."""

import io

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from cyborg_gui.exchange.formats.page import Page, Position


def read_values(content: bytes) -> list[Page]:
    """calamine gives no number format, and an empty cell for an error."""
    pages = []
    with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
        for index, about in enumerate(book.sheets_metadata):
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            sheet = book.get_sheet_by_index(index)
            page = Page(about.name, hidden=about.visible != SheetVisibleEnum.Visible)
            for row, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
                page.add_line(row, values)
            for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
                page.merged.append((Position(top + 1, left), Position(bottom + 1, right)))
            pages.append(page)
    return pages

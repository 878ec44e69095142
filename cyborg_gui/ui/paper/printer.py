"""Sending a PDF to a printer, each page the right way round and at its true size."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QTransform
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _

# At a printer's own resolution one page takes hundreds of megabytes, and looks no better.
_DPI = 300
_POINTS_AN_INCH = 72


def has_printer() -> bool:
    return bool(QPrinterInfo.availablePrinterNames())


def ask_and_print(parent: QWidget, pdf: QPdfDocument, title: str) -> bool:
    """The dialog proposes the document's own paper. False if it was cancelled."""
    first = pdf.pagePointSize(0)
    printer = QPrinter()
    printer.setDocName(title)
    # Paper is measured upright. Given a wide size, Qt's “landscape” would stand it up again.
    upright = first.transposed() if _is_wide(first) else first
    printer.setPageSize(QPageSize(upright, QPageSize.Unit.Point))
    _turn_paper(printer, first)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, pdf.pageCount())
    accepted = dialog.exec() == QPrintDialog.DialogCode.Accepted
    dialog.deleteLater()
    if accepted:
        print_on(printer, pdf)
    return accepted


def print_on(printer: QPrinter, pdf: QPdfDocument) -> None:
    printer.setResolution(_DPI)
    printer.setFullPage(True)  # The pages have their own margins.
    ranges = printer.pageRanges()
    pages = [
        page for page in range(pdf.pageCount()) if ranges.isEmpty() or ranges.contains(page + 1)
    ]
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    painter = QPainter()
    try:
        for page in pages * copies:
            _turn_paper(printer, pdf.pagePointSize(page))
            begun = printer.newPage() if painter.isActive() else painter.begin(printer)
            if not begun:
                raise UserError(
                    _("The printer “{name}” refused the job.", name=printer.printerName())
                )
            _draw_page(painter, printer, pdf, page)
    finally:
        if painter.isActive():
            painter.end()


def _is_wide(size: QSizeF) -> bool:
    return size.width() > size.height()


def _turn_paper(printer: QPrinter, page: QSizeF) -> None:
    ways = QPageLayout.Orientation
    printer.setPageOrientation(ways.Landscape if _is_wide(page) else ways.Portrait)


def _draw_page(painter: QPainter, printer: QPrinter, pdf: QPdfDocument, page: int) -> None:
    """In the middle of the sheet, and made smaller only if the paper is too small."""
    points = pdf.pagePointSize(page)
    picture = pdf.render(page, (points * (_DPI / _POINTS_AN_INCH)).toSize())
    size = points * (printer.resolution() / _POINTS_AN_INCH)
    paper = printer.paperRect(QPrinter.Unit.DevicePixel)
    if _is_wide(size) != _is_wide(paper.size()):  # The driver would not turn the paper.
        picture = picture.transformed(QTransform().rotate(-90))
        size = size.transposed()
    if size.width() > paper.width() or size.height() > paper.height():
        size = size.scaled(paper.size(), Qt.AspectRatioMode.KeepAspectRatio)
    place = QRectF(paper.topLeft(), size)
    place.moveCenter(paper.center())
    painter.drawImage(place, picture)

"""A PDF on screen, and on a printer."""

from PySide6.QtCore import QBuffer, QByteArray, QMargins, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.theme import px

# At a printer's own resolution one page takes hundreds of megabytes, and looks no better.
_DPI = 300


class PdfPreview(QPdfView):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Preview"))
        self.setPageMode(QPdfView.PageMode.MultiPage)
        self.setPageSpacing(px(12))
        self.setDocumentMargins(QMargins(*[px(12)] * 4))
        self.setFrameShape(QPdfView.Shape.NoFrame)
        self.set_whole_page(True)
        self.pdf = QPdfDocument(self)
        self._buffer = QBuffer(self)
        self.setDocument(self.pdf)

    def set_whole_page(self, whole: bool) -> None:
        self.setZoomMode(QPdfView.ZoomMode.FitInView if whole else QPdfView.ZoomMode.FitToWidth)

    def show_pdf(self, content: bytes) -> None:
        self.pdf.close()
        self._buffer.close()
        self._buffer.setData(QByteArray(content))
        self._buffer.open(QBuffer.OpenModeFlag.ReadOnly)
        if content:
            self.pdf.load(self._buffer)

    def ask_and_print(self, title: str) -> bool:
        printer = QPrinter()
        printer.setDocName(title)
        printer.setPageSize(QPageSize(self.pdf.pagePointSize(0), QPageSize.Unit.Point))
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, self.pdf.pageCount())
        accepted = dialog.exec() == QPrintDialog.DialogCode.Accepted
        dialog.deleteLater()
        if accepted:
            self.print_on(printer)
        return accepted

    def print_on(self, printer: QPrinter) -> None:
        printer.setResolution(_DPI)
        printer.setFullPage(True)  # The pages have their own margins.
        ranges = printer.pageRanges()
        pages = [
            page
            for page in range(self.pdf.pageCount())
            if ranges.isEmpty() or ranges.contains(page + 1)
        ]
        copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
        painter = QPainter()
        for index, page in enumerate(pages * copies):
            points = self.pdf.pagePointSize(page)
            wide = points.width() > points.height()
            printer.setPageOrientation(
                QPageLayout.Orientation.Landscape if wide else QPageLayout.Orientation.Portrait
            )
            if not (printer.newPage() if index else painter.begin(printer)):
                raise UserError(
                    _("The printer “{name}” refused the job.", name=printer.printerName())
                )
            size = QSize(round(points.width() * _DPI / 72), round(points.height() * _DPI / 72))
            paper = printer.paperRect(QPrinter.Unit.DevicePixel).size().toSize()
            place = QRect(QPoint(), size.scaled(paper, Qt.AspectRatioMode.KeepAspectRatio))
            painter.drawImage(place, self.pdf.render(page, size))
        if painter.isActive():
            painter.end()

"""A PDF on screen."""

from PySide6.QtCore import QBuffer, QByteArray, QMargins
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.theme import px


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


def blank_on_this_computer(characters: str) -> str:
    """Those that come out blank in the preview and on a printer, for want of a system font."""
    if not characters:
        return ""
    from cyborg_gui.printing.specimen import SQUARE, corner_of, specimen

    file = QBuffer()
    file.setData(QByteArray(specimen(characters)))
    file.open(QBuffer.OpenModeFlag.ReadOnly)
    pdf = QPdfDocument()
    pdf.load(file)
    page = pdf.render(0, pdf.pagePointSize(0).toSize())
    pdf.close()
    squares = [page.copy(*corner_of(n), SQUARE, SQUARE) for n in range(len(characters) + 1)]
    unused = squares.pop()
    return "".join(c for c, square in zip(characters, squares, strict=True) if square == unused)

"""A field of several lines that asks for the height of its text."""

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QResizeEvent, QTextDocument
from PySide6.QtWidgets import QScrollArea

from cyborg_gui.ui.kit.fields import TextField
from cyborg_gui.ui.kit.layout import settle_layouts
from cyborg_gui.ui.kit.theme import px

_SHARE_OF_WINDOW = 0.7
"""A longer text scrolls, so that the whole field can always be in view."""


class GrowingTextField(TextField):
    """Its height is given for a width, as a page that scrolls heeds no other wish."""

    def __init__(self, document: QTextDocument, hint: str, lines: int) -> None:
        super().__init__(hint, lines, document)
        self._wanted_height = self.minimumHeight()
        policy = self.sizePolicy()
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._measure)
        self._settled = QTimer(self, singleShot=True, interval=30)
        self._settled.timeout.connect(self.show_cursor)
        document.documentLayout().documentSizeChanged.connect(self._measure_soon)
        self.cursorPositionChanged.connect(self._settled.start)

    def sizeHint(self) -> QSize:
        return QSize(px(120), self._wanted_height)

    def heightForWidth(self, width: int) -> int:
        return self._wanted_height

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._measure_soon()

    def _measure_soon(self) -> None:
        self._soon.start()

    def _measure(self) -> None:
        """With a spare line, so that the text does not scroll just before the field grows."""
        tallest = self.window().height() * _SHARE_OF_WINDOW
        height = self.height() - self.viewport().height() + self.fontMetrics().height() + px(10)
        block = self.document().firstBlock()
        while block.isValid() and height < tallest:
            height += round(self.blockBoundingRect(block).height())
            block = block.next()
        wanted = max(self.minimumHeight(), min(height, round(tallest)))
        if wanted != self._wanted_height:
            self._wanted_height = wanted
            self.updateGeometry()
            settle_layouts()  # Or what lies below would be painted squeezed for a moment.
            self._settled.start()

    def show_cursor(self) -> None:
        """The field may have grown beyond the foot of the page that holds it."""
        around = self.parentWidget() if self.hasFocus() else None
        while around:
            if isinstance(around, QScrollArea) and (page := around.widget()):
                point = self.viewport().mapTo(page, self.cursorRect().center())
                around.ensureVisible(point.x(), point.y(), 0, px(30))
            around = around.parentWidget()

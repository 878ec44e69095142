"""Work that would slow the start waits until the window is on the screen."""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget


class _FirstPaint(QObject):
    done = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.is_awaited = False

    def await_on(self, window: QWidget) -> None:
        self.is_awaited = True
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, self._announce)  # Its parts are painted after it.
        return False

    def _announce(self) -> None:
        self.is_awaited = False
        self.done.emit()


FIRST_PAINT = _FirstPaint()

"""Work that would slow the start waits until the window is on the screen."""

from PySide6.QtCore import QObject, QTimer, Signal


class _FirstPaint(QObject):
    done = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.is_awaited = False

    def tell(self) -> None:
        """From the window's ``paintEvent``, which comes before those of its parts."""
        if self.is_awaited:
            QTimer.singleShot(0, self, self._announce)

    def _announce(self) -> None:
        if self.is_awaited:
            self.is_awaited = False
            self.done.emit()


FIRST_PAINT = _FirstPaint()

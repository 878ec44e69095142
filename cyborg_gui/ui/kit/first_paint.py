"""Work that would slow the start waits until the window is on the screen."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid


class _FirstPaint(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._window: QWidget | None = None
        self._waiting: list[tuple[QWidget, Callable[[], object]]] = []

    @property
    def is_awaited(self) -> bool:
        return self._window is not None

    def await_on(self, window: QWidget) -> None:
        self._window = window
        window.installEventFilter(self)

    def then(self, widget: QWidget, work: Callable[[], object]) -> None:
        """Only if it is still awaited, and if the widget is in the window by then.

        The screens of a campaign that failed to open never get there, and must not read it.
        """
        if self.is_awaited:
            self._waiting.append((widget, work))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, self._work)  # Its parts are painted after it.
        return False

    def _work(self) -> None:
        window = self._window
        waiting = self._waiting
        self._window = None
        self._waiting = []
        for widget, work in waiting:
            if isValid(widget) and widget.window() is window:
                work()


FIRST_PAINT = _FirstPaint()

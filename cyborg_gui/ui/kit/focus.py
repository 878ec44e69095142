"""Where the keyboard goes when the widget that had it is hidden, disabled or destroyed.

Qt hands it to the next widget, which may be Undo or a bin, and the next Enter presses that.
"""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid


def is_passing(event: QFocusEvent) -> bool:
    """Whether the keyboard only goes to a menu or to another window, and will come back."""
    reason = Qt.FocusReason
    passing = reason.PopupFocusReason, reason.MenuBarFocusReason, reason.ActiveWindowFocusReason
    return event.reason() in passing


class FocusKeeper(QObject):
    """The window holds the keyboard until the screen has settled, and ``go_home`` then moves it."""

    def __init__(self, window: QWidget, go_home: Callable[[], None]) -> None:
        super().__init__(window)
        self._window = window
        self._go_home = go_home
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.rescue)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._focus_changed)

    def is_lost(self) -> bool:
        focused = self._window.focusWidget()
        return focused is None or not (focused.isVisible() and focused.isEnabled())

    def catch(self) -> bool:
        """Take the keyboard from a widget that is going, and say whether one was."""
        if self._window.focusWidget() is None or not self.is_lost():
            return False
        self._window.setFocus()
        self._soon.start()
        return True

    def rescue(self) -> None:
        is_astray = self.is_lost() or self._window.focusWidget() is self._window
        if is_astray and self._window.isVisible() and not QApplication.activePopupWidget():
            self._go_home()
            self._soon.stop()  # A home that is hidden would be tried for ever.

    def _focus_changed(self) -> None:
        if isValid(self._window) and self.is_lost():  # A window loses it as it is destroyed.
            self._soon.start()

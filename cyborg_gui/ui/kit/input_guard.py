"""Slips of the hand, stopped before any widget sees them. No view has to think of them.

A key that is held acts once, a double-click on a button acts once, and nothing hidden takes a key.
Only windows and the widgets that get the keyboard are watched: a filter on the whole application
would slow every event of the program.
"""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from shiboken6 import isValid

from cyborg_gui.ui.kit.drops import DRAG_EVENTS, DROPS
from cyborg_gui.ui.kit.keys import moves_or_erases, writes

_REPEATS = "repeats"
_TEXT_INPUTS = ("QLineEdit", "QPlainTextEdit", "QTextEdit")
_SHORTEST_HOLD = 100
"""Milliseconds. No keyboard begins to repeat sooner."""
_KEY_EVENTS = frozenset(
    {QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.KeyRelease}
)
_CLICK_EVENTS = frozenset(
    {QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease}
)


class PaintsButtons:
    """An item view whose buttons are painted, and so cannot be told by their class."""

    def has_button_at(self, point: QPoint) -> bool:
        """The point is in the viewport."""
        raise NotImplementedError


def count_every_click(button: QAbstractButton, counts: bool = True) -> None:
    """For Undo, Next or a stepper, where two quick clicks are meant as two."""
    button.setProperty(_REPEATS, counts)


def _acts_once(widget: QWidget, point: QPoint) -> bool:
    """Whether this point of the screen is on a button that starts or removes something."""
    if isinstance(widget, QAbstractButton):
        return not (widget.isCheckable() or widget.property(_REPEATS))
    view = widget.parent()
    return isinstance(view, PaintsButtons) and view.has_button_at(widget.mapFromGlobal(point))


class _Clicks:
    """Tells the later clicks of a double or triple click from clicks that are meant.

    Qt's own double-click event will not do: it knows nothing of a third click, nor of a second one
    that lands in another window, such as the form that the first one opened.
    """

    def __init__(self) -> None:
        self._time = 0
        self._point = QPoint()
        self._target: QWidget | None = None
        self._target_acts_once = False
        self._dropping = False

    def is_slip(self, window: QWidget, event: QMouseEvent) -> bool:
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        if event.type() == QEvent.Type.MouseButtonRelease:
            return self._dropping
        point = event.globalPosition().toPoint()
        inside = window.mapFromGlobal(point)
        # An open popup also gets the clicks beside it.
        target = (window.childAt(inside) or window) if window.rect().contains(inside) else None
        is_double = event.type() == QEvent.Type.MouseButtonDblClick
        if is_double or self._follows_closely(event.timestamp(), point):
            self._dropping = not self._takes_another_click(target, point)
        else:
            self._dropping = False
            self._target_acts_once = target is not None and _acts_once(target, point)
            # Last: as PySide lets go of the former target, it may disown the widgets inside it.
            self._target = target
        self._time = event.timestamp()
        self._point = point
        return self._dropping

    def _follows_closely(self, time: int, point: QPoint) -> bool:
        hints = QGuiApplication.styleHints()
        moved = point - self._point
        is_near = max(abs(moved.x()), abs(moved.y())) <= hints.mouseDoubleClickDistance()
        return is_near and 0 < time - self._time < hints.mouseDoubleClickInterval()

    def _takes_another_click(self, target: QWidget | None, point: QPoint) -> bool:
        """Only what took the first one does, or the editor that it opened inside itself."""
        first = self._target
        if first is None:
            return True
        if self._target_acts_once or target is None or not isValid(first):
            return False
        return first.isAncestorOf(target) and not _acts_once(target, point)


class _MouseFilter(QObject):
    """On the system's window behind a widget, where a click or a drop has no receiver yet."""

    clicks = _Clicks()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        window.installEventFilter(self)
        self._attach(window)

    def _attach(self, window: QWidget) -> None:
        if handle := window.windowHandle():
            handle.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in DRAG_EVENTS:
            window = self.parent()
            return isinstance(window, QWidget) and DROPS.catch(window, event)
        if isinstance(watched, QWidget):
            if kind == QEvent.Type.Show:
                self._attach(watched)
        elif kind in _CLICK_EVENTS and isinstance(event, QMouseEvent):
            window = self.parent()
            return isinstance(window, QWidget) and self.clicks.is_slip(window, event)
        return False


class _Repeats:
    """Tells the repeats of a key that is held from separate presses.

    X11 repeats a key as a release and a press of one instant, and Qt does not always flag them.
    """

    def __init__(self) -> None:
        self._key = 0
        self._pressed_at = 0
        self._released_at = 0

    def is_repeat(self, event: QKeyEvent) -> bool:
        if event.isAutoRepeat():
            return True
        key = event.nativeScanCode()
        time = event.timestamp()
        if not key:  # It comes from no keyboard.
            return False
        if event.type() == QEvent.Type.KeyRelease:
            if key != self._key:  # It went down out of our sight, such as in a file dialog.
                self._key = key
                self._pressed_at = 0
            self._released_at = time
            return False
        was_held = time - self._pressed_at >= _SHORTEST_HOLD
        if key == self._key and time == self._released_at and was_held:
            return True
        self._key = key
        self._pressed_at = time
        return False


class _KeyFilter(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._is_following = False
        self._repeats = _Repeats()
        self._pressed_on: QWidget | None = None

    def follow_the_focus(self) -> None:
        app = QApplication.instance()
        if isinstance(app, QApplication) and not self._is_following:
            self._is_following = True
            app.focusChanged.connect(self._focus_changed)

    def _focus_changed(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new:
            new.installEventFilter(self)
            guard(new.window())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind not in _KEY_EVENTS:
            return False
        assert isinstance(watched, QWidget) and isinstance(event, QKeyEvent)
        is_repeat = self._repeats.is_repeat(event)
        if is_repeat and not self._may_repeat(watched, event):
            event.accept()  # It is then no shortcut either.
            return True
        if not watched.isVisible():
            event.setAccepted(kind != QEvent.Type.ShortcutOverride)  # The window's keys still work.
            return True
        if kind == QEvent.Type.KeyPress and not is_repeat and watched.hasFocus():
            self._pressed_on = watched
        return False

    def _may_repeat(self, widget: QWidget, event: QKeyEvent) -> bool:
        """A character repeats in the field where it began, not in one that it led to."""
        if moves_or_erases(event):
            return True
        if event.key() == Qt.Key.Key_Space and not any(map(widget.inherits, _TEXT_INPUTS)):
            return False
        return writes(event) and widget is self._pressed_on


_KEYS = _KeyFilter()


def guard(window: QWidget) -> None:
    """For the first window, and for menus. Any other is found when it gets the keyboard."""
    if not window.property("guarded"):
        window.setProperty("guarded", True)
        window.setAcceptDrops(True)
        _MouseFilter(window)
        window.installEventFilter(_KEYS)
        _KEYS.follow_the_focus()

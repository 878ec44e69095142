"""A heavy hand: keys and clicks that go through the system's window, as real ones do."""

from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.gm import LEFT, NO_KEY


def strike(gm, *shortcuts):
    """Separate presses, with no pause between them."""
    for shortcut in shortcuts:
        keys = QKeySequence(shortcut)[0]
        QTest.keyClick(gm.window.windowHandle(), keys.key(), keys.keyboardModifiers())
    gm.settle()


def hold(gm, shortcut, text="", repeats=5):
    """As X11 sends it: a press, pairs of a release and a press that are flagged, and a release."""
    keys = QKeySequence(shortcut)[0]

    def send(kind, repeated):
        event = QKeyEvent(kind, keys.key(), keys.keyboardModifiers(), text, repeated)
        QApplication.sendEvent(gm.front.focusWidget() or gm.front, event)
        gm.settle()

    send(QEvent.Type.KeyPress, False)
    for _repeat in range(repeats):
        send(QEvent.Type.KeyRelease, True)
        send(QEvent.Type.KeyPress, True)
    send(QEvent.Type.KeyRelease, False)


def hold_unflagged(gm, shortcut, repeats=5):
    """As X11 sends it when Qt misses the repeats: each pair only shares its instant."""
    keys = QKeySequence(shortcut)[0]

    def send(kind, time):
        event = QKeyEvent(kind, keys.key(), keys.keyboardModifiers(), 36, 0, 0)
        event.setTimestamp(time)
        QApplication.sendEvent(gm.front.focusWidget(), event)
        gm.settle()

    send(QEvent.Type.KeyPress, 1000)
    for repeat in range(repeats):
        send(QEvent.Type.KeyRelease, 1600 + 40 * repeat)
        send(QEvent.Type.KeyPress, 1600 + 40 * repeat)
    send(QEvent.Type.KeyRelease, 5000)


def double_click(gm, what, at=None, clicks=2):
    """The pointer stays where it is, whatever the first click puts under it."""
    widget = gm.button(what) if isinstance(what, str) else what
    point = widget.mapToGlobal(at or widget.rect().center())
    for _click in range(clicks):
        front = gm.front
        # With a delay, QTest lets the clicks follow each other closely. It does not wait.
        QTest.mouseClick(front.windowHandle(), LEFT, NO_KEY, front.mapFromGlobal(point), 10)
        gm.settle()
    QTest.mouseMove(gm.front.windowHandle(), QPoint(1, 1), 1000)
    gm.settle()


def click_beside(gm):
    """Outside the open form, which closes it."""
    QTest.mouseClick(gm.front.windowHandle(), LEFT, NO_KEY, QPoint(-5, -5))
    gm.settle()
    assert QApplication.activePopupWidget() is None

"""Kinds of keys: those that write, those that move, and those that belong to the window."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
PRESS_KEYS = (Qt.Key.Key_Space, *ENTER_KEYS)
_MOVING_OR_ERASING = (
    Qt.Key.Key_Left,
    Qt.Key.Key_Right,
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
    Qt.Key.Key_Tab,
    Qt.Key.Key_Backtab,
    Qt.Key.Key_Backspace,
    Qt.Key.Key_Delete,
)


def moves_or_erases(event: QKeyEvent) -> bool:
    return event.key() in _MOVING_OR_ERASING


def writes(event: QKeyEvent) -> bool:
    """Whether it gives a character. Windows reports AltGr as Ctrl with Alt."""
    control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
    alt = bool(event.modifiers() & Qt.KeyboardModifier.AltModifier)
    return bool(event.text()) and event.text().isprintable() and (alt or not control)


def is_window_shortcut(event: QEvent, own_undo: bool = False) -> bool:
    """A focused field takes a shortcut for itself through this event, unless it ignores it.

    It would take Ctrl+Z. On X11 it would also take Ctrl+D, E, K and U, which no GM expects.
    """
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    if event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo):
        return not own_undo
    emacs = event.key() in (Qt.Key.Key_D, Qt.Key.Key_E, Qt.Key.Key_K, Qt.Key.Key_U)
    return emacs and event.modifiers() == Qt.KeyboardModifier.ControlModifier

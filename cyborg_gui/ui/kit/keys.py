"""Keys that belong to the window, even while the GM types in a field."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence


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

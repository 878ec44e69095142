"""Typing that is not saved yet, and the one place that saves it before anything else acts.

A field emits ``edited`` at a pause, on Enter or when the keyboard leaves it. Many controls take no
focus, so while a field is unsaved every gesture in the program is watched, and the field is saved
just before the gesture is delivered. No view has to think of it.
"""

from typing import Protocol
from weakref import WeakSet

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtWidgets import QAbstractButton, QWidget
from shiboken6 import isValid

_GESTURES = frozenset(
    {
        QEvent.Type.MouseButtonPress,
        QEvent.Type.MouseButtonDblClick,
        QEvent.Type.MouseButtonRelease,
        QEvent.Type.ContextMenu,
        QEvent.Type.Shortcut,
        QEvent.Type.Drop,
        QEvent.Type.Close,
    }
)


class TypedField(Protocol):
    def settle(self) -> None:
        """Emit what was typed."""

    def isAncestorOf(self, child: QWidget, /) -> bool: ...


class _UnsavedFields(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._fields: WeakSet[TypedField] = WeakSet()

    def __contains__(self, field: TypedField) -> bool:
        return field in self._fields

    def add(self, field: TypedField) -> None:
        self._fields.add(field)
        if app := QCoreApplication.instance():
            app.installEventFilter(self)

    def discard(self, field: TypedField) -> None:
        """The watch ends with the last field, as it slows every event of the program."""
        self._fields.discard(field)
        if not self._fields and (app := QCoreApplication.instance()):
            app.removeEventFilter(self)

    def save(self, clicked: QWidget | None = None) -> None:
        """A click inside a field only moves its cursor, so that field goes on being typed in."""
        for field in list(self._fields):
            if not isValid(field):
                self.discard(field)
            elif clicked is None or not field.isAncestorOf(clicked):
                field.settle()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind not in _GESTURES:
            return False
        if kind == QEvent.Type.Shortcut:
            self.save()
        elif isinstance(watched, QWidget):
            # A save may lay the screen out anew, and move a button from under the pointer.
            button_is_down = kind == QEvent.Type.MouseButtonPress and isinstance(
                watched, QAbstractButton
            )
            if not button_is_down:
                self.save(watched)
        return False


UNSAVED = _UnsavedFields()


def settle_fields() -> None:
    """For the kit's commands, and for the window before it drops its fields. Never for a view."""
    UNSAVED.save()

"""A small form beside what opened it. Enter applies it, and Escape drops it.

A click elsewhere closes it too, but what was typed in it is there when it is next opened.
"""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.ui.kit.buttons import Command, button
from cyborg_gui.ui.kit.fields import LineField, TextField
from cyborg_gui.ui.kit.keys import ENTER_KEYS
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import STRETCH, Item, Panel, row
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.kit.unsaved import settle_fields

_UNFINISHED: dict[tuple[str, ...], list[str]] = {}
"""The texts of the forms that were left, by each form's words and the texts that it opened with."""


def forget_unfinished_texts() -> None:
    """They belong to one campaign."""
    _UNFINISHED.clear()


class Popover(Panel):
    afterwards: Command | None = None
    """Run once its command has. Not a signal: Qt may have deleted the form during a long one."""

    def __init__(
        self,
        anchor: QWidget,
        title: str,
        *items: Item,
        verb: str,
        command: Command | None = None,
        on_leave: Command | None = None,
        beside: Sequence[QWidget] = (),
    ) -> None:
        """With no ``command``, its fields save as the GM goes.

        ``on_leave`` is for an owner that keeps the texts itself, after a click elsewhere.
        ``beside`` are other buttons, on the line of the main one.
        """
        self._on_leave = on_leave or self._keep_texts
        self._is_finished = command is None
        self._command = command
        self.apply_button = button(verb, self.apply, "primary")
        super().__init__(
            *([heading(title)] if title else []),
            *items,
            row(*beside, STRETCH, self.apply_button),
            role="popover",
            gap=10,
            margin=14,
        )
        self.setParent(anchor.window(), Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._room = anchor.window().geometry().intersected(anchor.screen().availableGeometry())
        self._at = anchor.mapToGlobal(anchor.rect().bottomLeft())
        self._place()
        self._key = (title, verb, *(field.value() for field in self._text_fields()))
        self.show()
        self.focusNextChild()
        self._restore_texts()

    def fit(self) -> None:
        """After its contents have grown or shrunk, once the layouts know it."""
        QTimer.singleShot(0, self, self._place)

    def _place(self) -> None:
        width = max(px(340), self.sizeHint().width())
        self.resize(width, max(self.heightForWidth(width), self.sizeHint().height()))
        room = self._room
        x = max(room.left(), min(self._at.x(), room.right() - self.width()))
        y = max(room.top(), min(self._at.y() + 4, room.bottom() - self.height()))
        self.move(QPoint(x, y))

    def _text_fields(self) -> list[LineField | TextField]:
        lines = [field for field in self.findChildren(LineField) if field.is_draft]
        return [*lines, *self.findChildren(TextField)]

    def _keep_texts(self) -> None:
        _UNFINISHED[self._key] = [field.value() for field in self._text_fields()]

    def _restore_texts(self) -> None:
        for field, text in zip(self._text_fields(), _UNFINISHED.pop(self._key, ()), strict=False):
            if text != field.value():
                field.resume(text)

    def apply(self) -> None:
        settle_fields()
        refused = [field for field in self.findChildren(NumberField) if field.refusal]
        for field in refused:
            field.refusal = ""
            field.setFocus()
        if not refused and self.apply_button.isEnabled():
            self.finish_with(self._command)

    def finish_with(self, command: Command | None) -> None:
        """Close it and run this, which need not be its main button's command."""
        self._is_finished = True
        self.close()
        if command:
            command()
        if self.afterwards:
            self.afterwards()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.apply()
        elif event.key() == Qt.Key.Key_Escape:
            self._is_finished = True
            self.close()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        settle_fields()
        if not self._is_finished:
            self._is_finished = True
            self._on_leave()
        super().hideEvent(event)

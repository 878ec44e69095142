"""A small form beside what opened it. Enter applies it; Escape or a click elsewhere drops it."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.ui.kit.buttons import Command, button
from cyborg_gui.ui.kit.fields import NumberField
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import STRETCH, Item, Panel, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.kit.unsaved import settle_fields


class Popover(Panel):
    def __init__(
        self, anchor: QWidget, title: str, *items: Item, verb: str, command: Command | None = None
    ) -> None:
        self._command = command
        self.apply_button = button(verb, self.apply, "primary")
        super().__init__(
            heading(title),
            *items,
            row(STRETCH, self.apply_button),
            role="popover",
            gap=10,
            margin=14,
        )
        self.setParent(anchor.window(), Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        width = max(px(340), self.sizeHint().width())
        self.resize(width, max(self.heightForWidth(width), self.sizeHint().height()))
        room = anchor.window().geometry().intersected(anchor.screen().availableGeometry())
        at = anchor.mapToGlobal(anchor.rect().bottomLeft())
        x = max(room.left(), min(at.x(), room.right() - self.width()))
        y = max(room.top(), min(at.y() + 4, room.bottom() - self.height()))
        self.move(QPoint(x, y))
        self.show()
        self.focusNextChild()

    def apply(self) -> None:
        settle_fields()
        refused = [field for field in self.findChildren(NumberField) if field.refusal]
        for field in refused:
            field.refusal = ""
            field.setFocus()
        if not refused:
            self.close()
            if self._command:
                self._command()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.apply()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        settle_fields()
        super().hideEvent(event)

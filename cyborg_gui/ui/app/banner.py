"""Messages over the window. They never take the keyboard or stop play."""

from collections.abc import Mapping

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtWidgets import QLineEdit, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.buttons import Command, button, icon_button
from cyborg_gui.ui.kit.in_view import NEVER_COVERED
from cyborg_gui.ui.kit.labels import Label, shortened
from cyborg_gui.ui.kit.layout import Panel, Slot, column, row
from cyborg_gui.ui.kit.theme import px


def remedy_buttons(remedies: Mapping[str, Command]) -> list[QWidget]:
    """The first is the likeliest, and stands out."""
    return [
        button(text, command) if place else button(text, command, "primary")
        for place, (text, command) in enumerate(remedies.items())
    ]


class Banner(Panel):
    def __init__(self, window: QWidget) -> None:
        self.message = Label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.message.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._remedy = Slot()
        self._close = icon_button("close", _("Close"), self.hide)
        self._row = row((self.message, 1), self._remedy, self._close)
        super().__init__(self._row, role="banner", margin=10)
        self.setParent(window)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def tell(self, text: str) -> None:
        """It goes away once there has been time to read it, and clicks go through it."""
        self._show(text, is_passing=True)
        self._timer.start(min(max(3500, 80 * len(text)), 15_000))
        self.place_soon()

    def warn(self, text: str) -> None:
        """It stays until closed."""
        self._timer.stop()
        self._show(text, is_passing=False)
        self.place_soon()

    def _show(self, text: str, is_passing: bool) -> None:
        self._let_clicks_through(is_passing)
        self._remedy.hide()
        self.message.setText(shortened(text, 2000))
        self.show()
        self.raise_()
        self.place()

    def _let_clicks_through(self, through: bool) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, through)
        self._close.setVisible(not through)

    def mention(self, text: str) -> None:
        """A quiet notice, which gives way to any other message."""
        if not self.isVisible():
            self.tell(text)

    def offer(self, remedies: Mapping[str, Command]) -> None:
        """Ways out, beside the message that is up."""
        if not remedies:
            return
        self._let_clicks_through(False)
        self._remedy.fill(column(*remedy_buttons(remedies)))
        self._remedy.show()
        self.place()

    def place_soon(self) -> None:
        """Once the screen is laid out, as its fields may have moved."""
        if self.isVisible():
            QTimer.singleShot(0, self, self.place)

    def place(self) -> None:
        window = self.parentWidget()
        assert window is not None
        wanted = self.message.fontMetrics().horizontalAdvance(self.message.text())
        wanted += px(40 if self._close.isHidden() else 80)
        wanted += self._remedy.sizeHint().width() * self._remedy.isVisible()
        width = min(wanted, px(760), window.width() - px(40))
        self._row.invalidate()  # It remembers the last message's height for this width.
        height = self.heightForWidth(width)
        bottom = window.contentsRect().bottom() + 1 - px(16)
        spot = QRect((window.width() - width) // 2, bottom - height, width, height)
        for part in _parts_to_leave_clear(window, with_fields=self._close.isHidden()):
            if spot.intersects(part):
                spot.moveBottom(part.top() - px(8))
        spot.moveTop(max(spot.top(), 0))
        self.setGeometry(spot)


def _parts_to_leave_clear(window: QWidget, with_fields: bool) -> list[QRect]:
    """From the lowest up."""
    widgets: list[QWidget] = [*window.findChildren(Panel)]
    if with_fields:
        widgets += window.findChildren(QLineEdit)
    parts = (
        QRect(widget.mapTo(window, QPoint()), widget.size())
        for widget in widgets
        if widget.property(NEVER_COVERED) and widget.isVisible()
    )
    return sorted(parts, key=QRect.bottom, reverse=True)

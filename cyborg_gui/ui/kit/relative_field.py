"""A number that goes up and down in play, such as health."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent

from cyborg_gui.core.language import _
from cyborg_gui.core.text import number, signed
from cyborg_gui.ui.kit.labels import Label, tip
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.theme import font, px


class RelativeField(NumberField):
    """Over 56, ``+6`` gives 62 and ``-4`` gives 52, shown before Enter. ``=-4`` sets it."""

    def __init__(self, lowest: int, highest: int, name: str = "", zero: str = "") -> None:
        super().__init__(lowest, highest, name, zero)
        self._preview: Label | None = None
        self.setToolTip(tip(_("+6 adds, -4 takes away, and =-4 sets it.")))
        self.lineEdit().textChanged.connect(self._show_preview)
        self.edited.connect(self._hide_preview)

    def meaning(self, text: str) -> int | None:
        """The field writes a true minus sign, so a negative value in view is never a change."""
        typed = super().meaning(text.removeprefix("="))
        if typed is not None and text.startswith(("+", "-")):
            return self.value() + typed
        return typed

    def _show_preview(self, text: str) -> None:
        self._hide_preview()
        result = self.meaning(text.strip())
        if result is None or not text.strip().startswith(("+", "-")):
            return
        change = signed(result - self.value())
        fits = self.minimum() <= result <= self.maximum()
        words = f"{number(self.value())} {change[0]} {change[1:]} = {number(result)}"
        self._preview = preview = Label(words, "plain" if fits else "bad", font(15, bold=True))
        preview.setProperty("role", "preview")
        preview.setParent(self.window())
        preview.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        preview.adjustSize()
        below = self.mapTo(self.window(), QPoint(self.width(), self.height() + px(3)))
        preview.move(max(0, below.x() - preview.width()), below.y())
        preview.show()

    def _hide_preview(self) -> None:
        if self._preview:
            self._preview.hide()
            self._preview.deleteLater()
            self._preview = None

    def settle(self) -> None:
        super().settle()
        self._hide_preview()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        self._show_preview(self.text())  # Qt puts the old text back without a signal.

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._hide_preview()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._hide_preview()

"""A whole number, typed within its limits."""

import re

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import (
    QSpinBox,
    QToolTip,
)

from cyborg_gui.core.language import _
from cyborg_gui.core.text import number
from cyborg_gui.engine.dice import AZERTY_DIGITS
from cyborg_gui.ui.kit.keys import is_window_shortcut
from cyborg_gui.ui.kit.labels import CENTRE, tip
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.kit.unsaved import UNSAVED


class NumberField(QSpinBox):
    """A value out of range is refused, with the range named, and the old one stays."""

    edited = Signal(object)
    typed = Signal()
    """A key changed its text, which is not saved yet."""

    def __init__(self, lowest: int, highest: int, name: str = "", zero: str = "") -> None:
        """``zero`` is shown in place of the lowest value."""
        super().__init__()
        self.setRange(lowest, highest)
        self.setSpecialValueText(zero)
        self.setAccessibleName(name)
        self.setKeyboardTracking(False)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAlignment(CENTRE)
        self.setMinimumWidth(px(46))
        self.refusal = ""
        self.confirms = False
        """Whether ``edited`` is also sent for the value that it had, once that is typed again."""
        self.lineEdit().textEdited.connect(self._typed)
        self.editingFinished.connect(self.settle)
        self.valueChanged.connect(self._changed)

    def show_value(self, value: int) -> None:
        if self not in UNSAVED and value != self.value():
            self.blockSignals(True)
            self.setRange(min(value, self.minimum()), max(value, self.maximum()))
            self.setValue(value)
            self.blockSignals(False)
            if self.hasFocus():  # After an undo, the next digit must not join the old value.
                self.selectAll()

    def settle(self) -> None:
        if self in UNSAVED:
            UNSAVED.discard(self)
            confirmed = (
                self.confirms and not self.refusal and self._read(self.text()) == self.value()
            )
            self.interpretText()
            if confirmed:
                self.edited.emit(self.value())

    def _typed(self) -> None:
        self.refusal = ""
        UNSAVED.add(self)
        self.typed.emit()

    def _changed(self, value: int) -> None:
        UNSAVED.discard(self)
        self.edited.emit(value)

    def meaning(self, text: str) -> int | None:
        """The number that a text stands for, whatever the limits."""
        # A dash in front is a minus sign, though it is also the 6 of a French keyboard.
        found = re.fullmatch(r"([-−+]?)(.+)", text.strip())
        digits = found[2].translate(AZERTY_DIGITS) if found else ""
        if not (found and re.fullmatch("[0-9]{1,9}", digits)) or text.strip() == "-":
            return None
        return -int(digits) if found[1] in ("-", "−") else int(digits)

    def _read(self, text: str) -> int | None:
        value = self.meaning(text.strip())
        if value is None or not self.minimum() <= value <= self.maximum():
            return None
        return value

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        fine = self._read(text) is not None
        return (
            QValidator.State.Acceptable if fine else QValidator.State.Intermediate,
            text,
            position,
        )

    def valueFromText(self, text: str) -> int:
        value = self._read(text)
        return self.value() if value is None else value

    def textFromValue(self, value: int) -> str:
        return number(value)

    def fixup(self, text: str) -> str:
        if self._read(text) is None and text.strip() and text != self.specialValueText():
            limits = {"low": number(self.minimum()), "high": self.maximum()}
            self.refusal = _("Type a number from {low} to {high}.", **limits)
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), tip(self.refusal), self)
        return text

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape takes back what was typed, except in a popover, which it closes."""
        in_popover = self.window().windowType() == Qt.WindowType.Popup
        if event.key() == Qt.Key.Key_Escape and self in UNSAVED and not in_popover:
            UNSAVED.discard(self)
            self.setValue(self.value())
            self.selectAll()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:  # The click itself would deselect.
            QTimer.singleShot(0, self, self.selectAll)
        elif event.reason() == Qt.FocusReason.OtherFocusReason:
            self.selectAll()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def event(self, event: QEvent) -> bool:
        if is_window_shortcut(event):
            event.ignore()
            return True
        return super().event(event)

"""Where real dice are typed."""

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLineEdit

from cyborg_gui.core.errors import UserError
from cyborg_gui.engine.asking import Roll
from cyborg_gui.engine.dice import AZERTY_DIGITS, DoubtfulDice, read_dice
from cyborg_gui.ui.kit.in_view import NEVER_COVERED
from cyborg_gui.ui.kit.labels import CENTRE
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.kit.unsaved import UNSAVED


class DieField(QLineEdit):
    """Takes digits from a French keyboard without Shift, and leaves shortcuts to the window."""

    def __init__(self, width: int = 76, height: int = 38) -> None:
        super().__init__()
        self.setProperty("role", "die")
        self.setProperty(NEVER_COVERED, True)
        self.setFont(font(22, title=True))
        self.setAlignment(CENTRE)
        self.setFixedSize(px(width), px(height))
        self.textEdited.connect(self._as_digits)

    def _as_digits(self, text: str) -> None:
        if (digits := text.translate(AZERTY_DIGITS)) != text:
            self.setText(digits)

    def turn_down(self, error: UserError) -> str:
        """The next digits replace these. Gives the tone in which to say why."""
        tone = "bad"
        if isinstance(error, DoubtfulDice):
            self.setText(error.reading)
            tone = "warning"
        self.selectAll()
        return tone

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt can leave the keyboard on a hidden field, such as that of a fight that has ended."""
        if self.isVisible():
            super().keyPressEvent(event)
        else:
            event.ignore()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            keys = Qt.KeyboardModifier
            vertical = event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
            if vertical or event.modifiers() & (keys.ControlModifier | keys.AltModifier):
                event.ignore()
                return True
        return super().event(event)


class DieBox(DieField):
    """One die that is already rolled, and can be typed over. The next box then takes the keys."""

    edited = Signal(object)
    refused = Signal(str)

    def __init__(self, sides: int, name: str, side: int = 52) -> None:
        super().__init__(side, side)
        self.setFont(font(side // 2 + 2, title=True))
        self.setAccessibleName(name)
        self._roll = Roll("", sides)
        self._die = 1
        self.struck = False
        self.textEdited.connect(self._typed)
        self.editingFinished.connect(self.settle)

    def show_die(self, die: int, struck: bool = False) -> None:
        self._die = die
        self.struck = struck
        if not self.isModified():
            self.setText(str(die))
        if self.hasFocus() and not self.isModified():
            self.selectAll()
        self.update()

    def _typed(self) -> None:
        self.setModified(True)
        UNSAVED.add(self)
        typed = self.text()
        another_digit_fits = typed.isdecimal() and max(1, int(typed)) * 10 <= self._roll.sides
        if typed and not another_digit_fits:
            self._take()

    def settle(self) -> None:
        UNSAVED.discard(self)
        if self.isModified():
            self._take()

    def _take(self) -> None:
        typed = self.text()
        had_focus = self.hasFocus()
        UNSAVED.discard(self)
        self.setModified(False)
        try:
            (die,) = read_dice(typed, self._roll) if typed else (self._die,)
        except UserError as error:
            self.show_die(self._die, self.struck)
            self.refused.emit(str(error))
            return
        self.edited.emit(die)
        if had_focus and self.isVisible():
            self.focusNextChild()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self._select)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._select()

    def _select(self) -> None:
        if self.hasFocus() and not self.isModified():
            self.selectAll()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.struck:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(colour("bad"), px(2)))
                inner = self.rect().adjusted(px(7), px(7), -px(7), -px(7))
                painter.drawLine(inner.bottomLeft(), inner.topRight())

"""The awaited die, as the largest thing on the screen, beside the field that takes it."""

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import dotted
from cyborg_gui.ui.kit.buttons import Command, button
from cyborg_gui.ui.kit.die_field import DieField
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, draw_text, literal, text_width, tip
from cyborg_gui.ui.kit.layout import Panel, column, holder, row
from cyborg_gui.ui.kit.theme import font, px

_SIZES = (34, 30, 27, 24, 21, 18)
"""The question takes the largest that fits."""
_NARROW = 350
"""Under this width the field goes below the words."""


class _Question(QWidget):
    """What is rolled, then its dice in the accent colour."""

    def __init__(self) -> None:
        super().__init__()
        self.what = ""
        self.dice = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_question(self, what: str, dice: str) -> None:
        if (what.upper(), dice) != (self.what, self.dice):
            self.what = what.upper()
            self.dice = dice
            self.setAccessibleName(dotted(what, dice))
            self.setToolTip(tip(dotted(what, dice)))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(120), px(34))

    def face(self) -> QFont:
        text = f"{self.what} {self.dice}"
        faces = [font(size, title=True) for size in _SIZES]
        return next((face for face in faces if text_width(text, face) < self.width()), faces[-1])

    def paintEvent(self, event: QPaintEvent) -> None:
        face = self.face()
        dice = text_width(f" {self.dice}", face) if self.dice else 0
        line = QRect(0, 0, self.width(), self.height() + px(3))
        with QPainter(self) as painter:
            used = draw_text(painter, line.adjusted(0, 0, -dice, 0), self.what, face, "plain")
            gap = text_width(" ", face) if used else 0
            draw_text(painter, line.adjusted(used + gap, 0, 0, 0), self.dice, face, "accent")


class _StandIn(QWidget):
    """It takes Enter while the field is away, and has no size."""

    entered = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFixedSize(0, 0)
        self.setAccessibleName(_("No die is left to roll"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        else:
            super().keyPressEvent(event)


class RollPrompt(Panel):
    """Its height does not depend on its words, so the field never moves."""

    def __init__(self, pressed: Command) -> None:
        super().__init__(role="prompt")
        self.whose = ElidedLabel(tone="muted")
        self.question = _Question()
        self.stakes = Label("", "muted", font(12), wrap=True)
        self.stakes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.stakes.setFixedHeight(self.stakes.fontMetrics().size(0, "\n").height())
        self.field = DieField(76, 44)
        self.field.setFont(font(30, title=True))
        self.field.setAccessibleName(_("Die"))
        self.go = button("", pressed, "primary")
        self.go.setProperty("tight", True)
        self.go.setFixedHeight(self.field.height())
        self.entry = holder(row(self.field, (self.go, 1), gap=8))
        self.stand_in = _StandIn(self)
        keeps_its_room = self.entry.sizePolicy()
        keeps_its_room.setRetainSizeWhenHidden(True)
        self.entry.setSizePolicy(keeps_its_room)
        self._box = row((self.question, 1), self.entry, gap=6)
        self.setLayout(whole := column(self.whose, self._box, self.stakes, gap=0))
        whole.setContentsMargins(px(12), px(4), px(10), px(3))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(px(190))
        self._fit(narrow=False)

    def show_stakes(self, text: str, tone: str) -> None:
        if text != self.stakes.text():
            self.stakes.setText(text)
            self.stakes.setToolTip(tip(text))
        self.stakes.set_tone(tone)

    def show_verb(self, verb: str) -> None:
        self.go.setText(literal(verb or _("Roll")))
        self.go.setEnabled(bool(verb))

    def light(self, lit: bool) -> None:
        if self.property("lit") != lit:
            self.setProperty("lit", lit)
            self.style().polish(self)
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit(self.width() < px(_NARROW))

    def _fit(self, narrow: bool) -> None:
        direction = QBoxLayout.Direction
        self._box.setDirection(direction.TopToBottom if narrow else direction.LeftToRight)
        self.entry.setFixedWidth(max(px(170), self.width() - px(26)) if narrow else px(184))

"""The awaited die, as the largest thing on the screen, beside the field that takes it."""

import textwrap

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import dotted
from cyborg_gui.ui.kit.buttons import Command, button
from cyborg_gui.ui.kit.die_field import DieField
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, draw_text, literal, text_width, tip
from cyborg_gui.ui.kit.layout import Panel, column, holder, row
from cyborg_gui.ui.kit.theme import font, px

_SIZES = (34, 30)
"""The dice take the largest at which the whole question fits, or else the last."""
_SIZES_OF_LONG_WORDS = (27, 24, 21, 18)
"""The words that are too long for the last go on two lines."""
_WIDE = 450
"""From this width the field stands beside the question. Under it, beside the stakes."""
_NARROW = 310
"""Under this width the field has a line of its own."""
_Cell = tuple[int, int, int, int]
"""A row and a column, then how many of each."""


def _largest(text: str, sizes: tuple[int, ...], width: int) -> QFont:
    faces = [font(size, title=True) for size in sizes]
    return next((face for face in faces if text_width(text, face) < width), faces[-1])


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
        return QSize(px(120), px(32))

    def face(self) -> QFont:
        """Of the dice, which stay large however long the words are."""
        return _largest(f"{self.what} {self.dice}", _SIZES, self.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        face = self.face()
        dice = text_width(f" {self.dice}", face) if self.dice else 0
        line = QRect(0, 0, self.width(), self.height() + px(3))
        with QPainter(self) as painter:
            used = self._draw_words(painter, line.adjusted(0, 0, -dice, 0), face)
            gap = text_width(" ", face) if used else 0
            draw_text(painter, line.adjusted(used + gap, 0, 0, 0), self.dice, face, "accent")

    def _draw_words(self, painter: QPainter, room: QRect, face: QFont) -> int:
        """Returns their width."""
        if text_width(self.what, face) > room.width():
            face = _largest(self.what, _SIZES_OF_LONG_WORDS, room.width())
        if text_width(self.what, face) <= room.width():
            return draw_text(painter, room, self.what, face, "plain")
        half = len(self.what) // 2 + 2
        first = textwrap.wrap(self.what, half, break_long_words=False)[0]
        second = self.what.removeprefix(first).strip()
        face = _largest(max(first, second, key=len), (16, 14), room.width())
        if not second:
            return draw_text(painter, room, first, face, "plain")
        upper = QRect(0, 0, room.width(), room.height() // 2)
        lower = upper.translated(0, upper.height() - px(2))
        return max(
            draw_text(painter, upper, first, face, "plain"),
            draw_text(painter, lower, second, face, "plain"),
        )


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
    """The field keeps its distance from the foot, whatever the words, so it never moves."""

    def __init__(self, pressed: Command) -> None:
        super().__init__(role="prompt")
        self.whose = ElidedLabel(tone="muted")
        self.question = _Question()
        self.stakes = Label("", "muted", font(12), wrap=True)
        self.stakes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.field = DieField(76, 42)
        self.field.setFont(font(30, title=True))
        self.field.setAccessibleName(_("Die"))
        self.go = button("", pressed, "primary")
        self.go.setProperty("tight", True)
        self.go.setFixedHeight(self.field.height())
        self.entry = holder(row(self.field, (self.go, 1), gap=6))
        self.stand_in = _StandIn(self)
        keeps_its_room = self.entry.sizePolicy()
        keeps_its_room.setRetainSizeWhenHidden(True)
        self.entry.setSizePolicy(keeps_its_room)
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(px(8))
        self._grid.setVerticalSpacing(px(1))
        self._grid.setColumnStretch(0, 1)
        self._cells: dict[QWidget, _Cell] = {}
        self.setLayout(whole := column(self.whose, self._grid, gap=0))
        whole.setContentsMargins(px(10), px(4), px(8), px(1))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(px(190))
        self._fit(px(_WIDE))

    def show_stakes(self, text: str, tone: str) -> None:
        if text != self.stakes.text():
            self.stakes.setText(text)
            self.stakes.setToolTip(tip(text))
            self._fit(self.width())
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
        self._fit(self.width())

    def _fit(self, width: int) -> None:
        inside = width - px(22)
        self.field.setFixedWidth(px(76 if width >= px(_WIDE) else 60))
        if width >= px(_WIDE):
            self._arrange(question=(0, 0, 1, 1), entry=(0, 1, 1, 1), stakes=(1, 0, 1, 2))
            self.entry.setFixedWidth(px(184))
            self.stakes.setFixedHeight(self._height_of_lines(2))
        elif width >= px(_NARROW):
            self._arrange(question=(0, 0, 1, 2), stakes=(1, 0, 1, 1), entry=(1, 1, 1, 1))
            self.entry.setFixedWidth(px(166))
            self._fit_stakes(inside - px(174), least_lines=3)
        else:
            self._arrange(question=(0, 0, 1, 2), stakes=(1, 0, 1, 2), entry=(2, 0, 1, 2))
            self.entry.setFixedWidth(max(px(166), inside))
            self._fit_stakes(inside, least_lines=2)

    def _arrange(self, question: _Cell, entry: _Cell, stakes: _Cell) -> None:
        cells = {self.question: question, self.entry: entry, self.stakes: stakes}
        if cells != self._cells:
            self._cells = cells
            for widget, cell in cells.items():
                self._grid.removeWidget(widget)
                self._grid.addWidget(widget, *cell)
            self._grid.setAlignment(self.entry, Qt.AlignmentFlag.AlignBottom)

    def _fit_stakes(self, width: int, least_lines: int) -> None:
        """Long stakes push the question up."""
        room = QRect(0, 0, width, 0)
        metrics = self.stakes.fontMetrics()
        needed = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, self.stakes.text()).height()
        self.stakes.setFixedHeight(max(needed, self._height_of_lines(least_lines)))

    def _height_of_lines(self, lines: int) -> int:
        return self.stakes.fontMetrics().size(0, "\n" * (lines - 1)).height()

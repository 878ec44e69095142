"""The damage matrix: a window on it beside the fight, and the whole of it as a calculator."""

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cyborg_gui.core.language import _, language
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.cyborg.rules import matrix
from cyborg_gui.games.cyborg.rules.attack import dealt
from cyborg_gui.games.cyborg.rules.book import Rulings
from cyborg_gui.games.cyborg.wording import injuries, names
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField, NumberField
from cyborg_gui.ui.kit.labels import CENTRE, Label, caption, draw_text, tip
from cyborg_gui.ui.kit.layout import STRETCH, column, row, titled
from cyborg_gui.ui.kit.painting import paint_cached
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import colour, font, px

_CELL = QSize(27, 16)
_FOOT = 15


def _around(centre: int, wanted: int, total: int) -> range:
    count = max(1, min(wanted, total))
    first = max(0, min(centre - count // 2, total - count))
    return range(first, first + count)


class MatrixView(QWidget):
    """Shows as many rows and columns as fit, around the lit cell."""

    picked = Signal(str, int)

    def __init__(self) -> None:
        super().__init__()
        self.rulings = Rulings()
        self.factor = "G"
        self.resistance: int | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(_("Damage matrix"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(px(_CELL.height() * 4 + _FOOT))

    def light(self, rulings: Rulings, factor: str, resistance: int | None) -> None:
        self.rulings, self.factor = rulings, factor
        self.resistance = None if resistance is None else min(resistance, matrix.MAX_RESISTANCE)
        self.setToolTip(tip(names.misprint_note(rulings)))
        self.update()

    def cells(self) -> tuple[dict[str, QRect], dict[int, QRect]]:
        """The headers of the columns and of the rows in view."""
        room = self.height() - px(_FOOT)
        columns = _around(
            matrix.FACTORS.index(self.factor),
            self.width() // px(_CELL.width()) - 1,
            len(matrix.FACTORS),
        )
        rows = _around(
            self.resistance or 4, room // px(_CELL.height()) - 1, len(matrix.RESISTANCES)
        )
        width, height = self.width() // (len(columns) + 1), room // (len(rows) + 1)
        return (
            {
                matrix.FACTORS[index]: QRect(n * width, 0, width, height)
                for n, index in enumerate(columns, 1)
            },
            {
                resistance: QRect(0, n * height, width, height)
                for n, resistance in enumerate(rows, 1)
            },
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            state = self.rulings, self.factor, self.resistance, language()
            paint_cached(painter, self.rect(), state, self._draw)

    def _draw(self, painter: QPainter, _rect: QRect) -> None:
        columns, rows = self.cells()
        misprinted = matrix.MISPRINT[0] in columns and matrix.MISPRINT[1] in rows
        note = (
            names.misprint_note(self.rulings)
            if misprinted
            else _("Factor across, resistance down.")
        )
        foot = QRect(0, self.height() - px(_FOOT), self.width(), px(_FOOT))
        draw_text(painter, foot, note, font(11), "muted")
        painter.setFont(font(12, bold=True))
        for factor, rect in columns.items():
            painter.setPen(colour("accent" if factor == self.factor else "muted"))
            painter.drawText(rect, CENTRE, factor)
        for resistance, rect in rows.items():
            painter.setPen(colour("foe" if resistance == self.resistance else "muted"))
            painter.drawText(rect, CENTRE, str(resistance))
        painter.setFont(font(12))
        pens = colour("muted"), colour("plain"), colour("ink")
        for factor, above in columns.items():
            for resistance, beside in rows.items():
                rect = above.translated(0, beside.y())
                lit = (factor == self.factor) + (resistance == self.resistance)
                if lit == 2:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(colour("accent"))
                    painter.drawRoundedRect(rect.adjusted(1, 0, -1, 0), px(4), px(4))
                painter.setPen(pens[lit])
                painter.drawText(
                    rect,
                    CENTRE,
                    names.cell(factor, resistance, self.rulings),
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        columns, rows = self.cells()
        at = event.position().toPoint()
        factor = next(
            (f for f, rect in columns.items() if rect.left() <= at.x() <= rect.right()), self.factor
        )
        resistance = next(
            (r for r, rect in rows.items() if rect.top() <= at.y() <= rect.bottom()),
            self.resistance or 0,
        )
        self.picked.emit(factor, resistance)


class Calculator(QWidget):
    def __init__(self, rulings: Rulings, factor: str, resistance: int) -> None:
        super().__init__()
        self._rulings = rulings
        self.matrix = MatrixView()
        self.matrix.setMinimumSize(
            px(_CELL.width()) * (len(matrix.FACTORS) + 1), px(22) * (len(matrix.RESISTANCES) + 1)
        )
        self.matrix.picked.connect(self._pick)
        self.factor = ChoiceField({letter: letter for letter in matrix.FACTORS})
        self.resistance, self.double = (
            NumberField(0, matrix.MAX_RESISTANCE),
            CheckField(capitalised(_("master stroke"))),
        )
        self.resistance.setKeyboardTracking(True)
        self.result = Label(tone="accent", face=font(30, title=True))
        for field in (self.factor, self.resistance, self.double):
            field.edited.connect(self._reckon)
        inputs = row(
            titled(_("Factor"), self.factor),
            titled(_("Resistance"), self.resistance),
            self.double,
            STRETCH,
            self.result,
            gap=14,
        )
        beyond = _(
            "The book stops at {letter}; the later columns follow its pattern.",
            letter=matrix.LAST_PRINTED_FACTOR,
        )
        self.setLayout(column(inputs, self.matrix, caption(beyond, wrap=True)))
        self._pick(factor, resistance)

    def _pick(self, factor: str, resistance: int) -> None:
        self.factor.show_value(factor)
        self.resistance.show_value(resistance)
        self._reckon()

    def _reckon(self) -> None:
        factor, resistance = self.factor.value(), self.resistance.value()
        self.matrix.light(self._rulings, factor, resistance)
        self.result.setText(
            injuries.points(
                dealt(matrix.damage(factor, resistance, self._rulings), self.double.isChecked())
            )
        )


def open_calculator(anchor: QWidget, rulings: Rulings, factor: str, resistance: int) -> None:
    Popover(anchor, _("Damage matrix"), Calculator(rulings, factor, resistance), verb=_("Close"))

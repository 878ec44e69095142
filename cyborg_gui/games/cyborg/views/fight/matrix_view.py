"""The damage matrix: a window on it beside the fight, and the whole of it as a calculator."""

from collections.abc import Collection
from functools import cache

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.cyborg.rules import matrix
from cyborg_gui.games.cyborg.rules.attack import dealt
from cyborg_gui.games.cyborg.rules.book import Rulings
from cyborg_gui.games.cyborg.wording import injuries, names
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField, NumberField
from cyborg_gui.ui.kit.labels import Label, caption, tip
from cyborg_gui.ui.kit.layout import STRETCH, column, row, titled
from cyborg_gui.ui.kit.lit_table import CELL, LitTable
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.lit_table import Lit


@cache
def _cells(rulings: Rulings) -> tuple[tuple[str, ...], ...]:
    return tuple(
        tuple(names.cell(f, r, rulings) for f in matrix.FACTORS) for r in matrix.RESISTANCES
    )


class MatrixView(LitTable):
    picked = Signal(str, int)

    def __init__(self) -> None:
        super().__init__(_("Damage matrix"))
        self.rulings = Rulings()
        self.factor = "G"
        self.resistance: int | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.cell_clicked.connect(self._pick)

    def light(self, rulings: Rulings, factor: str, resistance: int | None) -> None:
        self.rulings, self.factor = rulings, factor
        self.resistance = None if resistance is None else min(resistance, matrix.MAX_RESISTANCE)
        self.setToolTip(tip(names.misprint_note(rulings)))
        across = matrix.FACTORS.index(factor)
        lit = () if self.resistance is None else ((across, self.resistance),)
        heads = tuple(matrix.FACTORS), tuple(map(str, matrix.RESISTANCES))
        self.show_table(
            Lit(*heads, _cells(rulings), (across,), lit, _("Factor across, resistance down."))
        )

    def note(self, columns: Collection[int], rows: Collection[int]) -> str:
        factor, resistance = matrix.MISPRINT
        in_view = matrix.FACTORS.index(factor) in columns and resistance in rows
        return names.misprint_note(self.rulings) if in_view else self.table.note

    def _pick(self, across: int, down: int) -> None:
        factor = matrix.FACTORS[across] if across >= 0 else self.factor
        self.picked.emit(factor, down if down >= 0 else self.resistance or 0)


class Calculator(QWidget):
    def __init__(self, rulings: Rulings, factor: str, resistance: int) -> None:
        super().__init__()
        self._rulings = rulings
        self.matrix = MatrixView()
        self.matrix.setMinimumSize(
            px(CELL.width()) * (len(matrix.FACTORS) + 1), px(22) * (len(matrix.RESISTANCES) + 1)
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

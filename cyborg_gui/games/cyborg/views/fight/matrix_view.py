"""The damage matrix: a window on it beside the fight, and the whole of it as a calculator."""

from collections.abc import Collection

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.cyborg.presenters.fight.matrix import MatrixReading
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField
from cyborg_gui.ui.kit.labels import Label, caption, tip
from cyborg_gui.ui.kit.layout import STRETCH, column, row, titled
from cyborg_gui.ui.kit.lit_table import CELL, LitTable
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.theme import font, px


class MatrixView(LitTable):
    def __init__(self) -> None:
        super().__init__(_("Damage matrix"))
        self.reading = MatrixReading()
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_reading(self, reading: MatrixReading) -> None:
        self.reading = reading
        self.setToolTip(tip(reading.misprint_note()))
        self.show_table(reading.table())

    def note(self, columns: Collection[int], rows: Collection[int]) -> str:
        if self.reading.shows_misprint(columns, rows):
            return self.reading.misprint_note()
        return self.table.note


class Calculator(QWidget):
    def __init__(self, reading: MatrixReading) -> None:
        super().__init__()
        table = reading.table()
        self.matrix = MatrixView()
        self.matrix.setMinimumSize(
            px(CELL.width()) * (len(table.columns) + 1), px(22) * (len(table.rows) + 1)
        )
        self.matrix.cell_clicked.connect(self._pick)
        self.factor = ChoiceField({letter: letter for letter in table.columns})
        self.resistance = NumberField(0, len(table.rows) - 1)
        self.resistance.setKeyboardTracking(True)
        self.master_stroke = CheckField(capitalised(_("master stroke")))
        self.result = Label(tone="accent", face=font(30, title=True))
        for field in (self.factor, self.resistance, self.master_stroke):
            field.edited.connect(self._read_fields)
        inputs = row(
            titled(_("Factor"), self.factor),
            titled(_("Resistance"), self.resistance),
            self.master_stroke,
            STRETCH,
            self.result,
            gap=14,
        )
        self.setLayout(column(inputs, self.matrix, caption(reading.extension_note(), wrap=True)))
        self._fill_fields(reading)

    def _pick(self, across: int, down: int) -> None:
        self._fill_fields(self.matrix.reading.at_cell(across, down))

    def _fill_fields(self, reading: MatrixReading) -> None:
        self.factor.show_value(reading.factor)
        self.resistance.show_value(reading.resistance or 0)
        self._show(reading)

    def _read_fields(self) -> None:
        reading = self.matrix.reading
        self._show(replace(reading, factor=self.factor.value(), resistance=self.resistance.value()))

    def _show(self, reading: MatrixReading) -> None:
        self.matrix.show_reading(reading)
        self.result.setText(reading.damage(self.master_stroke.isChecked()))

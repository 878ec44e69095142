"""After an evening on paper: everyone's state in one table."""

from functools import partial
from typing import TypeAlias

from PySide6.QtWidgets import QGridLayout, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.play.catch_up import CatchUp, CatchUpRow, ChoiceCell, NumberCell
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import button, button_for
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import ChoiceField, NumberField
from cyborg_gui.ui.kit.labels import ElidedLabel, tip
from cyborg_gui.ui.kit.layout import STRETCH, Item, Panel, Slot, holder, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen

Cell: TypeAlias = tuple[str, QWidget]


class CatchUpScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Catch up").upper())
        self.subtitle.setText(_("Copy the paper sheets, then apply it all as one step"))
        self._grid, self._slot = CatchUp(self.campaign, session.game), Slot()
        self._apply = self.command(_("Apply"), self._grid.apply, "Ctrl+Return")
        self._clear = self.command(_("Clear"), self._start_over)
        self.lay_out(
            self._slot, button_for(self._clear), button_for(self._apply, role="primary"), dice=False
        )

    def refresh(self) -> None:
        self._grid.reload()
        stored = self._grid.figures
        for command in (self._apply, self._clear):
            command.setEnabled(bool(self._grid.changed()))
        if not self._slot.is_stale(stored):
            return
        if not stored:
            way = button(_("Go there"), partial(self.session.go, ScreenId.SQUAD), "primary")
            self._slot.fill(empty_state("squad", _("There is no character yet."), "", way))
            return
        table, heads = QGridLayout(), None
        table.setHorizontalSpacing(px(5))
        for figure in map(self._grid.row, range(len(stored))):
            cells = self._cells(figure)
            if heads != (heads := [title for title, _cell in cells[:-1]]):
                line = table.rowCount()
                for index, (title, _cell) in enumerate(cells):
                    table.addWidget(ElidedLabel(title, "muted", font(12)), line, index + 1)
            line = table.rowCount()
            table.addWidget(ElidedLabel(figure.name, face=font(14, bold=True)), line, 0)
            for index, (_title, cell) in enumerate(cells):
                table.addWidget(cell, line, index + 1)
        table.setColumnMinimumWidth(0, px(100))
        self._slot.fill(Panel(table, STRETCH))

    def take_focus(self) -> None:
        fields = [
            field for field in self._slot.findChildren(NumberField) if field.isVisibleTo(self)
        ]
        (fields[0] if fields else self).setFocus()

    def _cells(self, line: CatchUpRow) -> list[Cell]:
        cells = [(c.label, self._input(line, c)) if c else ("", QWidget()) for c in line.cells]
        extras: list[Item] = []
        for extra in line.extras:
            extras += [self._input(line, extra), ElidedLabel(extra.label, "muted", font(11))]
        if line.extras_title:
            cells.append((line.extras_title, holder(row(*extras, STRETCH, gap=4))))
        return cells

    def _input(self, line: CatchUpRow, cell: NumberCell | ChoiceCell) -> QWidget:
        name = f"{line.name}, {cell.label}"
        noted = partial(self._note, line.id, cell.key)
        if isinstance(cell, NumberCell):
            number = NumberField(*cell.limits, name)
            number.setToolTip(tip(cell.label))
            number.show_value(cell.value)
            number.edited.connect(noted)
            return number
        choice = ChoiceField(cell.options, name)
        choice.setMinimumWidth(px(64))
        choice.show_value(cell.value)
        choice.edited.connect(noted)
        return choice

    def _note(self, id_: str, key: str, value: int | str) -> None:
        self._grid.note(id_, key, value)
        self.refresh()

    def _start_over(self) -> None:
        self._grid.clear()
        self._slot.is_stale(None)
        self.refresh()

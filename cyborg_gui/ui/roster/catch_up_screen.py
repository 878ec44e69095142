"""After an evening on paper: everyone's state in one table."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeAlias

from PySide6.QtWidgets import QGridLayout, QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.people import Person
from cyborg_gui.play.catch_up import CatchUp
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import button, button_for
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import ChoiceField, NumberField
from cyborg_gui.ui.kit.labels import ElidedLabel, tip
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen

Cell: TypeAlias = tuple[str, QWidget]


class CatchUpGrid(Screen):
    """A game's subclass gives the cells of each figure."""

    def __init__(self, session: Session, with_cell: Callable[[Any, str, Any], Any]) -> None:
        super().__init__(session)
        self.title.setText(_("Catch up").upper())
        self.subtitle.setText(_("Copy the paper sheets, then apply it all as one step"))
        self._grid, self._slot = CatchUp(self.campaign, session.game, with_cell), Slot()
        self._apply = self.command(_("Apply"), self._grid.apply, "Ctrl+Return")
        self._clear = self.command(_("Clear"), self._start_over)
        self.lay_out(
            self._slot, button_for(self._clear), button_for(self._apply, role="primary"), dice=False
        )

    def cells(self, figure: Any) -> list[Cell]:
        """Always as many, so that the columns line up."""
        raise NotImplementedError

    def refresh(self) -> None:
        stored, figures = self._grid.stored(), self._grid.figures()
        for command in (self._apply, self._clear):
            command.setEnabled(figures != stored)
        if not self._slot.is_stale(stored):
            return
        if not stored:
            way = button(_("Go there"), partial(self.session.go, ScreenId.SQUAD), "primary")
            self._slot.fill(empty_state("squad", _("There is no character yet."), "", way))
            return
        table, heads = QGridLayout(), None
        table.setHorizontalSpacing(px(5))
        for figure in figures:
            cells = self.cells(figure)
            if heads != (heads := [title for title, _cell in cells[:-1]]):
                line = table.rowCount()
                for index, (title, _cell) in enumerate(cells):
                    table.addWidget(ElidedLabel(title, "muted", font(12)), line, index + 1)
            line = table.rowCount()
            table.addWidget(ElidedLabel(local(figure.name), face=font(14, bold=True)), line, 0)
            for index, (_title, cell) in enumerate(cells):
                table.addWidget(cell, line, index + 1)
        table.setColumnMinimumWidth(0, px(100))
        self._slot.fill(Panel(table, STRETCH))

    def take_focus(self) -> None:
        fields = [
            field for field in self._slot.findChildren(NumberField) if field.isVisibleTo(self)
        ]
        (fields[0] if fields else self).setFocus()

    def number(
        self, figure: Person, key: str, title: str, limit: tuple[int, int], value: int
    ) -> Cell:
        field = NumberField(*limit, f"{local(figure.name)}, {title}")
        field.setToolTip(tip(title))
        field.show_value(value)
        field.edited.connect(partial(self._note, figure.id, key))
        return title, field

    def choice(
        self, figure: Person, key: str, title: str, offered: Mapping[Any, str], value: str
    ) -> Cell:
        field = ChoiceField({"": "–", **offered}, f"{local(figure.name)}, {title}")
        field.setMinimumWidth(px(64))
        field.show_value(value)
        field.edited.connect(partial(self._note, figure.id, key))
        return title, field

    def _note(self, id_: str, key: str, value: int | str) -> None:
        self._grid.note(id_, key, value)
        self.refresh()

    def _start_over(self) -> None:
        self._grid.clear()
        self._slot.is_stale(None)
        self.refresh()

"""After an evening on paper: everyone's health, ammunition and wounds in one table."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.cyborg.play.catch_up import CatchUp
from cyborg_gui.games.cyborg.rules import limits
from cyborg_gui.games.cyborg.rules.fighters import STATES, Fighter
from cyborg_gui.games.cyborg.rules.wounds import location_table, wounds_possible
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.buttons import button, button_for
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import ChoiceField, NumberField
from cyborg_gui.ui.kit.labels import ElidedLabel, tip
from cyborg_gui.ui.kit.layout import STRETCH, Item, Panel, Slot, holder, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.screen import Screen
from cyborg_gui.ui.session import Session


class CatchUpScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Catch up").upper())
        self.subtitle.setText(_("Copy the paper sheets, then apply it all as one step"))
        self._grid, self._slot = CatchUp(self.campaign), Slot()
        self._apply = self.command(_("Apply"), self._grid.apply, "Ctrl+Return")
        self._clear = self.command(_("Clear"), self._start_over)
        self.lay_out(
            self._slot, button_for(self._clear), button_for(self._apply, role="primary"), dice=False
        )

    def refresh(self) -> None:
        stored, figures = self._grid.stored(), self._grid.figures()
        for command in (self._apply, self._clear):
            command.setEnabled(figures != stored)
        if not self._slot.is_stale(stored):
            return
        if not stored:
            way = button(_("Go there"), partial(self.session.go, "squad"), "primary")
            self._slot.fill(empty_state("squad", _("Nobody is in the squad yet."), "", way))
            return
        table, heads = QGridLayout(), None
        table.setHorizontalSpacing(px(5))
        for figure in figures:
            cells = self._cells(figure)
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

    def _cells(self, figure: Fighter) -> list[tuple[str, QWidget]]:
        """Always as many, so that the columns line up whatever the body."""
        cells: list[tuple[str, QWidget]] = [
            (_("Health"), self._number(figure, "health", _("Health"), limits.HEALTH, figure.health))
        ]
        places = {place.id: place for place in location_table(figure) if wounds_possible(place)}
        for place in places.values():
            title = capitalised(names.location(place, figure.humanoid))
            kinds = {
                kind: names.wound_word(place, kind, figure.humanoid)
                for kind in wounds_possible(place)
            }
            cells.append(
                (
                    title,
                    self._choice(
                        figure, f"wound.{place.id}", title, kinds, figure.wounds.get(place.id, "")
                    ),
                )
            )
        cells += [("", QWidget()) for _column in range(6 - len(cells))]
        states: dict[str, str] = {state: names.states([state]) for state in STATES}
        cells.append(
            (
                _("State"),
                self._choice(figure, "state", _("State"), states, next(iter(figure.states), "")),
            )
        )
        magazines: list[Item] = []
        for weapon in (weapon for weapon in figure.weapons if weapon.magazine):
            field = self._number(
                figure,
                f"loaded.{weapon.id}",
                local(weapon.name),
                (0, weapon.magazine or 0),
                weapon.loaded or 0,
            )
            magazines += [field, ElidedLabel(local(weapon.name), "muted", font(11))]
        return [*cells, (_("Ammunition"), holder(row(*magazines, STRETCH, gap=4)))]

    def _number(
        self, figure: Fighter, key: str, title: str, limit: tuple[int, int], value: int
    ) -> QWidget:
        field = NumberField(*limit, f"{local(figure.name)}, {title}")
        field.setFixedWidth(px(46))
        field.setToolTip(tip(title))
        field.show_value(value)
        field.edited.connect(partial(self._note, figure.id, key))
        return field

    def _choice(
        self, figure: Fighter, key: str, title: str, offered: Mapping[Any, str], value: str
    ) -> QWidget:
        field = ChoiceField({"": "–", **offered}, f"{local(figure.name)}, {title}")
        field.setMinimumWidth(px(64))
        field.show_value(value)
        field.edited.connect(partial(self._note, figure.id, key))
        return field

    def _note(self, id_: str, key: str, value: int | str) -> None:
        self._grid.note(id_, key, value)
        self.refresh()

    def _start_over(self) -> None:
        self._grid.clear()
        self._slot.is_stale(None)
        self.refresh()

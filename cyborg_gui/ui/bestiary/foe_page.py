"""The frame of a foe's stat block, in the bestiary or in play."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import N_, _
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fields import GENDER, NOTES, Number
from cyborg_gui.engine.people import BaseFoe
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import (
    STRETCH,
    Item,
    Panel,
    WithAside,
    column,
    grid,
    holder,
    row,
    titled,
)
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.roster.sheet_parts import name_field
from cyborg_gui.ui.widgets.field_form import FieldForm
from cyborg_gui.ui.widgets.gender import GenderChips

B = TypeVar("B", bound=BaseBook)
F = TypeVar("F", bound=BaseFoe)


class FoePage(WithAside, Generic[B, F]):
    """The name over the ``scores``, then the ``lists`` and the notes, with ``panels`` beside."""

    CREDIT = N_("Our own invention.")
    """Shown on the foes that come with the program."""
    ASIDE_WIDTH = 326
    GAP_BETWEEN_PANELS = 10

    def __init__(
        self,
        form: FieldForm[B, F],
        tools: Sequence[QWidget],
        scores: Sequence[Item],
        lists: Sequence[QWidget],
        panels: Sequence[QWidget],
    ) -> None:
        self._form = form
        self.name = name_field(form)
        self._credit = caption(_(self.CREDIT))
        self.gender = form.declared(GenderChips(), GENDER)
        under_name = row(self._credit, STRETCH, self.gender)
        block = Panel(row((self.name, 1), *tools, gap=5), under_name, *scores)
        notes = Panel((form.titled(NOTES), 1))
        main = column(block, *lists, (notes, 1), gap=self.GAP_BETWEEN_PANELS)
        super().__init__(main, *panels, width=self.ASIDE_WIDTH)

    def show_foe(self, foe: F) -> None:
        self._form.show(foe)
        self._credit.setVisible(foe.shipped)


def large_numbers(form: FieldForm[B, F], fields: Sequence[Number[B, F]]) -> QWidget:
    """A foe's main scores, on one line."""
    cells = []
    for field in fields:
        number = form.number(field)
        number.setFont(font(20, title=True))
        cells.append(titled(field.label, number))
    return holder(grid(cells, len(cells), 5))

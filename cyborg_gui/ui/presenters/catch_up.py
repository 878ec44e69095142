"""The catch-up table as a grid: a row for each figure, under heads that fit its body."""

from collections.abc import Callable, Sequence

from cyborg_gui.play.catch_up import CatchUp, CatchUpRow, ChoiceCell, NumberCell
from cyborg_gui.ui.presenters.grid import (
    Cell,
    CellValue,
    ChoiceInput,
    Column,
    GridPresenter,
    NumberInput,
)

_NAME = Column(width=124)
_NUMBER_WIDTH = 52
_SHORT_CHOICE_WIDTH = 90
_LONG_CHOICE_WIDTH = 126
_LONG_OPTION = 12
"""A choice with an option of more letters than this gets a wide column."""
_EXTRA_WIDTH = 162


class CatchUpPresenter(GridPresenter):
    """The first figure's heads are those of the columns. Any others get a row of their own."""

    def __init__(self, catch_up: CatchUp) -> None:
        self.catch_up = catch_up
        self.on_edited: Callable[[], None] = lambda: None
        """Called when a cell was typed, which is no change of campaign."""
        self._rows: list[int | list[str]] = []
        """Each is a figure's place in the table, or a row of heads."""
        self._columns: list[Column] = []

    def reload(self) -> None:
        self.catch_up.reload()
        self._rows = []
        heads_above: list[str] = []
        most_extras = 0
        for index in range(len(self.catch_up.figures)):
            heads, extras = self.catch_up.outline(index)
            if heads_above and heads != heads_above:
                self._rows.append(heads)
            self._rows.append(index)
            heads_above = heads
            most_extras = max(most_extras, extras)
        self._columns = _columns(self.catch_up.row(0), most_extras) if self._rows else []

    def columns(self) -> Sequence[Column]:
        return self._columns

    def row_count(self) -> int:
        return len(self._rows)

    def cells(self, row: int) -> Sequence[Cell]:
        shown = self._rows[row]
        if isinstance(shown, list):
            return [Cell(head, tone="muted", small=True) for head in ("", *shown)]
        figure = self.catch_up.row(shown)
        return [
            Cell(figure.name, bold=True),
            *(_cell(figure, each) if each else Cell() for each in figure.cells),
            *(_cell(figure, each, each.label) for each in figure.extras),
        ]

    def edit(self, row: int, column: int, value: CellValue) -> None:
        index = self._rows[row]
        assert isinstance(index, int)
        figure = self.catch_up.row(index)
        cell = (None, *figure.cells, *figure.extras)[column]
        assert cell is not None
        self.catch_up.note(figure.id, cell.key, value)
        self.on_edited()


def _columns(first: CatchUpRow, extras: int) -> list[Column]:
    columns = [_NAME]
    for cell in first.cells:
        title = cell.label if cell else ""
        if isinstance(cell, ChoiceCell):
            is_long = max(map(len, cell.options.values())) > _LONG_OPTION
            width = _LONG_CHOICE_WIDTH if is_long else _SHORT_CHOICE_WIDTH
            columns.append(Column(title, width, stretch=True))
        else:
            # Where extras need the room, a number takes no more than its digits.
            columns.append(Column(title, _NUMBER_WIDTH, stretch=not first.extras_title))
    for index in range(extras):
        title = "" if index else first.extras_title
        columns.append(Column(title, _EXTRA_WIDTH, stretch=True))
    return columns


def _cell(figure: CatchUpRow, cell: NumberCell | ChoiceCell, text: str = "") -> Cell:
    name = f"{figure.name}, {cell.label}"
    if isinstance(cell, ChoiceCell):
        return Cell(input=ChoiceInput(cell.value, cell.options), name=name)
    return Cell(text, NumberInput(cell.value, *cell.limits), name, tone="muted", small=True)

"""The catch-up table as a grid: a row for each figure, under heads that fit its body."""

from collections.abc import Sequence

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
_CHOICE_WIDTH = 70
_EXTRA_WIDTH = 110


class CatchUpPresenter(GridPresenter):
    """The first figure's heads are those of the columns. Any others get a row of their own."""

    def __init__(self, catch_up: CatchUp) -> None:
        self.catch_up = catch_up
        self._rows: list[CatchUpRow | list[str]] = []
        self._columns: list[Column] = []

    def reload(self) -> None:
        self.catch_up.reload()
        figures = [self.catch_up.row(index) for index in range(len(self.catch_up.figures))]
        self._rows = []
        self._columns = []
        if not figures:
            return
        self._columns = _columns(figures)
        heads = _heads(figures[0])
        for figure in figures:
            if _heads(figure) != heads:
                heads = _heads(figure)
                self._rows.append(heads)
            self._rows.append(figure)

    def columns(self) -> Sequence[Column]:
        return self._columns

    def row_count(self) -> int:
        return len(self._rows)

    def cells(self, row: int) -> Sequence[Cell]:
        figure = self._rows[row]
        if isinstance(figure, list):
            return [Cell(head, tone="muted", small=True) for head in ("", *figure)]
        return [
            Cell(figure.name, bold=True),
            *(_cell(figure, each) if each else Cell() for each in figure.cells),
            *(_cell(figure, each, each.label) for each in figure.extras),
        ]

    def edit(self, row: int, column: int, value: CellValue) -> None:
        figure = self._rows[row]
        assert isinstance(figure, CatchUpRow)
        cell = (None, *figure.cells, *figure.extras)[column]
        assert cell is not None
        self.catch_up.note(figure.id, cell.key, value)
        # One cell may bear on others of its row, as a wound does on “all dressed”.
        ids = [each.id for each in self.catch_up.figures]
        self._rows[row] = self.catch_up.row(ids.index(figure.id))


def _heads(figure: CatchUpRow) -> list[str]:
    return [cell.label if cell else "" for cell in figure.cells] + [figure.extras_title]


def _columns(figures: Sequence[CatchUpRow]) -> list[Column]:
    first = figures[0]
    extras = max(len(figure.extras) for figure in figures)
    columns = [_NAME]
    for cell in first.cells:
        title = cell.label if cell else ""
        if isinstance(cell, NumberCell):
            # Where the extras need the room, a number takes no more than its digits.
            columns.append(Column(title, _NUMBER_WIDTH, stretch=not first.extras_title))
        else:
            columns.append(Column(title, _CHOICE_WIDTH, stretch=True))
    for index in range(extras):
        title = "" if index else first.extras_title
        columns.append(Column(title, _EXTRA_WIDTH, stretch=True))
    return columns


def _cell(figure: CatchUpRow, cell: NumberCell | ChoiceCell, text: str = "") -> Cell:
    name = f"{figure.name}, {cell.label}"
    if isinstance(cell, ChoiceCell):
        return Cell(input=ChoiceInput(cell.value, cell.options), name=name)
    return Cell(text, NumberInput(cell.value, *cell.limits), name, tone="muted", small=True)

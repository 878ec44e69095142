"""Short grids that are only read, such as names with their values."""

from collections.abc import Sequence

from cyborg_gui.ui.presenters.grid import Cell, Column, GridPresenter


class FixedGrid(GridPresenter):
    """All its cells are worded beforehand."""

    def __init__(self, columns: Sequence[Column] = (), rows: Sequence[Sequence[Cell]] = ()) -> None:
        self._columns = columns
        self.rows = rows

    def columns(self) -> Sequence[Column]:
        return self._columns

    def row_count(self) -> int:
        return len(self.rows)

    def cells(self, row: int) -> Sequence[Cell]:
        return self.rows[row]


def named_values(lines: Sequence[tuple[str, str]]) -> FixedGrid:
    """Names on the left, which give way to the values on the right."""
    longest = max((len(value) for _name, value in lines), default=0)
    return FixedGrid(
        (Column(width=20, stretch=True), Column(width=12 + 9 * longest)),
        [(Cell(name), Cell(value, bold=True, align="right")) for name, value in lines],
    )

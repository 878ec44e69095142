"""A short grid that is only read, shown whole."""

from PySide6.QtCore import Qt

from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.presenters.fixed_grid import FixedGrid


class FixedGridView(GridView):
    """Like a label, it takes no focus."""

    def __init__(self, grid: FixedGrid, name: str, row_height: int) -> None:
        super().__init__(grid, name, row_height, whole=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.refresh()

    def show_grid(self, grid: FixedGrid) -> None:
        self.grid.presenter = grid
        self.refresh()

"""One choice among a few, each on a tile."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.ui.kit.layout import Flow, grid
from cyborg_gui.ui.kit.tiles import OptionTile


class TileChoice(QWidget):
    """One of a few, each on a tile. The tiles are kept, as making them is slow."""

    chosen = Signal(str)

    def __init__(self, widest: int = OptionTile.widest, columns: int = 0) -> None:
        """With ``columns`` the tiles are equally wide. Without, they wrap like words."""
        super().__init__()
        self._widest = widest
        self.tiles: list[OptionTile] = []
        self._ids: list[str] = []
        self._columns = columns
        self._layout = grid([], columns, gap=4) if columns else Flow(gap=4)
        self.setLayout(self._layout)

    def offer(self, ids: Sequence[str], chosen: str) -> list[OptionTile]:
        """Gives their tiles, for the caller to fill."""
        self._ids = list(ids)
        while len(self.tiles) < len(ids):
            tile = OptionTile()
            tile.widest = self._widest
            tile.setCheckable(True)
            tile.clicked.connect(partial(self._clicked, len(self.tiles)))
            if isinstance(self._layout, Flow):
                self._layout.addWidget(tile)
            else:
                self._layout.addWidget(tile, *divmod(len(self.tiles), self._columns))
            self.tiles.append(tile)
        for index, tile in enumerate(self.tiles):
            tile.setVisible(index < len(ids))
            tile.setChecked(index < len(ids) and ids[index] == chosen)
        return self.tiles[: len(ids)]

    def _clicked(self, index: int, _checked: bool = False) -> None:
        self.tiles[index].setChecked(True)
        self.chosen.emit(self._ids[index])

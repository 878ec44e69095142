"""Any number of tiles as one item view, with no widget for each."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyleOptionViewItem

from cyborg_gui.ui.kit.grid import CellDelegate, GridView
from cyborg_gui.ui.kit.layout import Slot, grid
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.kit.tiles import SkillTile, Tile
from cyborg_gui.ui.models.rows import Index
from cyborg_gui.ui.presenters.tiles import TileGrid, TileText

_GAP_BETWEEN_LISTS = 12
_GAP_BETWEEN_CARDS = 4


def show_tile(tile: Tile, text: TileText) -> None:
    tile.show_text(text.title, text.value, *text.tips, tone=text.tone, strong=text.strong)


class _TileDelegate(CellDelegate):
    def __init__(self, view: GridView, tiles: TileGrid, stamp: Tile, gap: int) -> None:
        super().__init__(view)
        self._tiles = tiles
        self._stamp = stamp
        self._gap = px(gap)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        column = index.column()
        text = self._tiles.tile_at(index.row(), column)
        if text is None:
            return
        stamp = self._stamp
        stamp.title = text.title
        stamp.value = text.value
        stamp.tone = text.tone
        stamp.strong = text.strong
        # Each tile gives up its share of the gaps, so that all are equally wide.
        across = self._tiles.across
        left = self._gap * column // across
        right = self._gap * (across - 1 - column) // across
        place = option.rect.adjusted(left, 0, -right, 0)
        place.setHeight(px(stamp.HEIGHT))
        view = self._view
        focused = view.hasFocus() and view.currentIndex() == index
        stamp.paint(painter, place, focused, view.hovered == index)


class TileList(GridView):
    """Skills run down their columns. Tiles of another ``look`` are cards, and run across."""

    chosen = Signal(str)
    """The id of a tile."""

    def __init__(self, name: str, columns: int, look: type[Tile] = SkillTile) -> None:
        stamp = look()
        down = look is SkillTile
        self._tiles = TileGrid(columns, down)
        gap = _GAP_BETWEEN_LISTS if down else _GAP_BETWEEN_CARDS
        row_height = stamp.HEIGHT + (0 if down else gap)
        super().__init__(self._tiles, name, row_height, clickable=True, whole=True)
        self.setItemDelegate(_TileDelegate(self, self._tiles, stamp, gap))
        # A click leaves the keyboard where it was, which is usually a die field.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.pressed_cell.connect(self._choose)

    @property
    def tiles(self) -> Sequence[TileText]:
        return self._tiles.tiles

    def show_tiles(self, tiles: Sequence[TileText], columns: int = 0) -> None:
        across = columns or self._tiles.across
        if tiles != self._tiles.tiles or across != self._tiles.across:
            self._tiles.tiles = tiles
            self._tiles.across = across
            self.refresh()

    def _choose(self, row: int, column: int) -> None:
        if tile := self._tiles.tile_at(row, column):
            self.chosen.emit(tile.id)


class TileRow(Slot):
    """A few tiles side by side that never change in number, such as a sheet's stats."""

    chosen = Signal(str)

    def __init__(self, make: Callable[[], Tile], gap: int = _GAP_BETWEEN_CARDS) -> None:
        super().__init__()
        self._make = make
        self._gap = gap
        self._tiles: list[Tile] = []

    def show_tiles(self, texts: Sequence[TileText]) -> None:
        if not self._tiles:
            for text in texts:
                tile = self._make()
                tile.clicked.connect(lambda _checked=False, id_=text.id: self.chosen.emit(id_))
                self._tiles.append(tile)
            self.fill(grid(self._tiles, len(texts), self._gap))
        for tile, text in zip(self._tiles, texts, strict=True):
            show_tile(tile, text)

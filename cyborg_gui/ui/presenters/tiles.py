"""Tiles as a presenter words them: skills or tests, each with its value, that one click rolls."""

from collections.abc import Sequence

from msgspec import Struct

from cyborg_gui.ui.presenters.grid import Cell, Column, GridPresenter


class TileText(Struct, frozen=True):
    id: str
    title: str
    value: str
    tips: tuple[str, ...] = ()
    """How the value comes about."""
    tone: str = "plain"
    strong: bool = False


class Chip(Struct, frozen=True):
    """A small button that may be ticked. With no text, it is not shown."""

    text: str = ""
    ticked: bool = False
    enabled: bool = True
    tip: str = ""


class TileGrid(GridPresenter):
    """Deals a list of tiles into equal columns, filled down like a page, or else across."""

    def __init__(self, across: int, down: bool = True) -> None:
        self.tiles: Sequence[TileText] = ()
        self.across = across
        self._down = down

    def columns(self) -> Sequence[Column]:
        return [Column(stretch=True)] * self.across

    def row_count(self) -> int:
        return -(-len(self.tiles) // self.across)

    def tile_at(self, row: int, column: int) -> TileText | None:
        place = column * self.row_count() + row if self._down else row * self.across + column
        return self.tiles[place] if place < len(self.tiles) else None

    def cells(self, row: int) -> Sequence[Cell]:
        tiles = (self.tile_at(row, column) for column in range(self.across))
        return [_cell(tile) for tile in tiles if tile]


def _cell(tile: TileText) -> Cell:
    tip = "\n".join((tile.title, *tile.tips))
    return Cell(tile.value, name=tile.title, tip=tip, pressable=True)

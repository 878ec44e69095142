"""A list of shortcuts, set out in columns that are read downwards."""

from collections.abc import Sequence
from math import ceil

from msgspec import Struct

from cyborg_gui.ui.presenters.grid import Cell, Column, GridPresenter

_ACROSS = 3


class Shortcut(Struct, frozen=True):
    keys: str
    title: str
    enabled: bool = True


class ShortcutGrid(GridPresenter):
    """A command with no key is left out."""

    def __init__(self, commands: Sequence[Shortcut]) -> None:
        self._shortcuts = [command for command in commands if command.keys]

    def columns(self) -> list[Column]:
        return [Column(width=116), Column(stretch=True)] * _ACROSS

    def row_count(self) -> int:
        return ceil(len(self._shortcuts) / _ACROSS)

    def cells(self, row: int) -> list[Cell]:
        cells = []
        for each in self._shortcuts[row :: self.row_count()]:
            cells.append(Cell(each.keys, bold=True, small=True))
            cells.append(Cell(each.title, tone="plain" if each.enabled else "muted", small=True))
        return cells

"""The keys of a command on each system, and the list that shows them."""

import sys
from collections.abc import Sequence
from math import ceil

from msgspec import Struct

from cyborg_gui.engine.dice import AZERTY_DIGITS
from cyborg_gui.ui.presenters.grid import Cell, Column, GridPresenter

ON_MACOS = sys.platform == "darwin"
"""There Qt reads Ctrl as Cmd."""
SECOND_KEYS = {
    "F1": "Ctrl+Shift+K",
    "Shift+F1": "Ctrl+Shift+L",
    **{f"F{number + 1}": f"Ctrl+{number}" for number in range(1, 10)},
    "F11": "Ctrl+Shift+J",
    "F12": "Ctrl+Shift+B",
    "Ctrl+M": "Ctrl+=",
    "Ctrl+Space": "Ctrl+Shift+W",
    "Ctrl+Shift+Space": "Ctrl+Shift+Y",
}
"""For each key that macOS keeps, or that needs Fn on a laptop. Both work on every system."""
_ACROSS = 3


def all_keys(key: str) -> list[str]:
    """Every key of the command that has this one. The first is the one that is shown."""
    if key.endswith("Return"):
        # Qt's French for Return reads as the backspace, while a Mac's Enter is the keypad's.
        enter = key.replace("Return", "Enter")
        return [key, enter] if ON_MACOS else [enter, key]
    second = SECOND_KEYS.get(key)
    if second is None:
        return [key, *_without_shift_on_azerty(key)]
    both = [second, key] if ON_MACOS else [key, second]
    return both + _without_shift_on_azerty(second)


def _without_shift_on_azerty(key: str) -> list[str]:
    """With the Shift that their digits need, Cmd+3, 4 and 5 would take a screenshot."""
    return [
        f"Ctrl+{chr(sign).upper()}"
        for sign, digit in AZERTY_DIGITS.items()
        if key == f"Ctrl+{chr(digit)}"
    ]


def for_this_keyboard(sentence: str) -> str:
    """For a sentence that names Ctrl+Z or Ctrl+click."""
    return sentence.replace("Ctrl+", "Cmd+") if ON_MACOS else sentence


class Shortcut(Struct, frozen=True):
    keys: str
    title: str
    enabled: bool = True


class ShortcutGrid(GridPresenter):
    """In columns that are read downwards. A command with no key is left out."""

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

"""A grid as a presenter describes it: columns, and rows of cells that the GM may edit."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

CellValue: TypeAlias = int | str | bool
Align: TypeAlias = Literal["left", "centre", "right"]


class NumberInput(Struct, frozen=True):
    value: int
    lowest: int
    highest: int
    zero: str = ""
    """Shown in place of the lowest value."""
    relative: bool = False
    """Whether ``+6`` and ``-4`` change the value, where they would replace it."""
    confirms: bool = False
    """Whether typing the value that it already shows is an edit too."""


class ChoiceInput(Struct, frozen=True):
    value: str
    options: Mapping[str, str]
    """Each value with its words."""


class TickInput(Struct, frozen=True):
    value: bool


class TextInput(Struct, frozen=True):
    value: str


CellInput: TypeAlias = NumberInput | ChoiceInput | TickInput | TextInput


class Cell(Struct, frozen=True):
    """With an ``input`` it can be edited, and its ``text`` stands after the input's box."""

    text: str = ""
    input: CellInput | None = None
    name: str = ""
    """What a screen reader calls it, such as “Véga, Health”."""
    tip: str = ""
    tone: str = "plain"
    bold: bool = False
    small: bool = False
    align: Align = "left"
    button: str = ""
    """The icon of a cell that is a button."""
    pressable: bool = False
    """Its text is a button."""
    gauge: float | None = None
    """A share from 0 to 1, drawn as a bar."""

    @property
    def is_button(self) -> bool:
        return self.pressable or bool(self.button)


class Column(Struct, frozen=True):
    title: str = ""
    width: int = 60
    """In pixels at the usual text size. A column that stretches is at least so wide."""
    stretch: bool = False
    align: Align = "left"
    wraps: bool = False
    """Its texts run over several lines. Every row is then measured, so keep such a grid short."""


class GridPresenter:
    """Rows are asked for only as they come into view, so a long grid opens at once."""

    def columns(self) -> Sequence[Column]:
        raise NotImplementedError

    def row_count(self) -> int:
        raise NotImplementedError

    def cells(self, row: int) -> Sequence[Cell]:
        """Those missing at the end of the row are blank."""
        raise NotImplementedError

    def edit(self, row: int, column: int, value: CellValue) -> None:
        """The GM changed a cell that has an input."""
        raise NotImplementedError

    def press(self, row: int, column: int) -> None:
        """The GM pressed a cell that is a button. One that opens a form is left to the view."""


class ShortGrid(GridPresenter):
    """A grid of a few rows, which are all worded at once."""

    rows: Sequence[Sequence[Cell]] = ()

    def row_count(self) -> int:
        return len(self.rows)

    def cells(self, row: int) -> Sequence[Cell]:
        return self.rows[row]

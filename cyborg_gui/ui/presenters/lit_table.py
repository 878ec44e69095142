"""A table of the book, and which of its cells are lit."""

from msgspec import Struct


class Lit(Struct, frozen=True):
    columns: tuple[str, ...]
    rows: tuple[str, ...]
    cells: tuple[tuple[str, ...], ...]
    """Row by row."""
    lit_columns: tuple[int, ...] = ()
    lit_cells: tuple[tuple[int, int], ...] = ()
    """Each is a column and a row."""
    note: str = ""
    head: float = 1
    """The width of the rows' heads, in cells."""

"""A random table as a file or a paste has it, before it is a record."""

import re
from typing import TypeAlias

from msgspec import Struct

from cyborg_gui.core.text import fold
from cyborg_gui.story.random_tables import TableRow
from cyborg_gui.story.table_ranges import die_in

Rows: TypeAlias = tuple[TableRow, ...]

_SAYS_TABLES = re.compile(r"\b(?:tables|table d|aleatoires?|random|generat(?:or|eur)s?)")
_LONGEST_INGREDIENT = 5
"""In words."""


class FoundTable(Struct, eq=False):
    die: str
    rows: Rows
    """Each holds the results of all its columns."""
    name: str = ""
    notes: str = ""
    columns: tuple[tuple[str, Rows], ...] = ()
    """Each with its head, if it has several."""
    is_sure: bool = False
    """Whether something says that it is rolled: a numbered list may be anything."""
    id: str = ""
    """Only in a file that we exported."""

    @property
    def has_ingredients(self) -> bool:
        """Whether its columns are full of a few words each, which could be rolled apart."""
        texts = [str(row.text) for _head, rows in self.columns for row in rows]
        is_full = all(head and len(rows) == len(self.rows) for head, rows in self.columns)
        has_words = all(len(text.split()) <= _LONGEST_INGREDIENT for text in texts)
        has_figures = any(text[0].isdigit() or die_in(text) for text in texts)
        return bool(texts) and is_full and has_words and not has_figures


def says_tables(title: str) -> bool:
    """Whether the name of a file or its heading announces random tables."""
    return bool(_SAYS_TABLES.search(fold(title)))

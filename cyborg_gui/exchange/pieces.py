"""The GM's own writing once it is split, and before it is made into records."""

from hashlib import blake2b
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from cyborg_gui.core.text import fold
from cyborg_gui.story.found_table import FoundTable
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import EntryKind, PartKind

PieceKind: TypeAlias = PartKind | EntryKind | Literal["background", "table", "columns", "text"]
"""Background is more of the mission's text for the GM alone. Columns make a random table each.

Text is a table that stays only in the scene or the entry where it was found.
"""

ENTRY_KINDS: tuple[EntryKind, ...] = get_args(EntryKind)
PART_KINDS: tuple[PartKind, ...] = get_args(PartKind)
TABLE_KINDS: tuple[PieceKind, ...] = ("table", "columns")

_MADE_BY_IMPORT = "in-"


class Piece(Struct, eq=False):
    """A file of a folder, or a section of a mission's file."""

    kind: PieceKind
    title: str
    body: str
    id: str = ""
    group: str = ""
    """The folder or the heading that it was found under."""
    path: str = ""
    aliases: tuple[str, ...] = ()
    file_names: tuple[str, ...] = ()
    picture: str = ""
    is_chosen: bool = False
    """Whether the GM set its kind, which was otherwise guessed."""
    entry: str = ""
    """The id of the notebook's entry, or of the first table, that it turned out to be."""
    table: FoundTable | None = None
    """What it reads as, if it is or may be taken for a random table."""
    tables: tuple[RandomTable, ...] = ()
    """Those that it turned out to be."""
    is_inner: bool = False
    """It is a table inside the text of its ``holder``, or else of the mission."""
    holder: "Piece | None" = None


class Notes(Struct):
    pieces: list[Piece]
    title: str | None = None
    """Of the mission. ``None`` if the pieces are only entries of the notebook."""
    background: str = ""
    links: list[str] | None = None
    """The names that its texts link to, once they have been looked for."""
    mission: str = ""
    """The id of the mission that it turned out to be."""
    is_of_tables: bool = False
    """There is then no mission, unless the GM takes a piece for a part of one."""

    @property
    def makes_a_mission(self) -> bool:
        has_parts = any(piece.kind in (*PART_KINDS, "background") for piece in self.pieces)
        return self.title is not None and (has_parts or not self.is_of_tables)


def stable_id(*words: object) -> str:
    """The same for the same words, so that what was imported is known again."""
    text = "\n".join(fold(str(word)) for word in words)
    return _MADE_BY_IMPORT + blake2b(text.encode(), digest_size=10).hexdigest()


def was_imported(id_: str) -> bool:
    return id_.startswith(_MADE_BY_IMPORT)

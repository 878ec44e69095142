"""The GM's own writing once it is split, and before it is made into records."""

from hashlib import blake2b
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from cyborg_gui.core.text import fold
from cyborg_gui.story.records import EntryKind, PartKind

PieceKind: TypeAlias = PartKind | EntryKind | Literal["background"]
"""Background is more of the mission's text for the GM alone."""

ENTRY_KINDS: tuple[EntryKind, ...] = get_args(EntryKind)
PART_KINDS: tuple[PartKind, ...] = get_args(PartKind)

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
    """The id of the notebook's entry that it turned out to be."""


class Notes(Struct):
    pieces: list[Piece]
    title: str | None = None
    """Of the mission. ``None`` if the pieces are only entries of the notebook."""
    background: str = ""
    links: list[str] | None = None
    """The names that its texts link to, once they have been looked for."""
    mission: str = ""
    """The id of the mission that it turned out to be."""


def stable_id(*words: object) -> str:
    """The same for the same words, so that what was imported is known again."""
    text = "\n".join(fold(str(word)) for word in words)
    return _MADE_BY_IMPORT + blake2b(text.encode(), digest_size=10).hexdigest()


def was_imported(id_: str) -> bool:
    return id_.startswith(_MADE_BY_IMPORT)

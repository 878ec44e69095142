"""The exact records that travel with an export, beside the Markdown that shows them.

Markdown shows one language, and links as Obsidian wants them. On the way back, whatever still reads
as it was shown is taken from the exact records, and whatever was edited from the Markdown.
"""

import re
import zlib
from base64 import b64decode, encodebytes

import msgspec
from msgspec import Raw, Struct

from cyborg_gui.exchange.files import MOST_BYTES
from cyborg_gui.exchange.notes.page import Page
from cyborg_gui.exchange.pieces import ENTRY_KINDS

_COMMENT = re.compile(r"^<!-- cyborg-gm data\s([\w+/=\s]*)--> *$", re.MULTILINE)


class Carried(Struct):
    game: str
    language: str
    pages: dict[str, Page]
    """As they were written, by ``page_key``."""
    links: dict[str, str]
    """What the GM had typed, for each link that was made for Obsidian."""
    names: dict[str, str]
    """The name that each file or heading stands for."""
    records: Raw
    """Our usual JSON, without its pictures."""


def page_key(kind: str, id_: str) -> str:
    """A part may have the same id as an entry."""
    if kind == "mission":
        return kind
    if kind == "table":
        return f"table {id_}"
    return f"entry {id_}" if kind in ENTRY_KINDS else f"part {id_}"


def as_comment(carried: Carried) -> str:
    packed = encodebytes(zlib.compress(msgspec.json.encode(carried))).decode()
    return f"<!-- cyborg-gm data\n{packed}-->"


def decoded(content: bytes) -> Carried | None:
    """``None`` if it is damaged: the Markdown can still be read without it."""
    try:
        return msgspec.json.decode(content, type=Carried)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None


def taken_from(text: str) -> tuple[str, Carried | None]:
    """The text without its comment, and what that held."""
    found = _COMMENT.search(text)
    if not found:
        return text, None
    try:
        content = zlib.decompressobj().decompress(b64decode(found[1]), MOST_BYTES)
    except (ValueError, zlib.error):
        content = b""
    return text[: found.start()] + text[found.end() :], decoded(content)

"""A text made of headings, paragraphs and tables, before it becomes paper or Markdown."""

import re
from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.core.text import without_controls


class Heading(Struct, frozen=True):
    text: str
    level: Literal[1, 2, 3] = 2


class Paragraph(Struct, frozen=True):
    """``secret`` text is marked as such; it is never in a players' edition to begin with."""

    text: str
    look: Literal["plain", "item", "strong item", "secret", "large"] = "plain"


class Table(Struct, frozen=True):
    """With no heads, each row is a paragraph."""

    title: str
    heads: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    note: str = ""

    @property
    def wide(self) -> bool:
        """Whether it needs the whole width of a page."""
        return len(self.heads) > 12


class Picture(Struct, frozen=True):
    content: bytes


Block: TypeAlias = Heading | Paragraph | Table | Picture


def table(
    title: str, heads: Iterable[str], rows: Iterable[Iterable[object]], note: str = ""
) -> Table:
    """A table whose cells may be numbers."""
    return Table(title, tuple(heads), tuple(tuple(map(str, row)) for row in rows), note)


def prose(title: str, lines: Iterable[str]) -> Table:
    """Paragraphs under a title, where a table is expected."""
    return table(title, (), ([line] for line in lines))


def _literal(text: str) -> str:
    """Markdown that reads back as this very text, on one line."""
    lines = (
        re.sub(r"[\\`*_\[\]<>|#&~$]", r"\\\g<0>", line.strip())
        for line in without_controls(text).strip().splitlines()
    )
    return re.sub(r"^(\d*)([-+=]|(?<=\d)[.)])", r"\1\\\2", "<br>".join(lines))


def as_markdown(blocks: Iterable[Block]) -> str:
    looks = {"item": "- {}\n", "strong item": "- **{}**\n", "secret": "\n> {}\n\n"}
    written = []
    for block in blocks:
        if isinstance(block, Heading):
            written.append(f"\n{'#' * block.level} {_literal(block.text)}\n\n")
        elif isinstance(block, Paragraph):
            written.append(looks.get(block.look, "\n{}\n\n").format(_literal(block.text)))
        elif isinstance(block, Table):
            heads, *rows = (" | ".join(map(_literal, row)) for row in (block.heads, *block.rows))
            lines = (heads, " | ".join(["---"] * len(block.heads)), *rows)
            written.append(f"\n### {_literal(block.title)}\n\n" if block.title else "\n")
            written += [*(f"| {line} |\n" for line in lines), "\n"]
    return re.sub(r"\n{3,}", "\n\n", "".join(written)).strip() + "\n"

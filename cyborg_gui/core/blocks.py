"""A text made of headings, paragraphs and tables, before it becomes paper or Markdown."""

import re
from collections.abc import Callable, Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.core.markdown.model import TextBlock
from cyborg_gui.core.text import without_controls


class Heading(Struct, frozen=True):
    text: str
    level: Literal[1, 2, 3] = 2


class Paragraph(Struct, frozen=True):
    """Plain words. ``secret`` ones are marked as such; they are never in a players' edition."""

    text: str
    look: Literal["plain", "item", "strong item", "secret", "caption", "label"] = "plain"
    """A caption or a label stays on the page of what follows it."""
    lead: str = ""
    """Words in bold that open it."""


class Writing(Struct, frozen=True):
    """A text of the GM's, in Markdown."""

    source: str
    look: Literal["plain", "secret", "aloud", "large"] = "plain"
    lead: str = ""
    styled: tuple[TextBlock, ...] = ()
    """How paper sets it, if that is more than its source says."""


class Table(Struct, frozen=True):
    """With no heads, each row is a paragraph."""

    title: str
    heads: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    note: str = ""
    ends_in_writing: bool = False
    """Whether its last column is the GM's Markdown."""
    hint: str = ""
    """What the program lets the GM do about it. It follows the note on screen, never on paper."""
    on_paper: bool = True
    """False for a table that is only about the program."""

    @property
    def screen_note(self) -> str:
        return f"{self.note} {self.hint}".strip()

    @property
    def wide(self) -> bool:
        """Whether it needs the whole width of a page."""
        return len(self.heads) > 12


class Picture(Struct, frozen=True):
    content: bytes
    small: bool = False
    """Beside the margin, as a portrait, instead of across the page."""


Block: TypeAlias = Heading | Paragraph | Writing | Table | Picture


def table(
    title: str,
    heads: Iterable[str],
    rows: Iterable[Iterable[object]],
    note: str = "",
    hint: str = "",
) -> Table:
    """A table whose cells may be numbers."""
    cells = tuple(tuple(map(str, row)) for row in rows)
    return Table(title, tuple(heads), cells, note, hint=hint)


def prose(title: str, lines: Iterable[str], hint: str = "") -> Table:
    """Paragraphs under a title, where a table is expected."""
    return table(title, (), ([line] for line in lines), hint=hint)


def _literal(text: str) -> str:
    """Markdown that reads back as this very text, on one line."""
    lines = (
        re.sub(r"[\\`*_\[\]<>|#&~$]", r"\\\g<0>", line.strip())
        for line in without_controls(text).strip().splitlines()
    )
    return re.sub(r"^(\d*)([-+=]|(?<=\d)[.)])", r"\1\\\2", "<br>".join(lines))


def as_markdown(blocks: Iterable[Block]) -> str:
    """The GM's writing stays Markdown. All else reads back as the very same words."""
    from cyborg_gui.core.markdown.embedding import as_cell, embedded, opens_with_words

    looks = {
        "item": "- {}",
        "strong item": "- **{}**",
        "secret": "> {}",
        "caption": "*{}*",
        "label": "**{}**",
    }
    written: list[str] = []
    level = 0
    in_a_list = False
    for block in blocks:
        is_item = isinstance(block, Paragraph) and "item" in block.look
        written.append("\n" if is_item and in_a_list else "\n\n")
        in_a_list = is_item
        if isinstance(block, Heading):
            level = block.level
            written.append(f"{'#' * level} {_literal(block.text)}")
        elif isinstance(block, Paragraph):
            words = f"{_bold(block.lead)} {_literal(block.text)}".strip()
            written.append(looks.get(block.look, "{}").format(words))
        elif isinstance(block, Writing):
            joint = " " if opens_with_words(block.source) else "\n\n"
            words = joint.join(filter(None, (_bold(block.lead), embedded(block.source, level))))
            written.append(_quoted(words) if block.look in ("secret", "aloud") else words)
        elif isinstance(block, Table):
            written.append(_table(block, as_cell if block.ends_in_writing else _literal))
    return "".join(written).strip() + "\n"


def _bold(text: str) -> str:
    return text and f"**{_literal(text)}**"


def _quoted(source: str) -> str:
    return "\n".join(f"> {line}" if line else ">" for line in source.split("\n"))


def _table(block: Table, last_cell: Callable[[str], str]) -> str:
    rows = [
        [*map(_literal, block.heads)],
        ["---"] * len(block.heads),
        *([*map(_literal, row[:-1]), last_cell(row[-1])] for row in block.rows),
    ]
    title = f"### {_literal(block.title)}\n\n" if block.title else ""
    return title + "\n".join(f"| {' | '.join(row)} |" for row in rows)

"""A parsed text: a flat list of blocks, each made of styled runs."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.core.markdown.links import Link

BlockKind: TypeAlias = Literal["paragraph", "heading", "code", "rule", "table", "picture"]
TO_DO = "☐"
DONE = "☑"
"""The markers of a task."""


class Run(Struct, frozen=True):
    """Words of one style. A line break is a newline in its text."""

    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False
    code: bool = False
    link: Link | None = None
    highlighted: bool = False
    comment: bool = False
    """The players are never given it."""


Runs: TypeAlias = tuple[Run, ...]


class TextBlock(Struct, frozen=True):
    kind: BlockKind
    runs: Runs = ()
    """Of a picture, the words that stand for it."""
    level: int = 0
    """Of a heading, from 1 to 6."""
    quoted: int = 0
    """How many block quotes it lies in."""
    depth: int = 0
    """How many lists it lies in."""
    marker: str = ""
    """The bullet, the number or the box, on the first block of an item."""
    rows: tuple[tuple[Runs, ...], ...] = ()
    """Of a table, its heads first."""
    picture: str = ""
    """The id of a picture of the campaign."""
    lines: tuple[int, int] = (0, 0)
    """Where it stands in the source: its first line and the one after its last, from 0."""
    secret: bool = False
    """It lies in a quote that is for the GM alone."""

    @property
    def is_comment(self) -> bool:
        return bool(self.runs) and all(run.comment for run in self.runs)

    @property
    def is_plain_paragraph(self) -> bool:
        """In no list and no quote."""
        return self.kind == "paragraph" and not (self.depth or self.quoted)


def words_of(runs: Iterable[Run]) -> str:
    return "".join(run.text for run in runs)


def runs_in(blocks: Iterable[TextBlock]) -> Iterator[Run]:
    """Every run, those of tables included."""
    for block in blocks:
        yield from block.runs
        for row in block.rows:
            for cell in row:
                yield from cell


def plain_text(blocks: Iterable[TextBlock]) -> str:
    """The words without their styles, where there is no room for those."""
    lines = []
    for block in blocks:
        if block.runs:
            lines.append(f"{block.marker} {words_of(block.runs)}".strip())
        lines += [" · ".join(map(words_of, row)) for row in block.rows]
    return "\n".join(lines)

"""The GM's Markdown as lines of a given width, for a page, a sheet or a card to draw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple

from cyborg_gui.core.markdown.model import Run, Runs, TextBlock
from cyborg_gui.printing.document import Document
from cyborg_gui.printing.lettering import Stretch, Style, emphasised, width, wrap_styled

PAD = 3
"""On each side of a table's cell."""
SHORT_TABLE = 8
"""A table of no more lines is kept on one page."""
_QUOTE = 10
_ITEM = 13
_SHADE = 0.94
_HEADING_SCALES = {1: 1.25, 2: 1.12}


class Piece(NamedTuple):
    x: float
    text: str
    style: Style


@dataclass
class Line:
    """Distances are from its own top left."""

    height: float
    pieces: Sequence[Piece] = ()
    gap: float = 0
    """Under it."""
    left: float = 0
    """Where its shade, its rule or its picture begins."""
    bars: int = 0
    """How many quotes it lies in."""
    shaded: bool = False
    ruled: bool = False
    picture: bytes | None = None
    keeps_next: bool = False
    """It must not be the last of a page."""
    heads: Sequence["Line"] = ()
    """Those of its table, to repeat if it is the first of a page."""
    after_blank: bool = False
    """It begins a paragraph that follows another."""


def plain(text: str, bold: bool = False) -> TextBlock:
    """Words that are not Markdown."""
    return TextBlock("paragraph", (Run(text, bold),))


def led_by(lead: str, blocks: Sequence[TextBlock], bold: bool = True) -> list[TextBlock]:
    """``lead`` opens the first paragraph, or stands above anything else."""
    if not lead:
        return list(blocks)
    first = blocks[0] if blocks else None
    if first and first.is_plain_paragraph:
        return [TextBlock("paragraph", (Run(f"{lead} ", bold), *first.runs)), *blocks[1:]]
    return [plain(lead, bold), *blocks]


def share_width(asked: Sequence[float], room: float, weights: Sequence[float] = ()) -> list[float]:
    """Narrow columns get what they ask for, and the wide ones share the rest, by their weights."""
    weights = weights or [1] * len(asked)
    given = [0.0] * len(asked)
    left = room
    order = sorted(range(len(asked)), key=lambda index: asked[index] / weights[index])
    for done, index in enumerate(order):
        share = weights[index] / sum(weights[each] for each in order[done:])
        given[index] = min(asked[index], left * share)
        left -= given[index]
    return [each + left / len(given) for each in given]


@dataclass(frozen=True)
class Typesetter:
    page: Document
    style: Style
    room: float
    tallest_picture: float
    gap: float = 5
    """Between two paragraphs."""

    def lines(self, blocks: Sequence[TextBlock]) -> list[Line]:
        lines: list[Line] = []
        before = None
        for block in blocks:
            # However deep its quotes and lists go, half of the width is left for words.
            left = min(block.quoted * _QUOTE + block.depth * _ITEM, self.room / 2)
            made = list(self._block(block, left)) or [Line(self.style.leading)]
            for line in made:
                line.left = left
                line.shaded = line.shaded or block.secret
                line.bars = min(block.quoted, int(left // _QUOTE))
            if block.marker:
                x = max(0, left - 4 - width(block.marker, self.style))
                made[0].pieces = [Piece(x, block.marker, self.style), *made[0].pieces]
            made[-1].gap = self.gap / 2 if block.kind == "heading" else self.gap
            if before and before.depth and block.depth:
                lines[-1].gap = self.gap / 4
            made[0].after_blank = bool(before and _is_set_off(before, block))
            lines += made
            before = block
        return lines

    def _block(self, block: TextBlock, left: float) -> Iterator[Line]:
        style = self.style
        if block.kind == "rule":
            yield Line(style.size / 2, ruled=True)
        elif block.kind == "table":
            yield from self._table(block.rows, left)
        elif block.kind == "picture" and (picture := self.page.stored_picture(block.picture)):
            natural = (self.room - left) * self.page.proportions(picture)
            yield Line(min(natural, self.tallest_picture), picture=picture)
        elif block.kind == "code":
            source = Stretch(
                block.runs[0].text.expandtabs(4), replace(style, size=style.size - 0.5)
            )
            for stretches in wrap_styled([source], self.room - left - 2 * PAD):
                yield Line(style.leading, _placed(stretches, left + PAD), shaded=True)
        else:
            is_heading = block.kind == "heading"
            scale = _HEADING_SCALES.get(block.level, 1)
            style = replace(style, size=style.size * scale)
            style = emphasised(style, bold=is_heading, italic=block.level > 3)
            for stretches in wrap_styled(_stretches(block.runs, style), self.room - left):
                yield Line(style.leading, _placed(stretches, left), keeps_next=is_heading)

    def _table(self, rows: Sequence[Sequence[Runs]], left: float) -> Iterator[Line]:
        style = replace(self.style, size=self.style.size * 0.92)
        cells = [
            [_stretches(cell, emphasised(style, bold=not index)) for cell in row]
            for index, row in enumerate(rows)
        ]
        asked = [
            max(sum(width(*stretch) for stretch in cell) for cell in column) + 2 * PAD + 1
            for column in zip(*cells, strict=True)
        ]
        stretch = max(1, (self.room - left) / sum(asked))
        widths = share_width([each * stretch for each in asked], self.room - left)
        heads: list[Line] = []
        lines: list[Line] = []
        for index, row in enumerate(cells):
            wrapped = [wrap_styled(c, room - 2 * PAD) for c, room in zip(row, widths, strict=True)]
            made = []
            for across in zip_longest(*wrapped):
                starts = (left + sum(widths[:column]) + PAD for column in range(len(widths)))
                placed = (_placed(each or (), x) for each, x in zip(across, starts, strict=True))
                pieces = [piece for cell in placed for piece in cell]
                made.append(Line(style.leading + 2, pieces, shaded=index % 2 == 1, heads=heads))
            if index == 0:
                heads = made = [replace(line, keeps_next=True, heads=()) for line in made]
            lines += made
        # A long one leaves two lines at least on each side of a break.
        kept = lines[:-1] if len(lines) <= SHORT_TABLE else [*lines[: len(heads) + 1], lines[-2]]
        for line in kept:
            line.keeps_next = True
        yield from lines


def _is_set_off(before: TextBlock, block: TextBlock) -> bool:
    """Whether the GM left a blank line between two paragraphs."""
    return all(each.is_plain_paragraph and each.lines[1] for each in (before, block))


def _stretches(runs: Runs, style: Style) -> list[Stretch]:
    return [
        Stretch(
            run.text,
            replace(
                emphasised(style, run.bold, run.italic or run.comment),
                struck=run.struck,
                shaded=run.code or run.highlighted or run.comment,
            ),
        )
        for run in runs
    ]


def _placed(stretches: Sequence[Stretch], x: float) -> list[Piece]:
    pieces = []
    for text, style in stretches:
        pieces.append(Piece(x, text, style))
        x += width(text, style)
    return pieces


def draw_line(page: Document, x: float, top: float, room: float, line: Line) -> None:
    """``room`` is the width that it was set for."""
    for bar in range(line.bars):
        at = x + bar * _QUOTE + 3
        page.shape([(at, top), (at, top + line.height)], 0.7, 1.2)
    if line.shaded:
        page.box(x + line.left, top, room - line.left, line.height, _SHADE, 0, fill=_SHADE)
    if line.ruled:
        page.rule(x + line.left, top + line.height / 2, room - line.left, 0.3, 0.5)
    if line.picture:
        wide = min(room - line.left, line.height / page.proportions(line.picture))
        page.picture(line.picture, x + line.left, top, wide, line.height)
    for left, text, style in line.pieces:
        baseline = top + style.size + min(1, (line.height - style.leading) / 2)
        if style.shaded:
            tall = style.size * 1.15
            page.box(x + left, baseline - tall * 0.78, width(text, style), tall, 0.9, 0, fill=0.9)
        page.text(x + left, baseline, text, style)
        if style.struck:
            page.rule(x + left, baseline - style.size * 0.28, width(text, style), 0, 0.5)

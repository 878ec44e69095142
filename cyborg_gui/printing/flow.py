"""Headings, paragraphs, tables and pictures, flowing down columns and over pages."""

from collections.abc import Iterable, Iterator, Sequence

from cyborg_gui.core.blocks import Block, Heading, Paragraph, Picture, Table
from cyborg_gui.printing.document import HEADING, Document
from cyborg_gui.printing.lettering import BOLD, REGULAR, TITLE, Style, width, wrap

_PAD = 3
_WITH_HEADING = 44
"""What must fit under a heading, so that none is left at the foot of a page."""


def pour(page: Document, blocks: Iterable[Block], size: float = 9.5) -> Iterator[None]:
    """Yields after each block, so that a long job can be watched and stopped."""
    for block in blocks:
        if isinstance(block, Heading):
            _heading(page, block)
        elif isinstance(block, Paragraph):
            _paragraph(page, block, size)
        elif isinstance(block, Picture):
            natural = page.width * page.proportions(block.content)
            height = min(natural, (page.bottom - page.top) * 0.7)
            page.need(height)
            page.picture(block.content, page.left, page.y, page.width, height)
            page.y += height + 8
        else:
            draw_table(page, block, size - 1)
        yield


def _heading(page: Document, heading: Heading) -> None:
    style = {1: Style(TITLE, 24), 2: Style(TITLE, 14), 3: Style(BOLD, 10)}[heading.level]
    if page.y > page.top + 30:  # No gap above the first heading of a page.
        page.y += 7
    for line in wrap(heading.text, style, page.width):
        page.need(style.leading + 5 + _WITH_HEADING)
        page.y = page.lines(page.left, page.y, [line], style)
    if heading.level < 3:
        page.rule(page.left, page.y, page.width, 0, 1.4 / heading.level)
    page.y += 5 if heading.level < 3 else 2


def _paragraph(page: Document, paragraph: Paragraph, size: float) -> None:
    look = paragraph.look
    style = Style(
        BOLD if look == "strong item" else REGULAR, size * (1.5 if look == "large" else 1)
    )
    indent = 0 if look in ("plain", "large") else 10
    for index, line in enumerate(wrap(paragraph.text, style, page.width - indent)):
        page.need(style.leading)
        if look == "secret":
            page.shape([(page.left + 3, page.y), (page.left + 3, page.y + style.leading)], 0.5, 2)
        elif indent and not index:
            page.text(page.left + 1, page.y + size, "›", style)
        page.y = page.lines(page.left + indent, page.y, [line], style)
    page.y += 1.5 if "item" in look else 5


def _widths(table: Table, style: Style, room: float) -> list[float]:
    """Narrow columns get what they ask for, and the wide ones share the rest."""
    lines = [table.heads, *table.rows] if table.heads else table.rows
    bold = Style(BOLD, style.size)
    asked = [
        max(width(part, bold) for cell in cells for part in cell.split("\n")) + 2 * _PAD + 1
        for cells in zip(*lines, strict=True)
    ]
    given = [0.0] * len(asked)
    left = room
    for done, index in enumerate(sorted(range(len(asked)), key=asked.__getitem__)):
        given[index] = min(asked[index], left / (len(asked) - done))
        left -= given[index]
    return [each + left / len(given) for each in given]


def table_height(table: Table, size: float, room: float) -> float:
    style = Style(size=size)
    widths = _widths(table, style, room)
    lines = sum(_depth(_cells(row, widths, style)) for row in (table.heads, *table.rows) if row)
    note = len(wrap(table.note, Style(size=size - 1), room))
    title = HEADING if table.title else 0
    return title + (lines + note) * style.leading + _PAD * (len(table.rows) + 3)


def _cells(row: Sequence[str], widths: Sequence[float], style: Style) -> list[list[str]]:
    return [wrap(cell, style, room - 2 * _PAD) for cell, room in zip(row, widths, strict=True)]


def _depth(cells: Sequence[Sequence[str]]) -> int:
    """How many lines a row takes."""
    return max(1, *map(len, cells))


def draw_table(page: Document, table: Table, size: float) -> None:
    """A short table is kept in one piece; a long one repeats its heads."""
    if not table.rows:
        return
    style = Style(size=size)
    bold = Style(BOLD, size)
    widths = _widths(table, style, page.width)
    height = table_height(table, size, page.width)
    if table.title:
        page.need(height if height < 200 else 70)
        page.section(table.title)
        page.y += HEADING - 1

    def draw_row(row: Sequence[str], face: Style, shaded: bool) -> None:
        cells = _cells(row, widths, face)
        if page.need(min(_depth(cells), 8) * face.leading + _PAD) and face is style and table.heads:
            draw_row(table.heads, bold, False)
        for depth in range(_depth(cells)):
            page.need(face.leading + _PAD)
            above = _PAD / 2 if depth == 0 else 0
            below = _PAD / 2 if depth == _depth(cells) - 1 else 0
            tall = above + face.leading + below
            if shaded:
                page.box(page.left, page.y, page.width, tall, 0.95, 0, fill=0.95)
            x = page.left
            for lines, room in zip(cells, widths, strict=True):
                if depth < len(lines):
                    page.text(
                        x + (room / 2 if table.wide else _PAD),
                        page.y + above + size * 0.95,
                        lines[depth],
                        face,
                        "centre" if table.wide else "left",
                    )
                x += room
            page.y += tall

    if table.heads:
        draw_row(table.heads, bold, False)
    for index, row in enumerate(table.rows):
        draw_row(row, style, index % 2 == 0)
    page.y += 2
    if table.note:
        _paragraph(page, Paragraph(table.note), size - 1)
    page.y += 4

"""Tables on paper: the widths of their columns, their height, and their place on a panel."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from cyborg_gui.core.blocks import Table
from cyborg_gui.printing.document import HEADING, RUNNING_HEAD, Document
from cyborg_gui.printing.lettering import BOLD, Style, width, wrap
from cyborg_gui.printing.typesetting import PAD, share_width

_LOOK_AHEAD = 5
"""How far down the list a table may come from, to fill the foot of a column."""


def _widths(table: Table, style: Style, room: float) -> list[float]:
    """Each column has room for its longest word. The fullest ones get most of the rest."""
    lines = [table.heads, *table.rows] if table.heads else table.rows
    bold = Style(BOLD, style.size)

    def widest(texts: Iterable[str]) -> float:
        return max(width(text, bold) for text in texts) + 2 * PAD + 1

    least = []
    more = []
    weights = []
    for cells in zip(*lines, strict=True):
        parts = [part for cell in cells for part in cell.split("\n")]
        least.append(widest(word for part in parts for word in part.split(" ")))
        more.append(widest(parts) - least[-1])
        weights.append(fmean(widest(cell.split("\n")) for cell in cells))
    if sum(least) > room:
        return share_width(least, room)
    shares = share_width(more, room - sum(least), weights)
    return [word + share for word, share in zip(least, shares, strict=True)]


def table_height(table: Table, size: float, room: float) -> float:
    style = Style(size=size)
    widths = _widths(table, style, room)
    lines = sum(_depth(_cells(row, widths, style)) for row in (table.heads, *table.rows) if row)
    note = len(wrap(table.note, Style(size=size - 1), room))
    title = HEADING if table.title else 0
    return title + (lines + note) * style.leading + PAD * (len(table.rows) + 3)


def _cells(row: Sequence[str], widths: Sequence[float], style: Style) -> list[list[str]]:
    return [wrap(cell, style, room - 2 * PAD) for cell, room in zip(row, widths, strict=True)]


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
        if page.need(min(_depth(cells), 8) * face.leading + PAD) and face is style and table.heads:
            draw_row(table.heads, bold, False)
        for depth in range(_depth(cells)):
            page.need(face.leading + PAD)
            above = PAD / 2 if depth == 0 else 0
            below = PAD / 2 if depth == _depth(cells) - 1 else 0
            tall = above + face.leading + below
            if shaded:
                page.box(page.left, page.y, page.width, tall, 0.95, 0, fill=0.95)
            x = page.left
            for lines, room in zip(cells, widths, strict=True):
                if depth < len(lines):
                    page.text(
                        x + (room / 2 if table.wide else PAD),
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
        small = Style(size=size - 1)
        for line in wrap(table.note, small, page.width):
            page.need(small.leading)
            page.y = page.lines(page.left, page.y, [line], small)
        page.y += 5
    page.y += 4


def draw_panels(page: Document, tables: Iterable[Table], size: float) -> Iterator[None]:
    """Down the columns, each in one piece unless it is taller than a column."""
    waiting = {each: table_height(each, size, page.width) for each in tables if each.rows}
    while waiting:
        coming = list(waiting)[:_LOOK_AHEAD]
        fitting = (each for each in coming if page.y + waiting[each] <= page.bottom)
        table = next(fitting, coming[0])
        height = waiting.pop(table)
        if height <= page.bottom - page.top - RUNNING_HEAD:
            while page.need(height):  # The columns under a wide table are shorter.
                pass
        draw_table(page, table, size)
        yield

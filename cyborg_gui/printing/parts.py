"""Parts that the sheets of any game are made of."""

from collections.abc import Collection, Sequence

from cyborg_gui.core import silhouette
from cyborg_gui.core.text import number
from cyborg_gui.printing.document import GUTTER, HEADING, Document
from cyborg_gui.printing.lettering import BOLD, REGULAR, Style, wrap

_RULED = 12.5


def body_outline(
    page: Document, x: float, top: float, height: float, hurt: Collection[str]
) -> None:
    scale = height / silhouette.HEIGHT
    for part, outline in silhouette.PARTS.items():
        points = [(x + px * scale, top + py * scale) for px, py in outline]
        page.shape(points, weight=0.7, fill=0.8 if part in hurt else None)


def track(page: Document, highest: int, lowest: int, current: int, per_row: int = 30) -> None:
    """Numbered boxes counting down, filled out to whole rows. Those lost are struck."""
    width, height = page.width / per_row, 13.5
    for row_start in range(highest, lowest - 1, -per_row):
        page.need(height)
        for column, value in enumerate(range(row_start, row_start - per_row, -1)):
            x = page.left + column * width
            page.box(x, page.y, width, height, 0.35, 0.35, fill=0.92 if value <= 0 else None)
            if value == 0:
                page.box(x, page.y, width, height, weight=1.3)
            if value > current:
                page.shape([(x, page.y + height), (x + width, page.y)], 0.35)
            style = Style(BOLD if value % 5 == 0 else REGULAR, 6.8, 0 if value % 5 == 0 else 0.3)
            page.text(x + width / 2, page.y + 9.3, number(value), style, "centre")
        page.y += height


def writing_space(
    page: Document, columns: Sequence[tuple[str, str]], fill_page: bool = True
) -> None:
    """Titled texts side by side on ruled lines, flowing over as many pages as they need.

    The lines go on to the foot of the last page, for a pencil; they never start a page.
    """
    style = Style()
    room = (page.width - GUTTER * (len(columns) - 1)) / len(columns)
    texts = [wrap(text, style, room) for _title, text in columns]
    xs = [page.left + index * (room + GUTTER) for index in range(len(columns))]
    written, row = max(map(len, texts)), 0
    while row < written or (fill_page and page.y + _RULED + HEADING * (row == 0) <= page.bottom):
        if page.need(_RULED + HEADING * (row == 0)) or row == 0:
            for x, (title, _text) in zip(xs, columns, strict=True):
                page.heading(x, page.y, room, title)
            page.y += HEADING - 2
        page.y += _RULED
        for x, lines in zip(xs, texts, strict=True):
            page.rule(x, page.y, room)
            if row < len(lines):
                page.text(x + 1, page.y - 3, lines[row], style)
        row += 1

"""Parts that the sheets of any game are made of."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count
from typing import TypeVar

from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.model import TextBlock
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import number
from cyborg_gui.engine import silhouette
from cyborg_gui.engine.people import BaseCharacter, Person
from cyborg_gui.printing.document import GUTTER, HEADING, Align, Document
from cyborg_gui.printing.lettering import BOLD, REGULAR, TITLE, Style, width, wrap
from cyborg_gui.printing.typesetting import Line, Typesetter, draw_line, plain

CAPTION = Style(size=6.3, grey=0.3)
GAP = 5
"""Between two sections of a sheet."""
_RULED = 12.5
_PICTURE_ROWS = 5
_BLANK = Line(0)

T = TypeVar("T")


def unless_blank(character: Person, text: str) -> str:
    """Nothing on a blank sheet, whose character has no id."""
    return text if character.id else ""


def masthead(
    page: Document,
    game: str,
    character: BaseCharacter,
    portrait: bytes | None,
    badge: tuple[str, str],
    field: tuple[str, str],
    height: float = 104,
) -> float:
    """The portrait, the names, a number on a shield, and one ``field`` beside the player's.

    Under its 62 points there is room beside the portrait; this gives where that begins.
    """
    top = page.y
    side = min(height * 0.827, 104)
    fields = (_("Player"), character.player), field
    if portrait:
        page.picture(portrait, page.left + 3, top + 3, side - 6, height - 6)
    else:
        page.text(page.left + side / 2, top + height - 6, _("Portrait").upper(), CAPTION, "centre")
    page.box(page.left, top, side, height, weight=1.1, bevel=0 if portrait else 9)
    x = page.left + side + 12
    room = page.right - x - 62
    page.text(x, top + 9, game, Style(TITLE, 10.5, 0.3))
    page.cell(x, top + 36, local(character.name), Style(TITLE, 29), room - 2)
    page.rule(x, top + 42, room, 0, 1.4)
    shield = [(-50, 0), (0, 0), (0, 38), (-25, 55), (-50, 38)]
    page.shape([(page.right + dx, top + dy) for dx, dy in shield], weight=1.1)
    page.text(page.right - 25, top + 11, badge[0].upper(), CAPTION, "centre")
    page.text(page.right - 25, top + 37, badge[1], Style(TITLE, 26), "centre")
    for index, (label, value) in enumerate(fields):
        left = x + index * room / len(fields)
        used = max(26, width(label.upper(), CAPTION)) + 6
        page.text(left, top + 55, label.upper(), CAPTION)
        page.cell(left + used, top + 55, value, Style(BOLD, 10), room / len(fields) - used - 8)
        page.rule(left + used - 2, top + 57.5, room / len(fields) - used - 4)
    page.y = top + height + 5
    return x


def stat_boxes(
    page: Document, x: float, stats: Sequence[tuple[str, str]], notes: Sequence[str] = ()
) -> None:
    """In the room that ``masthead`` has just left. Each may have a small note in its corner."""
    top = page.y - 45
    step = (page.right - x + 5) / len(stats)
    for index, (label, value) in enumerate(stats):
        page.box(x + index * step, top, step - 5, 40, weight=0.7, bevel=6)
        middle = x + index * step + (step - 5) / 2
        page.text(middle, top + 10, label.upper(), CAPTION, "centre")
        page.text(middle, top + 33, value, Style(TITLE, 23), "centre")
    for index, note in enumerate(notes):
        page.text(x + index * step + 4, top + 36, note, CAPTION)


def marked_list(
    page: Document,
    lines: Sequence[tuple[str, str, str, bool | None]],
    columns: int,
    room: float,
    tall: float,
    size: float,
) -> None:
    """Skills down columns: each a name, a small note, a score, and its mark if it has a box."""
    wide = (room + GUTTER) / columns - GUTTER
    rows = math.ceil(len(lines) / columns)
    small = Style(size=5.6, grey=0.38)
    scores = max(12, *(width(score, Style(BOLD, size)) for _name, _note, score, _mark in lines)) + 4
    if lines[0][2].endswith("%"):  # Room to write a percentage on a blank sheet.
        scores = max(scores, 29)
    for row in range(rows):
        page.need(tall)
        page.y += tall
        for index, (name, note, score, marked) in enumerate(lines[row::rows]):
            x = page.left + index * (wide + GUTTER)
            style = Style(BOLD if marked else REGULAR, size)
            indent = 0 if marked is None else 10
            if indent:
                page.box(x + 0.5, page.y - 8.3, 5.2, 5.2, fill=0 if marked else None, weight=0.4)
            name_room = wide - indent - 1 - scores - width(note, small)
            page.cell(x + indent, page.y - 3, name, style, name_room)
            page.text(x + wide - scores, page.y - 3.2, note, small, "right")
            page.text(x + wide, page.y - 3, score, style, "right")
            page.rule(x, page.y, wide)
    page.y += GAP


def weapon_rows(
    page: Document,
    weapons: Sequence[T],
    spare: int,
    tall: float,
    remark: str,
    heads: Sequence[tuple[float, str, Style, Align]],
    title: str = "",
) -> Iterator[T | None]:
    """Rules a table of weapons, and gives each when ``page.y`` is at the top of its row.

    ``None`` stands for each ``spare`` row, left for a pencil. Each page repeats the ``heads``.
    """
    for index, weapon in enumerate([*weapons, *(None for _row in range(spare))]):
        heading = HEADING + 8
        if page.need(tall + 9 + (0 if index else heading)) or index == 0:
            page.section(title or _("Weapons"), remark)
            page.y += heading
            for x, head, style, align in heads:
                page.text(x, page.y - 2.5, head, style, align)
            page.rule(page.left, page.y, page.width)
        yield weapon
        page.y += tall
        page.rule(page.left, page.y, page.width)


def reminder_columns(
    page: Document, columns: Sequence[tuple[str, Sequence[str], float, bool]]
) -> None:
    """Small print: each a title, its paragraphs, its share of the width, and if it is numbered."""
    style = Style(size=7.2)
    room = page.width - GUTTER * (len(columns) - 1)
    wrapped = [
        [wrap(text, style, room * part - 10) for text in texts]
        for _title, texts, part, _n in columns
    ]
    height = HEADING + max(
        sum(len(lines) * style.leading + 1.5 for lines in each) for each in wrapped
    )
    page.need(height)
    x = page.left
    for (title, _texts, part, numbered), paragraphs in zip(columns, wrapped, strict=True):
        page.heading(x, page.y, room * part, title)
        top = page.y + HEADING
        for index, lines in enumerate(paragraphs, 1):
            page.text(
                x + 1, top + style.size, str(index) if numbered else "›", Style(BOLD, style.size)
            )
            top = page.lines(x + 10, top, lines, style) + 1.5
        x += room * part + GUTTER
    page.y += height + 2


def closing_notes(
    page: Document,
    character: BaseCharacter,
    remarks: Iterable[str],
    more: Sequence[tuple[str, Sequence[TextBlock]]] = (),
) -> None:
    """What was too long for its cell; then ``more``, equipment and notes, to the page's foot."""
    if page.shortened:
        writing_space(page, [(_("In full"), list(map(plain, page.shortened)))], fill_page=False)
    notes = [*map(plain, filter(None, remarks if character.id else ())), *parse(character.notes)]
    equipment = parse(character.equipment)
    writing_space(page, [*more, (_("Equipment"), equipment), (_("Notes"), notes)])


def countdown(
    page: Document,
    x: float,
    top: float,
    values: Iterable[int],
    current: int,
    wide: float,
    tall: float = 12.5,
) -> None:
    """A short row of numbered boxes. Those over ``current`` are struck."""
    for index, value in enumerate(values):
        left = x + index * wide
        page.box(left, top, wide, tall, 0.35, 0.35, fill=0.92 if value <= 0 else None)
        if value == 0:
            page.box(left, top, wide, tall, weight=1.3)
        if value > current:
            page.shape([(left, top + tall), (left + wide, top)], 0.35)
        style = Style(BOLD if value % 5 == 0 else REGULAR, 6.8, 0 if value % 5 == 0 else 0.3)
        page.text(left + wide / 2, top + tall / 2 + 2.5, number(value), style, "centre")


def body_outline(
    page: Document, x: float, top: float, height: float, hurt: Collection[str]
) -> None:
    """With the parts that are ``hurt`` in grey."""
    scale = height / silhouette.HEIGHT
    for part, outline in silhouette.PARTS.items():
        points = [(x + px * scale, top + py * scale) for px, py in outline]
        page.shape(points, weight=0.7, fill=0.8 if part in hurt else None)


def track(page: Document, highest: int, lowest: int, current: int, per_row: int = 30) -> None:
    """Numbered boxes counting down, filled out to whole rows. Those lost are struck."""
    for row_start in range(highest, lowest - 1, -per_row):
        page.need(13.5)
        values = range(row_start, row_start - per_row, -1)
        countdown(page, page.left, page.y, values, current, page.width / per_row, 13.5)
        page.y += 13.5


def writing_space(
    page: Document,
    columns: Sequence[tuple[str, Sequence[TextBlock]]],
    fill_page: bool = True,
    least: int = 0,
    ruled: float = _RULED,
) -> None:
    """Titled texts side by side on ruled lines, flowing over as many pages as they need.

    The lines go on to the foot of the last page, for a pencil; they never start a page.
    """
    room = (page.width - GUTTER * (len(columns) - 1)) / len(columns)
    style = Style(size=min(Style().size, ruled * 0.72))
    typesetter = Typesetter(page, style, room - 1, _PICTURE_ROWS * ruled - 2)
    texts = [_on_rules(typesetter.lines(blocks), ruled) for _title, blocks in columns]
    xs = [page.left + index * (room + GUTTER) for index in range(len(columns))]
    written = max(least, *map(len, texts))
    for row in count():
        across = [lines[row] if row < len(lines) else _BLANK for lines in texts]
        heading = 0 if row else HEADING
        if row >= written and not (fill_page and page.y + heading + ruled <= page.bottom):
            break
        if (
            page.need(heading + ruled * max(_rows_needed(line, ruled) for line in across))
            or row == 0
        ):
            for x, (title, _blocks) in zip(xs, columns, strict=True):
                page.heading(x, page.y, room, title)
            page.y += HEADING - 2
        for x, line in zip(xs, across, strict=True):
            if line and not line.picture:
                page.rule(x, page.y + ruled, room)
            if line:
                draw_line(page, x + 1, page.y + max(0.5, ruled - 0.8 - line.height), room - 1, line)
        page.y += ruled


def _on_rules(lines: Iterable[Line], ruled: float) -> list[Line | None]:
    """What is on each ruled line. ``None`` where a picture above still takes the room."""
    rows: list[Line | None] = []
    for line in lines:
        rows += [_BLANK, line] if line.after_blank else [line]
        if line.picture:
            rows += [None] * (_rows_needed(line, ruled) - 1)
    return rows


def _rows_needed(line: Line | None, ruled: float) -> int:
    if line and line.picture:
        return math.ceil((line.height + 2) / ruled)
    return 2 if line and line.keeps_next else 1

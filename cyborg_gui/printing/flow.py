"""Headings, paragraphs, tables and pictures, flowing down columns and over pages."""

from collections.abc import Iterable, Iterator, Sequence

from cyborg_gui.core.blocks import Block, Heading, Paragraph, Picture, Table, Writing
from cyborg_gui.core.markdown.model import TextBlock
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.printing.document import Document
from cyborg_gui.printing.lettering import BOLD, ITALIC, REGULAR, TITLE, Style, wrap
from cyborg_gui.printing.tables import draw_table, table_height
from cyborg_gui.printing.typesetting import (
    SHORT_TABLE,
    Line,
    Typesetter,
    draw_line,
    led_by,
    plain,
)

_WITH_HEADING = 44
"""What must fit under a heading, so that none is left at the foot of a page."""
_SET_APART = 10
"""How far a secret, or a text to read aloud, stands from the margin."""
_SMALL_PICTURE = 85
_ABOVE = ("caption", "label")
_HEADINGS = {1: Style(TITLE, 24), 2: Style(TITLE, 14), 3: Style(TITLE, 12.5)}


def pour(page: Document, blocks: Iterable[Block], size: float = 9.5) -> Iterator[None]:
    """Yields after each block, so that a long job can be watched and stopped."""
    above: list[Heading | Paragraph] = []
    for block in blocks:
        if isinstance(block, Heading) or (isinstance(block, Paragraph) and block.look in _ABOVE):
            above.append(block)
            continue
        if above:
            _titles(page, above, _opening_height(page, block, size), size)
            above = []
        if isinstance(block, Paragraph):
            _paragraph(page, block, size)
        elif isinstance(block, Writing):
            yield from _writing(page, block, size)
        elif isinstance(block, Picture):
            height = _opening_height(page, block, size)
            page.need(height)
            wide = height / page.proportions(block.content) if block.small else page.width
            page.picture(block.content, page.left, page.y, wide, height)
            page.y += height + 8
        else:
            draw_table(page, block, size - 1)
        yield
    _titles(page, above, 0, size)


def pour_to_the_end(page: Document, blocks: Sequence[Block], size: float = 9.5) -> Iterator[None]:
    """As ``pour``, but a short last section is not split, to leave no page with a line or two."""
    last = len(blocks)
    while last and not isinstance(blocks[last - 1], Heading):
        last -= 1
    while last and isinstance(blocks[last - 1], Heading):
        last -= 1
    yield from pour(page, blocks[:last], size)
    height = sum(_rough_height(page, block, size) for block in blocks[last:])
    if height < (page.bottom - page.top) / 3:
        page.need(height)
    yield from pour(page, blocks[last:], size)


def _rough_height(page: Document, block: Block, size: float) -> float:
    """No less than it takes."""
    match block:
        case Heading():
            return _HEADINGS[block.level].leading + 12
        case Paragraph():
            style = Style(BOLD, size)
            return len(wrap(f"{block.lead} {block.text}", style, page.width)) * style.leading + 5
        case Writing():
            lines = _typesetter(page, block, size).lines(_text_of(block))
            return sum(line.height + line.gap for line in lines) + 9
        case Table():
            return table_height(block, size - 1, page.width)
    return _opening_height(page, block, size) + 8


def _opening_height(page: Document, block: Block, size: float) -> float:
    """How much of a block must be on the page of its heading."""
    if isinstance(block, Picture):
        natural = page.width * page.proportions(block.content)
        return min(natural, _SMALL_PICTURE if block.small else (page.bottom - page.top) * 0.7)
    if isinstance(block, Writing):
        opening = _typesetter(page, block, size).lines(_text_of(block)[:3])
        return max(_WITH_HEADING, _kept_together(opening, 0))
    return _WITH_HEADING


def _titles(
    page: Document, titles: Sequence[Heading | Paragraph], below: float, size: float
) -> None:
    """Headings and captions in a row go to the next page together, if ``below`` would not fit."""
    # A long run of labels, such as clues with no text, needs no page of its own.
    styles = (_HEADINGS[each.level if isinstance(each, Heading) else 3] for each in titles[:3])
    if titles and page.y > page.top + 30:
        page.need(sum(style.leading + 12 for style in styles) + below)
    for each in titles:
        if isinstance(each, Heading):
            _heading(page, each)
        else:
            _paragraph(page, each, size)


def _heading(page: Document, heading: Heading) -> None:
    style = _HEADINGS[heading.level]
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
    if paragraph.lead:
        indent = _SET_APART if look == "secret" else 0
        blocks = led_by(paragraph.lead, [plain(paragraph.text)])
        for line in Typesetter(page, Style(size=size), page.width - indent, 0).lines(blocks):
            page.need(line.height)
            _draw(page, line, look)
        return
    bold = Style(BOLD, size)
    styles = {"strong item": bold, "label": bold, "caption": Style(ITALIC, size, 0.3)}
    style = styles.get(look, Style(REGULAR, size))
    indent = 0 if look in ("plain", *_ABOVE) else _SET_APART
    for index, words in enumerate(wrap(paragraph.text, style, page.width - indent)):
        page.need(style.leading)
        if look == "secret":
            _mark(page, style.leading, look)
        elif indent and not index:
            page.text(page.left + 1, page.y + size, "›", style)
        page.y = page.lines(page.left + indent, page.y, [words], style)
    page.y += 5 if look in ("plain", "secret") else 1.5


def _text_of(writing: Writing) -> list[TextBlock]:
    return led_by(writing.lead, writing.styled or parse(writing.source))


def _typesetter(page: Document, writing: Writing, size: float) -> Typesetter:
    margins = {"secret": _SET_APART, "aloud": 2 * _SET_APART}.get(writing.look, 0)
    style = Style(size=size * (1.5 if writing.look == "large" else 1))
    return Typesetter(
        page, style, page.width - margins, (page.bottom - page.top) * 0.3, style.size / 2
    )


def _writing(page: Document, writing: Writing, size: float) -> Iterator[None]:
    lines = _typesetter(page, writing, size).lines(_text_of(writing))
    boxed = writing.look == "aloud"
    if boxed and lines:
        lines = [Line(4, keeps_next=True), *lines]
    for line in lines[-3:-1]:  # Its last line never opens a page alone.
        line.keeps_next = True
    for index, line in enumerate(lines):
        if page.need(_kept_together(lines, index)):
            for head in line.heads:
                _draw(page, head, writing.look)
        _draw(page, line, writing.look, goes_on=boxed or index + 1 < len(lines))
        yield
    page.y += 5 if boxed else 0


def _kept_together(lines: Sequence[Line], first: int) -> float:
    """The height of a line and of those that it keeps with it, within reason."""
    height = 0.0
    for line in lines[first : first + SHORT_TABLE + 2]:
        height += line.height + line.gap
        if not line.keeps_next or line.picture:
            break
    return height


def _draw(page: Document, line: Line, look: str, goes_on: bool = False) -> None:
    """``goes_on``: its mark also runs down the gap under it."""
    _mark(page, line.height + (line.gap if goes_on else 0), look)
    left = _SET_APART if look in ("secret", "aloud") else 0
    right = _SET_APART if look == "aloud" else 0
    draw_line(page, page.left + left, page.y, page.width - left - right, line)
    page.y += line.height + line.gap


def _mark(page: Document, height: float, look: str) -> None:
    """A secret has a bar in the margin, and what is read aloud lies on grey."""
    if look == "secret":
        page.shape([(page.left + 3, page.y), (page.left + 3, page.y + height)], 0.5, 2)
    elif look == "aloud":
        page.box(page.left, page.y, page.width, height, 0.95, 0.2, fill=0.95)

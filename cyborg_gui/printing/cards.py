"""Foe cards, six to a page, with cut marks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.markdown.model import TextBlock
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.people import BaseFoe
from cyborg_gui.printing.document import Document
from cyborg_gui.printing.lettering import TITLE, Style
from cyborg_gui.printing.typesetting import Line, Typesetter, draw_line, led_by, plain

_COLUMNS = 2
_ROWS = 3
_CUT_MARK = 6
_PADDING = 12
_TITLE_HEIGHT = 24
_BOXES_HEIGHT = 36
_RULED = 13


class FoeCard(Struct, frozen=True):
    """What the GM needs to play a foe."""

    title: str
    boxes: tuple[tuple[str, str], ...] = ()
    """Its main numbers, each with its label."""
    text: tuple[TextBlock, ...] = ()


def print_cards(page: Document, cards: Sequence[FoeCard], bookmark: str) -> Iterator[None]:
    """What one card cannot hold goes on to the next."""
    placed = 0
    for card in cards:
        left: list[Line] | None = None
        while left is None or left:
            place = placed % (_COLUMNS * _ROWS)
            if place == 0:
                page.begin("", "" if placed else bookmark)
            x, top, wide, tall = _frame(page, place)
            placed += 1
            title = card.title if left is None else dotted(_("continued"), card.title)
            page.shortened = []
            page.cell(x, top + 15, title, Style(TITLE, 18), wide)
            page.rule(x, top + 20, wide, 0, 1.1)
            y = top + _TITLE_HEIGHT
            if left is None:
                paragraphs = [*(plain(text, bold=True) for text in page.shortened), *card.text]
                left = _fitted(page, paragraphs, wide, tall - _TITLE_HEIGHT - _BOXES_HEIGHT)
                if card.boxes:
                    _boxes(page, card, x, y, wide)
                    y += _BOXES_HEIGHT
            while left and y + _height(left[: 1 + left[0].keeps_next]) <= top + tall:
                line = left.pop(0)
                draw_line(page, x, y, wide, line)
                y += line.height + line.gap
            while y + _RULED <= top + tall:
                y += _RULED
                page.rule(x, y, wide)
        yield


def _frame(page: Document, place: int) -> tuple[float, float, float, float]:
    """Draws a card's cut marks, and gives the room inside it."""
    wide = (page.width - 2 * _CUT_MARK) / _COLUMNS
    tall = (page.bottom - page.top - 2 * _CUT_MARK) / _ROWS
    x = page.left + _CUT_MARK + place % _COLUMNS * wide
    top = page.top + _CUT_MARK + place // _COLUMNS * tall
    for across in (x, x + wide):
        for down in (top, top + tall):
            page.rule(across - _CUT_MARK, down, 2 * _CUT_MARK, 0.3)
            page.shape([(across, down - _CUT_MARK), (across, down + _CUT_MARK)], 0.3, 0.3)
    return x + _PADDING, top + _PADDING, wide - 2 * _PADDING, tall - 2 * _PADDING


def _fitted(page: Document, text: Sequence[TextBlock], wide: float, tall: float) -> list[Line]:
    """In smaller type if that saves a second card."""
    setters = (Typesetter(page, Style(size=size), wide, tall / 2, 2.5) for size in (8, 7.5, 7))
    tries = [setter.lines(text) for setter in setters]
    return next((lines for lines in tries if _height(lines) <= tall), tries[0])


def _height(lines: Iterable[Line]) -> float:
    return sum(line.height + line.gap for line in lines)


def _boxes(page: Document, card: FoeCard, x: float, top: float, room: float) -> None:
    step = (room + 4) / len(card.boxes)
    for index, (label, value) in enumerate(card.boxes):
        middle = x + index * step + step / 2 - 2
        page.box(x + index * step, top, step - 4, _BOXES_HEIGHT - 5, bevel=4)
        page.text(middle, top + 8.5, label.upper(), Style(size=6, grey=0.3), "centre")
        page.text(middle, top + 25.5, value, Style(TITLE, 17), "centre")


def stat_card(
    foe: BaseFoe,
    boxes: Mapping[str, object],
    attacks: Iterable[str],
    details: Mapping[str, str],
    credit: str = "",
) -> FoeCard:
    """Its notes follow the ``details``. ``credit`` stands on the program's own foes."""
    text = [plain(attack, bold=True) for attack in attacks]
    text += [plain(labelled(label, detail)) for label, detail in details.items() if detail]
    if notes := parse(foe.notes):
        text += led_by(labelled(_("Notes"), "").strip(), notes, bold=False)
    if foe.shipped:
        text.append(plain(credit or _("Our own invention.")))
    worded = tuple((label, str(value)) for label, value in boxes.items())
    return FoeCard(local(foe.name), worded, tuple(text))

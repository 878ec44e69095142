"""Cards, six to a page, with cut marks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import dotted
from cyborg_gui.printing.document import Document
from cyborg_gui.printing.lettering import BOLD, REGULAR, TITLE, Style, wrap

_COLUMNS, _ROWS = 2, 3
_MARK, _PAD = 6, 12
_HEAD, _FIGURES = 24, 36
_Lines = list[tuple[str, Style, float]]


class FoeCard(Struct, frozen=True):
    title: str
    figures: tuple[tuple[str, str], ...]
    lines: tuple[tuple[str, bool], ...]
    """Each paragraph, and whether it is bold."""


def print_cards(page: Document, cards: Sequence[FoeCard], bookmark: str) -> Iterator[None]:
    """What one card cannot hold goes on to the next."""
    placed = 0
    for card in cards:
        left: _Lines | None = None
        while left is None or left:
            if placed % (_COLUMNS * _ROWS) == 0:
                page.begin("", bookmark if not placed else "")
            x, top, wide, tall = _frame(page, placed % (_COLUMNS * _ROWS))
            placed += 1
            title = card.title if left is None else dotted(_("continued"), card.title)
            page.shortened = []
            page.cell(x, top + 15, title, Style(TITLE, 18), wide)
            page.rule(x, top + 20, wide, 0, 1.1)
            y = top + _HEAD
            if left is None:
                paragraphs = [*((text, True) for text in page.shortened), *card.lines]
                left = _fitted(paragraphs, wide, tall - _HEAD - _FIGURES)
                _figures(page, card, x, y, wide)
                y += _FIGURES
            while left and y + left[0][1].leading <= top + tall:
                text, style, gap = left.pop(0)
                y = page.lines(x, y, [text], style) + gap
            while y + 13 <= top + tall:
                page.rule(x, y := y + 13, wide)
        yield


def _frame(page: Document, place: int) -> tuple[float, float, float, float]:
    """Draws a card's cut marks, and gives the room inside it."""
    wide, tall = (page.width - 2 * _MARK) / _COLUMNS, (page.bottom - page.top - 2 * _MARK) / _ROWS
    x, top = (
        page.left + _MARK + place % _COLUMNS * wide,
        page.top + _MARK + place // _COLUMNS * tall,
    )
    for across in (x, x + wide):
        for down in (top, top + tall):
            page.rule(across - _MARK, down, 2 * _MARK, 0.3)
            page.shape([(across, down - _MARK), (across, down + _MARK)], 0.3, 0.3)
    return x + _PAD, top + _PAD, wide - 2 * _PAD, tall - 2 * _PAD


def _fitted(paragraphs: Sequence[tuple[str, bool]], wide: float, tall: float) -> _Lines:
    """In smaller type if that saves a second card."""
    tries = [_lines(paragraphs, wide, size) for size in (8, 7.5, 7)]
    fit = (each for each in tries if sum(style.leading + gap for _t, style, gap in each) <= tall)
    return next(fit, tries[0])


def _lines(paragraphs: Sequence[tuple[str, bool]], room: float, size: float) -> _Lines:
    lines = []
    for text, bold in paragraphs:
        wrapped = wrap(text, style := Style(BOLD if bold else REGULAR, size), room)
        lines += [(line, style, 2.5 * (n == len(wrapped))) for n, line in enumerate(wrapped, 1)]
    return lines


def _figures(page: Document, card: FoeCard, x: float, top: float, room: float) -> None:
    step = (room + 4) / len(card.figures)
    for index, (label, value) in enumerate(card.figures):
        middle = x + index * step + step / 2 - 2
        page.box(x + index * step, top, step - 4, _FIGURES - 5, bevel=4)
        page.text(middle, top + 8.5, label.upper(), Style(size=6, grey=0.3), "centre")
        page.text(middle, top + 25.5, value, Style(TITLE, 17), "centre")


def stat_card(
    foe: Any,
    figures: Mapping[str, object],
    attacks: Iterable[str],
    details: Mapping[str, str],
    credit: str = "",
) -> FoeCard:
    """``credit`` stands on the program's own foes."""
    lines = [(attack, True) for attack in attacks] + [
        (labelled(label, text), False) for label, text in details.items() if text
    ]
    lines += [(credit or _("Our own invention."), False)] * foe.shipped
    return FoeCard(
        local(foe.name),
        tuple((label, str(value)) for label, value in figures.items()),
        tuple(lines),
    )

"""Foe cards, six to a page, with cut marks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.markdown.model import Run, TextBlock
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.people import BaseFoe
from cyborg_gui.printing.document import Document
from cyborg_gui.printing.lettering import BOLD, TITLE, Style, width
from cyborg_gui.printing.typesetting import Line, Typesetter, draw_line, led_by, plain

_COLUMNS = 2
_ROWS = 3
_CUT_MARK = 6
_PADDING = 12
_TITLE_HEIGHT = 24
_BOXES_HEIGHT = 36
_RULED = 13
_TRACK = 11
_TRACK_LABEL = 56


class Track(Struct, frozen=True):
    """A row of boxes to tick."""

    label: str
    count: int
    marks: Mapping[int, str] = {}
    """What is written in some of the boxes, by their number from 1."""
    remark: str = ""


class FoeCard(Struct, frozen=True):
    """What the GM needs to play a foe."""

    title: str
    boxes: tuple[tuple[str, str], ...] = ()
    """Its main numbers, each with its label."""
    text: tuple[TextBlock, ...] = ()
    tracks: tuple[Track, ...] = ()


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
                if card.boxes:
                    _boxes(page, card, x, y, wide)
                    y += _BOXES_HEIGHT
                for track in card.tracks:
                    _track(page, track, x, y - 2, wide)
                    y += _TRACK
                left = _fitted(page, paragraphs, wide, top + tall - y)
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
    setters = (
        Typesetter(page, Style(size=size), wide, tall / 2, gap)
        for size, gap in ((8, 2.5), (7.5, 2), (7, 1.5), (6.6, 0.5))
    )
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


def _track(page: Document, track: Track, x: float, top: float, room: float) -> None:
    small = Style(size=5.8, grey=0.3)
    page.cell(x, top + 7, track.label, Style(BOLD, 7), _TRACK_LABEL - 3)
    left = x + _TRACK_LABEL
    wide = min(12, (room - _TRACK_LABEL - 3 - width(track.remark, small)) / max(1, track.count))
    for box in range(1, track.count + 1):
        page.tick_box(left, top, wide, _TRACK - 2, crossed=False)
        if box in track.marks:
            page.text(left + wide / 2, top + 6.6, track.marks[box], small, "centre")
        left += wide
    page.text(left + 3, top + 6.8, track.remark, small)


def _attack(attack: str | tuple[str, str]) -> TextBlock:
    if isinstance(attack, str):
        return plain(attack, bold=True)
    name, figures = attack
    return TextBlock("paragraph", (Run(f"› {name} ", True), Run(figures)))


def stat_card(
    foe: BaseFoe,
    boxes: Mapping[str, object],
    attacks: Iterable[str | tuple[str, str]],
    details: Mapping[str, str],
    credit: str = "",
    tracks: Iterable[Track] = (),
) -> FoeCard:
    """An attack is a line, or a name and its figures. A ``credit`` stands on the program's foes."""
    text = [_attack(attack) for attack in attacks]
    for label, detail in details.items():
        if detail:
            text += led_by(labelled(label, "").strip(), [plain(detail)])
    if notes := parse(foe.notes):
        text += led_by(labelled(_("Notes"), "").strip(), notes)
    if foe.shipped and credit:
        text.append(plain(credit))
    worded = tuple((label, str(value)) for label, value in boxes.items())
    return FoeCard(local(foe.name), worded, tuple(text), tuple(tracks))

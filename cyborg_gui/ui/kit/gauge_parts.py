"""A row of small gauges, each with its figure, in place of a card's one gauge."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QPainter, QPen

from cyborg_gui.ui.kit.labels import CENTRE, draw_text, text_width
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.presenters.cards import GaugePart

_TALLEST = 13
_SHORTEST = 11
"""Under this a row has no room for figures, and is only bars."""
_BARS = 4
_GAP = 2
_BEFORE_LABEL = 3
_AFTER_LABEL = 2
_PADDING = 6


def row_height(card_inside: int, has_foot: bool) -> int:
    """What a card of this height can spare."""
    spare = card_inside // 3 - px(3) if has_foot else card_inside - px(19)
    return min(px(_TALLEST), spare) if spare >= px(_SHORTEST) else px(_BARS)


def _figure_face() -> QFont:
    return font(10, bold=True)


def _text(part: GaugePart) -> str:
    return f"{part.sign} {part.value}".strip()


def _cell_width(part: GaugePart) -> int:
    return text_width(_text(part), _figure_face()) + px(_PADDING)


def _width(parts: Sequence[GaugePart]) -> int:
    labels = [text_width(part.label, font(10)) for part in parts if part.label]
    margins = len(labels) * px(_BEFORE_LABEL + _AFTER_LABEL) - px(_BEFORE_LABEL)
    return sum(labels) + margins + sum(map(_cell_width, parts)) + px(_GAP) * (len(parts) - 1)


def _fitted(parts: Sequence[GaugePart], row: QRect) -> Sequence[GaugePart]:
    """A narrow row gives up its signs, or else its labels. A thin one has no words at all."""
    if row.height() < px(_SHORTEST):
        return [replace(part, label="", sign="", value="") for part in parts]
    for tried in (parts, [replace(part, sign="") for part in parts]):
        if _width(tried) <= row.width():
            return tried
    return [replace(part, label="") for part in parts]


def _draw_cell(painter: QPainter, cell: QRect, part: GaugePart) -> None:
    """One that is whole stays quiet, so that a wound is what the eye finds."""
    is_whole = part.share >= 1
    if part.changed:
        painter.setPen(QPen(colour("accent"), 2))
    elif part.shielded and part.value:
        painter.setPen(QPen(colour("muted"), 1))
    else:
        painter.setPen(Qt.PenStyle.NoPen)
    hurt = "warning" if part.share > 0 else "bad"
    whole = "line" if part.value else "good"
    painter.setBrush(colour(whole if is_whole else hurt))
    painter.drawRoundedRect(cell, px(3), px(3))
    draw_text(painter, cell, _text(part), _figure_face(), "plain" if is_whole else "ink", CENTRE)


def draw_parts(painter: QPainter, row: QRect, parts: Sequence[GaugePart]) -> None:
    parts = _fitted(parts, row)
    extra = max(0, row.width() - _width(parts)) // len(parts)
    x = row.x()
    for index, part in enumerate(parts):
        if part.label:
            x += px(_BEFORE_LABEL) if index else 0
            room = QRect(x, row.y() - 1, row.right() - x, row.height() + 2)
            x += draw_text(painter, room, part.label, font(10), "muted") + px(_AFTER_LABEL)
        cell = QRect(x, row.y(), _cell_width(part) + extra, row.height())
        _draw_cell(painter, cell, part)
        x += cell.width() + px(_GAP)

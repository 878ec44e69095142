"""A row of small gauges, each with its figure, in place of a card's one gauge."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPen

from cyborg_gui.ui.kit.labels import CENTRE, draw_text, text_width
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.presenters.cards import GaugePart

TALL = 14
"""Of a row that has figures."""
_GAP = 2
_LABEL_MARGIN = 7
_PADDING = 7


def _text(part: GaugePart) -> str:
    return f"{part.sign} {part.value}".strip()


def _draw_cell(painter: QPainter, cell: QRect, part: GaugePart, tone: str) -> None:
    """One that is whole stays quiet, so that a wound is what the eye finds."""
    is_whole = part.share >= 1
    edge = "accent" if part.changed else "muted"
    has_edge = part.changed or part.shielded
    painter.setPen(QPen(colour(edge), 1 + part.changed) if has_edge else Qt.PenStyle.NoPen)
    painter.setBrush(colour("line" if is_whole else tone))
    painter.drawRoundedRect(cell, px(3), px(3))
    ink = "plain" if is_whole else "ink"
    draw_text(painter, cell, _text(part), font(10, bold=True), ink, CENTRE)


def draw_parts(painter: QPainter, row: QRect, parts: Sequence[GaugePart]) -> None:
    """In a narrow row the labels are cut to two letters."""
    face = font(10)
    cells = [text_width(_text(part), font(10, bold=True)) + px(_PADDING) for part in parts]

    def spare_room(labels: Sequence[str]) -> int:
        words = sum(text_width(label, face) + px(_LABEL_MARGIN) for label in labels if label)
        return row.width() - words - sum(cells) - px(_GAP) * (len(parts) - 1)

    labels = [part.label for part in parts]
    if spare_room(labels) < 0:
        labels = [label[:2] for label in labels]
    if spare_room(labels) < 0:
        labels = [""] * len(parts)
    extra = max(0, spare_room(labels)) // len(parts)
    x = row.x()
    for part, label, width in zip(parts, labels, cells, strict=True):
        if label:
            x += px(_LABEL_MARGIN - 3) if x > row.x() else 0
            room = QRect(x, row.y(), row.right() - x, row.height())
            x += draw_text(painter, room, label, face, "muted") + px(3)
        cell = QRect(x, row.y(), width + extra, row.height())
        _draw_cell(painter, cell, part, "warning" if part.share > 0 else "bad")
        x += cell.width() + px(_GAP)

"""What Qt's documents cannot draw: rounded boxes, pills, dotted lines and task boxes."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QTextDocument

from cyborg_gui.core.markdown.links import Target, WikiLink, is_button
from cyborg_gui.core.markdown.model import DONE, TextBlock
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.markdown_document import (
    BOX_PADDING,
    TASK_BOXES,
    Placed,
    Spot,
    TextLook,
    indent_of,
    is_boxed,
    share_a_box,
    tinted,
)


def rects_of(document: QTextDocument, start: int, end: int) -> Iterator[QRectF]:
    """Round these characters of one paragraph, line by line."""
    paragraph = document.findBlock(start)
    corner = document.documentLayout().blockBoundingRect(paragraph).topLeft()
    layout = paragraph.layout()
    start -= paragraph.position()
    end -= paragraph.position()
    for number in range(max(0, layout.lineForTextPosition(start).lineNumber()), layout.lineCount()):
        line = layout.lineAt(number)
        if line.textStart() >= end:
            return
        left = line.cursorToX(max(start, line.textStart()))[0]  # type: ignore[index]
        right = line.cursorToX(min(end, line.textStart() + line.textLength()))[0]  # type: ignore[index]
        right = min(right, line.naturalTextRect().right())
        yield QRectF(left, line.y(), right - left, line.height()).normalized().translated(corner)


def paint_blocks(
    painter: QPainter, document: QTextDocument, placed: Sequence[Placed], look: TextLook
) -> None:
    boxes: list[list[Placed]] = []
    for each in placed:
        if boxes and share_a_box(boxes[-1][-1].block, each.block):
            boxes[-1].append(each)
        else:
            boxes.append([each])
    for box in boxes:
        if is_boxed(box[0].block):
            _paint_box(painter, _rect_round(document, box[0], box[-1]), box[0].block, look)
    for each in placed:
        if each.block.kind == "rule":
            rect = _rect_round(document, each, each)
            painter.fillRect(QRect(0, round(rect.center().y()), round(rect.width()), 1), look.line)
        elif each.block.marker in TASK_BOXES:
            for rect in rects_of(document, each.start, each.start + 1):
                _paint_task_box(painter, rect, each.block.marker == DONE, look)


def _rect_round(document: QTextDocument, first: Placed, last: Placed) -> QRectF:
    layout = document.documentLayout()
    top = layout.blockBoundingRect(document.findBlock(first.start)).top()
    bottom = layout.blockBoundingRect(document.findBlock(last.end)).bottom()
    return QRectF(0, top, document.textWidth(), bottom - top)


def _paint_box(painter: QPainter, rect: QRectF, block: TextBlock, look: TextLook) -> None:
    padding = look.em(BOX_PADDING)
    box = rect.adjusted(0 if block.quoted else indent_of(block, look), -padding, 0, padding)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tinted(look.secret, 30) if block.secret else look.ground)
    painter.drawRoundedRect(box, look.em(0.4), look.em(0.4))
    if block.quoted:
        box.setWidth(look.em(0.22))
        painter.fillRect(box.toRect(), look.secret if block.secret else look.accent)


def _paint_task_box(painter: QPainter, rect: QRectF, ticked: bool, look: TextLook) -> None:
    side = look.em(0.9)
    box = QRect(round(rect.left()), round(rect.center().y() - side / 2), side, side)
    painter.setPen(look.accent if ticked else look.muted)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(box).translated(0.5, 0.5), look.em(0.2), look.em(0.2))
    if ticked:
        icon("tick", look.accent.name()).paint(painter, box.adjusted(1, 1, 0, 0))


def paint_spot(
    painter: QPainter, document: QTextDocument, spot: Spot, look: TextLook, is_lit: bool
) -> None:
    glow = tinted(look.accent, 56 if is_lit else 0)
    for rect in rects_of(document, spot.start, spot.end):
        painter.setBrush(glow)
        if is_button(spot.link):
            pill = QRectF(rect.toRect()).adjusted(1.5, -0.5, -1.5, 0.5)
            painter.setPen(look.accent)
            painter.drawRoundedRect(pill, look.em(0.42), look.em(0.42))
            continue
        painter.setPen(Qt.PenStyle.NoPen)
        painter.drawRoundedRect(rect.adjusted(-2, -1, 2, 1), 3, 3)
        if isinstance(spot.link, Target | WikiLink):
            is_dead = isinstance(spot.link, WikiLink)
            pen = QPen(look.muted if is_dead else look.accent, 1, c=Qt.PenCapStyle.FlatCap)
            pen.setDashPattern([5, 3] if is_dead else [1, 1])
            painter.setPen(pen)
            y = round(rect.bottom()) + 0.5
            painter.drawLine(QPointF(round(rect.left()), y), QPointF(round(rect.right()), y))

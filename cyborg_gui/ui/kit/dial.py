"""The face of a clock: a pie of segments, or hands that point at an hour."""

from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from cyborg_gui.engine.game_time import HOUR


def _towards(face: QRectF, turns: float, reach: float) -> QPointF:
    """Clockwise from the top. ``reach`` is a share of the radius."""
    radius = face.width() / 2 * reach
    return face.center() + QPointF(sin(turns * tau) * radius, -cos(turns * tau) * radius)


def draw_pie(
    painter: QPainter, face: QRectF, filled: int, segments: int, ink: QColor, ground: QColor
) -> None:
    """Empty segments are outlines, so that colour alone does not tell them apart."""
    line = max(1.0, face.width() / 30)
    face = face.adjusted(line, line, -line, -line)
    wedge = QPainterPath(face.center())
    wedge.arcTo(face, 90, -360 * filled / segments)
    painter.fillPath(wedge, ink)
    faint = QColor(ink)
    faint.setAlphaF(0.45)
    gap = line * (1.5 if segments <= 8 else 1)
    for spoke in range(segments):
        is_inside = 0 < spoke < filled or filled == segments
        painter.setPen(QPen(ground, gap) if is_inside else QPen(faint, line))
        painter.drawLine(face.center(), _towards(face, spoke / segments, 0.97))
    painter.setPen(QPen(ink, line * 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(face)


def draw_hands(
    painter: QPainter, face: QRectF, time: int | None, share_run: float, ink: QColor
) -> None:
    """Over a wedge for the share that has run. With no time, they stand at ten past ten."""
    line = max(1.5, face.width() / 16)
    face = face.adjusted(line, line, -line, -line)
    wedge = QPainterPath(face.center())
    wedge.arcTo(face, 90, -360 * share_run)
    faint = QColor(ink)
    faint.setAlphaF(0.45)
    painter.fillPath(wedge, faint)
    hours = 10 + 1 / 6 if time is None else time / HOUR
    painter.setPen(QPen(ink, line, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(face)
    painter.drawLine(face.center(), _towards(face, hours / 12, 0.45))
    painter.drawLine(face.center(), _towards(face, hours, 0.7))

"""A body whose parts can be clicked."""

from collections.abc import Mapping

from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from cyborg_gui.core import silhouette
from cyborg_gui.ui.kit.theme import colour, px


class BodyDiagram(QWidget):
    part_clicked = Signal(str, QPoint)

    def __init__(self, name: str, height: int = 176) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        scale = px(height) / silhouette.HEIGHT
        self.setFixedSize(round(silhouette.WIDTH * scale), px(height) + 2)
        self.parts = {
            part: QPolygonF([QPointF(x * scale, y * scale) for x, y in outline])
            for part, outline in silhouette.PARTS.items()
        }
        self._hurt: Mapping[str, bool] = {}

    def show_wounds(self, hurt: Mapping[str, bool]) -> None:
        """Each wounded part, and whether it is lost."""
        self._hurt = hurt
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for part, outline in self.parts.items():
                lost = self._hurt.get(part)
                line = Qt.PenStyle.DashLine if lost else Qt.PenStyle.SolidLine
                painter.setPen(QPen(colour("edge" if lost is None else "bad"), 1.3, line))
                painter.setBrush(colour("card" if lost is None else "panel" if lost else "bad"))
                painter.drawPolygon(outline)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for part, outline in self.parts.items():
            if outline.containsPoint(event.position(), Qt.FillRule.OddEvenFill):
                self.part_clicked.emit(part, event.globalPosition().toPoint())

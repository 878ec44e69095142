"""A body whose parts can be clicked."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from cyborg_gui.engine import silhouette
from cyborg_gui.ui.kit.labels import CENTRE, draw_text
from cyborg_gui.ui.kit.theme import colour, font, px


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
        self._scale = scale
        self.show_wounds({})

    def show_wounds(
        self,
        hurt: Mapping[str, bool],
        grazed: Collection[str] = (),
        marks: Mapping[str, str] | None = None,
    ) -> None:
        """Each part out of use, and whether it is lost; those less hurt; a value on each."""
        self._hurt = hurt
        self._grazed = grazed
        self._marks = marks or {}
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for part, outline in self.parts.items():
                lost = self._hurt.get(part)
                line = Qt.PenStyle.DashLine if lost else Qt.PenStyle.SolidLine
                painter.setPen(QPen(colour("edge" if lost is None else "bad"), 1.3, line))
                if lost is None:
                    fill = "warning" if part in self._grazed else "card"
                else:
                    fill = "panel" if lost else "bad"
                painter.setBrush(colour(fill))
                painter.drawPolygon(outline)
                if value := self._marks.get(part):
                    x, y = (round(at * self._scale) for at in silhouette.label_at(part))
                    place = QRect(x - px(12), y - px(8), px(24), px(16))
                    draw_text(
                        painter,
                        place,
                        value,
                        font(12, bold=True),
                        "plain" if fill == "card" else "ink",
                        CENTRE,
                    )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for part, outline in self.parts.items():
            if outline.containsPoint(event.position(), Qt.FillRule.OddEvenFill):
                self.part_clicked.emit(part, event.globalPosition().toPoint())

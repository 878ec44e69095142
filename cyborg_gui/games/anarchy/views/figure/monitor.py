"""A condition monitor, drawn as boxes that can be clicked."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.games.anarchy.presenters.figure.condition import MonitorState
from cyborg_gui.ui.kit.labels import CENTRE, draw_text, tip
from cyborg_gui.ui.kit.theme import colour, font, px


class MonitorBoxes(QWidget):
    edited = Signal(object)

    def __init__(self, name: str, tone: str) -> None:
        super().__init__()
        self._tone = tone
        self._track = MonitorState()
        self.setAccessibleName(name)
        self.setFixedHeight(px(24))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_value(self, value: MonitorState) -> None:
        self._track = value
        self.setToolTip(tip(*value.tips))
        self.update()

    def box(self, index: int) -> QRect:
        track = self._track
        gap = px(5)
        side = min(px(24), (self.width() - gap * (track.boxes // track.group)) // track.boxes)
        return QRect(index * side + index // track.group * gap, 0, side - 2, self.height() - 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(self._track.boxes):
                filled = index < self._track.taken
                box = self.box(index).translated(1, 1)
                painter.setPen(colour(self._tone if filled else "edge"))
                painter.setBrush(colour(self._tone if filled else "card"))
                painter.drawRoundedRect(box, px(3), px(3))
                if penalty := self._track.penalty_at(index):
                    draw_text(painter, box, penalty, font(11), "ink" if filled else "muted", CENTRE)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index in range(self._track.boxes):
            if self.box(index).contains(event.position().toPoint()):
                self.edited.emit(self._track.after_click(index))

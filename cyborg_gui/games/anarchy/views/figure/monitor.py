"""A condition monitor: its boxes, in threes, each three a die less."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.text import signed
from cyborg_gui.games.anarchy.rules.sheet import BOXES_A_DIE
from cyborg_gui.ui.kit.labels import CENTRE, draw_text
from cyborg_gui.ui.kit.theme import colour, font, px


class MonitorBoxes(QWidget):
    """A click fills it up to that box, or empties the last one that is filled."""

    edited = Signal(object)

    def __init__(self, name: str, tone: str) -> None:
        super().__init__()
        self._tone, self._taken, self._boxes = tone, 0, 1
        self.setAccessibleName(name)
        self.setFixedHeight(px(24))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_value(self, value: tuple[int, int]) -> None:
        self._taken, self._boxes = value
        self.update()

    def box(self, index: int) -> QRect:
        gap = px(5)
        side = min(px(24), (self.width() - gap * (self._boxes // BOXES_A_DIE)) // self._boxes)
        return QRect(index * side + index // BOXES_A_DIE * gap, 0, side - 2, self.height() - 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(self._boxes):
                filled, (dice, rest) = index < self._taken, divmod(index + 1, BOXES_A_DIE)
                painter.setPen(colour(self._tone if filled else "edge"))
                painter.setBrush(colour(self._tone if filled else "card"))
                painter.drawRoundedRect(self.box(index).translated(1, 1), px(3), px(3))
                if not rest:
                    draw_text(
                        painter,
                        self.box(index).translated(1, 1),
                        signed(-dice),
                        font(11),
                        "ink" if filled else "muted",
                        CENTRE,
                    )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index in range(self._boxes):
            if self.box(index).contains(event.position().toPoint()):
                self.edited.emit(index + (index + 1 != self._taken))

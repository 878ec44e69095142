"""The gap between pursuer and quarry, drawn as a track. A click sets it by hand."""

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.presenters.fight.chase import TrackPicture
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.labels import CENTRE, draw_text
from cyborg_gui.ui.kit.theme import colour, font, px

_ROAD = 36
"""How far down it runs."""
_ICON = 32
_ROOM_FOR_A_NAME = 50
"""Where the stops are narrower, only the quarry's is named."""


class ChaseTrack(QWidget):
    picked = Signal(int)
    """The number of a stop."""
    _picture: TrackPicture

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(px(62))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(_("Gap"))

    def show_picture(self, picture: TrackPicture) -> None:
        self._picture = picture
        self.setAccessibleDescription(picture.stops[picture.quarry_at])
        self.update()

    def stops(self) -> list[QRect]:
        count = len(self._picture.stops)
        width = self.width() // count
        return [QRect(number * width, 0, width, self.height()) for number in range(count)]

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = self._picture
        stops = self.stops()
        points = [QPoint(stop.center().x(), px(_ROAD)) for stop in stops]
        pursuer = points[0]
        quarry = points[picture.quarry_at]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour("edge" if self.hasFocus() else "line"), px(3)))
            painter.drawLine(pursuer, points[-1])
            painter.setPen(QPen(colour("plain"), px(3)))
            painter.drawLine(pursuer, quarry)
            for number, stop in enumerate(stops):
                self._draw_stop(painter, number, stop, points[number])
            apart = px(_ICON) // 2 if quarry == pursuer else 0
            self._draw_icon(painter, pursuer.x() - apart, picture.pursuer_tone)
            self._draw_icon(painter, quarry.x() + apart, picture.quarry_tone)

    def _draw_stop(self, painter: QPainter, number: int, stop: QRect, point: QPoint) -> None:
        lit = number == self._picture.quarry_at
        radius = px(6 if lit else 4)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour("plain" if number <= self._picture.quarry_at else "edge"))
        painter.drawEllipse(point, radius, radius)
        below = stop.adjusted(0, px(_ROAD) + px(7), 0, 0)
        if stop.width() < px(_ROOM_FOR_A_NAME):
            if not lit:
                return
            below = QRect(0, below.top(), self.width(), below.height())
        tone = "plain" if lit else "muted"
        draw_text(painter, below, self._picture.stops[number], font(12, bold=lit), tone, CENTRE)

    def _draw_icon(self, painter: QPainter, centre: int, tone: str) -> None:
        side = px(_ICON)
        icon(self._picture.icon, tone).paint(painter, QRect(centre - side // 2, 0, side, side))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for number, stop in enumerate(self.stops()):
            if stop.contains(event.position().toPoint()):
                self.picked.emit(number)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Right:
            self.picked.emit(self._picture.quarry_at + 1)
        elif event.key() == Qt.Key.Key_Left:
            self.picked.emit(self._picture.quarry_at - 1)
        else:
            super().keyPressEvent(event)

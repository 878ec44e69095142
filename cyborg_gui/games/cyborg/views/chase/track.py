"""The gap between pursuer and quarry, drawn as a track. A click sets it by hand."""

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.cyborg.rules.fight import CYBORGS, Chase
from cyborg_gui.games.cyborg.rules.pursuit import track
from cyborg_gui.games.cyborg.wording.chases import GAPS
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.labels import CENTRE, draw_text
from cyborg_gui.ui.kit.theme import colour, font, px


class Track(QWidget):
    picked = Signal(str)
    _chase: Chase

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(px(62))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(_("Gap"))

    def show_chase(self, chase: Chase) -> None:
        self._chase = chase
        self.setAccessibleDescription(_(GAPS[chase.gap]))
        self.update()

    def stops(self) -> dict[str, QRect]:
        gaps = track(self._chase.on_foot)
        width = self.width() // len(gaps)
        return {gap: QRect(n * width, 0, width, self.height()) for n, gap in enumerate(gaps)}

    def paintEvent(self, event: QPaintEvent) -> None:
        chase, stops, road = self._chase, self.stops(), px(36)
        ends = [QPoint(rect.center().x(), road) for rect in stops.values()]
        here = ends[list(stops).index(chase.gap)]
        tones = ("accent", "foe") if chase.pursuer == CYBORGS else ("foe", "accent")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for end, tone in ((ends[-1], "edge" if self.hasFocus() else "line"), (here, "plain")):
                painter.setPen(QPen(colour(tone), px(3)))
                painter.drawLine(ends[0], end)
            for (gap, rect), point in zip(stops.items(), ends, strict=True):
                lit = gap == chase.gap
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour("plain" if point.x() <= here.x() else "edge"))
                painter.drawEllipse(point, px(6 if lit else 4), px(6 if lit else 4))
                words = rect.adjusted(0, road + px(7), 0, 0)
                draw_text(
                    painter,
                    words,
                    capitalised(_(GAPS[gap])),
                    font(12, bold=lit),
                    "plain" if lit else "muted",
                    CENTRE,
                )
            side, together = px(32), here == ends[0]
            for point, tone, shift in zip((ends[0], here), tones, (-1, 1), strict=True):
                place = QRect(point.x() - side // 2 + shift * together * side // 2, 0, side, side)
                icon("runner" if chase.on_foot else "chase", tone).paint(painter, place)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for gap, rect in self.stops().items():
            if rect.contains(event.position().toPoint()) and gap != self._chase.gap:
                self.picked.emit(gap)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        gaps = list(self.stops())
        step = (event.key() == Qt.Key.Key_Right) - (event.key() == Qt.Key.Key_Left)
        if step and 0 <= (index := gaps.index(self._chase.gap) + step) < len(gaps):
            self.picked.emit(gaps[index])
        else:
            super().keyPressEvent(event)

"""The players' screen, as a cyborg's scanner would show it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cyborg_gui.core.language import N_, _
from cyborg_gui.reports.players_view import Revelation
from cyborg_gui.ui.kit.labels import CENTRE
from cyborg_gui.ui.players.look import Look

_SWEEP = 1.4
"""Seconds that the beam takes to cross the screen."""
_LOCK = 0.8
"""Seconds that the sights take to close in."""


class Scanner(Look):
    COLOURS = Look.COLOURS | {
        "window": "#03100f", "card": "#0a2422", "line": "#17443f", "edge": "#2f7a72",
        "plain": "#d9fff7", "muted": "#84bdb4", "accent": "#3df0d0", "alarm": "#ff4b3e",
    }  # fmt: skip
    FOES = N_("Contacts")

    def ground(self, painter: QPainter, rect: QRectF) -> None:
        super().ground(painter, rect)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(self.colour("accent", 0.07), 2))
        for radius in range(140, 800, 140):
            painter.drawEllipse(rect.center(), radius, radius)
        for y in range(0, int(rect.height()), 6):
            painter.fillRect(QRectF(0, y, rect.width(), 1), self.colour("accent", 0.04))
        self._brackets(painter, rect.adjusted(12, 12, -12, -12), "edge", 44)

    def frame(self, painter: QPainter, rect: QRectF, lit: str = "") -> None:
        painter.fillRect(rect, self.colour("card", 0.85))
        self._brackets(painter, rect, lit or "edge", 12)

    def reveal(self, painter: QPainter, rect: QRectF, what: Revelation, seconds: float) -> None:
        """A beam sweeps the board away, the sights close in, and the true form is spelt out."""
        swept = QRectF(0, 0, rect.width(), rect.height() * min(1, seconds / _SWEEP))
        painter.fillRect(swept, QColor("#170403"))
        if seconds < _SWEEP:
            painter.fillRect(QRectF(0, swept.bottom() - 6, rect.width(), 6), self.colour("alarm"))
        painter.setClipRect(swept)
        closed = max(0, min(1, (seconds - _SWEEP / 2) / _LOCK))
        sights = rect.adjusted(*(closed * side for side in (70, 110, -70, -110)))
        self._brackets(painter, sights, "alarm", 70, 7)
        line = QRectF(110, rect.center().y() - 210, rect.width() - 220, 70)
        warning = _("Alien life form detected") if what.alien else _("New contact")
        self.write(painter, line, warning.upper(), 46, "alarm", CENTRE)
        if seconds >= _SWEEP:
            line.adjust(0, 80, 0, 130)
            self.write(painter, line, what.name.upper(), 96, "plain", CENTRE)
            painter.setOpacity(min(1, seconds - _SWEEP))
            self.paragraph(painter, line.adjusted(0, 150, 0, 210), what.true_form)

    def _brackets(
        self, painter: QPainter, rect: QRectF, tone: str, arm: float, width: int = 3
    ) -> None:
        painter.setPen(QPen(self.colour(tone), width))
        for x, across in ((rect.left(), arm), (rect.right(), -arm)):
            for y, down in ((rect.top(), arm), (rect.bottom(), -arm)):
                painter.drawPolyline([QPointF(x + across, y), QPointF(x, y), QPointF(x, y + down)])

"""The colours and frames of the players' screen. A game may give its own."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from cyborg_gui.core.language import N_
from cyborg_gui.reports.players_view import Revelation
from cyborg_gui.ui.kit.labels import CENTRE, LEFT, elided
from cyborg_gui.ui.kit.markdown_document import TextLook
from cyborg_gui.ui.kit.theme import THEMES, font

_WRAPPED = int(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop) | int(
    Qt.TextFlag.TextWordWrap
)


@cache
def _face(size: int, title: bool) -> QFont:
    """Its size follows the window's, and not the GM's setting."""
    made = QFont(font(title=title))
    made.setPixelSize(size)
    return made


class Look:
    """Always dark: a television lights the whole room."""

    COLOURS = THEMES["dark"]
    FOES = N_("Foes")

    def colour(self, name: str, opacity: float = 1) -> QColor:
        made = QColor(self.COLOURS[name])
        made.setAlphaF(opacity)
        return made

    def write(
        self,
        painter: QPainter,
        rect: QRectF,
        text: str,
        size: float,
        tone: str = "plain",
        align: Qt.AlignmentFlag = LEFT,
        title: bool = True,
    ) -> float:
        """One line, made smaller and at last elided to fit. Returns its width."""
        text = text.replace("\n", " ")
        for scale in (1, 0.85, 0.7):
            painter.setFont(_face(round(size * scale), title))
            if (metrics := painter.fontMetrics()).horizontalAdvance(text) <= rect.width():
                break
        else:
            text = elided(text, painter.font(), rect.width())
        painter.setPen(self.colour(tone))
        painter.drawText(rect, align, text)
        return metrics.horizontalAdvance(text)

    def paragraph(self, painter: QPainter, rect: QRectF, text: str, size: int = 36) -> None:
        """Smaller until it fits."""
        painter.setPen(self.colour("plain"))
        for smaller in range(size, 9, -2):
            painter.setFont(_face(smaller, False))
            if painter.boundingRect(rect, _WRAPPED, text).height() <= rect.height():
                break
        painter.drawText(rect, _WRAPPED, text)

    def text(self, size: int) -> TextLook:
        """For the GM's Markdown."""
        tones = ("plain", "muted", "accent", "card", "line", "muted")
        return TextLook(_face(size, False), _face(size, True), *map(self.colour, tones))

    def ground(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, self.colour("window"))

    def frame(self, painter: QPainter, rect: QRectF, lit: str = "") -> None:
        painter.setPen(QPen(self.colour(lit or "card"), 3))
        painter.setBrush(self.colour("card"))
        painter.drawRoundedRect(rect, 10, 10)

    def reveal(self, painter: QPainter, rect: QRectF, what: Revelation, seconds: float) -> None:
        """``seconds`` have passed since."""
        painter.setOpacity(min(1, seconds * 2))
        self.ground(painter, rect)
        band = QRectF(60, rect.center().y() - 130, rect.width() - 120, 130)
        self.write(painter, band, what.name.upper(), 96, "foe", CENTRE)
        self.paragraph(painter, band.translated(0, 150).adjusted(0, 0, 0, 100), what.true_form)

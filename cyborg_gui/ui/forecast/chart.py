"""How much health the party has left at the end, over all the fights played."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import percent, share
from cyborg_gui.forecast.simulation import BANDS
from cyborg_gui.ui.kit.card_painting import gauge_tone
from cyborg_gui.ui.kit.labels import CENTRE, LEFT, RIGHT, draw_text, tip
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.presenters.forecast import band_lines


class HealthChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.shares: Sequence[float] = [0] * BANDS
        self.setMinimumSize(px(130), px(70))
        self.setAccessibleName(_("The party’s health at the end"))

    def show_shares(self, shares: Sequence[float]) -> None:
        self.shares = shares
        lines = band_lines(shares)
        self.setToolTip(tip(self.accessibleName(), *lines))
        self.setAccessibleDescription(", ".join(lines))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        line = px(16)
        tallest = max(self.shares)
        width = self.width() / BANDS
        floor = self.height() - line
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for band, part in enumerate(self.shares):
                height = max(1, (floor - line) * part / (tallest or 1))
                bar = QRectF(band * width + 1, floor - height, width - 2, height)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour(gauge_tone((band + 0.5) / BANDS) if part else "line"))
                painter.drawRoundedRect(bar, 2, 2)
                if part and band == self.shares.index(tallest):
                    left = max(0, min(self.width() - px(36), int(bar.center().x()) - px(18)))
                    above = QRect(left, 0, px(36), line)
                    draw_text(painter, above, share(part), font(11), "plain", CENTRE)
            foot = QRect(0, floor, self.width(), line)
            for value, align in ((0, LEFT), (50, CENTRE), (100, RIGHT)):
                draw_text(painter, foot, percent(value), font(11), "muted", align)

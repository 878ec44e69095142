"""Buttons that show a value: a stat, a skill, a weapon."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from cyborg_gui.core.text import dotted
from cyborg_gui.ui.kit.card_painting import draw_gauge
from cyborg_gui.ui.kit.labels import CENTRE, RIGHT, draw_text, literal, text_width, tip
from cyborg_gui.ui.kit.painting import paint_cached
from cyborg_gui.ui.kit.theme import colour, font, px


class Tile(QAbstractButton):
    """A title and a value, drawn by a subclass. ``strong`` marks it; ``tone`` is the value's."""

    HEIGHT = 0
    GROUND = "card"

    def __init__(self) -> None:
        super().__init__()
        self.title = ""
        self.value = ""
        self.tone = "plain"
        self.strong = False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_text(
        self, title: str, value: str, *explanation: str, tone: str = "plain", strong: bool = False
    ) -> None:
        self.setToolTip(tip(title, *explanation))
        if (title, value, tone, strong) != (self.title, self.value, self.tone, self.strong):
            self.title = title
            self.value = value
            self.tone = tone
            self.strong = strong
            self.setText(literal(title))
            self.setAccessibleName(dotted(title, value))
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(70), px(self.HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(painter, self.rect(), self.isChecked() or self.hasFocus(), self.underMouse())

    def paint(self, painter: QPainter, place: QRect, lit: bool, hovered: bool) -> None:
        """A list of tiles paints them all with one, which is never shown."""
        edge = "edge" if hovered else self.GROUND
        if lit:
            edge = "accent"

        def draw(painter: QPainter, rect: QRect) -> None:
            painter.setPen(QPen(colour(edge), 2 if self.isChecked() else 1))
            painter.setBrush(colour(self.GROUND))
            painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), px(6), px(6))
            self.draw(painter, rect.adjusted(px(8), 0, -px(8), 0))

        state = self.title, self.value, self.tone, self.strong, edge, self.isChecked()
        paint_cached(painter, place, state, draw)

    def draw(self, painter: QPainter, rect: QRect) -> None:
        raise NotImplementedError


class StatTile(Tile):
    def __init__(self, height: int = 56) -> None:
        super().__init__()
        self.HEIGHT = height

    def draw(self, painter: QPainter, rect: QRect) -> None:
        draw_text(
            painter,
            rect.adjusted(-px(6), px(4), px(6), px(22) - rect.height()),
            self.title,
            font(12),
            "muted",
            CENTRE,
        )
        draw_text(
            painter,
            rect.adjusted(0, px(19), 0, 0),
            self.value,
            font(self.HEIGHT // 2 + 1, title=True),
            self.tone,
            CENTRE,
        )


class SkillTile(Tile):
    HEIGHT = 24
    GROUND = "panel"

    def draw(self, painter: QPainter, rect: QRect) -> None:
        painter.setPen(colour("accent" if self.strong else "edge"))
        painter.setBrush(colour("accent" if self.strong else "panel"))
        painter.drawEllipse(rect.x() - px(2), rect.center().y() - px(3), px(7), px(7))
        face = font(bold=self.strong)
        quiet = "plain" if self.strong else "muted"
        used = draw_text(
            painter, rect, self.value, face, quiet if self.tone == "plain" else self.tone, RIGHT
        )
        draw_text(painter, rect.adjusted(px(12), 0, -used - px(4), 0), self.title, face, quiet)


class OptionTile(Tile):
    HEIGHT = 46
    widest = 210

    def sizeHint(self) -> QSize:
        title = text_width(self.title, font(bold=True))
        value = text_width(self.value, font(12))
        return QSize(min(px(self.widest), max(title, value) + px(19)), px(self.HEIGHT))

    def draw(self, painter: QPainter, rect: QRect) -> None:
        half = rect.height() // 2
        draw_text(painter, rect.adjusted(0, px(5), 0, -half), self.title, font(bold=True), "plain")
        tone = "muted" if self.tone == "plain" else self.tone
        draw_text(painter, rect.adjusted(0, half, 0, -px(5)), self.value, font(12), tone)


class Gauge(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._share = 1.0
        self.setFixedHeight(px(7))

    def show_share(self, share: float) -> None:
        self._share = share
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_gauge(painter, self.rect(), self._share)

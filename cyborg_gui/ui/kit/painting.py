"""What the delegates and the widgets that paint themselves have in common."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.theme import colour, px


def paint_cached(
    painter: QPainter, rect: QRect, state: object, draw: Callable[[QPainter, QRect], None]
) -> None:
    """Drawing text from Python is slow, so what has not changed is painted from a picture.

    ``state`` must tell apart all that ``draw`` can show.
    """
    ratio = painter.device().devicePixelRatioF()
    key = repr((state, rect.width(), rect.height(), ratio))
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(rect.size() * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        if not picture.isNull():
            with QPainter(picture) as inner:
                inner.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw(inner, QRect(0, 0, rect.width(), rect.height()))
            QPixmapCache.insert(key, picture)
    painter.drawPixmap(rect.topLeft(), picture)


def draw_tick_box(painter: QPainter, box: QRect, ticked: bool, focused: bool) -> None:
    """For a delegate, as the style sheet draws a real one."""
    edge = "accent" if ticked else "edge"
    painter.setPen(colour("plain" if focused else edge))
    painter.setBrush(colour("accent" if ticked else "field"))
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), px(4), px(4))
    if ticked:
        icon("tick", "ink").paint(painter, box.adjusted(px(1), px(1), -px(1), -px(1)))

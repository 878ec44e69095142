"""Drawing text from Python is slow, so what has not changed is painted from a picture."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache


def paint_cached(
    painter: QPainter, rect: QRect, state: object, draw: Callable[[QPainter, QRect], None]
) -> None:
    """``state`` must tell apart all that ``draw`` can show."""
    ratio = painter.device().devicePixelRatioF()
    key, picture = repr((state, rect.width(), rect.height(), ratio)), QPixmap()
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

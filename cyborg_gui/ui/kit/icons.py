"""Line icons, tinted to the theme."""

from functools import cache

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from cyborg_gui.core.resources import resource
from cyborg_gui.ui.kit.theme import colour


def icon(name: str, tone: str = "plain", checked_tone: str = "", side: int = 64) -> QIcon:
    made = QIcon(_drawn(name, tone if tone.startswith("#") else colour(tone).name(), side))
    if checked_tone:
        made.addPixmap(_drawn(name, colour(checked_tone).name(), side), state=QIcon.State.On)
    return made


@cache
def _drawn(name: str, tint: str, side: int) -> QPixmap:
    drawing = resource("icons", f"{name}.svg").read_bytes().replace(b"currentColor", tint.encode())
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(drawing)).render(painter)
    return pixmap

"""What is dropped on any of our windows, caught before a field can paste its address."""

import os
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import (
    QByteArray,
    QEvent,
    QMimeData,
    QObject,
    QPoint,
    Qt,
    QTimer,
    QUrl,
    Signal,
)
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

DRAG_EVENTS = frozenset({QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop})


class TakesPictures:
    """A widget on which a picture may be dropped."""

    takes_several = False

    def take_picture(self, picture: Path | bytes) -> None:
        raise NotImplementedError

    def aim_at(self, point: QPoint) -> None:
        """Told just before a drop, with the point of the screen where it lands."""


def picture_taker(widget: QWidget | None) -> TakesPictures | None:
    """What takes a picture that was dropped on this widget, if anything does."""
    while widget and isValid(widget) and widget.isEnabled():
        if isinstance(widget, TakesPictures):
            return widget
        widget = widget.parentWidget()
    return None


class _Drops(QObject):
    landed = Signal(object, object)
    """The URLs, and the widget under the pointer if there is one."""
    picture_landed = Signal(object, object)
    """The same for a picture that is in no file, such as one dragged from a browser."""

    def catch(self, window: QWidget, event: QEvent) -> bool:
        """Whether the event was a drag of files, addresses or a picture, which no widget sees."""
        if not isinstance(event, QDropEvent):
            return False
        if not (event.mimeData().hasUrls() or event.mimeData().hasImage()):
            return False
        # After a move, which Shift proposes, the file manager would delete the original.
        if not event.possibleActions() & Qt.DropAction.CopyAction:
            event.ignore()
            return True
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            self._land(window, event.position().toPoint(), event.mimeData())
        return True

    def _land(self, window: QWidget, point: QPoint, dragged: QMimeData) -> None:
        under = window.childAt(point)
        if taker := picture_taker(under):
            taker.aim_at(window.mapToGlobal(point))
        if dragged.hasImage() and not files_in(dragged):
            announce = partial(self.picture_landed.emit, picture_in(dragged), under)
        else:
            announce = partial(self.landed.emit, dragged.urls(), under)
        QTimer.singleShot(0, self, announce)  # Later, as the other program awaits our answer.


DROPS = _Drops()


def path_of(url: QUrl) -> Path:
    """``toLocalFile`` loses the bytes of a name that are not UTF-8, which only Linux allows."""
    if sys.platform != "linux" or url.host():
        return Path(url.toLocalFile())
    escaped = url.path(QUrl.ComponentFormattingOption.FullyEncoded).encode()
    return Path(os.fsdecode(bytes(QByteArray.fromPercentEncoding(escaped).data())))


def files_in(offered: QMimeData) -> list[Path]:
    return [path_of(url) for url in offered.urls() if url.isLocalFile()]


def picture_in(offered: QMimeData) -> bytes:
    """As the content of a file. At this quality, Qt wastes no time on compressing it."""
    from PySide6.QtCore import QBuffer
    from PySide6.QtGui import QImageWriter

    buffer = QBuffer()
    writer = QImageWriter(buffer, b"PNG")
    writer.setQuality(100)
    writer.write(QImage(offered.imageData()))
    return bytes(buffer.data().data())

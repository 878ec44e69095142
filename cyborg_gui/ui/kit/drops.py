"""Files dropped on any of our windows, caught before a field can paste their address."""

import os
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

DRAG_EVENTS = frozenset({QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop})


class _Drops(QObject):
    landed = Signal(object, object)
    """The URLs, and the widget under the pointer if there is one."""

    def catch(self, window: QWidget, event: QEvent) -> bool:
        """Whether the event was a drag of files or addresses, which no widget may then see."""
        if not (isinstance(event, QDropEvent) and event.mimeData().hasUrls()):
            return False
        # After a move, which Shift proposes, the file manager would delete the original.
        if not event.possibleActions() & Qt.DropAction.CopyAction:
            event.ignore()
            return True
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            under = window.childAt(event.position().toPoint())
            # Later, as the other program is waiting for our answer.
            QTimer.singleShot(0, self, partial(self.landed.emit, event.mimeData().urls(), under))
        return True


DROPS = _Drops()


def path_of(url: QUrl) -> Path:
    """``toLocalFile`` loses the bytes of a name that are not UTF-8, which only Linux allows."""
    if sys.platform != "linux" or url.host():
        return Path(url.toLocalFile())
    escaped = url.path(QUrl.ComponentFormattingOption.FullyEncoded).encode()
    return Path(os.fsdecode(bytes(QByteArray.fromPercentEncoding(escaped).data())))

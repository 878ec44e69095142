"""Dragging files from a file manager."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit

from tests.support.gm import LEFT, NO_KEY

COPY = Qt.DropAction.CopyAction
MOVE = Qt.DropAction.MoveAction


def drop(gm, *files, on=None, offered=COPY | MOVE, shift=False, picture=None):
    """Through the system's window, as a real drop comes. Gives the action agreed on, if any."""
    target = on or gm.window
    window = target.window()
    at = QPointF(target.mapTo(window, target.rect().center()))
    data = QMimeData()
    data.setUrls([each if isinstance(each, QUrl) else QUrl.fromLocalFile(each) for each in files])
    if picture:
        data.setImageData(picture)
    keys = Qt.KeyboardModifier.ShiftModifier if shift else NO_KEY
    actions = set()
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        event = kind(at, offered, data, LEFT, keys)
        QApplication.sendEvent(window.windowHandle(), event)
        if not event.isAccepted():
            return None
        actions.add(event.dropAction())
    gm.settle()
    (action,) = actions
    return action


def typed_texts(window):
    """Where a drop that was not caught would leave its file's name."""
    lines = [field.text() for field in window.findChildren(QLineEdit)]
    return lines + [field.toPlainText() for field in window.findChildren(QPlainTextEdit)]

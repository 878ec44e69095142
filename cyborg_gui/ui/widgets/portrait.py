"""A character's picture, or a handout's. A click changes it, or a file dropped on it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QMenu, QWidget
from shiboken6 import isValid

from cyborg_gui.core.language import _
from cyborg_gui.store.pictures import PORTRAIT
from cyborg_gui.ui.kit.buttons import entry, pop_menu
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.kit.theme import colour, px
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets import file_dialogs


class Portrait(QAbstractButton):
    edited = Signal(object)

    def __init__(self, session: Session, height: int, longest_side: int = PORTRAIT) -> None:
        super().__init__()
        self._longest_side = longest_side
        self._handout = longest_side != PORTRAIT
        self._pictures = session.campaign.pictures
        self._emblem = session.game.words.emblem
        self._id = ""
        self._pixmap = QPixmap()
        self.setFixedSize(px(height * (1.5 if self._handout else 0.83)), px(height))
        self.setAccessibleName(_("Picture") if self._handout else _("Portrait"))
        self.setToolTip(tip(_("Choose a picture")))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._clicked)

    def show_value(self, value: str) -> None:
        if value != self._id:
            self._id = value
            self._pixmap = QPixmap()
            self._pixmap.loadFromData(self._pictures.get(value) or b"")
            self.update()

    def choose(self) -> None:
        if path := file_dialogs.picture_to_open(self):
            self.take(path)

    def take(self, path: Path) -> None:
        self.edited.emit(self._pictures.add(path, self._longest_side))

    def _clicked(self) -> None:
        def fill(menu: QMenu) -> None:
            entry(menu, _("Choose a picture"), self.choose)
            entry(menu, _("Remove the picture"), lambda: self.edited.emit(""))

        if self._id:
            pop_menu(self, fill)
        else:
            self.choose()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            frame = QPainterPath()
            frame.addRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), px(8), px(8))
            painter.fillPath(frame, colour("card"))
            painter.setClipPath(frame)
            empty = self._pixmap.isNull()
            size = (
                self.size() * 0.62
                if empty
                else self._pixmap.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
            )
            place = QRect(0, 0, size.width(), size.height())
            place.moveCenter(self.rect().center())
            if empty:
                icon("plus" if self._handout else self._emblem, "edge", side=256).paint(
                    painter, place
                )
            else:
                painter.drawPixmap(place, self._pixmap)
            painter.setClipping(False)
            painter.setPen(colour("accent" if self.hasFocus() else "line"))
            painter.drawPath(frame)


def picture_taker(widget: QWidget | None) -> Callable[[Path], None] | None:
    """What takes a picture that was dropped on this widget, if anything does."""
    if isinstance(widget, Portrait) and isValid(widget) and widget.isEnabled():
        return widget.take
    return None

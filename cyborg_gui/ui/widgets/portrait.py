"""A character's picture, or a handout's. A click changes it, or a paste, or a drop."""

from pathlib import Path

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
)
from PySide6.QtWidgets import QAbstractButton, QMenu

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.store.pictures import PORTRAIT
from cyborg_gui.ui.kit.buttons import entry, entry_with_key, pop_menu
from cyborg_gui.ui.kit.drops import TakesPictures
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.kit.theme import colour, px
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets import file_dialogs
from cyborg_gui.ui.widgets.copied_pictures import copied_picture, has_copied_picture


class Portrait(QAbstractButton, TakesPictures):
    edited = Signal(object)

    def __init__(self, session: Session, height: int, longest_side: int = PORTRAIT) -> None:
        super().__init__()
        self._longest_side = longest_side
        self._handout = longest_side != PORTRAIT
        self._session = session
        self._pictures = session.campaign.pictures
        self._emblem = session.game.words.emblem
        self._id = ""
        self._pixmap = QPixmap()
        self.setFixedSize(px(height * (1.5 if self._handout else 0.83)), px(height))
        self.setAccessibleName(_("Picture") if self._handout else _("Portrait"))
        self.setToolTip(tip(_("Choose, paste or drop a picture")))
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
            self.take_picture(path)

    def paste(self) -> None:
        try:
            self.take_picture(copied_picture())
        except UserError as refusal:
            self._session.warned.emit(str(refusal))

    def take_picture(self, picture: Path | bytes) -> None:
        self.edited.emit(self._pictures.add(picture, self._longest_side))

    def _clicked(self) -> None:
        if self._id or has_copied_picture():
            pop_menu(self, self._fill_menu)
        else:
            self.choose()

    def _fill_menu(self, menu: QMenu) -> None:
        entry(menu, _("Choose a picture"), self.choose)
        entry_with_key(menu, _("Paste the picture"), self.paste, "Ctrl+V", has_copied_picture())
        if self._id:
            entry(menu, _("Remove the picture"), lambda: self.edited.emit(""))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        pop_menu(self, self._fill_menu, event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste()
        else:
            super().keyPressEvent(event)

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

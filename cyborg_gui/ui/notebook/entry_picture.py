"""The picture of an entry, on its page."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from cyborg_gui.store.pictures import HANDOUT
from cyborg_gui.story.records import NotebookEntry
from cyborg_gui.ui.kit.card_painting import draw_thumbnail
from cyborg_gui.ui.kit.painting import paint_cached
from cyborg_gui.ui.kit.theme import colour, px
from cyborg_gui.ui.presenters.notebook.cards import KIND_ICONS
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.portrait import Portrait

_SIDE = 104


class EntryPicture(Portrait):
    """Square, with the icon of the entry's kind while it is empty."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, _SIDE, HANDOUT)  # It may fill the players' screen.
        self.setFixedSize(px(_SIDE), px(_SIDE))
        self._icon = KIND_ICONS["note"]

    def show_entry(self, entry: NotebookEntry) -> None:
        self._id = entry.picture
        self._icon = KIND_ICONS[entry.kind]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        draw = partial(draw_thumbnail, content=self._pictures.get(self._id), drawing=self._icon)
        with QPainter(self) as painter:
            paint_cached(painter, self.rect(), (self._id, self._icon), draw)
            if self.hasFocus():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(colour("accent"))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), px(6), px(6))

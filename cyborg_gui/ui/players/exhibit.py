"""Drawing a handout, an entry of the notebook or a picture for the players."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.markdown.model import TextBlock
from cyborg_gui.ui.kit.labels import CENTRE
from cyborg_gui.ui.kit.markdown_document import PictureSource
from cyborg_gui.ui.kit.markdown_view import MarkdownView
from cyborg_gui.ui.players.look import Look
from cyborg_gui.ui.presenters.players_screen import Exhibit

_TEXT_SIZES = (44, 40, 36, 32, 28, 25, 22, 19, 16, 14, 12, 10)
_SHORT = 160
"""In characters. A text no longer than this is a caption, and goes under its picture."""


class ExhibitPainter:
    """The text is a view that is never shown, only painted: nothing in it answers the mouse."""

    def __init__(self, look: Look, exhibit: Exhibit, pictures: PictureSource) -> None:
        self._look = look
        self._exhibit = exhibit
        self._picture = QPixmap()
        self._picture.loadFromData(exhibit.picture or b"")
        self._text = MarkdownView(look.text(_TEXT_SIZES[0]), pictures)
        self._text.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self._text.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._text.show_blocks(exhibit.text)
        self._fitted_to = QSizeF()

    def draw(self, painter: QPainter, room: QRectF) -> None:
        exhibit = self._exhibit
        if exhibit.title:
            head = QRectF(room.x(), room.y(), room.width(), 64)
            self._look.write(painter, head, exhibit.title.upper(), 48, "accent", CENTRE)
            room.setTop(head.bottom() + 12)
        if self._picture.isNull():
            room.adjust(70, 8, -70, 0)
        else:
            room = self._draw_picture(painter, room, exhibit.text)
        if exhibit.text:
            self._draw_text(painter, room)

    def _draw_picture(self, painter: QPainter, room: QRectF, text: Sequence[TextBlock]) -> QRectF:
        """Gives the room that is left for the text."""
        whole = QRectF(self._picture.rect())
        space = QRectF(room)
        left = QRectF(room)
        if text and whole.width() > whole.height() and len(self._text.words()) <= _SHORT:
            space.setHeight(room.height() * 0.78)
            left.setTop(space.bottom() + 12)
        elif text:
            space.setWidth(room.width() * 0.4)
            left.setLeft(space.right() + 36)
        size = whole.size().scaled(space.size(), Qt.AspectRatioMode.KeepAspectRatio)
        place = QRectF(QPointF(), size)
        place.moveCenter(space.center())
        painter.drawPixmap(place, self._picture, whole)
        return left

    def _draw_text(self, painter: QPainter, room: QRectF) -> None:
        if room.size() != self._fitted_to:
            self._fitted_to = room.size()
            self._fit(int(room.width()), room.height())
        text = self._text
        spare = max(0, room.width() - text.document().idealWidth()) if len(text.blocks) == 1 else 0
        painter.save()
        painter.setClipRect(room)
        painter.translate(
            room.x() + spare / 2, room.y() + max(0, room.height() - text.height()) / 2
        )
        text.render(painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
        painter.restore()

    def _fit(self, width: int, height: float) -> None:
        """In the largest type that shows it all."""
        for size in _TEXT_SIZES:
            self._text.set_look(self._look.text(size))
            if self._text.heightForWidth(width) <= height:
                break
        # A view that is never shown is not laid out, and would have no height at its first paint.
        self._text.setFixedSize(width, self._text.heightForWidth(width))
        self._text.document().setTextWidth(width)

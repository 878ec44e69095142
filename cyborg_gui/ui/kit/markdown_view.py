"""A formatted text, as tall as its width makes it, to be put in a column that scrolls."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QMimeData, QPoint, QRect, QSize, Qt, QUrl, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDesktopServices,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
    QTextDocument,
    QWheelEvent,
)
from PySide6.QtWidgets import QMenu, QScrollArea, QSizePolicy, QTextBrowser, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import WebLink
from cyborg_gui.core.markdown.model import TextBlock, plain_text
from cyborg_gui.ui.kit.buttons import entry, pop_menu
from cyborg_gui.ui.kit.in_view import scroll_to
from cyborg_gui.ui.kit.input_guard import PaintsButtons
from cyborg_gui.ui.kit.keys import ENTER_KEYS
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.kit.markdown_document import (
    BlockAction,
    DocumentWriter,
    PictureSource,
    Spot,
    TextLook,
    themed_look,
)
from cyborg_gui.ui.kit.markdown_painting import paint_blocks, paint_spot, rects_of
from cyborg_gui.ui.kit.unsaved import settle_fields


class MarkdownView(QTextBrowser, PaintsButtons):
    """A click leaves the keyboard where it was, unless it selects words. Tab goes through links."""

    followed = Signal(object)
    """With the spot of the link that was clicked. A web link opens in the browser instead."""
    clicked = Signal(int)
    """Beside any link, with the line of the source where that paragraph begins."""

    def __init__(self, look: TextLook | None = None, pictures: PictureSource | None = None) -> None:
        super().__init__()
        self.blocks: tuple[TextBlock, ...] = ()
        self._look = look or themed_look()
        self._pictures = pictures
        self._action: BlockAction | None = None
        self._pointed: Spot | None = None
        self._pressed: Spot | None = None
        self._chosen: Spot | None = None
        """The one that the keyboard is on."""
        self.setStyleSheet("QTextBrowser { background: transparent; border: none; padding: 0; }")
        self.setOpenLinks(False)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMouseTracking(True)
        self.document().setUndoRedoEnabled(False)
        self._write()

    def show_blocks(self, blocks: Sequence[TextBlock]) -> None:
        """The same blocks again cost nothing, and leave the selection as it is."""
        if tuple(blocks) != self.blocks:
            self.blocks = tuple(blocks)
            self._write()

    def set_look(self, look: TextLook) -> None:
        if look != self._look:
            self._look = look
            self._write()

    def offer(self, action: BlockAction | None) -> None:
        """Put this button at the end of each paragraph."""
        self._action = action
        self._write()

    def words(self) -> str:
        return plain_text(self.blocks)

    def point_out(self, words: str) -> None:
        """Select the first place that has them, or else nothing."""
        self.moveCursor(QTextCursor.MoveOperation.Start)
        if self.find(words):
            scroll_to(self, self.cursorRect())

    def words_before_click(self) -> str:
        """In its paragraph."""
        cursor = self.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        return cursor.selectedText()

    @property
    def spots(self) -> Sequence[Spot]:
        return self._written.spots

    def rect_of(self, spot: Spot) -> QRect:
        """Of its first line, in the viewport."""
        return next(rects_of(self.document(), spot.start, spot.end)).toRect()

    def follow(self, spot: Spot) -> None:
        settle_fields()
        if isinstance(spot.link, WebLink):
            QDesktopServices.openUrl(QUrl(spot.link.address))
        elif not isinstance(spot.link, TextBlock):
            self.followed.emit(spot)
        elif self._action:
            self._action.run(spot.link)

    def point_at(self, spot: Spot | None) -> None:
        """The mouse or the keyboard has come to this spot, or left the last one."""
        link = spot.link if spot else None
        if spot and isinstance(link, TextBlock):
            self.setToolTip(tip(spot.words))
        else:
            self.setToolTip(tip(link.address) if isinstance(link, WebLink) else "")

    def _write(self) -> None:
        self._written = self._written_in(self.document(), self.width())
        self._chosen = None
        self._point(None)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self.spots else Qt.FocusPolicy.NoFocus)
        self._take_height()

    def _written_in(self, document: QTextDocument, width: int) -> DocumentWriter:
        document.clear()
        document.setDefaultFont(self._look.face)
        document.setDocumentMargin(0)
        writer = DocumentWriter(document, self._look, self._pictures, self._action)
        writer.write(self.blocks)
        writer.pad()
        writer.fit_pictures(width, self.devicePixelRatioF())
        return writer

    def _take_height(self) -> None:
        self.setFixedHeight(math.ceil(self.document().size().height()) if self.blocks else 0)

    def heightForWidth(self, width: int) -> int:
        """For whoever must know before it is laid out."""
        copy = QTextDocument()
        self._written_in(copy, width)
        copy.setTextWidth(width)
        return math.ceil(copy.size().height()) if self.blocks else 0

    def sizeHint(self) -> QSize:
        return QSize(self._look.em(20), self.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(self._look.em(6), self.height())

    def loadResource(self, kind: int, name: QUrl | str) -> None:
        """Nothing is fetched."""

    def createMimeDataFromSelection(self) -> QMimeData:
        """Plain words: the theme's colours would be unreadable on another program's page."""
        copied = QMimeData()
        words = self.textCursor().selection().toPlainText()
        copied.setText(words.replace("  \ufffc", "").replace("\ufffc", ""))  # Buttons, pictures.
        return copied

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._written.fit_pictures(event.size().width(), self.devicePixelRatioF())
        super().resizeEvent(event)
        self._take_height()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Only what is in sight, with a block to spare on each side for a box that goes on."""
        line = self._look.em(2)
        sight = event.rect().adjusted(0, -line, 0, line).intersected(self.rect())
        first = self.cursorForPosition(QPoint(0, sight.top())).position()
        last = self.cursorForPosition(QPoint(self.width(), sight.bottom())).position()
        placed = self._written.placed
        start = max(0, bisect_left(placed, first, key=lambda each: each.end) - 1)
        placed = placed[start : bisect_right(placed, last, key=lambda each: each.start) + 1]
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_blocks(painter, self.document(), placed, self._look)
            for spot in self._spots_between(first, last):
                is_lit = spot in (self._pointed, self._chosen)
                paint_spot(painter, self.document(), spot, self._look, is_lit)
        super().paintEvent(event)

    def _spots_between(self, start: int, end: int) -> Sequence[Spot]:
        first = bisect_left(self.spots, start, key=lambda spot: spot.end)
        return self.spots[first : bisect_right(self.spots, end, key=lambda spot: spot.start)]

    def _spot_at(self, point: QPoint) -> Spot | None:
        anchor = self.anchorAt(point)
        return self.spots[int(anchor.removeprefix("spot:"))] if anchor else None

    def has_button_at(self, point: QPoint) -> bool:
        return self._spot_at(point) is not None

    def _point(self, spot: Spot | None) -> None:
        if spot != self._pointed:
            self._pointed = spot
            shape = Qt.CursorShape.PointingHandCursor if spot else Qt.CursorShape.IBeamCursor
            self.viewport().setCursor(shape)
            self.viewport().update()
            self.point_at(spot)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self._point(None if event.buttons() else self._spot_at(event.position().toPoint()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._spot_at(event.position().toPoint())
        if self._pressed:  # Shift+click on a button rolls in secret, and must select nothing.
            event.setModifiers(Qt.KeyboardModifier.NoModifier)
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() != Qt.MouseButton.LeftButton:
            return
        point = event.position().toPoint()
        spot = self._spot_at(point)
        self._point(None)
        if self.textCursor().hasSelection():
            self.setFocus()  # For Ctrl+C.
        elif spot and spot == self._pressed:
            self.follow(spot)
        elif not spot:
            position = self.cursorForPosition(point).position()
            above = [each.block for each in self._written.placed if each.start <= position]
            self.clicked.emit(above[-1].lines[0] if above else 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        def fill(menu: QMenu) -> None:
            entry(menu, _("Copy"), self.copy).setEnabled(self.textCursor().hasSelection())
            entry(menu, _("Select all"), self._select_all)

        pop_menu(self, fill, event.globalPos())

    def _select_all(self) -> None:
        self.selectAll()
        self.setFocus()

    def _choose(self, spot: Spot | None) -> None:
        self._chosen = spot
        self.viewport().update()
        if spot:
            self.scroll_to(spot)
        self.point_at(spot)

    def scroll_to(self, spot: Spot) -> None:
        point = self.rect_of(spot).center()
        area = self.parentWidget()
        while area:
            if isinstance(area, QScrollArea) and (content := area.widget()):
                there = self.mapTo(content, point)
                area.ensureVisible(there.x(), there.y())
            area = area.parentWidget()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.spots and event.reason() == Qt.FocusReason.TabFocusReason:
            self._choose(self.spots[0])
        elif self.spots and event.reason() == Qt.FocusReason.BacktabFocusReason:
            self._choose(self.spots[-1])

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._choose(None)

    def focusNextPrevChild(self, forward: bool) -> bool:
        if self._chosen:
            place = self.spots.index(self._chosen) + (1 if forward else -1)
            if 0 <= place < len(self.spots):
                self._choose(self.spots[place])
                return True
        return QWidget.focusNextPrevChild(self, forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._chosen and event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self.follow(self._chosen)
        elif event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            self.selectAll()
        else:
            event.ignore()

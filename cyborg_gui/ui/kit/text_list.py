"""A list whose rows are paragraphs. It never scrolls: it is as tall as its text."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QModelIndex,
    QPoint,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QListView, QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem

from cyborg_gui.ui.kit.input_guard import PaintsButtons
from cyborg_gui.ui.kit.keys import PRESS_KEYS
from cyborg_gui.ui.kit.labels import CENTRE, draw_text, text_width
from cyborg_gui.ui.kit.painting import draw_tick_box
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.models.rows import Index
from cyborg_gui.ui.models.text_rows import TextRowsModel
from cyborg_gui.ui.presenters.text_rows import RowText, TextRow

_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop
_CARD_MARGIN = 12


def _control_of(row: TextRow, body: QRect) -> QRect:
    """Where the row's button or box stands. Empty if it has neither."""
    if row.button:
        width = text_width(row.button, font(bold=True)) + px(34)
        left = body.right() - px(_CARD_MARGIN) - width
        return QRect(left, body.center().y() - px(14), width, px(30))
    if row.ticked is not None:
        return QRect(body.left(), body.top(), px(16), px(16))
    return QRect()


def _words_of(row: TextRow, body: QRect) -> QRect:
    """The room that the control leaves for the paragraphs."""
    control = _control_of(row, body).width()
    if row.button:
        margin = px(_CARD_MARGIN)
        return body.adjusted(margin, margin, -control - 2 * margin, -margin)
    return body.adjusted(control + px(6), 0, 0, 0) if control else body


def _height_of(paragraph: RowText, width: int) -> int:
    metrics = QFontMetrics(font(paragraph.size, paragraph.bold))
    return metrics.boundingRect(QRect(0, 0, width, 1 << 20), _WRAPPED, paragraph.text).height()


class _RowDelegate(QStyledItemDelegate):
    def __init__(self, view: "TextList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        view = self._view
        return QSize(px(40), view.height_of(view.texts.rows[index.row()], view.width()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self._view
        row = view.texts.rows[index.row()]
        body = option.rect.adjusted(0, 0, 0, -view.gap)
        focused = view.hasFocus() and view.currentIndex() == index
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if row.button:
            self._paint_card(painter, row, body, focused)
        elif row.ticked is not None:
            draw_tick_box(painter, _control_of(row, body), row.ticked, focused)
        words = _words_of(row, body)
        for paragraph in row.paragraphs:
            painter.setFont(font(paragraph.size, paragraph.bold))
            painter.setPen(colour(paragraph.tone))
            painter.drawText(words, _WRAPPED, paragraph.text)
            words.setTop(words.top() + _height_of(paragraph, words.width()) + px(1))
        painter.restore()

    def _paint_card(self, painter: QPainter, row: TextRow, body: QRect, focused: bool) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour("card"))
        painter.drawRoundedRect(body, px(8), px(8))
        button = _control_of(row, body)
        painter.setPen(colour("plain" if focused else "accent"))
        painter.setBrush(colour("accent" if row.primary else "card"))
        painter.drawRoundedRect(QRectF(button).adjusted(0.5, 0.5, -0.5, -0.5), px(6), px(6))
        tone = "ink" if row.primary else "accent"
        draw_text(painter, button, row.button, font(bold=True), tone, CENTRE)

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        """Ticks are the view's business: Qt would look for one where its own style draws it."""
        return False


class TextList(QListView, PaintsButtons):
    """A click on a row's box or button works it, and so do Space and Enter."""

    button_pressed = Signal(str)
    """The id of a row."""

    def __init__(self, name: str, gap: int = 7) -> None:
        super().__init__()
        self.gap = px(gap)
        self.texts = TextRowsModel()
        self.texts.setParent(self)
        self.setModel(self.texts)
        self.setAccessibleName(name)
        self.setItemDelegate(_RowDelegate(self))
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setAutoScroll(False)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.texts.reshaped.connect(self._fit)

    def show_rows(self, rows: Sequence[TextRow]) -> None:
        self.texts.set_rows(rows)

    def control_at(self, index: Index) -> QRect:
        body = self.visualRect(index).adjusted(0, 0, 0, -self.gap)
        return _control_of(self.texts.rows[index.row()], body)

    def has_button_at(self, point: QPoint) -> bool:
        index = self.indexAt(point)
        return index.isValid() and bool(self.texts.rows[index.row()].button)

    def height_of(self, row: TextRow, width: int) -> int:
        room = _words_of(row, QRect(0, 0, width, 0)).width()
        text = sum(_height_of(each, room) + px(1) for each in row.paragraphs) - px(1)
        return text + self.gap + (2 * px(_CARD_MARGIN) if row.button else 0)

    def heightForWidth(self, width: int) -> int:
        return max(0, sum(self.height_of(row, width) for row in self.texts.rows) - self.gap)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(140), 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """It is for the page that holds the list."""
        event.ignore()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        index = self.indexAt(at)
        was_pressed_here = index.isValid() and index == self.currentIndex()
        super().mouseReleaseEvent(event)
        on_control = was_pressed_here and self.control_at(index).contains(at)
        if on_control and event.button() == Qt.MouseButton.LeftButton:
            self._work(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESS_KEYS and self.currentIndex().isValid():
            self._work(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _work(self, index: QModelIndex) -> None:
        row = self.texts.rows[index.row()]
        if row.button:
            self.button_pressed.emit(row.id)
        else:
            wanted = Qt.CheckState.Unchecked if row.ticked else Qt.CheckState.Checked
            self.texts.setData(index, wanted, Qt.ItemDataRole.CheckStateRole)

    def _fit(self) -> None:
        has_controls = any(row.button or row.ticked is not None for row in self.texts.rows)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if has_controls else Qt.FocusPolicy.NoFocus)
        self.updateGeometry()
        self.scheduleDelayedItemsLayout()

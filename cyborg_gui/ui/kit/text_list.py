"""A list whose rows are paragraphs. It never scrolls: it is as tall as its text."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QContextMenuEvent,
    QCursor,
    QHelpEvent,
    QKeyEvent,
    QPainter,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
)

from cyborg_gui.ui.kit.card_painting import PictureSource
from cyborg_gui.ui.kit.in_view import scroll_to
from cyborg_gui.ui.kit.input_guard import PaintsButtons
from cyborg_gui.ui.kit.keys import PRESS_KEYS
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.kit.painting import paint_cached
from cyborg_gui.ui.kit.text_row_painting import RowPlaces, paint_row, places_of
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.kit.wrapping_list import WrappingList
from cyborg_gui.ui.models.rows import Index
from cyborg_gui.ui.models.text_rows import TextRowsModel
from cyborg_gui.ui.presenters.text_rows import TextRow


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
        hovered = view.underMouse() and option.rect.contains(view.mapFromGlobal(QCursor.pos()))
        lit = "edge" if hovered and row.opens else ""
        if view.hasFocus() and view.currentIndex() == index:
            lit = "accent"

        def draw(painter: QPainter, rect: QRect) -> None:
            picture = view.pictures(row.picture) if view.pictures and row.picture else None
            paint_row(painter, row, rect.width(), picture, lit)

        paint_cached(painter, option.rect, (row, lit), draw)

    def helpEvent(
        self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        words = self._view.texts.rows[index.row()].tip if index.isValid() else ""
        QToolTip.showText(event.globalPos(), tip(words), view, option.rect)
        return True

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        """Ticks are the view's business: Qt would look for one where its own style draws it."""
        return False


class TextList(WrappingList, PaintsButtons):
    """A click or Space works a row's box or button. Enter opens the row, or else does the same."""

    button_pressed = Signal(str)
    """The id of a row."""
    opened = Signal(str)
    menu_wanted = Signal(str, QPoint)

    def __init__(self, name: str, gap: int = 7, pictures: PictureSource | None = None) -> None:
        texts = TextRowsModel()
        super().__init__(name, texts)
        self.texts = texts
        self.pictures = pictures
        self.gap = px(gap)
        self.setItemDelegate(_RowDelegate(self))
        self.texts.reshaped.connect(self._fit)

    def show_rows(self, rows: Sequence[TextRow]) -> None:
        self.texts.set_rows(rows)

    def control_at(self, index: Index) -> QRect:
        """Where the row's button or box stands. Empty if it has neither."""
        places = self._places(index)
        control = places.box if places.button.isEmpty() else places.button
        return control.translated(self.visualRect(index).topLeft())

    def _places(self, index: Index) -> RowPlaces:
        return places_of(self.texts.rows[index.row()], self.visualRect(index).width())

    def has_button_at(self, point: QPoint) -> bool:
        index = self.indexAt(point)
        return index.isValid() and self.texts.rows[index.row()].is_card

    def height_of(self, row: TextRow, width: int) -> int:
        return places_of(row, width).body.height() + self.gap

    def heightForWidth(self, width: int) -> int:
        return max(0, sum(self.height_of(row, width) for row in self.texts.rows) - self.gap)

    def click_row(self, index: QModelIndex, at: QPoint) -> None:
        row = self.texts.rows[index.row()]
        control = self.control_at(index)
        if row.is_card and not control.isEmpty():
            control.adjust(-px(6), -px(6), px(4), px(6))
        if self._places(index).menu.contains(at - self.visualRect(index).topLeft()):
            self.menu_wanted.emit(row.id, self.viewport().mapToGlobal(at))
        elif control.contains(at):
            self._work(index)
        elif row.opens:
            self.opened.emit(row.id)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        index = self.currentIndex() if by_key else self.indexAt(event.pos())
        if index.isValid() and (row := self.texts.rows[index.row()]).has_menu:
            under = self.mapToGlobal(self.visualRect(index).center())
            self.menu_wanted.emit(row.id, under if by_key else event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if event.key() not in PRESS_KEYS or not index.isValid():
            super().keyPressEvent(event)
            scroll_to(self, self.visualRect(self.currentIndex()))
            return
        row = self.texts.rows[index.row()]
        has_control = not self.control_at(index).isEmpty()
        if row.opens and not (has_control and event.key() == Qt.Key.Key_Space):
            self.opened.emit(row.id)
        else:
            self._work(index)

    def _work(self, index: QModelIndex) -> None:
        row = self.texts.rows[index.row()]
        if row.button:
            self.button_pressed.emit(row.id)
        else:
            wanted = Qt.CheckState.Unchecked if row.ticked else Qt.CheckState.Checked
            self.texts.setData(index, wanted, Qt.ItemDataRole.CheckStateRole)

    def _fit(self) -> None:
        has_controls = any(row.is_card or row.ticked is not None for row in self.texts.rows)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if has_controls else Qt.FocusPolicy.NoFocus)
        self.fit()

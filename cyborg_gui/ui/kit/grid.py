"""A grid on screen. Its inputs are only painted: the cell being edited alone has a widget."""

from functools import partial

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QFont,
    QFontMetrics,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QToolTip,
    QWidget,
)

from cyborg_gui.ui.kit.card_painting import draw_gauge
from cyborg_gui.ui.kit.fields import ChoiceField, LineField
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.input_guard import PaintsButtons
from cyborg_gui.ui.kit.keys import PRESS_KEYS
from cyborg_gui.ui.kit.labels import CENTRE, LEFT, RIGHT, draw_text, tip
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.relative_field import RelativeField
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.kit.unsaved import UNSAVED, settle_fields
from cyborg_gui.ui.models.grid import GridModel, input_text
from cyborg_gui.ui.models.rows import Index
from cyborg_gui.ui.presenters.grid import (
    Cell,
    ChoiceInput,
    GridPresenter,
    NumberInput,
    TextInput,
    TickInput,
)

_ALIGNS = {"left": LEFT, "centre": CENTRE, "right": RIGHT}
_HEADER_HEIGHT = 24
_BUTTON_HEIGHT = 28
_SHORT_NUMBER = 46
"""The width of a number's box when words follow it."""


def face_of(cell: Cell) -> QFont:
    return font(12 if cell.small else 13, bold=cell.bold)


def _box_of(cell: Cell, room: QRect) -> QRect:
    """Where a cell's input stands."""
    box = room.adjusted(px(2), px(2), -px(3), -px(2))
    if isinstance(cell.input, TickInput):
        side = px(16)
        left = box.left() + px(4) if cell.text else box.center().x() - side // 2
        return QRect(left, box.center().y() - side // 2, side, side)
    if cell.text and isinstance(cell.input, NumberInput):
        box.setWidth(min(box.width(), px(_SHORT_NUMBER)))
    return box


def _draw_input(painter: QPainter, cell: Cell, box: QRect, focused: bool) -> None:
    ticked = isinstance(cell.input, TickInput) and cell.input.value
    edge = "edge" if isinstance(cell.input, TickInput) else "line"
    if focused:
        edge = "plain" if ticked else "accent"
    painter.setPen(colour(edge))
    painter.setBrush(colour("accent" if ticked else "field"))
    radius = min(px(6), box.height() / 4)
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
    words = box.adjusted(px(7), 0, -px(4), 0)
    face = font(bold=cell.bold)
    match cell.input:
        case TickInput(True):
            icon("tick", "ink").paint(painter, box.adjusted(px(2), px(2), -px(2), -px(2)))
        case NumberInput():
            draw_text(painter, box, input_text(cell), face, "plain", CENTRE)
        case TextInput():
            draw_text(painter, words, input_text(cell), face, "plain")
        case ChoiceInput(_, options):
            tone = "plain" if len(options) > 1 else "muted"
            draw_text(painter, words.adjusted(0, 0, -px(14), 0), input_text(cell), face, tone)
            arrow = QRect(box.right() - px(17), box.center().y() - px(6), px(13), px(13))
            icon("chevron", "muted").paint(painter, arrow)


def _draw_button(painter: QPainter, cell: Cell, room: QRect, focused: bool, hovered: bool) -> None:
    """An icon has no frame until the pointer or the keyboard is on it."""
    box = QRectF(room).adjusted(0.5, px(2) + 0.5, -0.5, -px(2) - 0.5)
    if focused or hovered or cell.pressable:
        edge = "edge" if hovered else "line"
        painter.setPen(colour("accent" if focused else edge))
        painter.setBrush(colour("card") if cell.pressable else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, px(6), px(6))
    if cell.button:
        place = QRect(0, 0, px(15), px(15))
        place.moveCenter(room.center())
        icon(cell.button, cell.tone).paint(painter, place)


class CellDelegate(QStyledItemDelegate):
    def __init__(self, view: "GridView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self._view
        cell = view.grid.cell(index)
        focused = view.hasFocus() and view.currentIndex() == index
        words = option.rect.adjusted(px(4), 0, -px(4), 0)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if cell.input:
            box = _box_of(cell, option.rect)
            _draw_input(painter, cell, box, focused)
            words.setLeft(box.right() + px(6))
        elif cell.is_button:
            _draw_button(painter, cell, option.rect, focused, view.hovered == index)
        elif cell.gauge is not None:
            bar = QRect(words.left(), words.center().y() - px(3), words.width(), px(7))
            draw_gauge(painter, bar, cell.gauge)
        elif view.clickable and (focused or view.hovered == index):
            painter.fillRect(option.rect, colour("line"))
        if view.grid.columns[index.column()].wraps and not cell.is_button:
            painter.setFont(face_of(cell))
            painter.setPen(colour(cell.tone))
            painter.drawText(words, _ALIGNS[cell.align] | Qt.TextFlag.TextWordWrap, cell.text)
        elif cell.text:
            draw_text(painter, words, cell.text, face_of(cell), cell.tone, _ALIGNS[cell.align])
        painter.restore()

    def helpEvent(
        self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        cell = self._view.grid.cell(index)
        lines = (cell.tip or cell.name or cell.text).splitlines()
        QToolTip.showText(event.globalPos(), tip(*lines), view)
        return True

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        grid = self._view.grid
        cell = grid.cell(index)
        editor: NumberField | ChoiceField[str] | LineField
        match cell.input:
            case NumberInput(_, lowest, highest, zero, relative, confirms):
                kind = RelativeField if relative else NumberField
                editor = kind(lowest, highest, zero=zero)
                editor.setMinimumWidth(0)
                editor.confirms = confirms
                editor.typed.connect(self._view.number_typed)
            case ChoiceInput(_, options):
                editor = ChoiceField(options)
            case _:
                editor = LineField(patient=True)
        editor.setParent(parent)
        editor.setAccessibleName(cell.name)
        editor.edited.connect(partial(grid.setData, QPersistentModelIndex(index)))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        match self._view.grid.cell(index).input:
            case NumberInput(value) if isinstance(editor, NumberField):
                editor.show_value(value)
            case ChoiceInput(text) | TextInput(text) if isinstance(editor, ChoiceField | LineField):
                editor.show_value(text)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        """The editor's ``edited`` signal calls ``setData``, so an untouched cell is no edit."""
        if isinstance(editor, NumberField | LineField):
            editor.settle()

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        """Escape closes the editor, which would save its text on losing the keyboard."""
        key = event.key() if isinstance(event, QKeyEvent) else None
        if key == Qt.Key.Key_Escape and event.type() == QEvent.Type.KeyPress:
            editor.blockSignals(True)
            if isinstance(editor, NumberField | LineField):
                UNSAVED.discard(editor)
        return super().eventFilter(editor, event)

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        editor.setGeometry(_box_of(self._view.grid.cell(index), option.rect))

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        """Ticks are the view's business: Qt would look for one where its own style draws it."""
        return False


class GridView(QTableView, PaintsButtons):
    """One click edits a cell, typing replaces its value, and Tab goes to the next input.

    ``clickable``: its plain cells light up, for an owner that connects to ``clicked``.
    ``whole``: it is as tall as its rows and never scrolls, as a part of a sheet.
    """

    pressed_cell = Signal(int, int)
    """The row and the column of a button, for an owner that opens a form."""
    number_typed = Signal()
    """A cell holds digits that its presenter does not have yet."""

    def __init__(
        self,
        presenter: GridPresenter,
        name: str,
        row_height: int = 30,
        clickable: bool = False,
        whole: bool = False,
    ) -> None:
        super().__init__()
        self.grid = GridModel(presenter)
        self.grid.setParent(self)
        self.clickable = clickable
        self.hovered = QPersistentModelIndex()
        self._whole = whole
        self.setModel(self.grid)
        self.setItemDelegate(CellDelegate(self))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setEditTriggers(
            QTableView.EditTrigger.AnyKeyPressed | QTableView.EditTrigger.EditKeyPressed
        )
        self.setTabKeyNavigation(not clickable)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(px(row_height))
        self.verticalHeader().setDefaultSectionSize(px(row_height))
        header = self.horizontalHeader()
        header.setAccessibleName(name)
        header.setFixedHeight(px(_HEADER_HEIGHT))
        header.setMinimumSectionSize(px(16))
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setSectionsClickable(False)
        header.setProperty("role", "grid")
        self.setMouseTracking(True)
        self.entered.connect(self._hover)
        if clickable:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            # As anywhere else, a click on a button or a tick leaves the keyboard where it was.
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if whole:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._open_input)
        self.grid.modelReset.connect(self._fit_columns)
        self.grid.headerDataChanged.connect(self._fit_columns)

    def refresh(self) -> None:
        self.grid.refresh()
        self._fit_rows()

    def close_editor(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.closeEditor(editor, QStyledItemDelegate.EndEditHint.NoHint)

    def has_button_at(self, point: QPoint) -> bool:
        index = self.indexAt(point)
        if not index.isValid():
            return False
        cell = self.grid.cell(index)
        return cell.is_button or (self.clickable and cell.input is None)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() if self._whole else super().sizeHint()

    def minimumSizeHint(self) -> QSize:
        if not self._whole:
            return super().minimumSizeHint()
        header = 0 if self.horizontalHeader().isHidden() else px(_HEADER_HEIGHT)
        width = sum(px(column.width) for column in self.grid.columns)
        return QSize(width, header + self.verticalHeader().length())

    def _fit_columns(self) -> None:
        """Spare room goes to the columns that stretch. With too little, the grid scrolls."""
        columns = self.grid.columns
        self.horizontalHeader().setVisible(any(column.title for column in columns))
        scroll_bar = 0 if self._whole else px(10)
        spare = self.width() - scroll_bar - sum(px(column.width) for column in columns)
        share = max(0, spare) // max(1, sum(column.stretch for column in columns))
        for index, column in enumerate(columns):
            self.setColumnWidth(index, px(column.width) + (share if column.stretch else 0))
        self._fit_rows()
        self.updateGeometry()

    def _fit_rows(self) -> None:
        """A row grows with the text of a column that wraps."""
        wrapping = [place for place, column in enumerate(self.grid.columns) if column.wraps]
        if not wrapping:
            return
        for row in range(self.grid.rowCount()):
            self.setRowHeight(row, max(self._height_needed(row, column) for column in wrapping))
        self.updateGeometry()

    def _height_needed(self, row: int, column: int) -> int:
        cell = self.grid.cell(self.grid.index(row, column))
        if cell.is_button:
            return px(_BUTTON_HEIGHT)
        room = QRect(0, 0, self.columnWidth(column) - px(8), 0)
        text = QFontMetrics(face_of(cell)).boundingRect(room, Qt.TextFlag.TextWordWrap, cell.text)
        return text.height() + px(5)

    def _hover(self, index: QModelIndex) -> None:
        self.update(self.grid.index(self.hovered.row(), self.hovered.column()))
        self.hovered = QPersistentModelIndex(index)
        self.update(index)

    def _open_input(self, index: QModelIndex) -> None:
        if self.grid.cell(index).is_button:
            self._press(index.row(), index.column())
            return
        match self.grid.cell(index).input:
            case None:
                return
            case TickInput(ticked):
                settle_fields()
                self.grid.setData(index, not ticked)
                return
        if self.indexWidget(index) is None:
            self.edit(index)
        editor = self.indexWidget(index)
        if isinstance(editor, ChoiceField):
            editor.showPopup()

    def _press(self, row: int, column: int) -> None:
        settle_fields()
        self.grid.presenter.press(row, column)
        self.pressed_cell.emit(row, column)

    def moveCursor(
        self, cursorAction: QAbstractItemView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """Tab passes over what cannot be edited, and leaves the grid after its last input."""
        steps = {self.CursorAction.MoveNext: 1, self.CursorAction.MovePrevious: -1}
        if cursorAction not in steps or self.clickable:
            return super().moveCursor(cursorAction, modifiers)
        step = steps[cursorAction]
        across = self.grid.columnCount()
        current = self.currentIndex()
        start = current.row() * across + current.column() if current.isValid() else -1
        end = self.grid.rowCount() * across if step > 0 else -1
        for place in range(start + step, end, step):
            index = self.grid.index(*divmod(place, across))
            cell = self.grid.cell(index)
            if cell.input or cell.is_button:
                return index
        return QModelIndex()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cell = self.grid.cell(self.currentIndex())
        opens = cell.input and event.key() == Qt.Key.Key_Space
        if opens or (cell.is_button and event.key() in PRESS_KEYS):
            self._open_input(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Two quick clicks on a tick are two, as on any other box."""
        self.mousePressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(QModelIndex())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

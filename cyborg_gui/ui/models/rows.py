"""A Qt list model over plain rows."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeAlias, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QAbstractItemView

Index: TypeAlias = QModelIndex | QPersistentModelIndex
RowData: TypeAlias = str | Qt.CheckState | None
Row = TypeVar("Row")


class RowsModel(QAbstractListModel, Generic[Row]):
    reshaped = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []

    def describe(self, row: Row, role: int) -> RowData:
        """The words of a row for one of Qt's roles. A delegate reads the row itself."""
        raise NotImplementedError

    def set_rows(self, rows: Sequence[Row]) -> None:
        """Without a reset, so that views keep their place."""
        old = len(self.rows)
        new = list(rows)
        if new == self.rows:
            return
        if len(new) > old:
            self.beginInsertRows(QModelIndex(), old, len(new) - 1)
            self.rows += new[old:]
            self.endInsertRows()
        elif len(new) < old:
            self.beginRemoveRows(QModelIndex(), len(new), old - 1)
            del self.rows[len(new) :]
            self.endRemoveRows()
        self.rows = new
        if new:
            self.dataChanged.emit(self.index(0), self.index(len(new) - 1))
        self.reshaped.emit()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> RowData:
        return self.describe(self.rows[index.row()], role) if index.isValid() else None


def on_enter(view: QAbstractItemView, command: Callable[[QModelIndex], object]) -> None:
    """Enter does what a click does. Qt's ``activated`` would also fire on some desktops' clicks."""

    def entered() -> None:
        if view.currentIndex().isValid():
            command(view.currentIndex())

    for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
        QShortcut(key, view, context=Qt.ShortcutContext.WidgetShortcut).activated.connect(entered)

"""A Qt table model over a grid presenter."""

from collections.abc import Sequence
from typing import TypeAlias

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt

from cyborg_gui.core.text import dotted, number
from cyborg_gui.ui.models.rows import Index
from cyborg_gui.ui.presenters.grid import (
    Cell,
    CellValue,
    ChoiceInput,
    Column,
    GridPresenter,
    NumberInput,
    TextInput,
    TickInput,
)

_Role = Qt.ItemDataRole
_Data: TypeAlias = CellValue | Qt.CheckState | Qt.AlignmentFlag | None
_BLANK = Cell()
_SIDES = {
    "left": Qt.AlignmentFlag.AlignLeft,
    "centre": Qt.AlignmentFlag.AlignHCenter,
    "right": Qt.AlignmentFlag.AlignRight,
}


def input_text(cell: Cell) -> str:
    """What stands in the box of a cell's input."""
    match cell.input:
        case NumberInput(value, lowest, _, zero):
            return zero if zero and value == lowest else number(value)
        case ChoiceInput(value, options):
            return options.get(value, "")
        case TextInput(value):
            return value
    return ""


class GridModel(QAbstractTableModel):
    def __init__(self, presenter: GridPresenter) -> None:
        super().__init__()
        self.presenter = presenter
        self.columns: Sequence[Column] = ()
        self._row_count = 0
        self._rows: dict[int, Sequence[Cell]] = {}

    def refresh(self) -> None:
        """While the shape stays, there is no reset: the GM keeps their place and their typing."""
        columns = self.presenter.columns()
        row_count = self.presenter.row_count()
        if (len(columns), row_count) != (len(self.columns), self._row_count):
            self.beginResetModel()
            self._rows.clear()
            self.columns = columns
            self._row_count = row_count
            self.endResetModel()
            return
        self._rows.clear()
        if columns != self.columns:
            self.columns = columns
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(columns) - 1)
        if columns and row_count:
            self.dataChanged.emit(self.index(0, 0), self.index(row_count - 1, len(columns) - 1))

    def cell(self, index: Index) -> Cell:
        row = index.row()
        # Between a change of the campaign and the refresh, the presenter may have fewer rows.
        if not index.isValid() or row >= self.presenter.row_count():
            return _BLANK
        if row not in self._rows:
            self._rows[row] = self.presenter.cells(row)
        cells = self._rows[row]
        return cells[index.column()] if index.column() < len(cells) else _BLANK

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else self._row_count

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> _Data:
        if orientation == Qt.Orientation.Vertical or not 0 <= section < len(self.columns):
            return None
        column = self.columns[section]
        if role == _Role.DisplayRole:
            return column.title
        if role == _Role.TextAlignmentRole:
            return _SIDES[column.align] | Qt.AlignmentFlag.AlignVCenter
        return None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> _Data:
        if not index.isValid():
            return None
        cell = self.cell(index)
        if role == _Role.DisplayRole:
            return dotted(input_text(cell), cell.text)
        if role == _Role.AccessibleTextRole:
            return dotted(cell.name, input_text(cell) or cell.text)
        if role == _Role.EditRole and cell.input:
            return cell.input.value
        if role == _Role.CheckStateRole and isinstance(cell.input, TickInput):
            return Qt.CheckState.Checked if cell.input.value else Qt.CheckState.Unchecked
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        match self.cell(index).input:
            case None:
                return flags
            case TickInput():
                return flags | Qt.ItemFlag.ItemIsUserCheckable
        return flags | Qt.ItemFlag.ItemIsEditable

    def setData(self, index: Index, value: _Data, role: int = _Role.EditRole) -> bool:
        """A value that the cell's input does not allow is refused."""
        if role == _Role.CheckStateRole:
            value = value in (Qt.CheckState.Checked, Qt.CheckState.Checked.value)
        elif role != _Role.EditRole:
            return False
        if not (isinstance(value, int | str) and _allows(self.cell(index), value)):
            return False
        self.presenter.edit(index.row(), index.column(), value)
        self.refresh()
        return True


def _allows(cell: Cell, value: CellValue) -> bool:
    match cell.input:
        case NumberInput(_, lowest, highest):
            return isinstance(value, int) and lowest <= value <= highest
        case ChoiceInput(_, options):
            return value in options
        case TickInput():
            return isinstance(value, bool)
        case TextInput():
            return isinstance(value, str)
    return False

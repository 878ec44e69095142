"""A Qt list model over rows of text, some of which can be ticked."""

from PySide6.QtCore import Qt, Signal

from cyborg_gui.core.text import dotted
from cyborg_gui.ui.models.rows import Index, RowData, RowsModel
from cyborg_gui.ui.presenters.text_rows import TextRow

_Role = Qt.ItemDataRole


class TextRowsModel(RowsModel[TextRow]):
    ticked = Signal(str, bool)
    """The id of a row, and whether the GM wants it ticked."""

    def describe(self, row: TextRow, role: int) -> RowData:
        if role in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return dotted(*row.lines, row.button)
        if role == _Role.CheckStateRole and row.ticked is not None:
            return Qt.CheckState.Checked if row.ticked else Qt.CheckState.Unchecked
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if index.isValid() and self.rows[index.row()].ticked is not None:
            return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable
        return super().flags(index)

    def setData(self, index: Index, value: RowData | int, role: int = _Role.EditRole) -> bool:
        """The row itself changes at the refresh that follows the save."""
        if role != _Role.CheckStateRole or not self.flags(index) & Qt.ItemFlag.ItemIsUserCheckable:
            return False
        wanted = value in (Qt.CheckState.Checked, Qt.CheckState.Checked.value)
        self.ticked.emit(self.rows[index.row()].id, wanted)
        return True

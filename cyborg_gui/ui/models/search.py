"""The proxy through which a list is searched."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QSortFilterProxyModel

from cyborg_gui.ui.models.rows import Index, RowsModel

Row = TypeVar("Row")


class SearchProxy(QSortFilterProxyModel, Generic[Row]):
    """A presenter says which rows are found: Qt's own filters cannot ignore accents."""

    def __init__(self, source: RowsModel[Row]) -> None:
        super().__init__(source)
        self._source = source
        self._finds: Callable[[Row], bool] = lambda _row: True
        self.setSourceModel(source)

    def search(self, finds: Callable[[Row], bool]) -> None:
        self.beginFilterChange()
        self._finds = finds
        self.endFilterChange()

    def filterAcceptsRow(self, source_row: int, source_parent: Index) -> bool:
        return self._finds(self._source.rows[source_row])

"""The lists in which the GM ticks the sheets and the handouts to print."""

from functools import partial

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.layout import column, row
from cyborg_gui.ui.presenters.printing import SheetTicks, TickList


class TickView(GridView):
    """A click on a name does what one on its box does."""

    edited = Signal()

    def __init__(self, ticks: TickList, name: str) -> None:
        super().__init__(ticks, name, row_height=20)
        self._ticks = ticks
        ticks.on_edit = self.edited.emit
        self.clicked.connect(self._click_name)

    def _click_name(self, index: QModelIndex) -> None:
        if index.column():
            self._ticks.toggle(index.row())


class SheetPicker(QWidget):
    """The list of sheets, with buttons that tick several at once."""

    edited = Signal()

    def __init__(self, sheets: SheetTicks, whole_party: str) -> None:
        super().__init__()
        self._sheets = sheets
        self._list = TickView(sheets, _("Character sheets"))
        self._list.edited.connect(self.edited)
        self._only_stale = button("", lambda: self._tick_only(sheets.stale))
        self._more = button("", self._list_all)
        everyone = button(whole_party, partial(self._tick_only, None))
        self.setLayout(column(row(everyone, self._only_stale, gap=4), (self._list, 1), self._more))

    def refresh(self) -> None:
        self._only_stale.setText(_("To reprint ({n})", n=len(self._sheets.stale)))
        self._only_stale.setEnabled(bool(self._sheets.stale))
        self._more.setText(_("Show all {n}", n=self._sheets.total))
        self._more.setVisible(self._sheets.has_more)
        self._list.refresh()

    def _list_all(self) -> None:
        self._sheets.list_all()
        self.edited.emit()

    def _tick_only(self, ids: set[str] | None) -> None:
        self._sheets.tick_only(ids)
        self.edited.emit()

"""A list of thousands of cards, of which only those in view are ever made."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QCursor, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from cyborg_gui.core.text import dotted
from cyborg_gui.ui.kit.card_painting import PictureSource, paint_card
from cyborg_gui.ui.kit.cards import HEADER
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.kit.painting import paint_cached
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.models.rows import Index, RowsModel
from cyborg_gui.ui.presenters.cards import Card, IdOrHeading

_HEIGHT = 51


class LongCardsModel(RowsModel[IdOrHeading]):
    def __init__(self, card_of: Callable[[str], Card]) -> None:
        super().__init__()
        self._card_of = card_of

    def card(self, row: IdOrHeading) -> Card:
        return row if isinstance(row, Card) else self._card_of(row)

    def describe(self, row: IdOrHeading, role: int) -> str | None:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return dotted(*self.card(row).lines)
        if role == Qt.ItemDataRole.ToolTipRole and isinstance(row, str):
            return tip(*self.card(row).lines)
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        usable = index.isValid() and isinstance(self.rows[index.row()], str)
        return super().flags(index) if usable else Qt.ItemFlag.NoItemFlags


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "LongCardList", pictures: PictureSource) -> None:
        super().__init__(view)
        self._view = view
        self._pictures = pictures

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self._view
        if index.row() == view.currentIndex().row():
            edge = "accent"
        elif view.underMouse() and option.rect.contains(view.mapFromGlobal(QCursor.pos())):
            edge = "edge"
        else:
            edge = "card"
        look = view.cards.card(view.cards.rows[index.row()]), edge, px(_HEIGHT)
        draw = partial(paint_card, *look, pictures=self._pictures)
        paint_cached(painter, option.rect, look, draw)


class LongCardList(QTableView):
    """A table of one column: a ``QListView`` would ask for the height of every row."""

    chosen = Signal(str)
    menu_wanted = Signal(QPoint)
    """For the card that is now chosen."""

    def __init__(self, card_of: Callable[[str], Card], name: str, pictures: PictureSource) -> None:
        super().__init__()
        self.cards = LongCardsModel(card_of)
        self.cards.setParent(self)
        self._headings: list[int] = []
        self._showing = False
        self.setModel(self.cards)
        self.setItemDelegate(_Delegate(self, pictures))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(px(_HEIGHT))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._ask_for_menu)

    @property
    def selected(self) -> str:
        return self._id_at(self.currentIndex())

    def _id_at(self, index: Index) -> str:
        row = self.cards.rows[index.row()] if index.isValid() else ""
        return row if isinstance(row, str) else ""

    def show_cards(self, rows: Sequence[IdOrHeading], selected: str) -> None:
        """Without a signal. None is selected if the one wanted is not among them."""
        self._showing = True
        for place in self._headings:
            self.setRowHeight(place, px(_HEIGHT))
        self.cards.set_rows(rows)
        self._headings = [place for place, row in enumerate(rows) if not isinstance(row, str)]
        for place in self._headings:
            self.setRowHeight(place, px(HEADER))
        self.setCurrentIndex(self.cards.index(rows.index(selected) if selected in rows else -1))
        self._showing = False
        self.viewport().update()

    def step(self, rows: int) -> None:
        """Move the selection down or up, for a list whose search field keeps the keyboard."""
        index = self.cards.index(self.currentIndex().row() + rows)
        if index.row() in self._headings:
            index = self.cards.index(index.row() + rows)
        if index.isValid():
            self.setCurrentIndex(index)

    def keyboardSearch(self, search: str) -> None:
        """Qt's would make every card. The list has a search field instead."""

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.row() - 1 in self._headings:
            self.scrollTo(self.cards.index(current.row() - 1))
        self.scrollTo(current)
        if not self._showing and self._id_at(current):
            self.chosen.emit(self._id_at(current))

    def _ask_for_menu(self, at: QPoint) -> None:
        if self._id_at(index := self.indexAt(at)):
            self.setCurrentIndex(index)
            self.menu_wanted.emit(self.viewport().mapToGlobal(at))

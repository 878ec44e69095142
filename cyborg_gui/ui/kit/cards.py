"""Lists of cards: the squad, the bestiary, missions and the sides of a fight."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QCursor, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from cyborg_gui.core.text import dotted
from cyborg_gui.ui.kit.card_painting import ROOMY, PictureSource, added_height, paint_card
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.kit.painting import paint_cached
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.models.rows import Index, RowsModel, on_enter
from cyborg_gui.ui.presenters.cards import Card, CardSearch

if TYPE_CHECKING:
    from cyborg_gui.ui.models.search import SearchProxy

TALL = 57
COMPACT = 29
HEADER = 26
_ALWAYS_IN_VIEW = 7
"""A heading and six cards."""


class CardsModel(RowsModel[Card]):
    def describe(self, row: Card, role: int) -> str | None:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return dotted(*row.lines[:3])
        return tip(*row.tip_lines) if role == Qt.ItemDataRole.ToolTipRole and row.id else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        usable = index.isValid() and self.rows[index.row()].id
        return super().flags(index) if usable else Qt.ItemFlag.NoItemFlags


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, view: "CardList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(120), self._view.height_of(self._view.card_at(index)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        # Not ``option.state``: PySide would build all of QStyle's enums, which slows the start.
        view = self._view
        card = self._view.card_at(index)
        if card.mark in ("actor", "target") or view.selectionModel().isSelected(index):
            edge = "foe" if card.mark == "target" else "accent"
        else:
            # The view has no frame. ``viewport()`` would have PySide build every widget class.
            hovered = view.underMouse() and option.rect.contains(view.mapFromGlobal(QCursor.pos()))
            edge = "edge" if hovered else "card"
        look = card, edge, view.card_height
        rect = option.rect
        if view.corner and not index.row():
            rect = rect.adjusted(0, 0, -view.corner.width(), 0)
        paint_cached(painter, rect, look, partial(paint_card, *look, pictures=view.pictures))


class CardList(QListView):
    """``squeeze``: the cards get shorter, down to one line, before the list scrolls.

    Without ``pictures``, a card that has a picture shows its icon.
    """

    chosen = Signal(str)
    menu_wanted = Signal(str, QPoint)

    def __init__(
        self,
        cards: CardsModel,
        name: str,
        squeeze: bool = False,
        height: int = TALL,
        pictures: PictureSource | None = None,
    ) -> None:
        super().__init__()
        self.pictures = pictures
        self.cards = cards
        self.card_height = self._tallest = px(height)
        self._squeeze = squeeze
        self._showing = False
        self._wanted = self._tallest
        self._hugs_cards = False
        self.corner: QWidget | None = None
        self._card_width = px(200)
        self._heights: list[int] = []
        self._search = CardSearch()
        self._proxy: SearchProxy[Card] | None = None
        cards.setParent(self)
        self.setModel(cards)
        self.setAccessibleName(name)
        self.setItemDelegate(_CardDelegate(self))
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._ask_for_menu)
        cards.reshaped.connect(self._fit)

    def height_of(self, card: Card, usual: int = 0) -> int:
        """In this list as it is, or if its cards had another usual height."""
        usual = usual or self.card_height
        if not card.id or card.is_fold:
            return px(HEADER)
        return usual + added_height(card, self._card_width, usual)

    def put_in_corner(self, widget: QWidget) -> None:
        """At the end of the first heading, which leaves it room, and with which it scrolls."""
        self.corner = widget
        widget.setParent(self)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.place_corner()

    def place_corner(self) -> None:
        if self.corner:
            width = self.corner.sizeHint().width()
            top = -self.verticalOffset()
            self.corner.setGeometry(self._card_width - width, top, width, px(HEADER))

    def want_room_for_cards(self) -> None:
        """From now on, ask for the height of its cards and no more."""
        self._hugs_cards = True
        self._fit()

    def sizeHint(self) -> QSize:
        return QSize(px(200), self._wanted)

    def on_click(self, command: Callable[[str], object]) -> None:
        """For a list whose cards lead somewhere."""
        self.clicked.connect(lambda index: command(self.id_at(index)))
        on_enter(self, lambda index: command(self.id_at(index)))

    @property
    def shown(self) -> Sequence[Card]:
        """The cards that the search leaves."""
        if self._proxy is None:
            return self.cards.rows
        return [self.card_at(self._proxy.index(row, 0)) for row in range(self._proxy.rowCount())]

    @property
    def selected(self) -> str:
        return self.id_at(self.currentIndex())

    def card_at(self, index: Index) -> Card:
        source = index if self._proxy is None else self._proxy.mapToSource(index)
        return self.cards.rows[source.row()]

    def id_at(self, index: Index) -> str:
        return self.card_at(index).id if index.isValid() else ""

    def index_of(self, id_: str) -> QModelIndex:
        rows = (row for row, card in enumerate(self.cards.rows) if id_ and card.id == id_)
        source = self.cards.index(next(rows, -1))
        return source if self._proxy is None else self._proxy.mapFromSource(source)

    def step(self, rows: int) -> None:
        """Move the selection down or up, for a list whose search field keeps the keyboard."""
        if shown := self.shown:
            row = max(0, min(self.currentIndex().row() + rows, len(shown) - 1))
            self.setCurrentIndex(self.index_of(shown[row].id))

    def show_cards(self, cards: Sequence[Card], wanted: str = "", query: str = "") -> str:
        """Select the one wanted or else the first found, without a signal, and say which it is."""
        self._showing = True
        search = self._search.followed_by(query, wanted)
        if search != self._search:
            self._search = search
            self._filter(search.finds)
        self.cards.set_rows(cards)
        selected = self._search.selection(self.shown, wanted)
        self.setCurrentIndex(self.index_of(selected))
        self._showing = False
        return selected

    def show_found(self, cards: Sequence[Card], found: Container[str]) -> None:
        """For a list whose presenter searches more than its cards say. None is selected for it."""
        self._showing = True
        self._filter(lambda card: card.id in found)
        self.cards.set_rows(cards)
        self._showing = False

    def _filter(self, finds: Callable[[Card], bool]) -> None:
        """Most lists are never searched, so the proxy comes with the first query."""
        if self._proxy is None:
            from cyborg_gui.ui.models.search import SearchProxy

            self._proxy = SearchProxy(self.cards)
            self.setModel(self._proxy)
        self._proxy.search(finds)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if not self._showing and self.id_at(current):
            self.chosen.emit(self.id_at(current))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._card_width = event.size().width()  # The event is the viewport's.
        self.place_corner()
        self._fit()

    def _total_height(self, usual: int) -> int:
        return sum(self.height_of(card, usual) for card in self.cards.rows)

    def height_within(self, room: int) -> int:
        """What all its cards take once squeezed for this room, which may be more than it."""
        return self._total_height(self._squeezed_height(room))

    def _squeezed_height(self, room: int) -> int:
        """The greatest at which all the cards are in view. One line does not need a tall card."""
        heights = (*range(self._tallest, px(ROOMY) - 1, -1), *range(px(36), px(COMPACT), -1))
        fitting = (height for height in heights if self._total_height(height) <= room)
        return next(fitting, px(COMPACT))

    def _fit(self) -> None:
        if self._squeeze:
            self.card_height = self._squeezed_height(self.height())
        if self._hugs_cards:
            self._ask_for_room()
        heights = [self.height_of(card) for card in self.cards.rows]
        if heights != self._heights:
            self._heights = heights
            self.scheduleDelayedItemsLayout()

    def _ask_for_room(self) -> None:
        wanted = max(self._total_height(self._tallest), px(HEADER) + self._tallest)
        least = (self.height_of(card, px(COMPACT)) for card in self.cards.rows[:_ALWAYS_IN_VIEW])
        self.setMinimumHeight(sum(least))
        if wanted != self._wanted:
            self._wanted = wanted
            self.updateGeometry()

    def _ask_for_menu(self, at: QPoint) -> None:
        index = self.indexAt(at)
        if (id_ := self.id_at(index)) and not self.card_at(index).is_fold:
            self.menu_wanted.emit(id_, self.viewport().mapToGlobal(at))

"""Lists of cards: the squad, the bestiary, missions and the sides of a fight."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QCursor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from cyborg_gui.core.text import dotted
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.labels import CENTRE, RIGHT, draw_text, tip
from cyborg_gui.ui.kit.painting import paint_cached
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.models.rows import Index, RowsModel, on_enter
from cyborg_gui.ui.presenters.cards import Card, CardSearch

if TYPE_CHECKING:
    from cyborg_gui.ui.models.search import SearchProxy

TALL = 57
ROOMY = 47
COMPACT = 29
HEADER = 26
_SIGNS = {"actor": ("actor", "accent"), "target": ("fight", "foe"), "": ("tick", "muted")}


class CardsModel(RowsModel[Card]):
    def describe(self, row: Card, role: int) -> str | None:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return dotted(*row.lines[:3])
        return tip(*row.lines) if role == Qt.ItemDataRole.ToolTipRole and row.id else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        usable = index.isValid() and self.rows[index.row()].id
        return super().flags(index) if usable else Qt.ItemFlag.NoItemFlags


def gauge_tone(share: float) -> str:
    if share > 0.5:
        return "good"
    return "warning" if share > 0.25 else "bad"


def draw_gauge(painter: QPainter, rect: QRect, share: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for part, tone in ((1.0, "line"), (min(1.0, share), gauge_tone(share))):
        if part > 0:
            painter.setBrush(colour(tone))
            bar = QRectF(rect.x(), rect.y(), rect.width() * part, rect.height())
            painter.drawRoundedRect(bar, rect.height() / 2, rect.height() / 2)


def _draw_badges(painter: QPainter, room: QRect, badges: Sequence[tuple[str, str]]) -> None:
    """As many as fit, then how many more there are."""
    face = font(11, bold=True)
    x = room.left()
    painter.setFont(face)
    for index, (text, tone) in enumerate(badges):
        left = room.right() - x - (px(22) if index < len(badges) - 1 else 0)
        width = painter.fontMetrics().horizontalAdvance(text) + px(12)
        if width > left and (index or left < px(44)):
            draw_text(
                painter,
                QRect(x, room.y(), px(24), room.height()),
                f"+{len(badges) - index}",
                face,
                tone,
            )
            return
        pill = QRect(x, room.center().y() - px(8), min(width, left), px(17))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour(tone))
        painter.drawRoundedRect(pill, px(4), px(4))
        draw_text(painter, pill.adjusted(px(4), 0, -px(4), 0), text, face, "ink", CENTRE)
        x = pill.right() + px(5)


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, view: "CardList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        is_card = self._view.card_at(index).id
        return QSize(px(120), self._view.card_height if is_card else px(HEADER))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        # Not ``option.state``: PySide would build all of QStyle's enums, which slows the start.
        view = self._view
        card = self._view.card_at(index)
        if card.mark or view.selectionModel().isSelected(index):
            edge = "foe" if card.mark == "target" else "accent"
        else:
            # The view has no frame. ``viewport()`` would have PySide build every widget class.
            hovered = view.underMouse() and option.rect.contains(view.mapFromGlobal(QCursor.pos()))
            edge = "edge" if hovered else "card"
        paint_cached(painter, option.rect, (card, edge), partial(self._paint_row, card, edge))

    def _paint_row(self, card: Card, edge: str, painter: QPainter, rect: QRect) -> None:
        if card.id:
            painter.setPen(QPen(colour(edge), 2 if edge in ("foe", "accent") else 1))
            painter.setBrush(colour("card"))
            body = rect.adjusted(1, 1, -1, -px(4))
            painter.drawRoundedRect(body, px(6), px(6))
            self._paint_card(painter, body.adjusted(px(9), 0, -px(9), 0), card)
        else:
            used = draw_text(
                painter,
                rect.adjusted(2, 0, 0, 0),
                card.title.upper(),
                font(17, title=True),
                card.tone,
            )
            draw_text(painter, rect.adjusted(used + px(12), 0, 0, 0), card.left, font(12), "muted")

    def _paint_card(self, painter: QPainter, rect: QRect, card: Card) -> None:
        two_lines = rect.height() >= px(ROOMY - 6) and bool(card.left or card.right)
        gauge = 0 if card.gauge is None else px(5 if two_lines else 3)
        upper = (rect.height() - gauge) * 0.55 if two_lines else rect.height() - gauge - 2
        top = QRect(rect.x(), rect.y() + 1, rect.width(), int(upper))
        if card.gauge is not None:
            draw_gauge(painter, QRect(rect.x(), top.bottom(), rect.width(), gauge), card.gauge)
        if two_lines:
            foot = rect.adjusted(0, top.height() + gauge - (0 if gauge else px(3)), 0, -1)
            used = draw_text(painter, foot, card.right, font(12), "muted", RIGHT)
            draw_text(painter, foot.adjusted(0, 0, -used - px(8), 0), card.left, font(12), "muted")
        top.adjust(
            0,
            0,
            -draw_text(painter, top, card.value, font(17, title=True), card.tone, RIGHT) - px(6),
            0,
        )
        if (
            card.mark or card.done
        ):  # The outline's colour alone must not say who acts and who is aimed at.
            sign = QRect(top.x() - px(2), top.center().y() - px(7), px(15), px(15))
            icon(*_SIGNS[card.mark]).paint(painter, sign)
            top.adjust(px(17), 0, 0, 0)
        name = top.adjusted(0, 0, -min(px(70), top.width() // 4) if card.badges else 0, 0)
        used = draw_text(painter, name, card.title, font(14, bold=True), card.tone)
        _draw_badges(painter, top.adjusted(used + px(7), 0, 0, 0), card.badges)


class CardList(QListView):
    """``squeeze``: the cards get shorter, down to one line, before the list scrolls."""

    chosen = Signal(str)
    menu_wanted = Signal(str, QPoint)

    def __init__(
        self, cards: CardsModel, name: str, squeeze: bool = False, height: int = TALL
    ) -> None:
        super().__init__()
        self.cards = cards
        self.card_height = self._tallest = px(height)
        self._squeeze = squeeze
        self._showing = False
        self._wanted = self._tallest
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

    def want_room_for(self, cards: int) -> None:
        """Ask for the height of so many cards under a heading, and no more."""
        height = px(HEADER) + self._tallest * max(1, cards)
        if height != self._wanted:
            self._wanted = height
            self.setMinimumHeight(px(HEADER + COMPACT * min(cards, 6)))
            self.updateGeometry()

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
        self._fit()

    def _fit(self) -> None:
        if self._squeeze:
            cards = sum(bool(card.id) for card in self.cards.rows)
            room = self.height() - px(HEADER) * (len(self.cards.rows) - cards)
            height = min(self._tallest, room // max(1, cards))
            self.card_height = (
                height if height >= px(ROOMY) else max(px(COMPACT), min(height, px(36)))
            )
        self.scheduleDelayedItemsLayout()

    def _ask_for_menu(self, at: QPoint) -> None:
        if id_ := self.id_at(self.indexAt(at)):
            self.menu_wanted.emit(id_, self.viewport().mapToGlobal(at))

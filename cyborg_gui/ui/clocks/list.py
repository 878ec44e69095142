"""A list of clocks. A click on a pie fills a segment, and one on its minus sign empties it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QCursor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QPainter,
)
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from cyborg_gui.core.language import _
from cyborg_gui.core.text import dotted
from cyborg_gui.story.clock_standing import Standing
from cyborg_gui.story.clocks import Clock
from cyborg_gui.ui.kit.buttons import pop_menu
from cyborg_gui.ui.kit.dial import draw_hands, draw_pie
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.in_view import scroll_to
from cyborg_gui.ui.kit.keys import ENTER_KEYS
from cyborg_gui.ui.kit.labels import CENTRE, draw_text, shortened, tip
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.painting import paint_cached
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.kit.wrapping_list import WrappingList
from cyborg_gui.ui.models.rows import Index, RowData, RowsModel
from cyborg_gui.ui.presenters.clocks import ClocksPresenter
from cyborg_gui.ui.session import Session

_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop
_LONGEST_NAME = 50
_LONGEST_DETAIL = 110
_STEPS = {
    Qt.Key.Key_Space: 1,
    Qt.Key.Key_Plus: 1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Minus: -1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Backspace: -1,
}


class _Places(NamedTuple):
    """From the row's top left corner. That of a part that it lacks is empty."""

    body: QRect
    face: QRect
    name: QRect
    detail: QRect
    eye: QRect
    back: QRect


def _detail_of(clock: Standing) -> str:
    whose = _("Campaign") if clock.is_the_campaigns else ""
    return shortened(dotted(whose, clock.with_stakes), _LONGEST_DETAIL)


def _name_of(clock: Standing) -> str:
    return shortened(clock.name, _LONGEST_NAME)


def _wrapped(text: str, face: QFont, left: int, top: int, right: int) -> QRect:
    rect = QRect(left, top, right - left, 1 << 20)
    rect.setHeight(QFontMetrics(face).boundingRect(rect, _WRAPPED, text).height())
    return rect


def _places_of(clock: Standing, width: int) -> _Places:
    edge = px(4)
    face = QRect(edge, edge + px(1), px(32), px(32))
    left = face.right() + px(9)
    right = width - edge
    back = QRect()
    eye = QRect()
    if clock.filled:
        back = QRect(right - px(22), edge - px(1), px(22), px(18))
        right = back.left() - px(4)
    if clock.shown:
        eye = QRect(right - px(14), edge + px(1), px(14), px(14))
        right = eye.left() - px(4)
    name = _wrapped(_name_of(clock), font(13), left, edge, right)
    detail = _wrapped(_detail_of(clock), font(12), left, name.bottom() + px(3), width - edge)
    body = QRect(0, 0, width, max(face.bottom(), detail.bottom()) + edge + 1)
    return _Places(body, face, name, detail, eye, back)


def _paint(painter: QPainter, clock: Standing, width: int, lit: str) -> None:
    places = _places_of(clock, width)
    if lit:
        painter.setPen(colour(lit))
        painter.setBrush(colour("card"))
        painter.drawRoundedRect(QRectF(places.body).adjusted(0.5, 0.5, -0.5, -0.5), px(7), px(7))
    tone = "bad" if clock.is_full else "warning"
    face = QRectF(places.face)
    if clock.segments:
        draw_pie(painter, face, clock.filled, clock.segments, colour(tone), colour("panel"))
    else:
        draw_hands(painter, face, clock.time, clock.share_run, colour(tone))
    painter.setFont(font(13))
    painter.setPen(colour("plain"))
    painter.drawText(places.name, _WRAPPED, _name_of(clock))
    painter.setFont(font(12))
    painter.setPen(colour(tone if clock.is_full or not clock.segments else "muted"))
    painter.drawText(places.detail, _WRAPPED, _detail_of(clock))
    if clock.shown:
        icon("eye", "muted").paint(painter, places.eye)
    if clock.filled:
        painter.setPen(colour("edge" if lit else "line"))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(places.back).adjusted(0.5, 0.5, -0.5, -0.5), px(5), px(5))
        draw_text(painter, places.back, "−", font(13, bold=True), "muted", CENTRE)


class _ClocksModel(RowsModel[Standing]):
    def describe(self, row: Standing, role: int) -> RowData:
        secrecy = _("Shown to the players") if row.shown else _("Secret")
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return dotted(row.in_full, secrecy)
        if role == Qt.ItemDataRole.ToolTipRole:
            advice = _("Click the pie to fill a segment, or the name to edit.")
            return tip(row.in_full, secrecy, advice if row.segments else "")
        return None


class _ClockDelegate(QStyledItemDelegate):
    def __init__(self, view: "ClockList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        clock = self._view.clocks.rows[index.row()]
        return QSize(px(40), _places_of(clock, self._view.width()).body.height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self._view
        clock = view.clocks.rows[index.row()]
        hovered = view.underMouse() and option.rect.contains(view.mapFromGlobal(QCursor.pos()))
        lit = "line" if hovered else ""
        if view.hasFocus() and view.currentIndex() == index:
            lit = "accent"

        def draw(painter: QPainter, rect: QRect) -> None:
            _paint(painter, clock, rect.width(), lit)

        paint_cached(painter, option.rect, (clock, lit), draw)


class ClockList(WrappingList):
    """It never scrolls, and a click leaves the keyboard where it was."""

    def __init__(self, session: Session, edit: Callable[[Clock], object]) -> None:
        clocks = _ClocksModel()
        super().__init__(_("Clocks"), clocks)
        self.clocks = clocks
        self._campaign = session.campaign
        self._edit = edit
        self._presenter = ClocksPresenter(session.campaign, session.game)
        self.setItemDelegate(_ClockDelegate(self))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        clocks.reshaped.connect(self.fit)

    def show_at_hand(self, mission_id: str) -> None:
        """A mission's and the campaign's."""
        self.show_clocks(self._presenter.at_hand(mission_id))

    def show_clocks(self, clocks: Sequence[Standing]) -> None:
        self.clocks.set_rows(clocks)

    def heightForWidth(self, width: int) -> int:
        return sum(_places_of(clock, width).body.height() for clock in self.clocks.rows)

    def control_at(self, index: Index, by: int) -> QRect:
        """Where a click moves this clock on, or back."""
        rect = self.visualRect(index)
        places = _places_of(self.clocks.rows[index.row()], rect.width())
        control = places.face if by > 0 else places.back
        margin = 0 if control.isEmpty() else px(4)
        return control.adjusted(-margin, -margin, margin, margin).translated(rect.topLeft())

    def click_row(self, index: Index, at: QPoint) -> None:
        clock = self.clocks.rows[index.row()]
        if clock.segments and self.control_at(index, 1).contains(at):
            self._presenter.move(clock.id, 1)
        elif self.control_at(index, -1).contains(at):
            self._presenter.move(clock.id, -1)
        elif not (clock.segments and at.x() > self.width() - px(30)):  # One click back too many.
            self._edit(self._campaign.get(Clock, clock.id))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        key = Qt.Key(event.key())
        if index.isValid() and key in _STEPS:
            if not event.isAutoRepeat():
                self._presenter.move(self.clocks.rows[index.row()].id, _STEPS[key])
        elif index.isValid() and key in ENTER_KEYS:
            self._edit(self._campaign.get(Clock, self.clocks.rows[index.row()].id))
        else:
            super().keyPressEvent(event)
            scroll_to(self, self.visualRect(self.currentIndex()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        index = self.currentIndex() if by_key else self.indexAt(event.pos())
        if index.isValid():
            items = self._presenter.menu(self.clocks.rows[index.row()].id)
            middle = self.mapToGlobal(self.visualRect(index).center())
            at = middle if by_key else event.globalPos()
            pop_menu(self, lambda menu: fill_menu(menu, items, self._edit), at)

"""The dead of the Kommando, as a list of gravestones. A click on one opens its sheet."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import dotted
from cyborg_gui.games.cyborg.presenters.squad.memorial import Gravestone, gravestones
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import button, restyle
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.labels import ElidedLabel, tip
from cyborg_gui.ui.kit.layout import Panel, Slot, column, row
from cyborg_gui.ui.kit.painting import paint_cached
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.models.rows import Index, RowsModel, on_enter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.portrait import Portrait

_HEIGHT = 112
_GAP = 8


class GravestonesModel(RowsModel[Gravestone]):
    def describe(self, row: Gravestone, role: int) -> str | None:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return dotted(row.name, row.epitaph, row.career)
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip(row.name, row.epitaph, row.career)
        return None


class _Stamp(Panel):
    """One hidden panel, which is filled in and drawn for each row in turn."""

    def __init__(self, session: Session) -> None:
        self._portrait = Portrait(session, 84)
        self._name = ElidedLabel(face=font(26, title=True))
        self._epitaph = ElidedLabel()
        self._career = ElidedLabel(tone="muted")
        self._read = button(_("Read the sheet"))
        words = column(self._name, self._epitaph, self._career, gap=2)
        super().__init__(row(self._portrait, (words, 1), self._read, gap=16), margin=14)

    def draw(self, stone: Gravestone, focused: bool, painter: QPainter, rect: QRect) -> None:
        self._portrait.show_value(stone.portrait)
        self._name.setText(stone.name)
        self._epitaph.setText(stone.epitaph)
        self._career.setText(stone.career)
        restyle(self._read, "outline" if focused else "")
        self.resize(rect.width(), px(_HEIGHT))
        self.render(painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)


class _StoneDelegate(QStyledItemDelegate):
    def __init__(self, view: "GravestoneList", stamp: _Stamp) -> None:
        super().__init__(view)
        self._view = view
        self._stamp = stamp

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(120), px(_HEIGHT + _GAP))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        stone = self._view.stones.rows[index.row()]
        focused = self._view.hasFocus() and self._view.currentIndex() == index
        draw = partial(self._stamp.draw, stone, focused)
        paint_cached(painter, option.rect, (stone, focused), draw)


class GravestoneList(QListView):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.stones = GravestonesModel()
        self.stones.setParent(self)
        self.setModel(self.stones)
        stamp = _Stamp(session)
        stamp.setParent(self)
        stamp.hide()
        self.setItemDelegate(_StoneDelegate(self, stamp))
        self.setAccessibleName(_("Memorial"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.clicked.connect(self._read_sheet)
        on_enter(self, self._read_sheet)

    def _read_sheet(self, index: QModelIndex) -> None:
        self._session.go(ScreenId.SQUAD, self.stones.rows[index.row()].id)


class Memorial(Slot):
    """Its list is made when first shown, which spares the start."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session

    def refresh(self) -> None:
        stones = gravestones(self._session.campaign)
        if not self.is_stale(stones):
            return
        if stones:
            self.list = GravestoneList(self._session)
            self.list.stones.set_rows(stones)
            self.fill(self.list)
        else:
            advice = _("The dead will be remembered here, with their sheets.")
            self.fill(empty_state("visor", _("Nobody has fallen"), advice))

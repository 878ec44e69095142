"""The party's dead, as a list of gravestones. A click on one opens its sheet."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from PySide6.QtCore import QModelIndex, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import dotted
from cyborg_gui.play.character_draft import C
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import button, restyle
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.labels import ElidedLabel, tip
from cyborg_gui.ui.kit.layout import Panel, Slot, column, row
from cyborg_gui.ui.kit.painting import paint_cached
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.models.rows import Index, RowsModel, on_enter
from cyborg_gui.ui.presenters.memorial import Gravestone, MemorialPresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.portrait import Portrait

_HEIGHT = 124
_GAP = 8


class GravestonesModel(RowsModel[str]):
    """Its rows are the ids of the dead."""

    def __init__(self, stone: Callable[[str], Gravestone]) -> None:
        super().__init__()
        self.stone = stone

    def describe(self, row: str, role: int) -> str | None:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return dotted(*self._lines(row))
        return tip(*self._lines(row)) if role == Qt.ItemDataRole.ToolTipRole else None

    def _lines(self, id_: str) -> list[str]:
        stone = self.stone(id_)
        return [line for line in (stone.name, stone.epitaph, stone.when, stone.career) if line]


class _Stamp(Panel):
    """One hidden panel, which is filled in and drawn for each row in turn."""

    def __init__(self, session: Session) -> None:
        self._portrait = Portrait(session, 84)
        self._name = ElidedLabel(face=font(26, title=True))
        self._epitaph = ElidedLabel(tone="accent", face=font(14, bold=True))
        self._when = ElidedLabel()
        self._career = ElidedLabel(tone="muted")
        self._read = button(_("Read the sheet"))
        words = column(self._name, self._epitaph, self._when, self._career, gap=2)
        super().__init__(row(self._portrait, (words, 1), self._read, gap=16), margin=14)

    def draw(self, stone: Gravestone, focused: bool, painter: QPainter, rect: QRect) -> None:
        self._portrait.show_value(stone.portrait)
        self._name.setText(stone.name)
        self._epitaph.setText(stone.epitaph)
        self._when.setText(stone.when)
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
        stone = self._view.stones.stone(self._view.stones.rows[index.row()])
        focused = self._view.hasFocus() and self._view.currentIndex() == index
        draw = partial(self._stamp.draw, stone, focused)
        paint_cached(painter, option.rect, (stone, focused), draw)


class GravestoneList(QListView):
    def __init__(self, session: Session, stone: Callable[[str], Gravestone]) -> None:
        super().__init__()
        self._session = session
        self.stones = GravestonesModel(stone)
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
        self._session.go(ScreenId.SQUAD, self.stones.rows[index.row()])


class Memorial(Slot, Generic[C]):
    def __init__(self, session: Session, presenter: MemorialPresenter[C]) -> None:
        super().__init__()
        self._session = session
        self._presenter = presenter

    def refresh(self) -> None:
        dead = self._presenter.read()
        if not self.is_stale(dead):
            self.update()  # The same dead may have other names.
        elif dead:
            self.list = GravestoneList(self._session, self._presenter.stone)
            self.list.stones.set_rows(dead)
            self.fill(self.list)
        else:
            advice = _("The dead will be remembered here, with their sheets.")
            self.fill(empty_state("squad", _("Nobody has fallen"), advice))

"""The fight screen when no fight is in view: those that wait, over the mission's story."""

from functools import partial

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QAction, QHelpEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
    QWidget,
)

from cyborg_gui.core.language import _
from cyborg_gui.core.text import dotted
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.forecast.difficulty_watch import DifficultyWatch
from cyborg_gui.ui.kit.buttons import button, button_for, icon_button
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.labels import RIGHT, draw_text, text_width, tip
from cyborg_gui.ui.kit.layout import STRETCH, column, holder, row
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.models.rows import Index, RowsModel
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.fight.lobby import LobbyPresenter, WaitingFight
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.mission_story import MissionStory

_TILES_ACROSS = 4
_MARGIN = 14
_HEAD = 46
_TILE = 72
_GAP = 8


class WaitingFightsModel(RowsModel[WaitingFight]):
    def describe(self, row: WaitingFight, role: int) -> str | None:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            foes = (f"{foe.title} {foe.value}".strip() for foe in row.foes)
            return dotted(row.name, row.summary, row.difficulty, *foes)
        return None


def _height(fight: WaitingFight) -> int:
    """With the gap below it."""
    lines = -(-len(fight.foes) // _TILES_ACROSS)
    return px(2 * _MARGIN + _HEAD + _GAP) + lines * px(_TILE + _GAP)


def _tiles(fight: WaitingFight, rect: QRect) -> list[tuple[Card, QRect]]:
    step = (rect.width() - px(2 * _MARGIN - _GAP)) // _TILES_ACROSS
    tiles = []
    for index, foe in enumerate(fight.foes):
        down, across = divmod(index, _TILES_ACROSS)
        left = rect.left() + px(_MARGIN) + across * step
        top = rect.top() + px(_MARGIN + _HEAD + _GAP) + down * px(_TILE + _GAP)
        tiles.append((foe, QRect(left, top, step - px(_GAP), px(_TILE))))
    return tiles


def _draw_ground(painter: QPainter, rect: QRect, tone: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(tone))
    painter.drawRoundedRect(rect, px(8), px(8))


def _draw_foe(painter: QPainter, foe: Card, tile: QRect) -> None:
    _draw_ground(painter, tile, "card")
    line = QRect(tile.left() + px(9), tile.top() + px(9), tile.width() - px(18), px(22))
    used = draw_text(painter, line, foe.value, font(17, title=True), "foe", RIGHT)
    name = line.adjusted(0, 0, -used - px(_GAP), 0)
    draw_text(painter, name, foe.title, font(14, bold=True), "plain")
    draw_text(painter, line.translated(0, px(20)), foe.left, font(12), "muted")
    draw_text(painter, line.translated(0, px(36)), foe.right, font(12), "muted")


class _FightDelegate(QStyledItemDelegate):
    """Paints a fight and its foes. Its three buttons are real ones, laid over it."""

    def __init__(self, view: QListView, fights: WaitingFightsModel) -> None:
        super().__init__(view)
        self._view = view
        self._fights = fights

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(200), _height(self._fights.rows[index.row()]))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        fight = self._fights.rows[index.row()]
        rect = option.rect
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _draw_ground(painter, rect.adjusted(0, 0, 0, -px(_GAP)), "panel")
        buttons = self._view.indexWidget(index)
        width = rect.width() - px(_MARGIN) - (buttons.sizeHint().width() if buttons else 0)
        line = QRect(rect.left() + px(_MARGIN), rect.top() + px(_MARGIN), width, px(28))
        draw_text(painter, line, fight.name, font(21, title=True), "plain")
        line.translate(0, px(23))
        room = line.adjusted(0, 0, -text_width(fight.difficulty, font()) - px(2 * _MARGIN), 0)
        used = draw_text(painter, room, fight.summary, font(), "muted")
        rest = line.adjusted(used + px(_MARGIN), 0, 0, 0)
        draw_text(painter, rest, fight.difficulty, font(), fight.difficulty_tone)
        for foe, tile in _tiles(fight, rect):
            _draw_foe(painter, foe, tile)
        painter.restore()

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        width = editor.sizeHint().width()
        left = option.rect.right() + 1 - px(_MARGIN) - width
        editor.setGeometry(left, option.rect.top() + px(_MARGIN), width, px(_HEAD - 2))

    def helpEvent(
        self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        if not index.isValid():
            return False
        fight = self._fights.rows[index.row()]
        under = (foe for foe, tile in _tiles(fight, option.rect) if tile.contains(event.pos()))
        own = fight.name, fight.summary, fight.difficulty_in_full
        lines = foe.tip_lines if (foe := next(under, None)) else own
        QToolTip.showText(event.globalPos(), tip(*lines), view)
        return True


class Lobby(QWidget):
    opened = Signal(str)
    played = Signal(str)

    def __init__(self, session: Session, new: QAction, screen: ScreenId) -> None:
        super().__init__()
        self._campaign = session.campaign
        self._presenter = LobbyPresenter(session.campaign, session.game, session.foe_card, screen)
        self.fights = WaitingFightsModel()
        self._list = QListView()
        self.fights.setParent(self._list)
        self._list.setModel(self.fights)
        self._list.setItemDelegate(_FightDelegate(self._list, self.fights))
        self._list.setAccessibleName(screen.label(session.game.words))
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setSelectionMode(QListView.SelectionMode.NoSelection)
        self._list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.story = MissionStory(session)
        self._waiting = holder(column(self._list, (self.story, 1000), STRETCH, gap=0))
        self._new = button_for(new, role="primary")
        advice = _(
            "Pick the foes, and the characters join by themselves. Start now, or keep it for later."
        )
        self._quiet = empty_state(screen.value, _("All is quiet"), advice, self._new)
        self.setLayout(column(self._waiting, self._quiet))
        self._difficulty = DifficultyWatch(self, session, self._show_difficulties)

    def _show_difficulties(self) -> None:
        """The buttons stay, and so does the keyboard's focus."""
        known = {fight.id: fight for fight in self._presenter.waiting()}
        self.fights.set_rows([known.get(fight.id, fight) for fight in self.fights.rows])

    def refresh(self) -> None:
        fights = self._presenter.waiting()
        self._difficulty.wake()
        if fights != self.fights.rows:
            self.fights.set_rows(fights)
            self._list.setFixedHeight(sum(map(_height, fights)))
            self._list.doItemsLayout()
            for number, fight in enumerate(fights):
                self._list.setIndexWidget(self.fights.index(number), self._buttons(fight))
        self._waiting.setVisible(bool(fights))
        self._quiet.setVisible(not fights)
        self.setFocusProxy(self._list.indexWidget(self.fights.index(0)) if fights else self._new)
        if fights:
            self.story.show_mission(self._campaign.info.mission)

    def _buttons(self, fight: WaitingFight) -> QWidget:
        delete = icon_button("bin", _("Delete"), partial(self._presenter.delete, fight.id))
        look = button(fight.open_words, partial(self.opened.emit, fight.id))
        play = button(fight.play_words, partial(self.played.emit, fight.id), "primary")
        play.setMinimumWidth(px(120))
        buttons = holder(row(delete, look, play))
        buttons.setFocusProxy(play)
        return buttons

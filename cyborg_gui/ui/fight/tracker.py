"""One fight on screen: its sides, a table of the book, the game's own panel and the log."""

from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.ui.fight.last_action import log_of
from cyborg_gui.ui.kit.buttons import action, button_for, pop_menu
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.fight.cards import CardPresenter, SideCards
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.log_view import LogView
from cyborg_gui.ui.widgets.note_entry import NoteEntry

A = TypeVar("A")
_LOG_LINES = 30


class Tracker(QWidget):
    """A game's subclass keeps the selection, and fills the panel."""

    arena: Any

    def __init__(
        self, session: Session, panel: QWidget, table: QWidget, board: QWidget | None = None
    ) -> None:
        """A board goes above the sides, in place of the table."""
        super().__init__()
        self.session, self.campaign, self._panel = session, session.campaign, panel
        self.setup: Any = None
        self._setup_slot, self._has_board = Slot(), board is not None
        self._models = CardsModel(), CardsModel()
        self._sides = SideCards(), SideCards()
        names = _(session.game.words.party), _("Foes")
        self.lists = [self._side_list(*each) for each in zip(self._models, names, strict=True)]
        self.log = LogView(session, brief=True)
        self.note = NoteEntry(session, "chase" if board else "fight")
        self.note.added.connect(self.take_focus)
        add = action(self, _("Add foes…"), self._add_foes, "Ctrl+I")
        self.commands: list[QAction] = [
            add,
            action(self, _("Write a note"), self._write_note, "Ctrl+J"),
        ]
        """They work in any fight that is shown."""
        self.forecast: Any = None
        self._forecast_slot = Slot()
        self._forecast_slot.hide()
        tools = []
        if not board:
            self.commands.append(
                foresee := action(self, _("Forecast"), self._foresee, "Ctrl+Shift+O")
            )
            tools.append(button_for(foresee, role="quiet"))
        self.deeds: list[QAction] = []
        """They work only in one that is running."""
        self.anchor = button_for(add, _("+ Add"), "quiet")
        self.lists[1].setLayout(column(row(STRETCH, self.anchor), STRETCH))
        table.setMaximumHeight(px(250))
        log = self._log_panel = Panel(
            row(heading(_("Mission log")), STRETCH, (self.note, 1), *tools),
            self.log,
            gap=3,
            margin=8,
        )
        log.setMinimumHeight(px(94))
        log.setMaximumHeight(px(132))
        sides = row((column(self.lists[0], table, gap=2), 1), (self.lists[1], 1))
        if board:
            table.hide()
        top = row(
            (column(board, (sides, 1), gap=2) if board else sides, 54),
            (panel, 50),
            (self._setup_slot, 50),
        )
        self.setLayout(column((top, 7), (log, 2), self._forecast_slot, gap=6))

    def waiting_in(self, arena: AnyArena, kind: type[A]) -> A | None:
        """The action of that kind which waits for a die in this fight, even across a restart."""
        waiting: Any = self.session.referee.waiting_action()
        is_ours = isinstance(waiting, kind) and getattr(waiting, "fight", "") == arena.fight.id
        return waiting if is_ours else None

    def follow(self, arena: Any) -> None:
        """Move the selection with the fight. ``self.field`` is still the earlier one, if any."""
        raise NotImplementedError

    def show_aim(self) -> None:
        """Call ``show_sides``, and fill the panel."""
        raise NotImplementedError

    def choose(self, id_: str, adding: bool) -> None:
        raise NotImplementedError

    def fill_menu(self, id_: str, menu: QMenu) -> None:
        raise NotImplementedError

    def make_setup(self) -> QWidget:
        from cyborg_gui.ui.fight.setup_panel import SetupPanel

        return SetupPanel(self.session)

    def show_field(self, arena: AnyArena) -> None:
        fight = arena.fight
        self.follow(arena)
        self.arena = arena
        preparing = fight.status == "prepared"
        if preparing and self.setup is None:
            self.setup = self.make_setup()
            self._setup_slot.fill(self.setup)
        self._setup_slot.setVisible(preparing)
        self._panel.setVisible(not preparing)
        if preparing:
            self.setup.show_field(arena)
        running = fight.status == "running"
        self.note.scene, self.note.turn = (fight.id, fight.round) if running else ("", 0)
        self.note.mission = fight.mission
        self.log.show_entries(self.campaign.log.latest(log_of(self.campaign, fight), _LOG_LINES))
        self.show_aim()
        if self._forecasting:
            self.forecast.show_field(arena)

    def show_sides(self, dealer: CardPresenter[Any]) -> None:
        sides = self.arena.fight.sides
        self._models[0].set_rows(self._sides[0].cards(dealer, sides[:1]))
        self._models[1].set_rows(self._sides[1].cards(dealer, sides[1:]))
        if not self._has_board:
            self.lists[0].want_room_for(len(self._models[0].rows) - 1)
        for cards in self.lists:
            for id_ in (*dealer.targets[-1:], *dealer.actors[:1]):
                cards.scrollTo(cards.index_of(id_))

    def take_focus(self) -> None:
        (self._panel if self._setup_slot.isHidden() or not self.setup else self.setup).setFocus()

    @property
    def _forecasting(self) -> bool:
        return not self._forecast_slot.isHidden()

    def _foresee(self) -> None:
        """The forecast takes the place of the log, or gives it back."""
        from cyborg_gui.ui.forecast.panel import ForecastPanel

        if self.forecast is None:
            self.forecast = ForecastPanel(self.session, self._foresee)
            self._forecast_slot.fill(self.forecast)
        wanted = not self._forecasting
        self._log_panel.setHidden(wanted)
        self._forecast_slot.setVisible(wanted)
        if self._forecasting:
            self.forecast.show_field(self.arena)
        self.take_focus()

    def _write_note(self) -> None:
        if self._forecasting:
            self._foresee()
        self.note.setFocus()

    def _side_list(self, model: CardsModel, name: str) -> CardList:
        cards = CardList(model, name, squeeze=True)
        cards.setSelectionMode(CardList.SelectionMode.NoSelection)
        cards.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        cards.setMinimumWidth(px(200))
        cards.clicked.connect(partial(self._clicked, cards))
        cards.menu_wanted.connect(self._pop_menu)
        return cards

    def _clicked(self, cards: CardList, index: QModelIndex) -> None:
        if not (id_ := cards.id_at(index)):
            return
        if self.arena.fight.status != "running":
            self._pop_menu(id_, cards.viewport().mapToGlobal(cards.visualRect(index).center()))
            return
        keys = Qt.KeyboardModifier
        self.choose(
            id_,
            bool(QGuiApplication.keyboardModifiers() & (keys.ControlModifier | keys.ShiftModifier)),
        )
        self.take_focus()

    def _pop_menu(self, id_: str, at: QPoint) -> None:
        pop_menu(self, partial(self.fill_menu, id_), at)

    def _add_foes(self) -> None:
        from cyborg_gui.ui.fight.add_foes import offer_reinforcements

        offer_reinforcements(self.session, self.anchor, self.arena)

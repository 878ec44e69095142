"""One fight on screen: its sides, a table of the book, the game's own panel and the log."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, QPoint, QSize, Qt
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.story.clocks import clocks_at_hand
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.events.commands import EventCommands
from cyborg_gui.ui.fight.action_panel import ActionPanel
from cyborg_gui.ui.fight.shared_column import SharedColumn
from cyborg_gui.ui.fight.tracker_layout import LogPanel, TrackerLayout
from cyborg_gui.ui.kit.buttons import CommandGroup, action, button, button_for, pop_menu, separator
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.in_view import InView
from cyborg_gui.ui.kit.layout import Slot, column, fade, holder, row
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.fight.tracker import TrackerPresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.log_view import LogView
from cyborg_gui.ui.widgets.note_entry import NoteEntry

if TYPE_CHECKING:
    from cyborg_gui.ui.events.fight_panel import FightEvents
    from cyborg_gui.ui.forecast.panel import ForecastPanel


class Tracker(QWidget):
    """A game's subclass gives its action panel and its table, and fills them."""

    def __init__(
        self,
        session: Session,
        presenter: TrackerPresenter[AnyArena],
        panel: ActionPanel,
        table: QWidget,
        board: QWidget | None = None,
    ) -> None:
        """A board goes above the sides, in place of the table."""
        super().__init__()
        self.session = session
        self.presenter = presenter
        presenter.on_selected = self._show_new_selection
        self._panel = panel
        self._table = table
        self._board = board
        self._setup_slot = Slot()
        self._summary_slot = Slot()
        self.forecast: ForecastPanel | None = None
        self._forecast_slot = Slot()
        self._forecast_slot.hide()
        self._forecast_in_view = InView(self._forecast_slot, lambda: not panel.dice.is_asking)
        self._models = CardsModel(), CardsModel()
        party = self._side_list(self._models[0], _(session.game.words.party))
        foes = self._side_list(self._models[1], _("Foes"))
        self.lists = [party, foes]
        self.log = LogView(session, brief=True)
        self.note = NoteEntry(session, "chase" if board else "fight")
        self.note.added.connect(self.take_focus)

        add = action(self, _("Add foes…"), self._add_foes, "Ctrl+I")
        self.commands = [add, action(self, _("Write a note"), self._write_note, "Ctrl+J")]
        """They work in any fight that is shown."""
        self.event_commands = EventCommands(self, self._add_event)
        self.events: FightEvents | None = None
        self._first_event = button_for(self.event_commands.add, _("+ An event"), "fold")
        self._has_events = True
        self._separators = [separator(self) for _group in range(3)]
        self._clocks = button(_("Clocks"), self._offer_clocks, "quiet", "clock")
        self._clocks.hide()
        tools = [self._clocks]
        if not board:
            forecast = action(self, _("Forecast"), self._toggle_forecast, "Ctrl+Shift+O")
            self.commands.append(forecast)
            tools.append(button_for(forecast, role="quiet"))
        self.anchor = button_for(add, _("+ Add"), "quiet")

        self._corner = row(self.anchor, gap=0)
        foes.put_in_corner(holder(self._corner))
        table.setMaximumHeight(px(250))
        self._log_panel = LogPanel(self.log, self.note, tools)
        self._columns = SharedColumn(party), SharedColumn(foes, self._first_event)
        sides = row((column(self._columns[0], table, gap=2), 1), (self._columns[1], 1))
        self._has_table = not board
        if board:
            table.hide()
        panels = panel, self._setup_slot, self._summary_slot
        self.parts = TrackerLayout(sides, board, panels, self._log_panel, self._forecast_slot)
        self.setLayout(self.parts.whole)

    def fit_to(self, size: QSize) -> None:
        """The size of its screen. A narrow one does without the table."""
        self.parts.fit_to(size)
        self._table.setVisible(self._has_table and not self.parts.is_narrow)

    def keep_to_the_action(self, changes: QWidget) -> None:
        """For a correction: its ``changes`` replace the log, and no other action is offered."""
        self.parts.replace_the_log(changes)
        self._has_table = False
        self._table.hide()
        self.anchor.hide()
        self._has_events = False
        self.hide_events()
        for cards in self.lists:
            cards.menu_wanted.disconnect(self._pop_menu)

    def enable_the_action(self, enabled: bool) -> None:
        for part in (self._panel, self._board, *self.lists):
            if part and part.isEnabled() != enabled:
                fade(part, not enabled)
        if not enabled:
            self.disable_deeds()

    def show_panel(self) -> None:
        """The game's panel and table, for the selection."""
        raise NotImplementedError

    @property
    def arena(self) -> AnyArena:
        return self.presenter.arena

    def menu(self) -> list[QAction | CommandGroup]:
        """Its commands, in the same groups in every game."""
        panel = self._panel
        first, second, third = self._separators
        tools: list[QAction | CommandGroup] = [*self.commands, self.event_commands.group]
        return [*panel.commands, first, *panel.roll_commands, second, *tools, third]

    def disable_deeds(self) -> None:
        self._panel.enable(False)

    def show_fight(self, fight_id: str) -> None:
        presenter = self.presenter
        presenter.show(fight_id)
        if presenter.preparing:
            self._show_setup()
        elif presenter.ended:
            self._show_summary()
        for part in (self._setup_slot, self._summary_slot, self._panel):
            part.setVisible(part is self._right_side)
        fight = self.arena.fight
        self.note.scene = fight.id if presenter.running else ""
        self.note.turn = fight.round if presenter.running else 0
        self.note.mission = fight.mission
        self._clocks.setVisible(bool(clocks_at_hand(self.session.campaign, fight.mission)))
        self.log.show_entries(presenter.log())
        self._show_events()
        self.show_selection()
        if self.forecast and self._forecasting:
            self.forecast.show_arena(self.arena)

    @property
    def offers_a_wave(self) -> bool:
        """Whether more foes are on offer, so that the fight may not be over."""
        return self.events is not None and self.events.view.presenter.offers_a_wave()

    def hide_events(self) -> None:
        self._place_events(False)
        self._first_event.hide()
        self.event_commands.answer_with()
        self.event_commands.add.setEnabled(False)

    def _show_events(self) -> None:
        if not self._has_events:
            return
        fight = self.arena.fight
        mission = self.session.campaign.find(Mission, fight.mission)
        if self.events is None and (fight.events or (mission and mission.events)):
            from cyborg_gui.ui.events.fight_panel import FightEvents

            self.events = FightEvents(self.session, self.event_commands)
            self.events.setParent(self._columns[1])
            self._corner.insertWidget(0, self.events.count)
            self.events.folded.connect(self._show_folded_events)
        has_any = self.events is not None and self.events.show_fight(self.arena)
        self._place_events(has_any)
        self._first_event.setVisible(self.presenter.preparing and not has_any)
        self.event_commands.add.setEnabled(not self.presenter.ended)

    def _show_folded_events(self, wants_its_line: bool) -> None:
        assert self.events is not None
        self._log_panel.show_line(self.events.line, wants_its_line)
        self._corner.invalidate()
        self.lists[1].place_corner()

    def _place_events(self, has_any: bool) -> None:
        """Under the foes or, if the party has no table under it, under the shorter side."""
        party, foes = self._columns
        ours = len(self.arena.members(self.arena.fight.sides[0].id)) if has_any else 0
        host = party if has_any and self._board and 2 * ours < len(self.arena.places) else foes
        for each in self._columns:
            each.host(self.events if has_any and each is host else None)
        if self.events and not has_any:
            self.events.put_away()

    def show_selection(self) -> None:
        party, others = self.presenter.cards()
        self._models[0].set_rows(party)
        self._models[1].set_rows(others)
        actors, targets = self.presenter.marked()
        for cards in self.lists:
            for id_ in (*targets[-1:], *actors[:1]):
                cards.scrollTo(cards.index_of(id_))
        self.show_panel()

    def take_focus(self) -> None:
        self._right_side.setFocus()

    @property
    def _right_side(self) -> QWidget:
        if self.presenter.preparing:
            return self._setup_slot
        return self._summary_slot if self.presenter.ended else self._panel

    def _show_summary(self) -> None:
        from cyborg_gui.ui.fight.summary_panel import SummaryPanel

        if self._summary_slot.is_stale(True):
            self.summary = SummaryPanel(self.session)
            self._summary_slot.fill(self.summary)
            self._summary_slot.setFocusProxy(self.summary)
        self.summary.show_summary(self.presenter.summary())

    def _show_new_selection(self) -> None:
        self.show_selection()
        if not isinstance(self.focusWidget(), NumberField):  # It may be in mid-figure.
            self.take_focus()

    def _show_setup(self) -> None:
        from cyborg_gui.ui.fight.setup_panel import SetupPanel

        if self._setup_slot.is_stale(True):
            self.setup = SetupPanel(self.session)
            self._setup_slot.fill(self.setup)
            self._setup_slot.setFocusProxy(self.setup)
        self.setup.show_fight(self.presenter)

    @property
    def _forecasting(self) -> bool:
        return not self._forecast_slot.isHidden()

    def _toggle_forecast(self) -> None:
        """The forecast takes the place of the log, or gives it back."""
        from cyborg_gui.ui.forecast.panel import ForecastPanel

        if self.forecast is None:
            self.forecast = ForecastPanel(self.session, self._toggle_forecast)
            self._forecast_slot.fill(self.forecast)
        wanted = not self._forecasting
        self._log_panel.setHidden(wanted)
        self._forecast_slot.setVisible(wanted)
        self._panel.dice.always_in_view = not wanted
        if wanted:
            self._forecast_in_view.start()
            self.forecast.show_arena(self.arena)
        self.take_focus()

    def _write_note(self) -> None:
        if self._forecasting:
            self._toggle_forecast()
        self.note.setFocus()

    def _side_list(self, model: CardsModel, name: str) -> CardList:
        cards = CardList(model, name, squeeze=True)
        cards.setSelectionMode(CardList.SelectionMode.NoSelection)
        cards.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        cards.setMinimumWidth(px(180))
        cards.want_room_for_cards()
        cards.clicked.connect(partial(self._clicked, cards))
        cards.menu_wanted.connect(self._pop_menu)
        return cards

    def _clicked(self, cards: CardList, index: QModelIndex) -> None:
        if not (id_ := cards.id_at(index)):
            return
        if cards.card_at(index).is_fold:
            self.presenter.toggle_fold(id_)
            self.show_selection()
        elif self.presenter.running:
            adding_keys = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
            adding = bool(QGuiApplication.keyboardModifiers() & adding_keys)
            self.presenter.selecting(self.presenter.click, id_, adding)()
            self.take_focus()
        else:
            self._pop_menu(id_, cards.viewport().mapToGlobal(cards.visualRect(index).center()))

    def _pop_menu(self, id_: str, at: QPoint) -> None:
        def fill(menu: QMenu) -> None:
            fill_menu(menu, self.presenter.aiming_menu(id_))
            self._panel.fill_figure_menu(menu, self.presenter.group_of(id_))

        pop_menu(self, fill, at)

    def _add_event(self) -> None:
        from cyborg_gui.ui.event_editor.editor import open_event_editor

        open_event_editor(self.session, self.anchor, self.arena.fight)

    def _offer_clocks(self) -> None:
        from cyborg_gui.ui.clocks.popover import offer_clocks

        offer_clocks(self.session, self._clocks, self.arena.fight.mission)

    def _add_foes(self) -> None:
        from cyborg_gui.ui.fight.add_foes import offer_reinforcements

        offer_reinforcements(self.session, self.anchor, self.arena)

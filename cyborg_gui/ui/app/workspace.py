"""An open campaign's screens, and the rail that leads to them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.play.last_roll import was_asked_in_place
from cyborg_gui.reports.recap import recap_is_due
from cyborg_gui.store.log import Entry
from cyborg_gui.story.records import NotebookEntry
from cyborg_gui.ui.app.clock_button import ClockButton
from cyborg_gui.ui.app.game_screens import AnyScreens
from cyborg_gui.ui.app.rail import Rail
from cyborg_gui.ui.app.shared_screens import build_shared
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.events.sign import clocks_on_offer, show_due_events
from cyborg_gui.ui.kit.buttons import RailButton, action, keys_of
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.kit.layout import row
from cyborg_gui.ui.presenters.rail import rail_keys
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen

if TYPE_CHECKING:
    from cyborg_gui.ui.beside.panel import BesidePanel
    from cyborg_gui.ui.presenters.import_review import ImportReview

_DRAFT = "screen"
_IDLE_MS = 2000
_BETWEEN_STEPS_MS = 350
_OFF_THE_RAIL = (ScreenId.READY, ScreenId.RULINGS, ScreenId.MATERIAL, ScreenId.CATCH_UP)
_HOMES = {
    ScreenId.DEBRIEF: ScreenId.MISSIONS,
    ScreenId.READY: ScreenId.MISSIONS,
    ScreenId.FORECAST: ScreenId.MISSIONS,
    ScreenId.OUTLINE: ScreenId.MISSIONS,
    ScreenId.CATCH_UP: ScreenId.PRINT,
    ScreenId.MATERIAL: ScreenId.REFERENCE,
    ScreenId.RULINGS: ScreenId.REFERENCE,
    ScreenId.RANDOM_TABLES: ScreenId.REFERENCE,
}
"""The rail button that stays lit on each screen that has none of its own."""


class Workspace(QWidget):
    screen_changed = Signal()

    def __init__(self, session: Session, screens: AnyScreens) -> None:
        super().__init__()
        self._session = session
        self.screens = screens
        keys = rail_keys(screens.rail)
        self._before_scene = ScreenId.FIGHT
        self._was_on_tables = False
        self._built: dict[ScreenId, Screen] = {}
        self._stack = QStackedWidget()
        self.current = ScreenId.SQUAD
        self.ways = [
            action(self, self._label(id_), partial(self._by_key, id_), key)
            for id_, key in keys.items()
        ]
        self.rail = {
            id_: self._rail_button(id_, keys_of(way))
            for id_, way in zip(keys, self.ways, strict=True)
        }
        self.clock = ClockButton(session, lambda: clocks_on_offer(session, self.current))
        self.ways.append(action(self, _("Move the clock on…"), self.clock.click, "Ctrl+Shift+C"))
        self.tools = [tool.build(session) for tool in screens.rail_tools]
        for tool, made in zip(screens.rail_tools, self.tools, strict=True):
            self.ways.append(action(self, made.accessibleName(), made.click, tool.key))
        rail = Rail(list(self.rail.values()), [*self.tools, self.clock])
        self._row = row(rail, (self._stack, 1), gap=0)
        self.setLayout(self._row)
        self._beside: BesidePanel | None = None
        session.exhibited.connect(self._tell_of_exhibit)
        session.beside_wanted.connect(self._open_beside)
        session.wanted.connect(self._go)
        session.wanted_back.connect(self._show_last)
        session.care_wanted.connect(partial(screens.ask_care, session))
        session.correction_wanted.connect(self._correct)
        self._ahead = self._steps_ahead()
        self._idle = QTimer(self, singleShot=True)
        self._idle.timeout.connect(self.build_ahead)
        session.changed.connect(self._wait_for_a_lull)
        self._wait_for_a_lull()
        session.changed.connect(self._show_due_events)
        self._show_due_events()
        if recap_is_due(session.campaign):
            self.show_screen(ScreenId.RECAP)
        else:
            self._show_last()

    def _show_due_events(self) -> None:
        show_due_events(self._session, self.rail)

    def _wait_for_a_lull(self) -> None:
        self._idle.start(_IDLE_MS)

    def build_ahead(self) -> bool:
        """One step now and the next after a pause, so that a first visit is quick too."""
        if self._session.signalsBlocked():  # Its campaign is closed by now.
            return False
        if more := next(self._ahead, False):
            self._idle.start(_BETWEEN_STEPS_MS)
        return more

    def _steps_ahead(self) -> Iterator[bool]:
        """Each screen of the rail is built, then filled, then laid out."""
        yield from self._read_names_ahead()
        for id_ in self.rail:
            if id_ in self._built:
                continue
            screen = self._screen(id_)
            screen.ensurePolished()
            yield True
            if not screen.is_up:
                screen.fill_ahead()
            yield True
            if not screen.is_up:
                screen.resize(self._stack.size())
                screen.grab()
            yield True

    def _read_names_ahead(self) -> Iterator[bool]:
        """With thousands of entries, each of these steps would be felt on the first page."""
        from cyborg_gui.play.names import names_of
        from cyborg_gui.ui.presenters.notebook.search import search_of

        campaign = self._session.campaign
        campaign.all(NotebookEntry)
        yield True
        names = names_of(campaign, self._session.game)
        yield True
        names.read_ahead()
        yield True
        search_of(campaign, self._session.game)
        yield True

    def side_ways(self) -> dict[ScreenId, str]:
        """The screens that are not on the rail and need no record, with their labels."""
        return {id_: self._label(id_) for id_ in _OFF_THE_RAIL}

    def _label(self, id_: ScreenId) -> str:
        return id_.label(self._session.game.words)

    def _rail_button(self, id_: ScreenId, keys: str) -> RailButton:
        pictures = {ScreenId.TESTS: "dice", ScreenId.BESTIARY: self.screens.bestiary_icon}
        made = RailButton(pictures.get(id_, id_.value))
        made.setText(self._label(id_))
        made.setToolTip(tip(keys))
        made.setCheckable(True)
        made.clicked.connect(lambda: self._by_rail(id_))
        return made

    @property
    def current_screen(self) -> Screen:
        return self._built[self.current]

    @property
    def current_label(self) -> str:
        return self._label(self.current)

    def _screen(self, id_: ScreenId) -> Screen:
        if id_ not in self._built:
            screen = build_shared(id_, self._session) or self.screens.build(id_, self._session)
            self._built[id_] = screen
            self._stack.addWidget(screen)
        return self._built[id_]

    def other_screens(self) -> list[tuple[ScreenId, str, Screen]]:
        """Those of the rail, built if need be, each with its id and its label."""
        others = (id_ for id_ in self.rail if id_ != self.current)
        return [(id_, self._label(id_), self._screen(id_)) for id_ in others]

    def review_import(
        self, review: "ImportReview", discard_campaign: Callable[[], None] | None
    ) -> None:
        from cyborg_gui.ui.exchange.import_screen import ImportScreen

        screen = self._screen(ScreenId.IMPORT)
        assert isinstance(screen, ImportScreen)
        screen.review(review, discard_campaign)
        self.show_screen(ScreenId.IMPORT)

    def _correct(self, entry: Entry) -> None:
        # An event of a fight that rolls a table is corrected with the rest of that fight.
        if not entry.scene and was_asked_in_place(self._session.campaign.history, entry.step):
            self._session.rolls_in_place().reopen(entry)
            return
        from cyborg_gui.ui.fight.correction_window import CorrectionWindow

        window = CorrectionWindow(self, self._session, self.screens.build, entry)
        window.finished.connect(lambda: self.current_screen.take_focus())
        window.show()

    def _tell_of_exhibit(self, title: str) -> None:
        self.current_screen.tell_of_exhibit(title)

    def _open_beside(self, target: Target) -> None:
        from cyborg_gui.ui.beside.panel import BesidePanel

        if self.current_screen.turn_to(target):
            return
        if self._beside is None:
            self._beside = BesidePanel(self._session, self)
            self._row.addWidget(self._beside)
        self._beside.open(target)

    def _by_key(self, id_: ScreenId) -> None:
        """The scene's key goes there and back again."""
        if id_ != ScreenId.SCENE:
            self._by_rail(id_)
        elif self.current == ScreenId.SCENE:
            self.show_screen(self._before_scene)
        else:
            self._before_scene = self.current
            self.show_screen(id_)

    def _by_rail(self, id_: ScreenId) -> None:
        """From elsewhere, the rules open on the random tables if they were left there."""
        is_back = id_ == ScreenId.REFERENCE and self.current != ScreenId.RANDOM_TABLES
        self.show_screen(ScreenId.RANDOM_TABLES if is_back and self._was_on_tables else id_)

    def show_screen(self, id_: ScreenId) -> None:
        self._go(Destination(ScreenId(id_)))

    def _go(self, destination: Destination) -> None:
        self._show(destination)
        if destination.screen not in (ScreenId.RECAP, ScreenId.IMPORT):
            # Looking around a read-only campaign is no error.
            with suppress(UserError):
                self._session.campaign.drafts.keep(_DRAFT, destination.screen.value, typing=False)

    def _show_last(self) -> None:
        """The screen that the GM was last on, in this evening or the one before."""
        campaign = self._session.campaign
        last = campaign.drafts.get(_DRAFT, str) or ""
        if last not in (*self.rail, *_HOMES):
            last = ScreenId.FIGHT if campaign.info.fight else ScreenId.SQUAD
        self._show(Destination(ScreenId(last)))

    def _show(self, destination: Destination) -> None:
        id_ = destination.screen
        screen = self._screen(id_)
        if self._beside and id_ != self.current:
            self._beside.dismiss()
        self._session.sent_from = self.current if destination.has_subject else None
        self.current = id_
        if _HOMES.get(id_, id_) == ScreenId.REFERENCE:
            self._was_on_tables = id_ == ScreenId.RANDOM_TABLES
        if destination.has_subject:
            screen.open(destination)
        for built in self._built.values():
            built.is_up = built is screen
        screen.update_screen()  # Before it shows: each change to a visible widget costs a layout.
        self._stack.setCurrentWidget(screen)
        for each, way in self.rail.items():
            way.setChecked(each == _HOMES.get(id_, id_))
        self.screen_changed.emit()
        screen.take_focus()
        screen.settle()

"""The missions of a campaign: where each is written, and where its log is read."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.kit.buttons import Segments, button, button_for, with_menu
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.in_view import InView
from cyborg_gui.ui.kit.layout import Slot, column, holder, row
from cyborg_gui.ui.kit.markdown_view import MarkdownView
from cyborg_gui.ui.missions.entries_tab import EntriesTab
from cyborg_gui.ui.missions.form import MissionForm, MissionHead
from cyborg_gui.ui.missions.list_and_page import narrow
from cyborg_gui.ui.missions.log_browser import LogBrowser
from cyborg_gui.ui.missions.next_episode import NextEpisode
from cyborg_gui.ui.missions.parts_tab import PartsTab
from cyborg_gui.ui.missions.warnings_list import WarningsList
from cyborg_gui.ui.presenters.missions.mission_list import TABS, MissionListPresenter, Tab
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.drafting import draft_mission
from cyborg_gui.ui.widgets.ready_offer import ready_button
from cyborg_gui.ui.widgets.screen import Screen


class MissionsScreen(Screen):
    has_texts = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Missions").upper())
        self._presenter = MissionListPresenter(self.campaign, session.game)
        self.list = CardList(CardsModel(), _("Missions"), height=52)
        self.list.chosen.connect(self._choose)
        self.warnings = WarningsList(session)
        self.warnings.chosen.connect(self._bring_up)
        self.warnings.events_wanted.connect(partial(self._turn_to, "event"))
        self.warnings.pointed_out.connect(self._point_out)
        self.head = MissionHead(session)
        self.tabs = Segments({tab: _(label) for tab, label in TABS.items()}, wrap=True)
        self.tabs.edited.connect(self._turn_to)
        self.form = MissionForm(session)
        self.parts = PartsTab(session, self._bring_up)
        self.entries = EntriesTab(session, self._bring_up)
        self._events_slot = Slot()
        self.browser = LogBrowser(session)
        self._note_in_view = InView(self.browser.note, self.browser.note.field.hasFocus)
        new = self.command(_("New mission"), self._add, "Ctrl+N")
        draft = self.command(_("Draft a mission"), partial(draft_mission, self, session))
        ready = self.command(_("A mission ready to play…"), partial(session.go, ScreenId.READY))
        self._imports = [
            self.command(_("Import a mission from a file…"), self._import),
            self.command(_("Make a mission of the copied text"), session.paste_wanted.emit),
        ]
        self._export = self.command(_("Export this mission…"), self._ask_export)
        self._ready = self.command(_("Make ready to play"), self._make_ready)
        self._forecast = self.command(_("Forecast the mission"), self._go_to_forecast)
        self.command(_("Search the log"), partial(self._in_log, self.browser.search), "Ctrl+F")
        self.command(_("Write a note"), partial(self._in_log, self.browser.note), "Ctrl+J")
        advice = _(
            "Give it a briefing and its characters, and prepare its fights. The log writes itself."
        )
        self._empty = empty_state(
            "missions",
            _("A mission keeps the story"),
            advice,
            button_for(new, role="primary"),
            ready_button(session),
            button_for(draft),
            self._import_button(),
        )
        self._side = narrow(holder(column((self.list, 1), self.warnings)), 170, 216)
        self._pages = (self.form, self.parts, self.entries, self._events_slot, self.browser)
        self.next_episode = NextEpisode(session)
        pages = ((page, 1) for page in self._pages)
        self._main = holder(column(self.head, self.next_episode, self.tabs, *pages))
        self._export_button = button_for(self._export, _("Export…"))
        body = holder(row((self._side, 1), (self._empty, 3), (self._main, 5), gap=12))
        self.lay_out(
            column(body),
            self._import_button(),
            self._export_button,
            button_for(ready, _("Ready to play…")),
            button_for(draft, _("Draft one")),
            button_for(new, role="outline"),
            dice=False,
        )
        self.fill_after_first_paint(body)
        self.setTabOrder(self.head.title, self.form.briefing.input)

    def _import_button(self) -> QWidget:
        return with_menu(button(_("Import…")), lambda menu: menu.addActions(self._imports))

    def open(self, destination: Destination) -> None:
        self._presenter.open(destination)
        if destination.part:
            self.parts.select(destination.part)
            self.entries.select(destination.part)
        if destination.search:
            self.browser.search_everywhere(destination.search)

    def refresh(self) -> None:
        presenter = self._presenter
        presenter.follow_play()
        self.subtitle.setText(presenter.subtitle())
        presenter.selected = self.list.show_cards(presenter.cards(), presenter.selected)
        mission = presenter.mission
        self._side.setVisible(bool(presenter.selected))
        self._empty.setVisible(not self.campaign.all(Mission))
        self._export.setEnabled(mission is not None)
        self._forecast.setEnabled(mission is not None)
        self._ready.setEnabled(presenter.was_played)
        for part in (self.head, self.tabs, self._export_button):
            part.setVisible(mission is not None)
        self.warnings.show_of(mission if mission and not presenter.is_over else None)
        if mission:
            self.head.show_mission(mission)
        self.next_episode.show_after(mission)
        self.tabs.show_value(presenter.tab)
        shown = self._show_page(mission)
        for page in self._pages:
            page.setVisible(page is shown)
        self.settle()

    def _show_page(self, mission: Mission | None) -> QWidget:
        tab = self._presenter.tab
        if mission is None or tab == "log":
            self.browser.show_mission(mission.id if mission else "")
            return self.browser
        if tab == "briefing":
            self.form.show_mission(mission)
            return self.form
        if tab == "entry":
            self.entries.show_entries(mission)
            return self.entries
        if tab == "event":
            self._show_events(mission)
            return self._events_slot
        self.parts.show_parts(mission, tab)
        return self.parts

    def _show_events(self, mission: Mission) -> None:
        if self._events_slot.is_stale(True):
            from cyborg_gui.ui.event_editor.tab import EventsTab

            self.events = EventsTab(self.session)
            self._events_slot.fill(self.events)
        self.events.show_of(mission)

    def _bring_up(self, target: Target) -> None:
        """In its tab, if it has one in this mission; otherwise beside."""
        if self._presenter.has_a_tab_for(target):
            mission = self._presenter.selected
            self.open(Destination(ScreenId.MISSIONS, mission, target.kind, part=target.id))
            self.refresh()
        else:
            self.session.beside_wanted.emit(target)

    def _point_out(self, words: str) -> None:
        for view in self._main.findChildren(MarkdownView):
            view.point_out(words if view.isVisible() else "")

    def _in_log(self, field: QWidget) -> None:
        self._turn_to("log")
        field.setFocus()
        self._note_in_view.start()

    def _turn_to(self, tab: Tab) -> None:
        self._presenter.turn_to(tab)
        self.refresh()

    def _choose(self, id_: str) -> None:
        self._presenter.selected = id_
        self.refresh()

    def _add(self) -> None:
        self._presenter.add()
        self.refresh()
        self.head.title.setFocus()
        self.head.title.selectAll()

    def _go_to_forecast(self) -> None:
        self.session.visit(Destination(ScreenId.FORECAST, self._presenter.selected))

    def _make_ready(self) -> None:
        self._presenter.make_ready()
        self.refresh()

    def _import(self) -> None:
        from cyborg_gui.ui.exchange.notes import import_file

        import_file(self, self.session)

    def _ask_export(self) -> None:
        from cyborg_gui.ui.exchange.notes import export_mission

        if mission := self._presenter.mission:
            export_mission(self._export_button, self.session, mission)

"""The missions of a campaign, each with its log."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.destinations import Destination
from cyborg_gui.ui.kit.buttons import Segments, button_for
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.layout import column, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.missions.form import MissionForm
from cyborg_gui.ui.missions.log_browser import LogBrowser
from cyborg_gui.ui.missions.parts_editor import PartsEditor
from cyborg_gui.ui.presenters.missions.mission_list import LOG_TAB, TABS, MissionListPresenter, Tab
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen


class MissionsScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Missions").upper())
        self._presenter = MissionListPresenter(self.campaign, session.game)
        new = self.command(_("New mission"), self._add, "Ctrl+N")
        self.list = CardList(CardsModel(), _("Missions"), height=52)
        self.list.setFixedWidth(px(200))
        self.list.chosen.connect(self._choose)
        self.form = MissionForm(session)
        self.browser = LogBrowser(session)
        self.parts = PartsEditor(session)
        self.tabs = Segments({tab: _(label) for tab, label in TABS.items()}, wrap=True)
        self.tabs.edited.connect(self._turn_to)
        self.command(_("Search the log"), partial(self._in_log, self.browser.search), "Ctrl+F")
        self.command(_("Write a note"), partial(self._in_log, self.browser.note), "Ctrl+J")
        self._empty = empty_state(
            "missions",
            _("A mission keeps the story"),
            _(
                "Give it a briefing and its characters, and prepare its fights. The log writes "
                "itself."
            ),
            button_for(new, role="primary"),
        )
        body = row(
            self.list,
            (self.form, 4),
            (self._empty, 4),
            (column(self.tabs, (self.browser, 1), (self.parts, 1), gap=6), 7),
            gap=10,
        )
        self.lay_out(body, button_for(new, role="outline"), dice=False)

    def open(self, destination: Destination) -> None:
        self._presenter.open(destination)
        self.parts.select(destination.part)
        if destination.search:
            self.browser.search_everywhere(destination.search)

    def refresh(self) -> None:
        presenter = self._presenter
        self.subtitle.setText(presenter.subtitle())
        presenter.selected = self.list.show_cards(presenter.cards(), presenter.selected)
        mission = presenter.mission
        self.list.setVisible(bool(presenter.selected))
        self.form.setVisible(mission is not None)
        self._empty.setVisible(mission is None)
        if mission:
            self.form.show_mission(mission)
        self.tabs.show_value(presenter.tab)
        self.tabs.setVisible(mission is not None)
        preparing = mission is not None and presenter.tab != LOG_TAB
        self.browser.setVisible(not preparing)
        self.parts.setVisible(preparing)
        if mission and preparing:
            self.parts.show_parts(mission, presenter.tab)
        else:
            self.browser.show_mission(mission.id if mission else "")

    def _in_log(self, field: QWidget) -> None:
        self._turn_to(LOG_TAB)
        field.setFocus()

    def _turn_to(self, tab: Tab) -> None:
        self._presenter.tab = tab
        self.refresh()

    def _choose(self, id_: str) -> None:
        self._presenter.selected = id_
        self.refresh()

    def _add(self) -> None:
        self._presenter.add()
        self.refresh()
        self.form.title.setFocus()
        self.form.title.selectAll()

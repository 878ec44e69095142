"""The missions of a campaign, each with its log."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import Destination
from cyborg_gui.ui.kit.buttons import Segments, button_for
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.layout import column, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.missions.form import MissionForm
from cyborg_gui.ui.missions.log_browser import LogBrowser
from cyborg_gui.ui.missions.parts_editor import TABS, PartsEditor
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen

_OUTSIDE = "outside"


class MissionsScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Missions").upper())
        self._selected = self.campaign.info.mission
        new = self.command(_("New mission"), self._add, "Ctrl+N")
        self.list = CardList(CardsModel(), _("Missions"), height=52)
        self.list.setFixedWidth(px(200))
        self.list.chosen.connect(self._choose)
        self.form = MissionForm(session)
        self.browser = LogBrowser(session)
        self.parts = PartsEditor(session)
        self.tabs = Segments(
            {(): _("Log"), **{kinds: _(label) for kinds, label in TABS.items()}}, wrap=True
        )
        self.tabs.edited.connect(lambda: self._choose(self._selected))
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
        kind = destination.section
        self._selected = destination.record
        self.tabs.show_value(next((kinds for kinds in TABS if kind in kinds), ()))

    def refresh(self) -> None:
        current = missions.current_mission(self.campaign)
        self.subtitle.setText(
            _("The log writes into “{title}”", title=local(current.title))
            if current
            else _("No mission is under way")
        )
        cards = [
            Card(
                mission.id,
                local(mission.title),
                capitalised(_(missions.STATUSES[mission.status])),
                _("no. {n}", n=number),
                mark="actor" if mission == current else "",
            )
            for number, mission in enumerate(self.campaign.all(Mission), 1)
        ][::-1]
        if self.campaign.log.latest(Search(mission=""), 1):
            cards.append(Card(_OUTSIDE, _("Between missions"), _("Log only"), tone="muted"))
        self._selected = self.list.show_cards(cards, self._selected)
        mission = self.campaign.find(Mission, self._selected)
        self.list.setVisible(bool(cards))
        self.form.setVisible(mission is not None)
        self._empty.setVisible(mission is None)
        if mission:
            self.form.show_mission(mission)
        kinds = self.tabs.value() if mission else ()
        self.tabs.setVisible(mission is not None)
        self.browser.setVisible(not kinds)
        self.parts.setVisible(bool(kinds))
        if mission and kinds:
            self.parts.show_parts(mission, kinds)
        else:
            self.browser.show_mission(mission.id if mission else "")

    def _in_log(self, field: QWidget) -> None:
        self.tabs.show_value(())
        self._choose(self._selected)
        field.setFocus()

    def _choose(self, id_: str) -> None:
        self._selected = id_
        self.refresh()

    def _add(self) -> None:
        squad = tuple(c.id for c in self.session.game.characters(self.campaign) if c.active)
        self._choose(missions.add_mission(self.campaign, squad).id)
        self.form.title.setFocus()
        self.form.title.selectAll()

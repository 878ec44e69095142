"""The missions of a campaign, each with its log."""

from cyborg_gui.campaign import missions
from cyborg_gui.campaign.log import Search
from cyborg_gui.campaign.records import Mission
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised
from cyborg_gui.ui.kit.buttons import button_for
from cyborg_gui.ui.kit.cards import Card, CardList, CardsModel
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import settle_fields
from cyborg_gui.ui.kit.layout import row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.log_browser import LogBrowser
from cyborg_gui.ui.mission_form import MissionForm
from cyborg_gui.ui.screen import Screen
from cyborg_gui.ui.session import Session

_OUTSIDE = "outside"


class MissionsScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Missions").upper())
        self._selected = self.campaign.info.mission
        new = self.command(_("New mission"), self._add, "Ctrl+N")
        self.list = CardList(CardsModel(), _("Missions"), height=52)
        self.list.setFixedWidth(px(220))
        self.list.chosen.connect(self._choose)
        self.form = MissionForm(session)
        self.browser = LogBrowser(session)
        self.command(_("Search the log"), self.browser.search.setFocus, "Ctrl+F")
        self.command(_("Write a note"), self.browser.note.setFocus, "Ctrl+J")
        self._empty = empty_state(
            "missions",
            _("A mission keeps the story"),
            _("Give it a briefing and a squad, and prepare its fights. The log writes itself."),
            button_for(new, role="primary"),
        )
        body = row(self.list, (self.form, 4), (self._empty, 4), (self.browser, 6), gap=10)
        self.lay_out(body, button_for(new, role="outline"), dice=False)

    def open(self, subject: str) -> None:
        self._selected = subject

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
        self.browser.show_mission(mission.id if mission else "")

    def _choose(self, id_: str) -> None:
        settle_fields()
        self._selected = id_
        self.refresh()

    def _add(self) -> None:
        settle_fields()
        squad = tuple(c.id for c in self.session.game.characters(self.campaign) if c.active)
        self._choose(missions.add_mission(self.campaign, squad).id)
        self.form.title.setFocus()
        self.form.title.selectAll()

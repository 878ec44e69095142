"""The list of a campaign's missions, and the tabs beside the one that is selected."""

from typing import TypeAlias

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import capitalised
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from cyborg_gui.story.records import Mission, PartKind
from cyborg_gui.ui.destinations import Destination
from cyborg_gui.ui.presenters.cards import Card

Tab: TypeAlias = tuple[PartKind, ...]
"""The kinds of part that a tab prepares."""
LOG_TAB: Tab = ()
TABS: dict[Tab, str] = {
    LOG_TAB: N_("Log"),
    ("scene",): N_("Scenes"),
    ("clue",): N_("Clues"),
    ("handout",): N_("Handouts"),
}
_BETWEEN_MISSIONS = "outside"


class MissionListPresenter:
    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self.selected = campaign.info.mission
        self.tab = LOG_TAB

    @property
    def mission(self) -> Mission | None:
        """``None`` while the card of what happened between missions is selected."""
        return self._campaign.find(Mission, self.selected)

    def subtitle(self) -> str:
        if current := missions.current_mission(self._campaign):
            return _("The log writes into “{title}”", title=local(current.title))
        return _("No mission is under way")

    def cards(self) -> list[Card]:
        """The latest mission comes first."""
        cards = [
            Card(
                mission.id,
                local(mission.title),
                capitalised(_(missions.STATUSES[mission.status])),
                _("no. {n}", n=number),
                mark="actor" if mission.id == self._campaign.info.mission else "",
            )
            for number, mission in enumerate(self._campaign.all(Mission), 1)
        ]
        cards.reverse()
        if self._campaign.log.latest(Search(mission=""), 1):
            between = Card(_BETWEEN_MISSIONS, _("Between missions"), _("Log only"), tone="muted")
            cards.append(between)
        return cards

    def open(self, destination: Destination) -> None:
        """Its section is a kind of part. With none, it is the log."""
        self.selected = destination.record or _BETWEEN_MISSIONS
        self.tab = next((tab for tab in TABS if destination.section in tab), LOG_TAB)

    def add(self) -> None:
        """A new mission starts with everyone in service."""
        squad = tuple(each.id for each in self._game.characters(self._campaign) if each.active)
        self.selected = missions.add_mission(self._campaign, squad).id

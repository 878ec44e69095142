"""The list of a campaign's missions, and the tabs beside the one that is selected."""

from contextlib import suppress
from typing import Literal, TypeAlias

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.text import capitalised
from cyborg_gui.play import replaying
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.scene_contents import entries_in
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import Destination
from cyborg_gui.ui.presenters.cards import Card

Tab: TypeAlias = Literal["briefing", "scene", "clue", "handout", "entry", "event", "log"]
TABS: dict[Tab, str] = {
    "briefing": N_("Mission"),
    "scene": N_("Scenes"),
    "clue": N_("Clues"),
    "handout": N_("Handouts"),
    "entry": N_("People and places"),
    "event": N_("Events and clocks"),
    "log": N_("Log"),
}
_BETWEEN_MISSIONS = "outside"
_DRAFT = "missions.tab"


class MissionListPresenter:
    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self.selected = campaign.info.mission
        self._in_play = campaign.info.mission
        last = campaign.drafts.get(_DRAFT, str)
        self.tab: Tab = next((tab for tab in TABS if tab == last), "briefing")

    @property
    def mission(self) -> Mission | None:
        """``None`` while the card of what happened between missions is selected."""
        return self._campaign.find(Mission, self.selected)

    @property
    def is_over(self) -> bool:
        return self.mission is not None and self.mission.status in ("accomplished", "failed")

    @property
    def was_played(self) -> bool:
        mission = self.mission
        return mission is not None and replaying.was_played(self._campaign, self._game, mission)

    def make_ready(self) -> None:
        if mission := self.mission:
            replaying.make_ready(self._campaign, self._game, mission)

    def has_a_tab_for(self, target: Target) -> bool:
        """Whether it is the selected mission, or something that one of its tabs lists."""
        if (mission := self.mission) is None:
            return False
        if target.kind == "entry":
            return target.id in entries_in(self._campaign, self._game, mission)
        return mission.id in (target.id, target.mission)

    def follow_play(self) -> None:
        """A mission that has begun since the last look is selected."""
        in_play = self._campaign.info.mission
        if in_play not in ("", self._in_play):
            self.selected = in_play
        self._in_play = in_play

    def subtitle(self) -> str:
        if current := missions.current_mission(self._campaign):
            return _("The log writes into “{title}”", title=local(current.title))
        begun = [each for each in self._campaign.all(Mission) if each.status == "under_way"]
        if begun:  # It was imported so, or set aside for another.
            return _("“{title}” is waiting to be taken up again", title=local(begun[-1].title))
        return _("No mission is under way")

    def cards(self) -> list[Card]:
        """The latest mission comes first."""
        cards = [
            Card(
                mission.id,
                local(mission.title),
                capitalised(_(missions.STATUSES[mission.status])),
                _("no. {n}", n=number),
                mark="current" if mission.id == self._campaign.info.mission else "",
            )
            for number, mission in enumerate(self._campaign.all(Mission), 1)
        ]
        cards.reverse()
        if self._campaign.log.latest(Search(mission=""), 1):
            between = Card(_BETWEEN_MISSIONS, _("Between missions"), _("Log only"), tone="muted")
            cards.append(between)
        return cards

    def open(self, destination: Destination) -> None:
        """Its section is a tab. Words to search for are sought in the log."""
        self.follow_play()
        self.selected = destination.record or _BETWEEN_MISSIONS
        usual: Tab = "log" if destination.search else "briefing"
        self.tab = next((tab for tab in TABS if tab == destination.section), usual)

    def turn_to(self, tab: Tab) -> None:
        self.tab = tab
        with suppress(UserError):  # Looking around a read-only campaign is no error.
            self._campaign.drafts.keep(_DRAFT, tab, typing=False)

    def add(self) -> None:
        """A new mission starts with everyone in service."""
        squad = tuple(each.id for each in self._game.characters(self._campaign) if each.active)
        self.selected = missions.add_mission(self._campaign, squad).id
        self.tab = "briefing"

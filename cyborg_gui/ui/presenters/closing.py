"""The end of a mission: who is still owed something, a card for each, and the verdict."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.records import Fact
from cyborg_gui.play.action import Action
from cyborg_gui.play.character_draft import C
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry, Search
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.presenters.fixed_grid import FixedGrid
from cyborg_gui.ui.presenters.perils import Peril, perils_of
from cyborg_gui.ui.presenters.prompt import Prompt
from cyborg_gui.ui.presenters.roll import RollPresenter

T = TypeVar("T")


class ClosingText(Struct, frozen=True):
    text: str
    tone: str = "plain"
    size: Literal["caption", "usual", "headline"] = "usual"


class ClosingTick(Struct, frozen=True):
    """Something that the GM decides before the verdict. ``name`` is for a screen reader."""

    text: str
    ticked: bool
    change: Callable[[bool], object]
    name: str = ""


class Rewards(Struct, Generic[C], frozen=True):
    """Where a game's view puts the buttons with which a character uses what it earned."""

    character: C


CardPart: TypeAlias = ClosingText | FixedGrid | ClosingTick | Rewards[C]


class ClosingCard(Struct, Generic[C], frozen=True):
    name: str
    parts: Sequence[CardPart[C]]


class Closing(Struct, Generic[C], frozen=True):
    """Where the closing of a mission stands."""

    title: str = ""
    waiting: Sequence[C] = ()
    """Those who have not had their due."""
    told: Sequence[Fact] = ()
    """What the closing has already logged."""
    so_far: Sequence[Fact] = ()
    """What its dice have settled, while it waits for the others."""
    outcome: ClosingText | None = None
    """How the mission ended, once it has."""


def _outcome(mission: Mission) -> ClosingText | None:
    if mission.status == "accomplished":
        return ClosingText(_("Mission accomplished"), "good")
    return ClosingText(_("Mission failed"), "bad") if mission.status == "failed" else None


class ClosingRolls(RollPresenter):
    """After the last die the prompt stays, and takes the Enter that may follow by habit."""

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        if prompt.asking:
            return prompt
        return Prompt(
            whose=_("No die is left to roll"),
            what=_("All settled"),
            stakes=_("A click on a die corrects it."),
            has_entry=False,
            just_ended=True,
        )


class ClosingPresenter(Generic[C, T]):
    """``T`` holds what the GM ticked on the cards. It is kept as a draft, under ``TICKS_KEY``."""

    TICKS_KEY: ClassVar[str]
    TICKS: type[T]

    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self.campaign = campaign
        self._game = game
        self._mission_key = f"{game.id}.debrief"
        self.mission = campaign.drafts.get(self._mission_key, str) or ""
        self.ticks = campaign.drafts.get(self.TICKS_KEY, self.TICKS) or self.TICKS()

    def unpaid(self, mission: Mission) -> Sequence[C]:
        raise NotImplementedError

    def verdict(self, accomplished: bool) -> Action:
        raise NotImplementedError

    def cards(self, closing: Closing[C]) -> list[ClosingCard[C]]:
        """For those still waiting, then for those who have had their due."""
        raise NotImplementedError

    def advice(self) -> str:
        """Above the cards, until the verdict."""
        return _("Say how the mission ended, at the top right: each character then gets their due.")

    def open(self, mission_id: str) -> None:
        """What was ticked for another mission is forgotten."""
        if mission_id != self.mission:
            self.campaign.drafts.keep_all({self._mission_key: mission_id, self.TICKS_KEY: None})
            self.mission = mission_id
            self.ticks = self.TICKS()

    def keep_ticks(self, ticks: T) -> None:
        self.ticks = ticks
        self.campaign.drafts.keep(self.TICKS_KEY, ticks)

    def amend(self, referee: Referee) -> None:
        """A tick counts at once for a verdict that waits for dice, in a game that rolls any."""

    def follow(self, referee: Referee) -> bool:
        """Take up the ticks of a verdict that waits. True if they differed, as after an undo."""
        return False

    def closing(self, so_far: Sequence[Fact] = ()) -> Closing[C]:
        mission = self.campaign.find(Mission, self.mission)
        if mission is None:
            return Closing()
        entries = self.campaign.log.latest(Search(mission=mission.id, topics=("debrief",)))
        told = [each.fact for each in entries]
        return Closing(local(mission.title), self.unpaid(mission), told, so_far, _outcome(mission))

    def perils(self) -> tuple[Peril, ...]:
        """Those on the mission who are dying, before its verdict and after it."""
        mission = self.campaign.find(Mission, self.mission)
        squad = self._game.rules.roster.on_mission(self.campaign, mission) if mission else []
        return perils_of(self.campaign, self._game, squad)

    def sources(self, closing: Closing[C]) -> object:
        """What the cards are made from, the ticks aside: they are made again when it changes."""
        rules = self._game.rules
        everyone = self.campaign.all(rules.roster.kind)
        return self.mission, closing, everyone, rules.material.book_of(self.campaign)

    def just_rolled(self, referee: Referee) -> list[Entry]:
        """What this closing logged, if it is the last thing that happened and it rolled dice."""
        if referee.in_progress or not isinstance(referee.open_action(), type(self.verdict(True))):
            return []
        entries = self.campaign.log.last_action(Search(mission=self.mission))
        return entries if referee.dice_of(entries) else []

    def fallen(self) -> list[ClosingCard[C]]:
        """Cards for those who went and died, in a game that owes them nothing."""
        mission = self.campaign.find(Mission, self.mission)
        kind = self._game.rules.roster.kind
        went = (self.campaign.find(kind, id_) for id_ in (mission.squad if mission else ()))
        return [
            ClosingCard(local(each.name), [ClosingText(_("Did not come back."), "muted")])
            for each in went
            if each and each.dead and not each.retired
        ]

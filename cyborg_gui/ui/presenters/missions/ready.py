"""The missions that ship with the program, as they are offered."""

from itertools import pairwise

from msgspec import Struct

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.dice import Dice
from cyborg_gui.play.game import AnyGame
from cyborg_gui.scenarios.ready import ReadyMission, add_ready, ready_missions
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.dossier import parts_of
from cyborg_gui.story.records import Mission

USUAL_PARTY = 4
LARGEST_PARTY = 8


class Offer(Struct, frozen=True):
    index: int
    rank: str
    """Its place in the game's campaign, if there is one."""
    title: str
    pitch: str
    contents: str
    copy: str
    """The id of the mission that the campaign already has of it, if any."""


class ReadyPresenter:
    def __init__(self, campaign: Campaign, game: AnyGame, dice: Dice) -> None:
        self._campaign = campaign
        self._game = game
        self._dice = dice
        self._ready = ready_missions(game)

    @property
    def needs_a_party(self) -> bool:
        return not self._game.rules.roster.squad_of(self._campaign, "")

    def offers(self) -> list[Offer]:
        return [self._offer(index) for index in range(len(self._ready))]

    def after(self, mission: Mission) -> Offer | None:
        """The episode that follows this one, unless it has been begun."""
        for index, (ready, sequel) in enumerate(pairwise(self._ready), 1):
            if ready.is_source_of(mission):
                copy = sequel.copy_in(self._campaign)
                return None if copy and copy.has_begun else self._offer(index)
        return None

    def add(self, index: int, recruits: int) -> str:
        """The ``recruits`` come only to a campaign that has nobody. Gives the mission's id."""
        recruits = recruits if self.needs_a_party else 0
        return add_ready(self._campaign, self._game, self._ready[index], self._dice, recruits)

    def _offer(self, index: int) -> Offer:
        ready = self._ready[index]
        number = index + 1
        total = len(self._ready)
        rank = _("Episode {n} of {total}", n=number, total=total) if total > 1 else _("One evening")
        copy = ready.copy_in(self._campaign)
        title = local(ready.mission.title)
        return Offer(index, rank, title, ready.pitch, _contents(ready), copy.id if copy else "")


def _contents(ready: ReadyMission) -> str:
    mission = ready.mission
    chases = sum(fight.screen == "chase" for fight in ready.fights)
    return dotted(
        ngettext("{n} scene", "{n} scenes", len(parts_of(mission, "scene"))),
        ngettext("{n} fight", "{n} fights", len(ready.fights) - chases),
        ngettext("{n} chase", "{n} chases", chases) if chases else "",
        ngettext("{n} clue", "{n} clues", len(parts_of(mission, "clue"))),
        ngettext("{n} handout", "{n} handouts", len(parts_of(mission, "handout"))),
    )

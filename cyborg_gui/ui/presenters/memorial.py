"""What the memorial says of each dead character: how and when it fell, and its career."""

from collections.abc import Callable
from typing import Generic

from msgspec import Struct

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.locales import long_date
from cyborg_gui.core.nouns import of
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.game_time import day_of
from cyborg_gui.play.character_draft import C
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.roster import Roster
from cyborg_gui.reports.deaths import Death, death_of, moment_of
from cyborg_gui.reports.sentences import named
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.presenters.roster import Career


class Gravestone(Struct, frozen=True):
    id: str
    name: str
    portrait: str
    epitaph: str
    when: str
    """The day of the story, the mission, the fight and the evening, as far as they are known."""
    career: str


class MemorialPresenter(Generic[C]):
    def __init__(
        self, campaign: Campaign, game: AnyGame, roster: Roster[C], career: Callable[[C], Career]
    ) -> None:
        self._campaign = campaign
        self._game = game
        self._roster = roster
        self._career = career
        self._dead: dict[str, C] = {}
        self._stones: dict[str, Gravestone] = {}

    def read(self) -> list[str]:
        """The ids of the dead, as the campaign now has them."""
        self._stones.clear()
        self._dead = {each.id: each for each in self._campaign.all(self._roster.kind) if each.dead}
        return list(self._dead)

    def stone(self, id_: str) -> Gravestone:
        """Worded as it comes into view, since each takes a search of the log."""
        if id_ not in self._stones:
            self._stones[id_] = self._engrave(self._dead[id_])
        return self._stones[id_]

    def _engrave(self, character: C) -> Gravestone:
        career = self._career(character)
        death = death_of(self._campaign, self._game, character.id)
        how = dotted(career.ending, _cause(death, character))
        if not how and (death is None or death.entry.mission):
            how = career.usual_ending
        return Gravestone(
            character.id,
            local(character.name),
            character.portrait,
            how or _("Died", gender=character.gender),
            self._when(death, career.last_mission),
            dotted(character.player, career.totals),
        )

    def _when(self, death: Death | None, last_mission: str) -> str:
        if death is None:
            return last_mission
        entry = death.entry
        fight = self._campaign.find(self._game.rules.fights.kind, entry.scene)
        mission = self._campaign.find(Mission, entry.mission)
        return dotted(
            capitalised(_("day {n}", n=day_of(moment_of(self._campaign, entry)))),
            last_mission or (local(mission.title) if mission else ""),
            local(fight.name) if fight else "",
            _("played on {date}", date=long_date(entry.evening)),
        )


def _cause(death: Death | None, character: C) -> str:
    if death is None:
        return ""
    gender = character.gender
    cause = labelled(_("Cause of death"), local(death.cause)) if death.cause else ""
    if not death.killer:
        return cause or (_("Died of wounds", gender=gender) if death.lingered else "")
    killer = named([death.killer])
    if death.lingered:
        return dotted(_("Died of wounds at the hands {of}", gender=gender, of=of(killer)), cause)
    return _("Killed by {killer}", gender=gender, killer=killer)

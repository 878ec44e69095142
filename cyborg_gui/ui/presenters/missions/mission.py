"""One mission's form: its texts, its status and its squad."""

from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.opening import open_mission
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import dossier, missions, playing
from cyborg_gui.story.records import Mission, MissionStatus
from cyborg_gui.ui.presenters.missions.arrangement import toggled
from cyborg_gui.ui.presenters.perils import Peril, perils_of

MissionText: TypeAlias = Literal["title", "briefing", "secrets", "outcome"]


class SquadChoice(Struct, frozen=True):
    id: str
    name: str
    chosen: bool


def status_options() -> dict[MissionStatus, str]:
    return {status: capitalised(_(words)) for status, words in missions.STATUSES.items()}


class MissionPresenter:
    mission: Mission
    """The one in the form. The view sets it at each refresh."""

    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game

    @property
    def can_be_played(self) -> bool:
        is_current = self.mission.id == self._campaign.info.mission
        return not is_current and self.mission.status in ("planned", "under_way")

    @property
    def has_scenes(self) -> bool:
        return bool(dossier.parts_of(self.mission, "scene"))

    def squad(self) -> list[SquadChoice]:
        """Everyone in service, and those who went on this mission and have left since."""
        return [
            SquadChoice(character.id, character.name, character.id in self._chosen())
            for character in self._game.characters(self._campaign)
            if character.active or character.id in self.mission.squad
        ]

    def _chosen(self) -> tuple[str, ...]:
        """A mission still to be played that names nobody takes everyone in service."""
        if self.mission.squad or self.mission.status in ("accomplished", "failed"):
            return self.mission.squad
        everyone = self._game.rules.roster.on_mission(self._campaign, self.mission)
        return tuple(character.id for character in everyone)

    def write(self, field: MissionText, text: str) -> None:
        missions.edit_mission(self._campaign, self.mission.id, field, text)

    def toggle(self, character: str) -> None:
        squad = toggled(self._chosen(), character)
        missions.edit_mission(self._campaign, self.mission.id, "squad", squad)

    def set_status(self, status: MissionStatus) -> str:
        """Gives what the GM should be told, if anything."""
        id_ = self.mission.id
        is_over = status in ("accomplished", "failed")
        left = self._left_behind() if status == "under_way" else ""
        with self._campaign.transaction():
            if status == "under_way" and self.mission.supplied and self.can_be_played:
                self.play()
            if is_over:
                playing.wrap_up(self._campaign, id_)
            paused = self._game.rules.fights.paused_for(self._campaign, id_)
            missions.set_status(self._campaign, self._campaign.get(Mission, id_), status, paused)
        if is_over:
            closing = _(self._game.words.closing)
            return _("The status alone changes no sheet: “{name}” does.", name=closing)
        return left if self._campaign.info.mission == id_ else ""

    def perils(self) -> tuple[Peril, ...]:
        """Those of its characters who are dying."""
        squad = self._game.rules.roster.on_mission(self._campaign, self.mission)
        return perils_of(self._campaign, self._game, squad)

    def play(self) -> str:
        """Gives what the GM should be told, if anything."""
        left = self._left_behind()
        open_mission(self._campaign, self._game, self.mission)
        return left

    def _left_behind(self) -> str:
        """What taking this mission up leaves unfinished."""
        lines = []
        current = missions.current_mission(self._campaign)
        if current and current.id != self.mission.id and current.status == "under_way":
            words = _("“{title}” is still under way: “{name}” will close it.")
            closing = _(self._game.words.closing)
            lines.append(words.format(title=local(current.title), name=closing))
        if fight := self._game.rules.fights.paused_for(self._campaign, self.mission.id):
            lines.append(_("“{name}” is paused.", name=local(fight.name)))
        return "\n".join(lines)

    def delete(self) -> None:
        missions.delete_mission(self._campaign, self.mission)

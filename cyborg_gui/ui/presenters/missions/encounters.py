"""The fights and chases of a mission, or of one of its scenes."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.lineup_in_words import FIGHT_STATUSES
from cyborg_gui.forecast import wording
from cyborg_gui.forecast.difficulty import Difficulty, difficulties_of
from cyborg_gui.forecast.following_party import (
    fights_with_an_aim,
    fit_mission,
    is_for_another_party,
    start_fight,
)
from cyborg_gui.forecast.mission_plan import in_scene_order
from cyborg_gui.play.fight_names import foes_in_words
from cyborg_gui.play.game import AnyGame, Encounter
from cyborg_gui.play.scene_contents import contents_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import dossier, playing
from cyborg_gui.story.records import Mission, MissionPart
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.forecast import difficulty_tone
from cyborg_gui.ui.presenters.menu import SEPARATOR, MenuEntry, PlainMenu
from cyborg_gui.ui.presenters.missions.arrangement import toggled
from cyborg_gui.ui.presenters.text_rows import RowText, TextRow

_WAYS_IN = {
    "prepared": N_("Start"),
    "paused": N_("Resume"),
    "running": N_("Resume"),
    "ended": N_("Look"),
}


class EncountersPresenter:
    """Made anew at each refresh. ``visit`` takes the GM to an encounter's own screen."""

    def __init__(
        self,
        campaign: Campaign,
        game: AnyGame,
        visit: Callable[[Destination], object],
        mission: Mission,
        scene: MissionPart | None = None,
    ) -> None:
        self._campaign = campaign
        self._game = game
        self._visit = visit
        self._mission = mission
        self._scene = scene
        self._all = {each.id: each for each in game.encounters(campaign, mission.id)}

    def cards(self) -> list[Card]:
        return list(map(self._card, self.own()))

    def rows(self) -> list[TextRow]:
        """As the scene in play shows them, each with its way in."""
        return [
            TextRow(
                each.id,
                self._paragraphs(each),
                button=_(_WAYS_IN[self._status(each.id)]),
                primary=self._status(each.id) == "running",
                opens=True,
                icon=each.screen,
            )
            for each in self.own()
        ]

    @property
    def can_be_fitted(self) -> bool:
        return bool(fights_with_an_aim(self._campaign, self._game, self._mission.id))

    @property
    def is_for_another_party(self) -> bool:
        fights = fights_with_an_aim(self._campaign, self._game, self._mission.id)
        return any(is_for_another_party(self._campaign, self._game, each) for each in fights)

    def fit(self) -> None:
        fit_mission(self._campaign, self._game, self._mission.id)

    @property
    def can_be_forecast(self) -> bool:
        """As a whole: it is the mission's list, and has a fight that is not over."""
        fights = (each.id for each in self._all.values() if each.screen == "fight")
        return self._scene is None and any(self._status(id_) != "ended" for id_ in fights)

    def forecast(self) -> None:
        self._visit(Destination(ScreenId.FORECAST, self._mission.id))

    def preparations(self) -> list[MenuEntry]:
        return [
            MenuEntry(_(invitation), partial(self._prepare, ScreenId(screen)))
            for screen, invitation in self._game.words.preparations.items()
        ]

    def menu(self) -> PlainMenu:
        """Preparing a new one and, for a scene, ticking which of the mission's are its own."""
        if (scene := self._scene) is None:
            return self.preparations()
        links = [
            MenuEntry(each.name, partial(self.toggle, id_), id_ in scene.encounters)
            for id_, each in self._all.items()
        ]
        return [*self.preparations(), SEPARATOR, *links]

    def look(self, id_: str) -> None:
        self._visit(Destination(ScreenId(self._all[id_].screen), id_))

    def play(self, id_: str) -> None:
        """The players come to its scene first. One that is running or over is only looked at."""
        if self._all[id_].waiting:
            if self._scene:
                playing.go_to(self._campaign, self._mission, self._scene)
            start_fight(self._campaign, self._game, id_)
        self.look(id_)

    def own(self) -> list[Encounter]:
        """A scene's are those that were put in it, then those that its texts name."""
        if self._scene is None:
            fights = in_scene_order(self._campaign, self._game, self._mission)
        else:
            contents = contents_of(self._campaign, self._game, self._mission, self._scene)
            fights = list(contents.fights)
        return [self._all[fight.id] for fight in fights if fight.id in self._all]

    def toggle(self, id_: str) -> None:
        """Put it in the scene, or take it out."""
        if scene := self._scene:
            linked = replace(scene, encounters=toggled(scene.encounters, id_))
            dossier.edit_part(self._campaign, self._mission, linked)

    def _card(self, encounter: Encounter) -> Card:
        card = Card(encounter.id, encounter.name, encounter.summary)
        if difficulty := self._difficulty(encounter):
            words = wording.difficulty(difficulty)
            more = dotted(encounter.summary, wording.difficulty_in_full(difficulty))
            return replace(card, left=words, left_tone=difficulty_tone(difficulty), more=more)
        return card

    def _paragraphs(self, encounter: Encounter) -> tuple[RowText, ...]:
        lines = [RowText(encounter.name, bold=True), RowText(self._detail(encounter), "muted", 12)]
        if difficulty := self._difficulty(encounter):
            lines.append(RowText(wording.difficulty(difficulty), difficulty_tone(difficulty), 12))
        return tuple(lines)

    def _difficulty(self, encounter: Encounter) -> Difficulty | None:
        arena = self._game.rules.fights.load(self._campaign, encounter.id)
        return difficulties_of(self._campaign, self._game).of(arena)

    def _detail(self, encounter: Encounter) -> str:
        """Who is in it, unless its name says so."""
        arena = self._game.rules.fights.load(self._campaign, encounter.id)
        foes = foes_in_words(arena)
        if foes in ("", encounter.name):
            return encounter.summary
        return dotted(_(FIGHT_STATUSES[arena.fight.status]), foes)

    def _status(self, id_: str) -> str:
        return self._campaign.get(self._game.rules.fights.kind, id_).status

    def _prepare(self, screen: ScreenId) -> None:
        scene = self._scene.id if self._scene else ""
        id_ = self._game.rules.fights.prepare(self._campaign, self._mission.id, screen.value, scene)
        self._visit(Destination(screen, id_))

"""The current mission in play: its scene, and the clues, people and handouts at hand."""

from msgspec import Struct

from cyborg_gui.core.language import local
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import dossier, notebook
from cyborg_gui.story.missions import current_mission
from cyborg_gui.story.records import Mission, MissionPart, PartKind
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.text_rows import RowText, TextRow


class ScenePage(Struct, frozen=True):
    title: str
    text: str
    secrets: str
    can_be_played: bool = False


def hand_over(campaign: Campaign, id_: str) -> MissionPart | None:
    """A handout of the current mission. The log notes only the first time that it is given."""
    mission = current_mission(campaign)
    handout = _part(mission, id_) if mission else None
    if mission and handout and not handout.done:
        dossier.set_done(campaign, mission, handout)
    return handout


class ScenePresenter:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self.looked_at = ""
        """A scene being read ahead. Only playing it moves the story."""

    @property
    def mission(self) -> Mission | None:
        return current_mission(self._campaign)

    @property
    def scene(self) -> MissionPart | None:
        """The one on screen."""
        looked_at = _part(self.mission, self.looked_at) if self.mission else None
        return looked_at or self._current

    @property
    def following(self) -> MissionPart | None:
        """The one after the scene in play, whichever is on screen."""
        if self._current is None:
            return None
        scenes = self._parts("scene")
        return next(iter(scenes[scenes.index(self._current) + 1 :]), None)

    def cards(self) -> list[Card]:
        current = self._current
        return [
            Card(
                scene.id,
                f"{number}. {local(scene.title)}",
                mark="actor" if scene == current else "",
                done=scene.done,
            )
            for number, scene in enumerate(self._parts("scene"), 1)
        ]

    def page(self) -> ScenePage:
        """A mission with no scene shows its briefing instead."""
        if scene := self.scene:
            can_be_played = scene != self._current
            return ScenePage(
                local(scene.title), local(scene.text), local(scene.secrets), can_be_played
            )
        if mission := self.mission:
            return ScenePage(local(mission.title), local(mission.briefing), local(mission.secrets))
        return ScenePage("", "", "")

    def clues(self) -> list[TextRow]:
        return [TextRow(clue.id, _described(clue), clue.done) for clue in self._parts("clue")]

    def people_and_places(self) -> list[TextRow]:
        used = self.mission.entries if self.mission else ()
        return [
            TextRow(entry.id, (RowText(local(entry.name), bold=True),))
            for entry in notebook.entries_with(self._campaign, used)
        ]

    def handouts(self) -> list[Card]:
        return [Card(part.id, local(part.title), done=part.done) for part in self._parts("handout")]

    def play(self) -> None:
        self._set_done(self.scene)

    def play_following(self) -> None:
        if following := self.following:
            self.looked_at = ""
            self._set_done(following)

    def tick(self, clue: str, found: bool) -> None:
        if self.mission:
            self._set_done(_part(self.mission, clue), found)

    @property
    def _current(self) -> MissionPart | None:
        return dossier.current_scene(self.mission) if self.mission else None

    def _parts(self, *kinds: PartKind) -> list[MissionPart]:
        return dossier.parts_of(self.mission, *kinds) if self.mission else []

    def _set_done(self, part: MissionPart | None, done: bool = True) -> None:
        if self.mission and part:
            dossier.set_done(self._campaign, self.mission, part, done)


def _part(mission: Mission, id_: str) -> MissionPart | None:
    return next((part for part in mission.parts if part.id == id_), None)


def _described(part: MissionPart) -> tuple[RowText, ...]:
    title = RowText(local(part.title), "muted" if part.done else "plain", bold=True)
    texts = RowText(local(part.text), "muted", 12), RowText(local(part.secrets), "warning", 12)
    return title, *(each for each in texts if each.text)

"""A mission in play: going from scene to scene, meeting people and finding clues.

A scene is ``done`` from the moment that the players reach it. The first one is current before
anyone says so, and is reached only when play shows that it was: its line then goes in the log
ahead of what happened in it.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Change, NewEntry
from cyborg_gui.store.log import Entry, Search
from cyborg_gui.story.dossier import (
    Reached,
    current_scene,
    find_part,
    in_scene,
    set_done,
    with_part,
)
from cyborg_gui.story.missions import MissionMoved, current_mission
from cyborg_gui.story.notebook import entries_with, is_among, met_in, using
from cyborg_gui.story.notebook_facts import Met
from cyborg_gui.story.records import Mission, MissionPart, NotebookEntry


def go_to(campaign: Campaign, mission: Mission, scene: MissionPart) -> None:
    """Leave the current scene for this one. Given the current one, say that it has begun."""
    with campaign.change(lambda: _("Play “{title}”", title=local(scene.title))) as change:
        play = Play(campaign, change, mission)
        play.begin_current()
        if scene != current_scene(mission):
            play.enter(scene)


def wrap_up(campaign: Campaign, mission_id: str) -> None:
    """Before a mission ends: if the players never left its first scene, the log names it now."""
    mission = campaign.get(Mission, mission_id)
    scene = current_scene(mission)
    if mission.status == "under_way" and scene and not scene.done:
        go_to(campaign, mission, scene)


def set_played(campaign: Campaign, mission: Mission, scene: MissionPart, played: bool) -> None:
    """By hand, for a scene other than the current one. The players stay where they are."""
    with campaign.change(lambda: _("Edit “{name}”", name=local(scene.title))) as change:
        play = Play(campaign, change, with_part(mission, replace(scene, done=played)))
        if played:
            play.meet(entries_with(campaign, scene.entries))


def find_clue(
    campaign: Campaign, mission: Mission, clue: MissionPart, by: Sequence[Who] = ()
) -> None:
    """For a clue that was already found, only the finders change, in its line of the log."""
    found = Reached("clue", clue.title, clue.id, tuple(by))
    with campaign.change(lambda: _("Find “{title}”", title=local(clue.title))) as change:
        if clue.done and (line := _line_of(_story_lines(campaign, mission), clue)):
            change.rewritten[line.id] = replace(line, fact=found)
            return
        play = Play(campaign, change, mission)
        play.begin_current()
        play.save(with_part(play.mission, replace(clue, done=True)))
        play.log(found)


def change_finders(campaign: Campaign, lines: Sequence[Entry], by: Sequence[Who]) -> None:
    """In the lines of the log that tell of some clues, as one step."""
    with campaign.change(lambda: _("Change who found a clue")) as change:
        for line in lines:
            change.rewritten[line.id] = replace(line, fact=replace(line.fact, by=tuple(by)))


def finders(campaign: Campaign, mission: Mission) -> dict[str, tuple[Who, ...]]:
    """Who last found each clue, by its id."""
    facts = (line.fact for line in _story_lines(campaign, mission))
    return {fact.id: fact.by for fact in facts if isinstance(fact, Reached)}


def put_in_scene(
    campaign: Campaign, mission: Mission, entry: NotebookEntry, scene_id: str = ""
) -> None:
    """With no scene, in the mission only. Put in the scene that is being played, it is met."""
    with campaign.change(lambda: _("Add {name}", name=local(entry.name))) as change:
        play = Play(campaign, change, using(mission, entry.id, scene_id))
        scene = find_part(mission, scene_id)
        is_in_play = campaign.info.mission == mission.id and scene == current_scene(mission)
        if scene and scene.done and is_in_play:
            play.meet([entry])


def hand_over(campaign: Campaign, id_: str) -> MissionPart | None:
    """A handout of the current mission. The log notes only the first time that it is given."""
    mission = current_mission(campaign)
    handout = find_part(mission, id_) if mission else None
    if mission and handout and not handout.done:
        set_done(campaign, mission, handout)
    return handout


def _story_lines(campaign: Campaign, mission: Mission) -> list[Entry]:
    return campaign.log.latest(Search(mission=mission.id, topics=(Reached.TOPIC,)))


def _line_of(lines: Sequence[Entry], clue: MissionPart) -> Entry | None:
    """Format 1 logged a clue by its title alone."""
    for line in reversed(lines):
        fact = line.fact
        if not (isinstance(fact, Reached) and fact.kind == "clue"):
            continue
        if fact.id == clue.id or (not fact.id and fact.title == clue.title):
            return line
    return None


class Play:
    """Gathers into one change what happens in a mission."""

    def __init__(self, campaign: Campaign, change: Change, mission: Mission) -> None:
        self._campaign = campaign
        self.change = change
        self._met = met_in(campaign, mission.id)
        self.save(mission)

    def save(self, mission: Mission) -> None:
        self.mission = mission
        self.change.put(mission)

    def log(self, fact: Fact, before: Entry | None = None) -> None:
        self.change.new_entries.append(NewEntry(fact, mission=self.mission.id, before=before))

    def begin_current(self) -> None:
        """The players are in the current scene, with whoever has been put there since."""
        scene = current_scene(self.mission)
        if scene and scene.done:
            self.meet(entries_with(self._campaign, scene.entries))
        elif scene:
            self.enter(scene, self._first_event())

    def enter(self, scene: MissionPart, before: Entry | None = None) -> None:
        self.save(with_part(in_scene(self.mission, scene.id), replace(scene, done=True)))
        self.log(Reached("scene", scene.title, scene.id), before)
        self.meet(entries_with(self._campaign, scene.entries), before)

    def meet(self, entries: Sequence[NotebookEntry], before: Entry | None = None) -> None:
        """The log says so once a mission. A note is the GM's, wherever it was put."""
        for entry in entries:
            if entry.kind != "note" and not is_among(entry, self._met):
                self._met.add(entry.id)
                self.change.put(replace(entry, met=True))
                self.log(Met(Who(entry.id, entry.name), entry.kind), before)

    def entries_met(self) -> tuple[str, ...]:
        """The ids of those of the mission's that its log says were met."""
        return tuple(id_ for id_ in self.mission.entries if id_ in self._met)

    def _first_event(self) -> Entry | None:
        """The first line of the log since the mission began, unless a scene has been logged."""
        lines = self._campaign.log.latest(Search(mission=self.mission.id))
        if any(isinstance(line.fact, Reached) and line.fact.kind == "scene" for line in lines):
            return None
        starts = (
            line.place
            for line in lines
            if isinstance(line.fact, MissionMoved) and line.fact.status == "under_way"
        )
        start = next(starts, 0.0)
        return next((line for line in lines if line.place > start), None)

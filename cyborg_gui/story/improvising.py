"""What the GM makes up in mid-play. With no mission under way, one begins."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import Text
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.dossier import (
    blank_part,
    current_scene,
    find_part,
    titled_after_first_scene,
    with_part,
)
from cyborg_gui.story.missions import blank_mission, current_mission, take_up
from cyborg_gui.story.notebook import using
from cyborg_gui.story.playing import Play
from cyborg_gui.story.records import NotebookEntry


class Improviser:
    """``squad`` is that of a mission that has to begin; ``scene_id`` is the scene in view."""

    def __init__(self, campaign: Campaign, squad: tuple[str, ...], scene_id: str = "") -> None:
        self._campaign = campaign
        self._squad = squad
        self._scene_id = scene_id

    def add_scene(self, title: Text) -> None:
        """It comes after the current one, and the players are there at once.

        The first one takes in whoever they have met so far.
        """
        scene = blank_part("scene", title)
        with self._adding(scene.title) as play:
            play.begin_current()
            parts = list(play.mission.parts)
            current = current_scene(play.mission)
            if current is None:
                scene = replace(scene, entries=play.entries_met())
            parts.insert(parts.index(current) + 1 if current else len(parts), scene)
            play.save(replace(play.mission, parts=tuple(parts)))
            play.enter(scene)
            play.save(titled_after_first_scene(play.mission))

    def add_clue(self, title: Text) -> None:
        clue = blank_part("clue", title)
        with self._adding(clue.title) as play:
            mission = replace(play.mission, parts=(*play.mission.parts, clue))
            if scene := find_part(mission, self._scene_id):
                mission = with_part(mission, replace(scene, holds=(*scene.holds, clue.id)))
            play.save(mission)

    def add_entry(self, entry: NotebookEntry) -> None:
        """A new person or place. The players meet it, unless the GM is reading ahead."""
        with self._adding(entry.name) as play:
            play.change.put(entry)
            current = current_scene(play.mission)
            if current is None or current.id == self._scene_id:
                play.begin_current()
                play.meet([entry])
            play.save(using(play.mission, entry.id, self._scene_id))

    @contextmanager
    def _adding(self, name: Text) -> Iterator[Play]:
        campaign = self._campaign
        with campaign.change(lambda: _("Add {name}", name=local(name))) as change:
            mission = current_mission(campaign)
            if mission is None:
                mission = take_up(campaign, change, blank_mission(campaign, self._squad))
            yield Play(campaign, change, mission)

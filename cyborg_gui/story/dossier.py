"""What the GM prepares for a mission: scenes, clues and handouts."""

import re

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, enumerated, in_every_language, local
from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import NewEntry, Title
from cyborg_gui.store.records import new_id
from cyborg_gui.story.records import Lead, Mission, MissionPart, NotebookEntry, PartKind
from cyborg_gui.story.renaming import with_old_name

NEW_TITLES: dict[PartKind, str] = {
    "scene": N_("New scene"),
    "clue": N_("New clue"),
    "handout": N_("New handout"),
}
_NUMBERED = re.compile(r"Mission \d+")
"""The English title that a mission is born with."""


class Reached(Fact, frozen=True, tag="dossier"):
    """The players came to a scene, found a clue or were given a handout."""

    TOPIC = "mission"
    kind: PartKind
    title: Text
    id: str = ""
    """Of the part. Empty in what format 1 logged."""
    by: tuple[Who, ...] = ()
    """Who found a clue."""


@tell.register
def _reached(fact: Reached) -> Account:
    sentences = {
        "scene": _("Scene: {title}."),
        "clue": _("Clue found: {title}."),
        "handout": _("Handout given: {title}."),
    }
    sentence = _("Clue found by {names}: {title}.") if fact.by else sentences[fact.kind]
    names = enumerated([local(who.name) for who in fact.by])
    return Account(sentence.format(title=local(fact.title).rstrip("."), names=names), "accent")


def parts_of(mission: Mission, *kinds: PartKind) -> list[MissionPart]:
    return [part for part in mission.parts if part.kind in kinds]


def find_part(mission: Mission, id_: str) -> MissionPart | None:
    return next((part for part in mission.parts if part.id == id_), None)


def current_scene(mission: Mission) -> MissionPart | None:
    """The one that the players last reached, or else the first."""
    scenes = parts_of(mission, "scene")
    reached = [scene for scene in scenes if scene.id == mission.scene]
    return next(iter(reached or scenes), None)


def scene_of_encounter(mission: Mission, encounter: str) -> MissionPart | None:
    """The scene that has this fight or this chase. Of several, the one that is being played."""
    scenes = [scene for scene in parts_of(mission, "scene") if encounter in scene.encounters]
    current = current_scene(mission)
    return current if current in scenes else next(iter(scenes), None)


def open_clues(mission: Mission) -> list[MissionPart]:
    return [clue for clue in parts_of(mission, "clue") if not clue.done]


def with_part(mission: Mission, part: MissionPart) -> Mission:
    return replace(
        mission, parts=tuple(part if old.id == part.id else old for old in mission.parts)
    )


def with_encounter(mission: Mission, scene_id: str, encounter: str) -> Mission:
    """The mission, with a fight or a chase linked to one of its scenes."""
    scene = next(part for part in mission.parts if part.id == scene_id)
    return with_part(mission, replace(scene, encounters=(*scene.encounters, encounter)))


def titled_after_first_scene(mission: Mission, former_title: Text = "") -> Mission:
    """While it is played with no title of its own. ``former_title`` is what that scene had."""
    first = next(iter(parts_of(mission, "scene")), None)
    if first is None or not first.done or first.title == blank_part("scene").title:
        return mission
    title = mission.title
    is_numbered = isinstance(title, dict) and _NUMBERED.fullmatch(title.get("en", ""))
    return replace(mission, title=first.title) if is_numbered or title == former_title else mission


def _save(campaign: Campaign, mission: Mission, title: Title, merge: str = "") -> None:
    with campaign.change(title, merge) as change:
        change.put(mission)


def blank_part(kind: PartKind, title: Text = "") -> MissionPart:
    return MissionPart(new_id(), kind, title or in_every_language(lambda: _(NEW_TITLES[kind])))


def add_part(
    campaign: Campaign, mission: Mission, kind: PartKind, title: Text = "", scene_id: str = ""
) -> MissionPart:
    """A clue or a handout is put in that scene; a new scene gets a lead from it."""
    part = blank_part(kind, title)
    if scene := find_part(mission, scene_id):
        if kind == "scene":
            mission = with_part(mission, replace(scene, leads=(*scene.leads, Lead(part.id))))
        else:
            mission = with_part(mission, replace(scene, holds=(*scene.holds, part.id)))
    _save(
        campaign,
        replace(mission, parts=(*mission.parts, part)),
        lambda: _("Add {name}", name=local(part.title)),
    )
    return part


def edit_part(campaign: Campaign, mission: Mission, part: MissionPart, field: str = "") -> None:
    """Edits in a row to the same ``field`` undo as one."""
    merge = f"{part.id}.{field}" if field else ""
    edited = with_part(mission, part)
    first = next(iter(parts_of(mission, "scene")), None)
    if first and first.id == part.id and first.title != part.title:
        edited = titled_after_first_scene(edited, first.title)
    _save(
        campaign,
        with_old_name(campaign, edited, merge, NEW_TITLES.values()),
        lambda: _("Edit “{name}”", name=local(part.title)),
        merge,
    )


def delete_part(campaign: Campaign, mission: Mission, part: MissionPart) -> None:
    """No scene holds it or leads to it any longer."""
    kept = tuple(_forgetting(other, part.id) for other in mission.parts if other.id != part.id)
    mission = replace(mission, parts=kept)
    if mission.scene == part.id:
        played = [scene.id for scene in parts_of(mission, "scene") if scene.done]
        mission = replace(mission, scene=played[-1] if played else "")
    _save(campaign, mission, lambda: _("Delete “{name}”", name=local(part.title)))


def _forgetting(scene: MissionPart, id_: str) -> MissionPart:
    return replace(
        scene,
        holds=tuple(held for held in scene.holds if held != id_),
        leads=tuple(lead for lead in scene.leads if lead.scene != id_),
    )


def stop_using(campaign: Campaign, mission: Mission, entry: NotebookEntry) -> None:
    """Take an entry out of the mission and of all its scenes. It stays in the notebook."""

    def others(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(id_ for id_ in ids if id_ != entry.id)

    parts = tuple(replace(part, entries=others(part.entries)) for part in mission.parts)
    _save(
        campaign,
        replace(mission, parts=parts, entries=others(mission.entries)),
        lambda: _("Remove {name}", name=local(entry.name)),
    )


def move_part(campaign: Campaign, mission: Mission, part: MissionPart, step: int) -> None:
    """Swap it with its neighbour of the same kind."""
    parts = list(mission.parts)
    places = [index for index, other in enumerate(parts) if other.kind == part.kind]
    here = parts.index(part)
    neighbour = places.index(here) + step
    if 0 <= neighbour < len(places):
        there = places[neighbour]
        parts[here], parts[there] = parts[there], parts[here]
        _save(
            campaign,
            replace(mission, parts=tuple(parts)),
            lambda: _("Move “{name}”", name=local(part.title)),
        )


def in_scene(mission: Mission, scene_id: str) -> Mission:
    """The reminders of the scene that is left are put away. The log still has them."""
    left = current_scene(mission)
    if left and left.id != scene_id:
        events = (replace(e, dismissed=True) if e.is_unread else e for e in mission.events)
        mission = replace(mission, events=tuple(events))
    return replace(mission, scene=scene_id)


def set_done(campaign: Campaign, mission: Mission, part: MissionPart, done: bool = True) -> None:
    """Tick or untick one part, and nothing else. In play, see ``story.playing``."""
    mission = with_part(mission, replace(part, done=done))
    if not done:
        _save(campaign, mission, lambda: _("Edit “{name}”", name=local(part.title)))
        return
    with campaign.change() as change:
        change.put(in_scene(mission, part.id) if part.kind == "scene" else mission)
        reached = Reached(part.kind, part.title, part.id)
        change.new_entries.append(NewEntry(reached, mission=mission.id))

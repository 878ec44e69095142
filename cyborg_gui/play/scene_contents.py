"""What a scene holds: what the GM put in it, what its texts name, and who is in its fights."""

from collections.abc import Iterable

from msgspec import Struct

from cyborg_gui.core.markdown.links import Target, TargetKind, WikiLink
from cyborg_gui.core.markdown.model import runs_in
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import every_form
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.linking import page_name
from cyborg_gui.play.name_index import spelling_of
from cyborg_gui.play.names import names_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.dossier import parts_of
from cyborg_gui.story.notebook import entries_with
from cyborg_gui.story.records import Lead, Mission, MissionPart, NotebookEntry, PartKind


class SceneContents(Struct, frozen=True):
    """In each list, what was put there comes first. Nothing is there twice, or once deleted."""

    entries: list[NotebookEntry]
    clues: list[MissionPart]
    handouts: list[MissionPart]
    fights: list[BaseFight]
    leads: list[Lead]
    """To the next scenes. One that is only named has no ``when``."""


def contents_of(
    campaign: Campaign, game: AnyGame, mission: Mission, scene: MissionPart
) -> SceneContents:
    names = names_of(campaign, game)
    itself = Target("scene", scene.id, mission.id)
    links = [
        run.link
        for text in (scene.text, scene.secrets)
        for run in runs_in(names.linked(text, mission.id, itself))
        if isinstance(run.link, Target) and run.link.mission in ("", mission.id)
    ]

    def ids(kind: TargetKind, put: Iterable[str]) -> list[str]:
        return list(dict.fromkeys([*put, *(link.id for link in links if link.kind == kind)]))

    def parts(kind: PartKind, put: Iterable[str]) -> list[MissionPart]:
        by_id = {part.id: part for part in mission.parts if part.kind == kind}
        return [by_id[id_] for id_ in ids(kind, put) if id_ in by_id]

    fights = (campaign.find(game.rules.fights.kind, id_) for id_ in ids("fight", scene.encounters))
    leads = {lead.scene: lead for lead in scene.leads}
    figures = _figures_in(campaign, game, scene)
    cast = entries_with(campaign, mission.entries) if figures else []
    fighters = [entry.id for entry in cast if entry.figure in figures]
    return SceneContents(
        entries=entries_with(campaign, ids("entry", [*scene.entries, *fighters])),
        clues=parts("clue", scene.holds),
        handouts=parts("handout", scene.holds),
        fights=[fight for fight in fights if fight],
        leads=[leads.get(part.id, Lead(part.id)) for part in parts("scene", leads)],
    )


def scenes_holding(
    campaign: Campaign, game: AnyGame, mission: Mission, entry: NotebookEntry
) -> list[MissionPart]:
    """Those in which it was put, or in a fight of which this person has a place."""
    may_fight = entry.figure and entry.id in mission.entries
    return [
        scene
        for scene in mission.parts
        if entry.id in scene.entries
        or (may_fight and entry.figure in _figures_in(campaign, game, scene))
    ]


def _figures_in(campaign: Campaign, game: AnyGame, scene: MissionPart) -> set[str]:
    fights = (campaign.find(game.rules.fights.kind, id_) for id_ in scene.encounters)
    return {place.id for fight in fights if fight for place in fight.places}


def main_leads(mission: Mission, scene: MissionPart) -> list[Lead]:
    """Those that the GM gave it, or else the later scenes in its ``[[links]]``, or else the next.

    A scene that is only named in passing, or that came before, takes the place of none of these.
    """
    scenes = [part for part in mission.parts if part.kind == "scene"]
    ids = [each.id for each in scenes]
    if given := [lead for lead in scene.leads if lead.scene in ids]:
        return given
    later = scenes[ids.index(scene.id) + 1 :]
    by_name = {
        spelling_of(form).words: each
        for each in reversed(later)
        for name in (*each.former_names, each.title)
        for form in every_form(name)
    }
    links = (run.link for text in (scene.text, scene.secrets) for run in runs_in(parse(text)))
    names = (
        spelling_of(page_name(link.name)).words for link in links if isinstance(link, WikiLink)
    )
    linked = dict.fromkeys(by_name[name].id for name in names if name in by_name)
    return [Lead(id_) for id_ in linked or [each.id for each in later[:1]]]


def leads_from(mission: Mission, scene: MissionPart, contents: SceneContents) -> list[Lead]:
    """Its main leads, then the other scenes still to play that its texts name."""
    main = main_leads(mission, scene)
    passed = {lead.scene for lead in main} | {part.id for part in mission.parts if part.done}
    return [*main, *(lead for lead in contents.leads if lead.scene not in passed)]


def entries_in(campaign: Campaign, game: AnyGame, mission: Mission) -> list[str]:
    """The ids of the entries that are in a mission: added to it, or held by one of its scenes."""
    scenes = (contents_of(campaign, game, mission, scene) for scene in parts_of(mission, "scene"))
    in_scenes = (entry.id for scene in scenes for entry in scene.entries)
    return list(dict.fromkeys([*mission.entries, *in_scenes]))

"""What lies in which scene, and where each scene leads."""

from functools import cached_property, partial

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.scene_contents import SceneContents, contents_of, entries_in, leads_from
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import dossier, playing
from cyborg_gui.story.records import Lead, Mission, MissionPart, NotebookEntry, PartKind
from cyborg_gui.ui.presenters.menu import SEPARATOR, FormEntry, Menu, MenuEntry, PlainMenu


class Piece(Struct, frozen=True):
    """One thing of a scene, or one scene of a thing."""

    target: Target
    name: str
    was_put: bool
    """Otherwise a text names it or a fight has it, and it can only be taken out of those."""


def toggled(ids: tuple[str, ...], id_: str) -> tuple[str, ...]:
    return tuple(other for other in ids if other != id_) if id_ in ids else (*ids, id_)


class Arrangement:
    """One mission as it stands. Make another after a change."""

    def __init__(self, campaign: Campaign, game: AnyGame, mission: Mission) -> None:
        self._campaign = campaign
        self._game = game
        self.mission = mission
        self.scenes = dossier.parts_of(mission, "scene")

    def contents(self, scene: MissionPart) -> SceneContents:
        return contents_of(self._campaign, self._game, self.mission, scene)

    @cached_property
    def _scenes_by_content(self) -> dict[str, list[MissionPart]]:
        found: dict[str, list[MissionPart]] = {}
        for scene in self.scenes:
            contents = self.contents(scene)
            parts = (*contents.clues, *contents.handouts)
            for id_ in (*(part.id for part in parts), *(entry.id for entry in contents.entries)):
                found.setdefault(id_, []).append(scene)
        return found

    def scenes_with(self, id_: str) -> list[MissionPart]:
        """Where a clue, a handout or an entry lies."""
        return self._scenes_by_content.get(id_, [])

    def entry_ids(self) -> list[str]:
        """Those that the mission uses, in a scene or not."""
        return entries_in(self._campaign, self._game, self.mission)

    def target(self, part: MissionPart) -> Target:
        return Target(part.kind, part.id, self.mission.id)

    def entries_in(self, scene: MissionPart) -> list[Piece]:
        return [
            Piece(Target("entry", entry.id), local(entry.name), entry.id in scene.entries)
            for entry in self.contents(scene).entries
        ]

    def parts_in(self, scene: MissionPart, kind: PartKind) -> list[Piece]:
        contents = self.contents(scene)
        return [
            Piece(self.target(part), local(part.title), part.id in scene.holds)
            for part in (contents.clues if kind == "clue" else contents.handouts)
        ]

    def places_of(self, id_: str) -> list[Piece]:
        return [
            Piece(self.target(scene), local(scene.title), id_ in (*scene.holds, *scene.entries))
            for scene in self.scenes_with(id_)
        ]

    def holding_menu(self, scene: MissionPart | None, kind: PartKind) -> Menu[PartKind]:
        """A new clue or handout, to be named, then the mission's own to tick."""
        if scene is None:
            return [_new(kind)]
        ticks = [
            MenuEntry(local(p.title), partial(self.toggle, scene.id, p.id), p.id in scene.holds)
            for p in dossier.parts_of(self.mission, kind)
        ]
        return [_new(kind), SEPARATOR, *ticks]

    def placing_menu(self, id_: str) -> PlainMenu:
        """The scenes in which a clue, a handout or an entry may be put."""
        return [
            MenuEntry(
                local(scene.title),
                partial(self.toggle, scene.id, id_),
                id_ in (*scene.holds, *scene.entries),
            )
            for scene in self.scenes
        ]

    def unwritten_leads(self, scene: MissionPart) -> str:
        """Where it leads besides the leads that the GM gave it, in words."""
        titles = {each.id: local(each.title) for each in self.scenes}
        contents = contents_of(self._campaign, self._game, self.mission, scene)
        leads = leads_from(self.mission, scene, contents)
        others = [lead.scene for lead in leads if lead not in scene.leads]
        ids = list(titles)
        is_by_order = others == ids[ids.index(scene.id) + 1 :][:1] and not contents.leads
        if others and is_by_order:
            return _("The next scene in order")
        return "   ".join(f"› {titles[id_]}" for id_ in others)

    def leads_menu(self, scene: MissionPart) -> Menu[PartKind]:
        led_to = {lead.scene for lead in scene.leads}
        ticks = [
            MenuEntry(
                local(other.title), partial(self.toggle_lead, scene, other.id), other.id in led_to
            )
            for other in self.scenes
            if other.id != scene.id
        ]
        return [*ticks, SEPARATOR, _new("scene")]

    def add_to(self, scene: MissionPart | None, kind: PartKind, title: str) -> None:
        dossier.add_part(self._campaign, self.mission, kind, title, scene.id if scene else "")

    def put_entry(self, scene: MissionPart | None, entry: NotebookEntry) -> None:
        playing.put_in_scene(self._campaign, self.mission, entry, scene.id if scene else "")

    def toggle(self, scene_id: str, id_: str) -> None:
        """Put a clue, a handout or an entry in a scene, or take it out."""
        scene = next(scene for scene in self.scenes if scene.id == scene_id)
        if dossier.find_part(self.mission, id_):
            self._save(replace(scene, holds=toggled(scene.holds, id_)))
        elif id_ in scene.entries:
            self._save(replace(scene, entries=toggled(scene.entries, id_)))
        else:
            self.put_entry(scene, self._campaign.get(NotebookEntry, id_))

    def toggle_lead(self, scene: MissionPart, to: str) -> None:
        others = tuple(lead for lead in scene.leads if lead.scene != to)
        self._save(replace(scene, leads=(*others, Lead(to)) if others == scene.leads else others))

    def word_lead(self, scene: MissionPart, to: str, when: str) -> None:
        leads = tuple(Lead(to, when) if lead.scene == to else lead for lead in scene.leads)
        self._save(replace(scene, leads=leads), f"lead.{to}")

    def _save(self, scene: MissionPart, field: str = "") -> None:
        dossier.edit_part(self._campaign, self.mission, scene, field)


def _new(kind: PartKind) -> FormEntry[PartKind]:
    return FormEntry(f"{_(dossier.NEW_TITLES[kind])}…", kind)

"""All that the GM wrote for a mission, for its table pack."""

from collections.abc import Iterator, Sequence

from cyborg_gui.core.blocks import Block, Heading, Paragraph, Picture, Writing
from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import dotted
from cyborg_gui.play.event_words import EventWords
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.scene_contents import SceneContents, contents_of
from cyborg_gui.printing.prepared_events import event_lines, events_table
from cyborg_gui.reports.report import text_and_secrets
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import dossier, notebook
from cyborg_gui.story.event_references import ids_in_events
from cyborg_gui.story.records import Mission, MissionPart, NotebookEntry


def preparation(campaign: Campaign, game: AnyGame, mission: Mission) -> Iterator[Block]:
    """A handout is here only for its secrets."""
    scenes = dossier.parts_of(mission, "scene")
    titles = {scene.id: f"{n}. {local(scene.title)}" for n, scene in enumerate(scenes, 1)}
    words = EventWords(campaign, game, mission)
    if anywhere := [event for event in mission.events if event.scene not in titles]:
        yield Heading(_("Events"))
        yield events_table(words, anywhere)
    if scenes:
        yield Heading(_("Scenes"))
    for scene in scenes:
        contents = contents_of(campaign, game, mission, scene)
        yield Heading(titles[scene.id], 3)
        yield from _scene(scene, contents, titles)
        yield from event_lines(words, [each for each in mission.events if each.scene == scene.id])
    yield from _clues(dossier.parts_of(mission, "clue"))
    if handouts := [part for part in dossier.parts_of(mission, "handout") if local(part.secrets)]:
        yield Heading(_("Handouts"))
    for handout in handouts:
        yield Heading(local(handout.title), 3)
        yield from text_and_secrets(handout.text, handout.secrets)
    if entries := entries_used(campaign, game, mission):
        yield Heading(_("People and places"))
    for entry in entries:
        yield from _entry(entry, campaign.pictures.get(entry.picture))


def entries_used(campaign: Campaign, game: AnyGame, mission: Mission) -> list[NotebookEntry]:
    """Its own, then those of its scenes, then those that events bring."""
    used = list(mission.entries)
    for scene in dossier.parts_of(mission, "scene"):
        used += [entry.id for entry in contents_of(campaign, game, mission, scene).entries]
    used += ids_in_events([mission, *game.rules.fights.of_mission(campaign, mission.id)], "entry")
    return notebook.entries_with(campaign, used)


def _scene(scene: MissionPart, contents: SceneContents, titles: dict[str, str]) -> Iterator[Block]:
    if local(scene.text).strip():
        yield Writing(local(scene.text), "aloud")
    yield from text_and_secrets("", scene.secrets)
    lists = {
        _("People and places"): [local(entry.name) for entry in contents.entries],
        _("Clues"): [local(clue.title) for clue in contents.clues],
        _("Handouts"): [local(handout.title) for handout in contents.handouts],
        _("Fights"): [local(fight.name) for fight in contents.fights],
        _("Leads to"): [
            f"{titles[lead.scene]} ({local(lead.when)})" if local(lead.when) else titles[lead.scene]
            for lead in contents.leads
        ],
    }
    for label, names in lists.items():
        if names:
            yield Paragraph(dotted(*names), lead=labelled(label, "").strip())


def _clues(clues: Sequence[MissionPart]) -> Iterator[Block]:
    if clues:
        yield Heading(_("Clues"))
    for clue in clues:
        yield Paragraph(f"{'✔' if clue.done else '☐'} {local(clue.title)}", "label")
        yield from text_and_secrets(clue.text, clue.secrets)


def _entry(entry: NotebookEntry, picture: bytes | None) -> Iterator[Block]:
    yield Heading(local(entry.name), 3)
    aliases = [
        f"{local(alias.name)} ({_('secret')})" if alias.secret else local(alias.name)
        for alias in entry.aliases
    ]
    if aliases:
        yield Paragraph(labelled(_("Also called"), ", ".join(aliases)), "caption")
    if picture:
        yield Picture(picture, small=True)
    for text in (entry.text, *(each.text for each in entry.revealed)):
        yield from text_and_secrets(text)
    yield from text_and_secrets("", entry.secrets)

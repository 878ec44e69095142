"""Making what a ``[[link]]`` names, when nothing has that name yet."""

from collections.abc import Callable
from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.play import table_edits
from cyborg_gui.play.linking import page_name
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import dossier, notebook
from cyborg_gui.story.records import EntryKind, Mission, PartKind
from cyborg_gui.ui.presenters.menu import SEPARATOR, MenuEntry, PlainMenu


def creation_menu(
    campaign: Campaign, written: str, mission_id: str, created: Callable[[Target], object]
) -> PlainMenu:
    """One line for each kind that it may be. In a mission's text, the mission then uses it."""
    name = page_name(written)
    mission = campaign.find(Mission, mission_id)

    def add_entry(kind: EntryKind) -> None:
        entry = notebook.blank_entry(kind, name)
        notebook.add_entry(campaign, entry, campaign.find(Mission, mission_id))
        created(Target("entry", entry.id))

    def add_part(kind: PartKind) -> None:
        part = dossier.add_part(campaign, campaign.get(Mission, mission_id), kind, name)
        created(Target(kind, part.id, mission_id))

    def add_table() -> None:
        created(Target("table", table_edits.add_table(campaign, name).id))

    entries = [
        MenuEntry(_(label), partial(add_entry, kind)) for kind, label in notebook.NEW_NAMES.items()
    ]
    entries.append(MenuEntry(_("New table"), add_table))
    parts = [
        MenuEntry(_(label), partial(add_part, kind)) for kind, label in dossier.NEW_TITLES.items()
    ]
    return [*entries, SEPARATOR, *parts] if mission else entries

"""An entry of the notebook as one line of a list."""

from cyborg_gui.core.language import local, ngettext
from cyborg_gui.core.markdown.model import words_of
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import dotted
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.people import state_in_words
from cyborg_gui.play.writings import kind_in_words
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import EntryKind, Mission, NotebookEntry
from cyborg_gui.ui.presenters.cards import Card

KIND_ICONS: dict[EntryKind, str] = {
    "person": "bust",
    "place": "place",
    "group": "squad",
    "note": "note",
}
_OPENING = 600
_LONGEST_LINE = 140
"""How many characters of a text, and of one of its lines, are read for its first words."""


def entry_card(campaign: Campaign, game: AnyGame, entry: NotebookEntry) -> Card:
    """For the GM's eyes: its first words may come from the secrets."""
    state = state_in_words(campaign, game, entry)
    uses = sum(entry.id in mission.entries for mission in campaign.all(Mission))
    return Card(
        entry.id,
        local(entry.name),
        left=state or opening_of(entry),
        left_tone="warning" if state else "muted",
        right=ngettext("{n} mission", "{n} missions", uses) if uses > 1 else "",
        icon=KIND_ICONS[entry.kind],
        picture=entry.picture,
    )


def opening_of(entry: NotebookEntry) -> str:
    if entry.kind == "person":
        return _first_words(entry) or kind_in_words(entry.kind)
    return dotted(kind_in_words(entry.kind), _first_words(entry))


def _first_words(entry: NotebookEntry) -> str:
    text = local(entry.text).strip() or local(entry.secrets)
    for line in text[:_OPENING].splitlines():
        for block in () if line.startswith(("|", "```")) else parse(line[:_LONGEST_LINE]):
            if block.kind == "paragraph" and block.runs:
                return words_of(block.runs).partition(". ")[0].removesuffix(".")
    return ""

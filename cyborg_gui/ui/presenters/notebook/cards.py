"""An entry of the notebook as one line of a list."""

from cyborg_gui.core.language import local, ngettext
from cyborg_gui.core.markdown.model import words_of
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import Text, dotted
from cyborg_gui.engine.telling import Tone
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
    opening, tone = opening_of(entry)
    uses = sum(entry.id in mission.entries for mission in campaign.all(Mission))
    return Card(
        entry.id,
        local(entry.name),
        left=state or opening,
        left_tone="warning" if state else tone,
        right=ngettext("{n} mission", "{n} missions", uses) if uses > 1 else "",
        icon=KIND_ICONS[entry.kind],
        picture=entry.picture,
    )


def opening_of(entry: NotebookEntry) -> tuple[str, Tone]:
    """From what the players may know, or else from the secrets, in their colour."""
    known = (entry.text, *(revelation.text for revelation in entry.revealed))
    public = next(filter(None, map(_first_words, known)), "")
    words = public or _first_words(entry.secrets)
    tone: Tone = "warning" if words and not public else "muted"
    if entry.kind == "person":
        return words or kind_in_words(entry.kind), tone
    return dotted(kind_in_words(entry.kind), words), tone


def _first_words(text: Text) -> str:
    for line in local(text).strip()[:_OPENING].splitlines():
        for block in () if line.startswith(("|", "```")) else parse(line[:_LONGEST_LINE]):
            if block.kind == "paragraph" and block.runs:
                return words_of(block.runs).partition(". ")[0].removesuffix(".")
    return ""

"""Choosing an entry by a few letters, or making one with the name that was typed."""

from collections.abc import Sequence

from cyborg_gui.core.language import _
from cyborg_gui.core.text import every_form, matches
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import notebook
from cyborg_gui.story.records import EntryKind, NotebookEntry
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.notebook.cards import entry_card
from cyborg_gui.ui.presenters.notebook.search import search_of

MOST_OFFERED = 30
_NEW = "new:"
"""Begins the id of a card that makes an entry. The kind follows."""


class EntryPicker:
    def __init__(self, campaign: Campaign, game: AnyGame, kinds: Sequence[EntryKind] = ()) -> None:
        self._campaign = campaign
        self._game = game
        self._kinds = kinds

    def cards(self, query: str) -> list[Card]:
        """A new name comes before the entries that only have those words in their texts."""
        found = search_of(self._campaign, self._game).found(query, self._kinds)[:MOST_OFFERED]
        cards = [entry_card(self._campaign, self._game, entry) for entry in found]
        if name := query.strip():
            named = sum(_is_named(entry, query) for entry in found)
            cards[named:named] = [
                Card(_NEW + kind, name, _(notebook.NEW_NAMES[kind]), tone="accent", icon="plus")
                for kind in self._kinds or notebook.NEW_NAMES
            ]
        return cards

    def take(self, card_id: str, query: str) -> NotebookEntry:
        """The entry of a card. A new one is added to the notebook."""
        for kind in notebook.NEW_NAMES:
            if card_id == _NEW + kind:
                entry = notebook.blank_entry(kind, query.strip())
                notebook.add_entry(self._campaign, entry)
                return entry
        return self._campaign.get(NotebookEntry, card_id)


def _is_named(entry: NotebookEntry, query: str) -> bool:
    names = (entry.name, *(alias.name for alias in entry.aliases))
    return matches(query, " ".join(form for name in names for form in every_form(name)))

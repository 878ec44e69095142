"""Keeping a foe in the notebook: as a new person, or as one who is there already."""

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import Text, matches
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.people import keep_in_notebook
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.notebook import blank_entry
from cyborg_gui.story.records import Mission, NotebookEntry
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.notebook.cards import KIND_ICONS, entry_card

_NEW = "new"
_MOST_PEOPLE = 20


class KeepingPresenter:
    def __init__(self, campaign: Campaign, game: AnyGame, arena: AnyArena, figure_id: str) -> None:
        self._campaign = campaign
        self._game = game
        self._arena = arena
        self._figure = arena.foes()[figure_id]

    def cards(self, query: str) -> list[Card]:
        """A new person, and the mission's people or those sought: first those with no figures."""
        mission = self._campaign.find(Mission, self._arena.fight.mission)
        used = mission.entries if mission else ()
        sought = query.strip()
        people = [
            entry
            for entry in self._campaign.all(NotebookEntry)
            if entry.kind == "person"
            and (_is_called(entry, sought) if sought else entry.id in used)
        ]
        people.sort(key=lambda entry: bool(entry.figure))
        known = list(map(self._card, people[:_MOST_PEOPLE]))
        new = Card(_NEW, local(self._name(query)), _("New person"), icon=KIND_ICONS["person"])
        return [*known, new] if sought else [new, *known]

    def _card(self, entry: NotebookEntry) -> Card:
        card = entry_card(self._campaign, self._game, entry)
        badge = _("replaces their figures"), "warning"
        return replace(card, badges=(badge,)) if entry.figure else card

    def keep(self, card_id: str, query: str) -> NotebookEntry:
        entry = self._campaign.find(NotebookEntry, card_id)
        entry = entry or blank_entry("person", self._name(query))
        keep_in_notebook(self._campaign, self._game, self._arena, self._figure.id, entry)
        return entry

    def _name(self, query: str) -> Text:
        """An alien is known to the world by its cover."""
        figure = self._figure
        usual = figure.cover if figure.passes_for_human and figure.cover else figure.name
        return " ".join(query.split()) or usual


def _is_called(entry: NotebookEntry, query: str) -> bool:
    names = [entry.name, *(alias.name for alias in entry.aliases)]
    return any(matches(query, local(name)) for name in names)

"""The notebook's screen: what its list has, which page is open, and the way back."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import N_, _, ngettext
from cyborg_gui.engine.dice import Dice
from cyborg_gui.play.entries import delete_entry
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.inventing import Inventor
from cyborg_gui.play.scene_contents import entries_in
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import notebook
from cyborg_gui.story.missions import current_mission
from cyborg_gui.story.records import EntryKind, NotebookEntry
from cyborg_gui.ui.presenters.cards import Card, IdOrHeading
from cyborg_gui.ui.presenters.notebook.cards import entry_card
from cyborg_gui.ui.presenters.notebook.search import search_of

KIND_FILTERS: dict[EntryKind | None, str] = {
    None: N_("All"),
    "person": N_("People"),
    "place": N_("Places"),
    "group": N_("Groups"),
    "note": N_("Notes"),
}
_DRAFT = "notebook"


class NotebookPresenter:
    """Call ``update`` after each gesture and each change, then read ``rows`` and ``entry``."""

    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self.query = ""
        self.kind: EntryKind | None = None
        self.rows: list[IdOrHeading] = []
        self.entry: NotebookEntry | None = None
        self._ids: list[str] = []
        self._wanted = campaign.drafts.get(_DRAFT, str) or ""
        """It stays when its entry is deleted, so that undo opens that page again."""
        self._edited = ""
        self._added = ""
        self._inventor = Inventor(campaign, game)
        self._trail: list[str] = []

    def update(self) -> None:
        former_ids = self._ids
        here, elsewhere = self._groups()
        self._ids = here + elsewhere
        self.rows = [Card("", _("In this mission"), tone="muted"), *here] if here else []
        if here and elsewhere:
            self.rows.append(Card("", _("Elsewhere"), tone="muted"))
        self.rows += elsewhere
        wanted = self._campaign.find(NotebookEntry, self._wanted)
        self.entry = wanted or self._campaign.find(NotebookEntry, self._stand_in(former_ids))

    def _stand_in(self, former_ids: list[str]) -> str:
        """The page that was open if the list still has it, or else the one that took its place."""
        shown = self.entry.id if self.entry else ""
        if shown in self._ids:
            return shown
        place = former_ids.index(shown) if shown in former_ids else 0
        return self._ids[min(place, len(self._ids) - 1)] if self._ids else ""

    def _found(self) -> Sequence[NotebookEntry]:
        return search_of(self._campaign, self._game).found(
            self.query, (self.kind,) if self.kind else ()
        )

    def _groups(self) -> tuple[list[str], list[str]]:
        """The ids of those that the mission being played uses, and of the others."""
        mission = current_mission(self._campaign)
        used = set(entries_in(self._campaign, self._game, mission) if mission else ())
        ids = [entry.id for entry in self._found()]
        return [id_ for id_ in ids if id_ in used], [id_ for id_ in ids if id_ not in used]

    def card(self, id_: str) -> Card:
        """A list that is out of sight may still hold an entry that is gone."""
        entry = self._campaign.find(NotebookEntry, id_)
        return entry_card(self._campaign, self._game, entry) if entry else Card(id_, "")

    @property
    def is_filtered(self) -> bool:
        return bool(self.query.strip() or self.kind)

    def count_in_words(self) -> str:
        return ngettext("{n} entry", "{n} entries", len(self._ids)) if self._ids else ""

    @property
    def is_editing(self) -> bool:
        return self.entry is not None and self.entry.id == self._edited

    def set_editing(self, editing: bool) -> None:
        """A new entry that is left blank is not kept."""
        if self.entry is None:
            return
        self._wanted = self.entry.id
        self._edited = self.entry.id if editing else ""
        entry = self._campaign.get(NotebookEntry, self._wanted)
        is_blank = entry == replace(notebook.blank_entry(entry.kind), id=self._added)
        if is_blank and not editing:
            delete_entry(self._campaign, self._game, entry)

    def search(self, query: str) -> None:
        """The page turns to the best match."""
        self.query = query
        if query.strip():
            self.choose(next((entry.id for entry in self._found()), ""))

    def keep_only(self, kind: EntryKind | None) -> None:
        self.kind = kind
        if self.entry and kind not in (None, self.entry.kind):
            self.choose("")
            self.entry = None

    def choose(self, id_: str) -> None:
        """From the list."""
        self._trail = []
        self._turn_to(id_)

    def open(self, id_: str) -> None:
        """From another screen."""
        self.choose(id_)
        self._bring_into_list()

    def follow(self, id_: str) -> None:
        """From a link of the page, to which Back returns."""
        if self.entry and self.entry.id != id_:
            self._trail.append(self.entry.id)
        self._turn_to(id_)
        self._bring_into_list()

    @property
    def previous(self) -> NotebookEntry | None:
        """The page that Back returns to."""
        return next(reversed(self._pages_behind()), None)

    def _pages_behind(self) -> list[NotebookEntry]:
        found = (self._campaign.find(NotebookEntry, id_) for id_ in self._trail)
        return [entry for entry in found if entry]

    def go_back(self) -> None:
        if previous := self.previous:
            self._trail = [each.id for each in self._pages_behind()[:-1]]
            self._turn_to(previous.id)
            self._bring_into_list()

    def _turn_to(self, id_: str) -> None:
        self._wanted = id_
        self._edited = ""
        if id_:
            with suppress(UserError):  # Looking around a read-only campaign is no error.
                self._campaign.drafts.keep(_DRAFT, id_, typing=False)

    def _bring_into_list(self) -> None:
        if all(entry.id != self._wanted for entry in self._found()):
            self.query = ""
            self.kind = None

    def add(self, name: str = "") -> None:
        """Of the kind that the list shows. It opens to be edited."""
        entry = notebook.blank_entry(self.kind or "person", name)
        notebook.add_entry(self._campaign, entry)
        self.open(entry.id)
        self._edited = entry.id
        self._added = entry.id

    def invent(self, dice: Dice) -> None:
        mission = current_mission(self._campaign)
        save = partial(notebook.add_entry, self._campaign, mission=mission)
        self.open(self._inventor.invent(dice, save).id)

    @property
    def can_draw_another(self) -> bool:
        """While the person who was just invented is in view, and untouched."""
        return self._inventor.can_draw_another and self.entry == self._inventor.untouched

    def draw_another(self, dice: Dice) -> None:
        self._inventor.draw_another(dice)

    def delete(self) -> None:
        if self.entry:
            self._wanted = self.entry.id
            delete_entry(self._campaign, self._game, self.entry)

"""The party screen: who is listed and selected, and the ways to add or drop a character."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, Generic

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, local, ngettext
from cyborg_gui.engine.dice import Dice
from cyborg_gui.play.character_draft import C, CharacterDraft
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.menu import MenuEntry, PlainMenu
from cyborg_gui.ui.presenters.tiles import TileText

SHEET = "sheet"
GRID = "grid"
MEMORIAL = "memorial"


class RosterWords(Struct, frozen=True):
    """What a game calls the ways to add characters. They are not yet translated."""

    new: str = N_("New character")
    random: str = N_("Random character")
    several: str = N_("Several at random…")
    how_many: str = N_("How many")
    empty: str = N_("The story is waiting for its heroes")
    ready_made: str = ""
    """In a game that has ready-made characters."""


class Career(Struct, frozen=True):
    """What the memorial recalls of a character, beside what the log says of its death."""

    totals: str
    ending: str = ""
    """How it died, in a game whose sheet records that; with the mission's title."""
    last_mission: str = ""
    usual_ending: str = ""
    """The game's words for a death on a mission, of which nothing more is known."""


class Listing(Struct, frozen=True):
    cards: list[Card]
    subtitle: str


class RosterPresenter(Generic[C]):
    """A game's subclass names its draft, and words a character's card and career."""

    DRAFT: type[CharacterDraft[C]]
    WORDS: ClassVar[RosterWords] = RosterWords()

    def __init__(self, campaign: Campaign, dice: Dice) -> None:
        self.campaign = campaign
        self._dice = dice
        self._roster = self.DRAFT.ROSTER
        self.selected = ""
        self.page = SHEET
        """What stands beside the list, while no draft is open."""
        self.draft = self.DRAFT.resume(campaign, dice)
        """The one that is open in the wizard."""
        self._given_up: CharacterDraft[C] | None = None
        self._given_up_at = 0

    def card(self, character: C) -> Card:
        raise NotImplementedError

    def career(self, character: C) -> Career:
        raise NotImplementedError

    def listing(self) -> Listing:
        everyone = self._roster.everyone(self.campaign)
        serving = sum(character.in_service for character in everyone)
        subtitle = "" if self.draft else ngettext("{n} in service", "{n} in service", serving)
        return Listing([self._listed(character) for character in everyone], subtitle)

    def _listed(self, character: C) -> Card:
        card = self.card(character)
        if character.retired:
            card = replace(card, badges=((_("retired"), "muted"), *card.badges))
        return card if character.in_service else replace(card, tone="muted")

    def settle_on(self, id_: str) -> C | None:
        """Select this character, or else the one who was selected, or else the first."""
        character = self.campaign.find(self._roster.kind, id_ or self.selected)
        character = character or next(iter(self._roster.everyone(self.campaign)), None)
        self.selected = character.id if character else ""
        return character

    def show_sheet(self, id_: str) -> None:
        """An open draft steps aside: ``begin`` brings it back as it was."""
        self.draft = None
        self.selected = id_
        self.page = SHEET

    def begin(self, how: Callable[[Campaign, Dice], CharacterDraft[C]] | None = None) -> None:
        """Open the draft that was left half done, or else a new one."""
        make = how or self.DRAFT.begin
        self.draft = self.DRAFT.resume(self.campaign, self._dice) or make(self.campaign, self._dice)

    def finish(self) -> None:
        if self.draft:
            self.show_sheet(self.draft.finish().id)

    def give_up(self) -> None:
        if self.draft:
            self.draft.abandon()
            self._given_up = self.draft
            self._given_up_at = self.campaign.history.next_id()
            self.show_sheet(self.selected)

    def undo_title(self) -> str | None:
        """What ``undo`` would take back, or ``None`` while Ctrl+Z is the campaign's."""
        if self.draft:
            return self.draft.undo_title()
        # A draft that was given up can be had back until the campaign's next step.
        if self._given_up and self._given_up_at == self.campaign.history.next_id():
            return _("Give up")
        return None

    def undo(self) -> None:
        if self.draft:
            self.draft.undo()
        elif self._given_up:
            self._given_up.restore()
            self._given_up = None
            self.begin()

    def enlist_random(self, count: int = 1, names: str = "", missions: int = 0) -> None:
        """``names`` has one a line. Each of them gets a character, even beyond the count."""
        given = [name.strip() for name in names.splitlines() if name.strip()]
        count = max(count, len(given))
        self._enlist(self._roster.random_squad(self.campaign, self._dice, count, given, missions))

    def ready_made(self) -> list[TileText]:
        """The kinds of character that one click makes."""
        return []

    def make_ready(self, id_: str, name: str) -> C:
        raise NotImplementedError

    def enlist_ready_made(self, id_: str) -> None:
        taken = self._roster.names_taken(self.campaign)
        name = self._roster.suggest_name(self.campaign, self._dice, taken)
        gender = self._roster.gender_of(self.campaign, name)
        self._enlist([replace(self.make_ready(id_, name), gender=gender)])

    def menu(self) -> PlainMenu:
        """For the selected character."""
        character = self.campaign.get(self._roster.kind, self.selected)
        retire = partial(self._roster.set_retired, self.campaign, character, not character.retired)
        return [
            MenuEntry(_("Duplicate"), partial(self._duplicate, character)),
            MenuEntry(_("Recall to service") if character.retired else _("Retire"), retire),
            MenuEntry(_("Delete"), partial(self._roster.delete, self.campaign, character)),
        ]

    def _duplicate(self, character: C) -> None:
        name = _("{name} (copy)", name=local(character.name))
        self._enlist([replace(character, id=new_id(), name=name)])

    def _enlist(self, characters: list[C]) -> None:
        # Selected first, as the change itself refreshes the screen.
        self.show_sheet(characters[0].id)
        self._roster.enlist(self.campaign, characters)

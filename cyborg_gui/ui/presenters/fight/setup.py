"""Setting up a fight: its name, its mission, who is surprised, and who joins it."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import Text, capitalised, fold, matches
from cyborg_gui.engine.fight import FOES, AnyArena, BaseFight
from cyborg_gui.engine.lineup_in_words import VISIBILITIES, ambush, side_name
from cyborg_gui.engine.people import Person, Visibility
from cyborg_gui.engine.shortlist import left_out
from cyborg_gui.play.bringing import bring_into, warning_about
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.people import state_in_words
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission, NotebookEntry
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.menu import FormEntry, Menu, MenuEntry, Submenu

_MOST_PEOPLE = 50


class SetupPresenter:
    MOST_COPIES = 50
    """Of one foe, added at one go."""
    fight: BaseFight

    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self._rules = game.rules

    def missions(self) -> dict[str, str]:
        """The latest first."""
        return {each.id: local(each.title) for each in reversed(self._campaign.all(Mission))}

    def surprises(self) -> dict[str, str]:
        sides = self.fight.sides
        return {"": _("No surprise")} | {side.id: ambush(side, sides) for side in sides}

    def sides(self) -> dict[str, str]:
        """That foes may join, their usual one first."""
        sides = sorted(self.fight.sides, key=lambda side: side.id != FOES)
        return {side.id: side_name(side) for side in sides}

    def visibilities(self) -> dict[Visibility | None, str]:
        offered: dict[Visibility | None, str] = {None: _("As usual")}
        return offered | {each: capitalised(_(words)) for each, words in VISIBILITIES.items()}

    def edit(self, key: Literal["name", "mission", "surprise"], value: Text) -> None:
        self._rules.fights.edit(self._campaign, self.fight.id, key, value)

    def cards(self, bestiary: Sequence[Card], query: str) -> list[Card]:
        """The mission's people who have figures, the bestiary, then other people.

        Of a large notebook, those who have no figures and are not in the mission await a search.
        """
        mission = self._campaign.find(Mission, self.fight.mission)
        used = mission.entries if mission else ()
        present = {place.id for place in self.fight.places}
        first = []
        last = []
        for entry in self._campaign.all(NotebookEntry):
            if entry.kind != "person" or entry.figure in present:
                continue
            if entry.figure and entry.id in used:
                first.append(entry)
            elif matches(query, _names(entry)) if query else entry.figure or entry.id in used:
                last.append(entry)
        cards = [*map(self._card, first), *bestiary, *map(self._card, last[:_MOST_PEOPLE])]
        return self._likeliest_first(cards, query) if query.strip() else cards

    def _likeliest_first(self, cards: list[Card], query: str) -> list[Card]:
        """Those that the words name; of them, the setting's; of them, those that begin so."""
        rules = self._game.rules
        foes = {foe.id: foe for foe in self._campaign.all(rules.bestiary.kind)}
        foreign = left_out(rules.material.book_of(self._campaign), foes)

        def rank(card: Card) -> tuple[bool, bool, bool]:
            begins = fold(card.title).startswith(fold(query).strip())
            return not matches(query, card.title), card.id in foreign, not begins

        return sorted(cards, key=rank)

    def _card(self, entry: NotebookEntry) -> Card:
        state = state_in_words(self._campaign, self._game, entry)
        badges = ((_("Notebook").lower(), "accent"),)
        left = state if entry.figure else _("with ordinary figures")
        return Card(entry.id, local(entry.name), left, badges=badges, found_by=_names(entry))

    def is_a_person(self, id_: str) -> bool:
        return self._campaign.find(NotebookEntry, id_) is not None

    def add_foes(self, id_: str, count: int, side: str, visibility: Visibility | None) -> str:
        """Copies of a foe, or one person of the notebook. It may give a warning."""
        if entry := self._campaign.find(NotebookEntry, id_):
            bring_into(self._campaign, self._game, entry, self.fight.id, side, visibility)
            return warning_about(self._campaign, self._game, entry)
        if foe := self._campaign.find(self._rules.bestiary.kind, id_):
            self._rules.fights.add_foes(self._campaign, self.fight.id, foe, count, side, visibility)
        return ""


def _names(entry: NotebookEntry) -> str:
    return " ".join([local(entry.name), *(local(alias.name) for alias in entry.aliases)])


def reinforcements(campaign: Campaign, game: AnyGame, arena: AnyArena) -> Menu[BaseFight]:
    """Foes for the fight, or a character who is not in it. With no such character, no menu."""

    def join(character: Person) -> None:
        game.rules.fights.join(campaign, arena.fight.id, character.id)

    absent = [
        MenuEntry(local(character.name), partial(join, character))
        for character in game.rules.roster.everyone(campaign)
        if character.in_service and character.id not in arena.places
    ]
    if not absent:
        return []
    return [FormEntry(_("Add foes…"), arena.fight), Submenu(_("Add a character"), absent)]

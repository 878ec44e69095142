"""What a few typed words find in the whole campaign, best first, and what choosing each does."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial

from msgspec import Struct

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted, fold, matches
from cyborg_gui.engine.telling import tell
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.presenters import tray
from cyborg_gui.ui.presenters.cards import Card

_MOST = 60
_MOST_LOG_ENTRIES = 8


class Finding(Struct, frozen=True):
    title: str
    kind: str
    target: Destination | Callable[[], object]
    """Where choosing it leads, or what it does."""
    detail: str = ""
    keys: str = ""
    more: str = ""
    """Words that find it but are not shown."""


class WindowCommands(Struct, frozen=True):
    """What the finder needs from the window."""

    at_hand: list[Finding]
    elsewhere: Callable[[], Iterable[Finding]]
    """Those of the other screens, which may have to be built first."""
    notify: Callable[[str], object]


class FinderPresenter:
    def __init__(
        self, campaign: Campaign, game: AnyGame, referee: Referee, commands: WindowCommands
    ) -> None:
        self._campaign = campaign
        self._game = game
        self._referee = referee
        self._commands = commands
        self.found: list[Finding] = []
        self.refusal = ""
        """Why the dice that were typed cannot be rolled."""

    def search(self, query: str) -> None:
        """With nothing typed, the commands at hand."""
        query = query.strip()
        is_dice = tray.looks_like_dice(query)
        self.refusal = tray.refusal_of(query) if is_dice else ""
        if self.refusal:
            self.found = []
        elif query:
            self.found = [*self._ranked(query), *self._logged(query)]
            if is_dice:
                title = _("Roll {dice}", dice=query)
                self.found.insert(0, Finding(title, _("Dice tray"), partial(self._throw, query)))
        else:
            self.found = self._commands.at_hand[:_MOST]

    def cards(self) -> list[Card]:
        """A card's id is its place in ``found``."""
        return [
            Card(str(place), each.title, dotted(each.kind, each.detail), value=each.keys)
            for place, each in enumerate(self.found)
        ]

    def message(self) -> str:
        return "" if self.found else self.refusal or _("Nothing matches.")

    @cached_property
    def _everything(self) -> list[Finding]:
        """Gathered at the first letter, so that the box opens at once."""
        return [
            *self._commands.at_hand,
            *self._figures(),
            *self._material(),
            *self._story(),
            *self._commands.elsewhere(),
            *self._tables(),
        ]

    def _ranked(self, query: str) -> list[Finding]:
        """Titles that begin with the words, then titles that hold them, then the rest."""
        beginning = fold(query)

        def rank(each: Finding) -> tuple[bool, bool]:
            return not fold(each.title).startswith(beginning), not matches(query, each.title)

        found = (
            each
            for each in self._everything
            if matches(query, f"{each.title} {each.kind} {each.detail} {each.more}")
        )
        return sorted(found, key=rank)[:_MOST]

    def _logged(self, query: str) -> Iterator[Finding]:
        for entry in reversed(self._campaign.log.latest(Search(words=query), _MOST_LOG_ENTRIES)):
            there = Destination(ScreenId.MISSIONS, entry.mission, search=query)
            yield Finding(tell(entry.fact).sentence, _("Mission log"), there)

    def _figures(self) -> Iterator[Finding]:
        campaign = self._campaign
        rules = self._game.rules
        for character in rules.roster.everyone(campaign):
            there = Destination(ScreenId.SQUAD, character.id)
            yield Finding(local(character.name), _("Character"), there, local(character.player))
        if campaign.info.fight:
            arena = rules.fights.load(campaign, campaign.info.fight)
            for figure in arena.figures.values():
                if not figure.who.player:
                    there = Destination(ScreenId(arena.fight.screen), figure.id)
                    yield Finding(local(figure.name), _("In the fight"), there)
        for foe in rules.bestiary.everyone(campaign):
            there = Destination(ScreenId.BESTIARY, foe.id)
            yield Finding(local(foe.name), _("Bestiary"), there, local(foe.cover))

    def _material(self) -> Iterator[Finding]:
        material = self._game.rules.material
        for shelf in material.shelves.values():
            for entry in material.entries(self._campaign, shelf.kind).values():
                there = Destination(ScreenId.MATERIAL, entry.id, shelf.kind.KIND)
                detail = self._game.wording.describe(entry)
                yield Finding(local(entry.name), _(shelf.label), there, detail)

    def _story(self) -> Iterator[Finding]:
        for mission in self._campaign.all(Mission):
            there = Destination(ScreenId.MISSIONS, mission.id)
            yield Finding(local(mission.title), _("Mission"), there)
        for fight in self._campaign.all(self._game.rules.fights.kind):
            if fight.status != "ended":
                there = Destination(ScreenId(fight.screen), fight.id)
                yield Finding(local(fight.name), _(self._game.words.encounters), there)

    def _tables(self) -> Iterator[Finding]:
        for table in self._game.wording.tables(self._campaign):
            cells = " ".join(cell for row in table.rows for cell in row)
            there = Destination(ScreenId.REFERENCE, search=table.title)
            yield Finding(table.title, _("Rules"), there, more=cells)

    def _throw(self, expression: str) -> None:
        tray.throw(self._referee, expression)
        if not self._referee.in_progress:
            (entry,) = tray.last_throw(self._campaign)
            self._commands.notify(tell(entry.fact).sentence)

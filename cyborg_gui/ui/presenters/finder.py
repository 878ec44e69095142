"""What a few typed words find in the whole campaign, best first, and what choosing each does."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.text import capitalised, dotted, fold
from cyborg_gui.engine.telling import tell
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.name_search import Closeness, Hit, NameSearch, Query, excerpt_of
from cyborg_gui.play.names import names_of
from cyborg_gui.play.referee import Referee
from cyborg_gui.play.writings import kind_in_words
from cyborg_gui.reports.log_search import search_log
from cyborg_gui.reports.present_names import PresentNames
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.presenters import tray
from cyborg_gui.ui.presenters.beside.page import home_of
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.log import LogLine

_MOST = 60
_MOST_LOG_ENTRIES = 8


class Finding(Struct, frozen=True):
    title: str
    kind: str
    target: Destination | Target | Callable[[], object]
    """Where choosing it leads, what it opens beside the screen, or what it does."""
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
    screen: ScreenId
    """The one in view."""
    roll_table: Callable[[str], object]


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
    def _everything(self) -> list[tuple[str, Finding]]:
        """But for the campaign's names, each with the folded words that find it.

        Gathered at the first letter, so that the box opens at once.
        """
        findings = (
            *self._figures(),
            *self._commands.at_hand,
            *self._material(),
            *self._commands.elsewhere(),
            *self._tables(),
        )
        return [
            (fold(f"{each.title} {each.kind} {each.detail} {each.more}"), each) for each in findings
        ]

    @cached_property
    def _names(self) -> NameSearch:
        return NameSearch(names_of(self._campaign, self._game), self._campaign.info.mission)

    def _ranked(self, query: str) -> list[Finding]:
        """By how well the title fits. Among equals, a name comes before a command."""
        wanted = Query(query)
        hits = self._names.best(wanted, _MOST)
        words = fold(query).split()
        ranked: list[tuple[Closeness, Hit | Finding]] = [(hit.closeness, hit) for hit in hits]
        ranked += (
            (wanted.closeness(each.title), each)
            for folded, each in self._everything
            if all(word in folded for word in words)
        )
        ranked.sort(key=itemgetter(0))
        found: list[Finding] = []
        has_a_table = False
        for closeness, each in ranked[:_MOST]:
            if not isinstance(each, Hit):
                found.append(each)
            elif each.named.kind != "table" or closeness == Closeness.ELSEWHERE:
                found.append(self._finding(each, wanted))
            else:  # A table is rolled. The likeliest one can be opened too.
                opening = self._finding(each, wanted)
                roll = partial(self._commands.roll_table, each.named.target.id)
                found.append(replace(opening, target=roll, keys=_("Roll")))
                if not has_a_table:
                    found.append(replace(opening, keys=_("See the table")))
                has_a_table = True
        return found

    def _finding(self, hit: Hit, query: Query) -> Finding:
        named = hit.named
        mission = self._campaign.find(Mission, named.mission) if named.kind != "mission" else None
        why = excerpt_of(named, query) if hit.closeness == Closeness.ELSEWHERE else local(hit.alias)
        return Finding(
            local(named.name),
            capitalised(kind_in_words(named.kind)),
            named.target if self._is_in_play or named.kind == "clock" else home_of(named),
            dotted(local(mission.title) if mission else "", why),
        )

    @cached_property
    def _is_in_play(self) -> bool:
        """Whether the screen in view is one that the GM would not want to leave."""
        fight = self._campaign.find(self._game.rules.fights.kind, self._campaign.info.fight)
        return self._commands.screen in (ScreenId.SCENE, fight and fight.screen)

    def _logged(self, query: str) -> Iterator[Finding]:
        names = PresentNames(self._campaign, self._game)
        found = search_log(self._campaign, self._game, Search(words=query), _MOST_LOG_ENTRIES)
        for entry in map(names.entry, reversed(found)):
            there = Destination(ScreenId.MISSIONS, entry.mission, search=query)
            words = LogLine(tell(entry.fact), entry).words
            yield Finding(" ".join(words.splitlines()), _("Mission log"), there)

    def _figures(self) -> Iterator[Finding]:
        campaign = self._campaign
        rules = self._game.rules
        for character in rules.roster.everyone(campaign):
            if character.player and character.in_service:
                there = Destination(ScreenId.SQUAD, character.id)
                yield Finding(local(character.player), _("Player"), there, local(character.name))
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

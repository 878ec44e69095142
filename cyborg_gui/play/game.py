"""What the shell and the command line need from a game, without Qt."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Generic, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from cyborg_gui.core.blocks import Table
from cyborg_gui.core.language import N_, _, local, ngettext
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.asking import Choice, Question, Roll
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.lineup_in_words import FIGHT_STATUSES
from cyborg_gui.engine.people import BaseCharacter, BaseFoe, Person
from cyborg_gui.engine.records import Fact, Record
from cyborg_gui.engine.telling import Stakes
from cyborg_gui.play.action import Action
from cyborg_gui.play.bestiary import Bestiary
from cyborg_gui.play.clock import move_clock
from cyborg_gui.play.fights import Fights
from cyborg_gui.play.game_checks import Checks
from cyborg_gui.play.manual_edits import ManualEdits
from cyborg_gui.play.material import Material
from cyborg_gui.play.print_job import Job, Work
from cyborg_gui.play.roster import Roster
from cyborg_gui.play.rulings import Switch
from cyborg_gui.play.words import Words
from cyborg_gui.store.campaign import Campaign

if TYPE_CHECKING:
    from cyborg_gui.engine.onlooker import Onlooker
    from cyborg_gui.engine.tactics import Fire, Tactics
    from cyborg_gui.engine.turning_points import TurningPoint
    from cyborg_gui.play.game_fields import GameFields
    from cyborg_gui.story.found_table import FoundTable


B = TypeVar("B", bound=BaseBook)
X = TypeVar("X", bound=Person)
C = TypeVar("C", bound=BaseCharacter)
F = TypeVar("F", bound=BaseFoe)
A = TypeVar("A", bound=AnyArena)


class CharacterSummary(Struct, frozen=True):
    """A character in a list, in the GM's language."""

    id: str
    name: str
    active: bool
    condition: str


class Encounter(Struct, frozen=True):
    """A fight or a chase in a list, in the GM's language."""

    id: str
    name: str
    summary: str
    screen: str
    waiting: bool
    """Prepared or paused: it can be played."""


class Glance(Struct, frozen=True):
    """A figure's main numbers, in the GM's language."""

    health: str
    vigour: float
    troubles: Sequence[tuple[str, str]]
    """Each with its tone."""
    defences: str
    attacks: Sequence[str]
    is_dead: bool


class Section(Struct, frozen=True):
    """One list of the JSON. ``group`` is what ``export --only`` calls it."""

    key: str
    kind: type[Record]
    label: str
    group: str


class SpreadsheetContent(Struct):
    records: list[Record] = []
    rows: list[tuple[str, int]] = []
    """For each record, the name of its sheet and the number of its row."""
    remarks: list[str] = []
    """What was passed over."""
    tables: list["FoundTable"] = []
    """The random tables of the sheets that hold neither foes nor weapons."""


class Spreadsheets(Protocol):
    """A game's foes and weapons in spreadsheet files."""

    def read(
        self, campaign: Campaign, game: "AnyGame", content: bytes, source: str
    ) -> SpreadsheetContent: ...

    def write(self, campaign: Campaign, group: str) -> list[Sequence[object]]:
        """The header and the rows of the foes, or else of the weapons."""


class Rules(Struct, Generic[B, X, C, F, A], frozen=True, kw_only=True):
    """How a game is played."""

    roster: Roster[C]
    bestiary: Bestiary[F]
    material: Material[B]
    fights: Fights[A, X]
    manual_edits: ManualEdits[X]
    checks: Checks[B, C]
    switches: Sequence[Switch]
    tactics: Callable[[A, "Fire"], "Tactics[A]"]
    """How figures behave in a forecast of this arena."""
    urgent: Callable[[Campaign, X], bool]
    """Whether time is running out for a figure."""
    pass_time: Callable[[Campaign, int, Collection[str]], Action | None] = move_clock
    """So many seconds, while these are not at rest. If it needs dice, it gives the action."""
    rests: bool = False
    """Whether it matters who rests."""
    most_missions: int = 0
    """That a ready-made character may have behind it."""
    setting: Callable[[Campaign], str] = lambda _campaign: "usual"
    """The part of the game's ``people.toml`` from which a person is invented."""
    setting_switch: Switch | None = None
    """The one of its switches by which a campaign picks a setting, if it can."""


class Wording(Struct, Generic[B, X, A], frozen=True, kw_only=True):
    """How a game puts its records and its questions into words."""

    condition: Callable[[B, X], str]
    """How a figure is, in a line."""
    glance: Callable[[B, X], Glance]
    supplies: Callable[[B, X], Mapping[str, str]] = lambda _book, _figure: {}
    """What a figure can spend and that line leaves out, by name: ammunition, Edge."""
    describe: Callable[[Record], str]
    fight_readings: Callable[[A], Mapping[str, str]] = lambda _arena: {}
    """What a correction may change in a fight beside its figures, by name: a chase's gap."""
    name_question: Callable[[Question], str]
    name_option: Callable[[Campaign, Choice, str], str]
    stakes: Callable[[Roll], Stakes] = lambda _roll: Stakes()
    tables: Callable[[Campaign], list[Table]]
    """Those of the Rules screen, and of the printed GM screen."""
    onlooker: Callable[[], "Onlooker[B, X, A]"]
    turning_points: Callable[[Fact], Iterable["TurningPoint"]]
    """What a story keeps of one of the game's own facts, whose secrets may be blank."""


class Paper(Struct, Generic[B, C, F], frozen=True, kw_only=True):
    """What a game adds to the documents."""

    render: Callable[["AnyGame", Campaign, Job], Work]
    characters: Callable[[B, Sequence[C]], Table]
    """Side by side. Like the next two, it has the names in its first column."""
    weapons: Callable[[B], Table]
    foes: Callable[[Sequence[F]], Table] | None = None
    """By default, each foe with its description and its notes."""
    tally: Callable[[Sequence[CharacterSummary], Sequence[Fact]], Table]


class Exchange(Struct, frozen=True, kw_only=True):
    """How a game's records come in from files and go out to them."""

    spreadsheets: Callable[[], Spreadsheets]
    more_sections: Sequence[Section] = ()
    """Any records that its JSON holds beside those of every game."""


class Game(Struct, Generic[B, X, C, F, A], frozen=True, kw_only=True):
    """Generic over its book, its figures, its character, its foe and its arena."""

    id: str
    title: str
    demo: Path
    words: Words
    rules: Rules[B, X, C, F, A]
    wording: Wording[B, X, A]
    fields: Callable[[], "GameFields[B, X, C]"]
    paper: Paper[B, C, F]
    exchange: Exchange

    @property
    def sections(self) -> list[Section]:
        rules = self.rules
        shelves = rules.material.shelves.values()
        return [
            Section("characters", rules.roster.kind, N_("Characters"), "characters"),
            Section("foes", rules.bestiary.kind, N_("Foes"), "foes"),
            *(Section(shelf.key, shelf.kind, shelf.label, "material") for shelf in shelves),
            Section("fights", rules.fights.kind, self.words.encounters, "missions"),
            Section("opponents", rules.fights.arena_kind.OPPONENT, N_("Foes in play"), "missions"),
            *self.exchange.more_sections,
        ]

    def condition(self: "AnyGame", campaign: Campaign, figure: Person) -> str:
        return self.wording.condition(self.rules.material.book_of(campaign), figure)

    def render(self: "AnyGame", campaign: Campaign, job: Job) -> Work:
        return self.paper.render(self, campaign, job)

    def characters(self: "AnyGame", campaign: Campaign) -> list[CharacterSummary]:
        return [
            CharacterSummary(c.id, local(c.name), c.in_service, self.condition(campaign, c))
            for c in self.rules.roster.everyone(campaign)
        ]

    def encounters(self, campaign: Campaign, mission_id: str) -> list[Encounter]:
        found = []
        for fight in self.rules.fights.of_mission(campaign, mission_id):
            foes = fight.foe_count
            summary = dotted(_(FIGHT_STATUSES[fight.status]), ngettext("{n} foe", "{n} foes", foes))
            waiting = fight.status in ("prepared", "paused")
            found.append(Encounter(fight.id, local(fight.name), summary, fight.screen, waiting))
        return found

    def urgencies(self: "AnyGame", campaign: Campaign) -> list[str]:
        """A line for each figure whose time is running out."""
        return [
            dotted(local(figure.name), self.condition(campaign, figure))
            for figure in self.rules.fights.in_the_story(campaign)
            if self.rules.urgent(campaign, figure)
        ]


AnyGame: TypeAlias = Game[BaseBook, Person, BaseCharacter, BaseFoe, AnyArena]
"""A game as the shell sees it. The shell hands a game only records that came from that game."""

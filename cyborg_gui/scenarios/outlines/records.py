"""What a drafted mission was made of, so that any part of it can be drawn again.

It holds the rows themselves and not their ids, so a later release may change the tables.
"""

from typing import Literal, TypeAlias, get_args

from cyborg_gui.core.text import Gender, Text
from cyborg_gui.engine.records import Record, Value
from cyborg_gui.play.person_lists import Phrase
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.records import Mission, NotebookEntry

Part: TypeAlias = Literal[
    "title",
    "goal",
    "twist",
    "clues",
    "patron",
    "enemy",
    "witness",
    "clock",
    "site",
    "haunt",
    "lair",
    "fight",
    "opening",
    "inquiry",
    "danger",
    "approach",
    "finale",
]
PARTS: tuple[Part, ...] = get_args(Part)
PEOPLE: tuple[Part, ...] = ("patron", "enemy", "witness")
PLACES: tuple[Part, ...] = ("site", "haunt", "lair")
SCENES: tuple[Part, ...] = ("opening", "inquiry", "danger", "approach", "finale")
CLUES = ("what", "who", "where")
BLANK = Phrase("", "")


class Titled(Value, frozen=True, array_like=True):
    """A clue, or a clock with its stakes."""

    name: Phrase = BLANK
    text: Phrase = BLANK


class Row(Value, frozen=True, forbid_unknown_fields=True):
    worlds: tuple[str, ...] = ()
    """The games, or the settings of a game, that it suits. With none, all."""
    but_not: tuple[str, ...] = ()
    """Those that it does not suit."""
    unless: tuple[str, ...] = ()
    """The kinds that it would contradict, in the rows that are drawn before it."""
    by: str = ""
    """The kind that one of those must have, if any."""
    kinds: tuple[str, ...] = ()

    def fits(self, *kinds: str) -> bool:
        return (not self.by or self.by in kinds) and set(kinds).isdisjoint(self.unless)


class Plot(Row, frozen=True):
    """A goal of the enemy's, with all that makes sense only beside it."""

    site: str = ""
    """The kind of place where it begins."""
    titles: tuple[Phrase, ...] = ()
    brief: Phrase = BLANK
    goal: Phrase = BLANK
    sight: Phrase = BLANK
    """Read aloud in the first scene, as ``climax`` is in the last."""
    climax: Phrase = BLANK
    stop: Phrase = BLANK
    """The test that foils it."""
    clues: tuple[Titled, ...] = ()
    twists: tuple[Phrase, ...] = ()
    clocks: tuple[Titled, ...] = ()

    def suits(self, row: Row) -> bool:
        return row.fits(self.site, *self.kinds)


class Patron(Row, frozen=True):
    name: Phrase = BLANK
    """A trade."""
    text: Phrase = BLANK
    """The offer."""


class Faction(Row, frozen=True):
    """An enemy, and those who fight for them."""

    leader: str = ""
    """The id of a foe, like each of the ``bands``, of which the last is the weakest."""
    bands: tuple[str, ...] = ()
    band: Phrase = BLANK
    """What they are called: in French, a masculine plural."""
    trade: Phrase = BLANK
    nature: Phrase = BLANK
    member: Phrase = BLANK
    """One of the band, if that is not its name less the marks of the plural."""

    def suits(self, row: Row) -> bool:
        return row.fits(*self.kinds)


class Place(Row, frozen=True):
    kind: str = ""
    name: Phrase = BLANK
    look: Phrase = BLANK
    trace: Phrase = BLANK
    """What gives a lair away."""


class Scene(Row, frozen=True):
    name: Phrase = BLANK
    aloud: Phrase = BLANK
    notes: tuple[Phrase, ...] = ()
    """What is going on, then the tests."""
    anywhere: bool = False
    """It assumes nothing of its place, which may then be one of the GM's."""


class Shape(Value, frozen=True):
    """Which scenes a mission has, and how they follow each other."""

    scenes: tuple[Part, ...] = ("opening", "inquiry", "danger", "finale")
    forks: bool = False
    """The party chooses between the inquiry and the danger, and may play both."""


class Aside(Value, frozen=True):
    """A result of one of the campaign's random tables."""

    table: Text
    text: Text


class Battle(Row, frozen=True):
    turn: Literal["wave", "early_wave", "rout", "surrender", "escape"] = "wave"
    name: Phrase = BLANK
    text: Phrase = BLANK

    @property
    def needs_leader(self) -> bool:
        return self.turn in ("surrender", "escape")


class World(Value, frozen=True):
    """The words that fit shared texts to a game or a setting."""

    law: Phrase
    cart: Phrase
    districts: str


class Role(Value, frozen=True):
    """A person or a place of the outline."""

    entry: str
    name: Text
    """As it was drawn. Texts follow the entry's own, while there is an entry."""
    known: bool = False
    """It was in the campaign before, and is never written."""
    gender: Gender = ""
    text: Text = ""
    secrets: Text = ""
    figure: str = ""
    place: Place = Place()
    district: str = ""
    trade: Phrase = BLANK
    motive: Phrase = BLANK
    """A witness's. With no trade, it is that which opens the ``text``."""
    escaped: bool = False
    """An enemy who had surrendered or was left down, so that their return needs explaining."""


class Thread(Value, frozen=True):
    """A loose end of the campaign that is neither a person nor a place."""

    kind: Literal["clue", "failure", "clock", "runaway"]
    id: str
    name: Text
    text: Text = ""
    mission: Text = ""
    """Of a clue: what it says, and the title of the mission in which it was missed."""


class Written(Value, frozen=True):
    """The records as the tables last gave them. Whatever differs from it is the GM's."""

    mission: Mission
    entries: tuple[NotebookEntry, ...]
    clock: Clock


class Outline(Record, frozen=True):
    """It has the id of its mission."""

    KIND = "outline"
    world: World
    title: Text = ""
    title_row: Phrase = BLANK
    plot: Plot = Plot()
    call: Phrase = BLANK
    patron: Patron = Patron()
    motive: Phrase = BLANK
    faction: Faction = Faction()
    roles: dict[Part, Role] = {}
    shape: Shape = Shape()
    scenes: dict[Part, Scene] = {}
    asides: dict[Part, Aside] = {}
    """By scene."""
    what: Titled = Titled()
    who: Titled = Titled()
    where: Phrase = BLANK
    twist: Phrase = BLANK
    clock: Titled = Titled()
    segments: int = 6
    battle: Battle = Battle()
    band: str = ""
    enemy_fights: bool = True
    chance: float | None = None
    """The party's, of winning the fight, when it was drawn."""
    party: tuple[str, ...] = ()
    """The ids of those whose chance that is."""
    threads: tuple[Thread, ...] = ()
    ids: dict[str, str] = {}
    """Of its scenes, its clues, its clock and its fight."""
    kept: tuple[Part, ...] = ()
    drawn: tuple[int, ...] = ()
    """The checksum of each row that it has had, so that other rows come first."""
    written: Written | None = None
    fight_checksums: tuple[int, int] = (0, 0)
    enemy_checksum: int = 0
    """Of the fight and of the enemy's figures, as they were made."""

    @property
    def parts(self) -> tuple[Part, ...]:
        return tuple(part for part in PARTS if part not in SCENES or part in self.shape.scenes)


def open_outline(campaign: Campaign, mission_id: str) -> Outline | None:
    """The mission's, if it was drafted and has not been played."""
    mission = campaign.find(Mission, mission_id)
    if mission is None or mission.has_begun:
        return None
    return campaign.find(Outline, mission_id)

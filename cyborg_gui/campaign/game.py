"""What the shell and the command line need from a game, without Qt."""

from collections.abc import Callable, Generator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.campaign.rulings import Switch
from cyborg_gui.core.asking import Choice, Question
from cyborg_gui.core.blocks import Table
from cyborg_gui.core.dice import Dice
from cyborg_gui.core.language import N_, _
from cyborg_gui.core.records import Fact, Record
from cyborg_gui.core.text import Text

Paper: TypeAlias = Literal["a4", "letter"]


class Character(Struct, frozen=True):
    id: str
    name: str
    active: bool
    condition: str


class Encounter(Struct, frozen=True):
    id: str
    name: str
    summary: str
    screen: str
    waiting: bool
    """Prepared or paused: it can be played."""


class Section(Struct, frozen=True):
    """One list of the JSON. ``group`` is what ``export --only`` calls it."""

    key: str
    kind: type[Record]
    label: str
    group: str


class Spreadsheets(Struct, frozen=True):
    recognise: Callable[[str], str | None]
    read: Callable[[Campaign, Any], list[Record]]
    """The records in a ``Sheet``."""
    write: Callable[[Campaign, str], list[Sequence[object]]]


DOCUMENTS = {
    "sheets": N_("Character sheets"),
    "pack": N_("Table pack"),
    "fight": N_("The fight as it stands"),
    "foe_cards": N_("Foe cards"),
    "screen": N_("GM screen"),
    "rules_aid": N_("Rules aid"),
    "blank": N_("Blank sheet"),
    "report": N_("Mission report"),
    "chronicle": N_("Campaign chronicle"),
}


class Job(Struct, frozen=True):
    document: str
    paper: Paper = "a4"
    characters: tuple[str, ...] = ()
    mission: str = ""
    for_players: bool = False


class Printed(Struct, frozen=True):
    content: bytes
    missing: str = ""
    """The characters that no font has; each was printed as a question mark."""
    sheets: tuple[str, ...] = ()

    @property
    def warning(self) -> str:
        listed = " ".join(self.missing[:40])
        return listed and _("No font has these characters, printed as “?”: {list}", list=listed)


Work: TypeAlias = Generator[float, None, Printed]
"""Yields the share that is done, often, so that it can be watched and stopped."""


def finished(work: Work) -> Printed:
    while True:
        try:
            next(work)
        except StopIteration as stop:
            printed: Printed = stop.value
            return printed


class Game(Struct, frozen=True):
    id: str
    title: str
    topics: Mapping[str, str]
    """This game's kinds of log entry, each with its untranslated label."""
    stock: Callable[[Campaign], None]
    """Fill a new campaign with what ships with the game."""
    demo: Path
    characters: Callable[[Campaign], list[Character]]
    encounters: Callable[[Campaign, str], list[Encounter]]
    prepare_encounter: Callable[[Campaign, str, str, str], str]
    """In a mission, for a screen such as ``fight``, maybe in a scene. Returns its id."""
    play_encounter: Callable[[Campaign, str], None]
    pass_time: Callable[[Campaign, int], None]
    urgencies: Callable[[Campaign], list[str]]
    """Those for whom time is running out, each in a line."""
    tables: Callable[[Campaign], list[Table]]
    switches: Sequence[Switch]
    name_option: Callable[[Campaign, Choice, str], str]
    name_question: Callable[[Question], str]
    pregenerate: Callable[[Campaign, Dice, int, Sequence[str], int], Sequence[Record]]
    """So many characters, with these names and so many missions behind them."""
    most_missions: int
    render: Callable[[Campaign, Job], Work]
    overview: Callable[[Campaign, str], Table]
    tally: Callable[[Sequence[Character], Sequence[Fact]], Table]
    sheet_lines: Callable[[Campaign, str], dict[str, tuple[str, str]]]
    """What a printed sheet shows: a label and a value, by key."""
    sections: Sequence[Section]
    built_in: Callable[[type[Record]], Sequence[Record]]
    """The book's own entries of a kind, which no campaign stores."""
    check: Callable[[Record], None]
    """Raises ``Invalid`` for a record from outside."""
    describe: Callable[[Record], str]
    spreadsheets: Callable[[], Spreadsheets]


def blank_campaign(game: Game, name: Text) -> Campaign:
    campaign = Campaign.in_memory(game.id, name)
    game.stock(campaign)
    campaign.history.forget()
    return campaign


def create_campaign(game: Game, name: Text, path: Path) -> None:
    """It is built in memory and written at once, so no half-made campaign is ever on disk."""
    campaign = blank_campaign(game, name)
    try:
        campaign.save_as(path)
    finally:
        campaign.close()

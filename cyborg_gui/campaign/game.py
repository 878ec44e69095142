"""What the shell and the command line need from a game, without Qt."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.campaign.rulings import Switch
from cyborg_gui.core.asking import Choice, Question
from cyborg_gui.core.dice import Dice
from cyborg_gui.core.language import _
from cyborg_gui.core.records import Record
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


class Table(Struct, frozen=True):
    """A table of the GM's screen, in words. With no heads, each row is a paragraph."""

    title: str
    heads: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    note: str = ""


class Printed(Struct, frozen=True):
    pdf: bytes
    missing: str
    """The characters that no font has; each was printed as a question mark."""

    @property
    def warning(self) -> str:
        listed = " ".join(self.missing[:40])
        return listed and _("No font has these characters, printed as “?”: {list}", list=listed)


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
    print_sheets: Callable[[Campaign, Sequence[str], Paper], Printed]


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

"""What the shell and the command line need from a game, without Qt."""

from collections.abc import Callable, Collection, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from cyborg_gui.core.blocks import Table
from cyborg_gui.core.language import N_, _, local, ngettext
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.asking import Choice, Question
from cyborg_gui.engine.lineup_in_words import FIGHT_STATUSES
from cyborg_gui.engine.records import Fact, Record
from cyborg_gui.play.bestiary import Bestiary
from cyborg_gui.play.clock import move_clock
from cyborg_gui.play.fights import Fights
from cyborg_gui.play.manual_edits import ManualEdits, Readings
from cyborg_gui.play.material import Material
from cyborg_gui.play.print_job import Job, Work
from cyborg_gui.play.referee import Action
from cyborg_gui.play.roster import Roster
from cyborg_gui.play.rulings import Switch
from cyborg_gui.play.words import Words
from cyborg_gui.store.campaign import Campaign

if TYPE_CHECKING:
    from cyborg_gui.engine.onlooker import Onlooker
    from cyborg_gui.engine.tactics import Fire, Tactics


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


class Game(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    words: Words
    emblem: str
    """The icon of a character with no portrait."""
    topics: Mapping[str, str]
    """This game's kinds of log entry, each with its untranslated label."""
    demo: Path
    roster: Roster[Any]
    bestiary: Bestiary[Any]
    material: Material
    fights: Fights[Any]
    tactics: Callable[[Any, "Fire"], "Tactics[Any]"]
    """How figures behave in a forecast of this field."""
    onlooker: Callable[[], "Onlooker[Any]"]
    manual_edits: ManualEdits
    more_sections: Sequence[Section] = ()
    """Any other records that its JSON holds."""
    condition: Callable[[Campaign, Any], str]
    """How a figure is, in a line."""
    pass_time: Callable[[Campaign, int, Collection[str]], Action | None] = move_clock
    """So many seconds, while these are not at rest. If it needs dice, it gives the action."""
    rests: bool = False
    """Whether it matters who rests."""
    urgent: Callable[[Campaign, Any], bool]
    """Whether time is running out for a figure."""
    tables: Callable[[Campaign], list[Table]]
    switches: Sequence[Switch]
    name_option: Callable[[Campaign, Choice, str], str]
    name_question: Callable[[Question], str]
    most_missions: int
    """That a ready-made character may have behind it."""
    render: Callable[[Campaign, Job], Work]
    overview: Callable[[Campaign, str], Table]
    tally: Callable[[Sequence[Character], Sequence[Fact]], Table]
    sheet_lines: Callable[[Campaign, str], Readings]
    """What a printed sheet shows."""
    check: Callable[[Record], None]
    """Raises ``Invalid`` for a record from outside."""
    describe: Callable[[Record], str]
    spreadsheets: Callable[[], Spreadsheets]

    @property
    def sections(self) -> list[Section]:
        shelves = self.material.shelves.values()
        return [
            Section("characters", self.roster.kind, N_("Characters"), "characters"),
            Section("foes", self.bestiary.kind, N_("Foes"), "foes"),
            *(Section(shelf.key, shelf.kind, shelf.label, "material") for shelf in shelves),
            Section("fights", self.fights.kind, self.words.encounters, "missions"),
            Section("opponents", self.fights.arena_kind.OPPONENT, N_("Foes in play"), "missions"),
            *self.more_sections,
        ]

    def characters(self, campaign: Campaign) -> list[Character]:
        return [
            Character(c.id, local(c.name), c.in_service, self.condition(campaign, c))
            for c in self.roster.everyone(campaign)
        ]

    def encounters(self, campaign: Campaign, mission_id: str) -> list[Encounter]:
        found = []
        for fight in self.fights.of_mission(campaign, mission_id):
            foes = sum(not place.player for place in fight.places)
            summary = dotted(_(FIGHT_STATUSES[fight.status]), ngettext("{n} foe", "{n} foes", foes))
            waiting = fight.status in ("prepared", "paused")
            found.append(Encounter(fight.id, local(fight.name), summary, fight.screen, waiting))
        return found

    def urgencies(self, campaign: Campaign) -> list[str]:
        return [
            dotted(local(figure.name), self.condition(campaign, figure))
            for figure in self.fights.in_the_story(campaign)
            if self.urgent(campaign, figure)
        ]


def deferred(package: str, module: str, name: str) -> Callable[..., Any]:
    """A function whose module is imported at its first call, which keeps the start short."""
    return lambda *arguments: getattr(import_module(f"{package}.{module}"), name)(*arguments)

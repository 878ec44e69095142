"""Records on their way in or out, whatever the file."""

from collections.abc import Iterable
from datetime import date, datetime

import msgspec
from msgspec import Struct

from cyborg_gui.core.language import N_, _
from cyborg_gui.core.markdown.pictures import pictures_named
from cyborg_gui.core.text import Text
from cyborg_gui.engine.book import CatalogueEntry
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.engine.people import BaseCharacter, Person
from cyborg_gui.engine.records import Fact, Record, Value, edited
from cyborg_gui.exchange.pieces import Notes
from cyborg_gui.play.game import AnyGame, Section
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry
from cyborg_gui.store.records import Info
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.notebook import entries_with
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import Mission, NotebookEntry

MISSIONS = Section("missions", Mission, N_("Missions"), "missions")
NOTEBOOK = Section("notebook", NotebookEntry, N_("Notebook"), "notebook")
CLOCKS = Section("clocks", Clock, N_("Clocks"), "missions")
TABLES = Section("tables", RandomTable, N_("Random tables"), "tables")


class Passage(Value, frozen=True):
    """A log entry, without its place in any one file. One action's entries share a ``step``."""

    step: int
    at: datetime
    evening: date
    fact: Fact
    mission: str = ""
    scene: str = ""
    turn: int = 0
    secret: bool = False


class Place(Struct, frozen=True):
    """Where a record stood: in a row of a sheet, or at a path of a JSON file."""

    source: str
    row: int = 0
    path: str = ""

    def __str__(self) -> str:
        where = _("row {n}", n=self.row) if self.row else self.path
        source = _("“{name}”", name=self.source)
        return f"{source} ({where})" if where else source


class Bundle(Struct):
    """What one file holds. A record with no id is new, unless its name is there already."""

    records: list[Record] = []
    pictures: dict[str, bytes] = {}
    log: list[Passage] = []
    info: Info | None = None
    without_secrets: bool = False
    source: str = ""
    """The name of the file that it was read from."""
    is_pasted: bool = False
    remarks: list[str] = []
    """What was passed over in reading it, for the GM."""
    rows: list[tuple[str, int]] = []
    """For each record of a spreadsheet, its sheet and its row."""
    paths: list[str] = []
    """For each record of a JSON file, where it stood, such as ``foes[2]``."""
    notes: Notes | None = None
    """The GM's own writing. A plan makes records of it, as the campaign decides which."""

    def place_of(self, index: int) -> Place:
        if index < len(self.rows):
            return Place(*self.rows[index])
        return Place(self.source, path=self.paths[index] if index < len(self.paths) else "")


def name_of(record: Record) -> Text:
    match record:
        case Mission():
            return record.title
        case Person() | CatalogueEntry() | BaseFight() | Info() | NotebookEntry():
            return record.name
        case Clock() | RandomTable():
            return record.name
    return ""


def sections_of(game: AnyGame) -> tuple[Section, ...]:
    return (*game.sections, MISSIONS, NOTEBOOK, CLOCKS, TABLES)


def section_of(game: AnyGame, record: Record) -> Section:
    return next(section for section in sections_of(game) if section.kind is type(record))


def pictures_in(record: Record) -> list[str]:
    """The ids of the pictures that must travel with it."""
    named = pictures_named(msgspec.json.encode(record).decode())
    match record:
        case Mission():
            named += [part.picture for part in record.parts]
        case NotebookEntry():
            named.append(record.picture)
        case BaseCharacter():
            named.append(record.portrait)
    return [id_ for id_ in named if id_]


def passages(entries: Iterable[Entry]) -> list[Passage]:
    """Their steps are numbered afresh, from 0."""
    steps: dict[int, int] = {}
    return [
        Passage(
            steps.setdefault(entry.step, len(steps)),
            entry.at,
            entry.evening,
            entry.fact,
            entry.mission,
            entry.scene,
            entry.turn,
            entry.secret,
        )
        for entry in entries
    ]


def with_pictures(campaign: Campaign, records: list[Record]) -> Bundle:
    ids = (id_ for record in records for id_ in pictures_in(record))
    return Bundle(records, {id_: content for id_ in ids if (content := campaign.pictures.get(id_))})


def gather(campaign: Campaign, game: AnyGame, only: str | None = None) -> Bundle:
    """The whole campaign, or one group of its sections."""
    wanted = [section for section in sections_of(game) if only in (None, section.group)]
    records = [record for section in wanted for record in campaign.all(section.kind)]
    if only == "missions":
        used = (id_ for mission in campaign.all(Mission) for id_ in mission.entries)
        records += entries_with(campaign, used)
    elif only == "notebook":
        opponent = game.rules.fights.arena_kind.OPPONENT
        figures = (campaign.find(opponent, entry.figure) for entry in campaign.all(NotebookEntry))
        records += filter(None, figures)
    bundle = with_pictures(campaign, records)
    if only in (None, "missions"):
        bundle.log = passages(campaign.log.every_entry())
    bundle.info = None if only else campaign.info
    return bundle


def carried_by_sheets(campaign: Campaign, characters: Iterable[BaseCharacter]) -> Bundle:
    """What a PDF attaches. Sheets are handed round, so no edition has a character's secrets."""
    bundle = with_pictures(campaign, [edited(each, secrets="") for each in characters])
    bundle.without_secrets = True
    return bundle

"""Everything of a campaign that has a name, with what the GM wrote about it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.core.language import N_, _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.text import Text
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.engine.people import BaseCharacter
from cyborg_gui.engine.records import Record
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.shipped_tables import is_shipped
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.notebook import KIND_NAMES
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import EntryKind, Mission, NotebookEntry, PartKind

NamedKind: TypeAlias = (
    EntryKind | PartKind | Literal["character", "mission", "fight", "chase", "clock", "table"]
)

_KIND_WORDS: dict[str, str] = {
    **{str(kind): word for kind, word in KIND_NAMES.items()},
    "scene": N_("scene"),
    "clue": N_("clue"),
    "handout": N_("handout"),
    "character": N_("character"),
    "mission": N_("mission"),
    "fight": N_("fight"),
    "chase": N_("chase"),
    "clock": N_("clock"),
    "table": N_("random table"),
}


class Named(Struct, frozen=True, gc=False):
    """An entry, a character, a mission, a part of one or a fight. It holds the GM's secrets."""

    target: Target
    kind: NamedKind
    name: Text
    aliases: tuple[Text, ...] = ()
    texts: tuple[Text, ...] = ()
    mission: str = ""
    """The one that it belongs to, in which its texts are read."""
    picture: str = ""
    former_names: tuple[Text, ...] = ()
    """They still link, but are never shown."""
    file_names: tuple[str, ...] = ()
    """They link only in brackets."""


def kind_in_words(kind: NamedKind) -> str:
    return _(_KIND_WORDS[kind])


def named_records(game: AnyGame) -> tuple[type[Record], ...]:
    """The kinds of record that hold names."""
    return (
        NotebookEntry,
        game.rules.roster.kind,
        Mission,
        game.rules.fights.kind,
        Clock,
        RandomTable,
    )


def named_in(record: Record) -> list[Named]:
    """The record itself and, of a mission, its parts."""
    if isinstance(record, NotebookEntry):
        return [_entry(record)]
    if isinstance(record, Mission):
        return _mission(record)
    if isinstance(record, BaseCharacter):
        return [_character(record)]
    if isinstance(record, BaseFight):
        return [_fight(record)]
    if isinstance(record, Clock):
        return [_clock(record)]
    if isinstance(record, RandomTable):
        return [_table(record)]
    return []


def _entry(entry: NotebookEntry) -> Named:
    aliases = tuple([alias.name for alias in entry.aliases])
    texts = (entry.text, entry.secrets, *[revelation.text for revelation in entry.revealed])
    return Named(
        Target("entry", entry.id),
        entry.kind,
        entry.name,
        aliases,
        texts,
        picture=entry.picture,
        file_names=entry.file_names,
    )


def _character(character: BaseCharacter) -> Named:
    return Named(
        Target("character", character.id),
        "character",
        character.name,
        texts=(character.notes, character.secrets),
        picture=character.portrait,
        former_names=character.former_names,
    )


def _mission(mission: Mission) -> list[Named]:
    itself = Named(
        Target("mission", mission.id),
        "mission",
        mission.title,
        texts=(mission.briefing, mission.secrets, mission.outcome),
        former_names=mission.former_names,
        mission=mission.id,
    )
    parts = (
        Named(
            Target(part.kind, part.id, mission.id),
            part.kind,
            part.title,
            texts=(part.text, part.secrets),
            mission=mission.id,
            picture=part.picture,
            former_names=part.former_names,
        )
        for part in mission.parts
    )
    return [itself, *parts]


def _fight(fight: BaseFight) -> Named:
    kind: NamedKind = "chase" if fight.screen == "chase" else "fight"
    return Named(
        Target("fight", fight.id),
        kind,
        fight.name,
        mission=fight.mission,
        former_names=fight.former_names,
    )


def _clock(clock: Clock) -> Named:
    return Named(
        Target("clock", clock.id),
        "clock",
        clock.name,
        texts=(clock.stakes,),
        mission=clock.mission,
        former_names=clock.former_names,
    )


def _table(table: RandomTable) -> Named:
    """The rows that ship are not the GM's writing, and would crowd every search."""
    rows = () if is_shipped(table.id) else (row.text for row in table.rows)
    return Named(
        Target("table", table.id),
        "table",
        table.name,
        texts=(table.notes, *rows),
        former_names=table.former_names,
    )

"""In an import, events follow the foes, people and tables that take another id."""

from collections.abc import Iterable
from typing import TypeAlias, TypeVar

from cyborg_gui.engine.people import BaseFoe, BaseOpponent
from cyborg_gui.engine.records import Record, edited
from cyborg_gui.story.event_references import Reference, with_events_following
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import NotebookEntry

Moves: TypeAlias = dict[Reference, str]
R = TypeVar("R", bound=Record)


def moves_of(records: Iterable[tuple[Record, str]]) -> Moves:
    """From each record as its file has it, with the id that it takes here."""
    moves: Moves = {}
    for record, id_ in records:
        if isinstance(record, RandomTable):
            moves["table", record.id] = id_
        elif isinstance(record, NotebookEntry):
            moves["entry", record.id] = id_
        elif isinstance(record, BaseFoe):
            moves["foe", record.id] = id_
    return moves


def moves_to_copies(copies: Iterable[tuple[Record, Record]]) -> Moves:
    """For “keep both”. The copy of a person has no figures and could not arrive, so yours does."""
    followed = (each for each in copies if not isinstance(each[0], NotebookEntry))
    return moves_of((record, copy.id) for record, copy in followed)


def following(record: R, moves: Moves) -> R:
    """A foe in play follows its source, by which an event knows the members of a group."""
    if isinstance(record, BaseOpponent) and ("foe", record.source) in moves:
        return edited(record, source=moves["foe", record.source])
    return with_events_following(record, moves)

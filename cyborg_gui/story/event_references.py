"""What events refer to, and making them follow a record that takes another id."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from cyborg_gui.engine.events import Event, PersonArrives
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.engine.records import Record, parts_of
from cyborg_gui.story.records import Mission

Reference: TypeAlias = tuple[str, str]
"""One of ``KINDS``, and an id."""

KINDS = ("foe", "figure", "entry", "clock", "table", "scene", "clue", "handout")
"""Anywhere in an event, a field with such a name holds the id of such a thing."""

R = TypeVar("R", bound=Record)
S = TypeVar("S", bound=Struct)


def events_of(record: Record) -> tuple[Event, ...]:
    return record.events if isinstance(record, Mission | BaseFight) else ()


def references_in(value: object) -> Iterator[Reference]:
    """Those of an event, or of a part of one."""
    if isinstance(value, tuple):
        for part in value:
            yield from references_in(part)
    elif isinstance(value, Struct):
        for name, part in asdict(value).items():
            if name in KINDS and part:
                yield name, part
            else:
                yield from references_in(part)


def ids_in_events(records: Iterable[Record], kind: str) -> list[str]:
    """Of one of the ``KINDS``, each once."""
    found = (each for record in records for each in references_in(events_of(record)))
    return list(dict.fromkeys(id_ for its_kind, id_ in found if its_kind == kind))


def with_events_following(record: R, new_ids: Mapping[Reference, str]) -> R:
    events = events_of(record)
    if not (events and new_ids):
        return record
    return replace(record, events=tuple(_following(event, new_ids) for event in events))


def _following(value: S, new_ids: Mapping[Reference, str]) -> S:
    changes: dict[str, object] = {}
    for name, part in asdict(value).items():
        if name in KINDS:
            changes[name] = new_ids.get((name, part), part)
        elif isinstance(part, Struct):
            changes[name] = _following(part, new_ids)
        elif name == "then":
            changes[name] = tuple(_following(each, new_ids) for each in part)
    return replace(value, **changes)


def brings(record: Record, entry_id: str) -> bool:
    """Whether one of its events has this person arrive."""
    return any(each.entry == entry_id for each in parts_of(events_of(record), PersonArrives))


def without_arrivals_of(record: R, entry_id: str) -> R:
    """An event that did nothing else goes too."""
    if not brings(record, entry_id):
        return record
    events = []
    for event in events_of(record):
        then = tuple(each for each in event.then if ("entry", entry_id) not in references_in(each))
        if then or not event.then:
            events.append(replace(event, then=then))
    return replace(record, events=tuple(events))

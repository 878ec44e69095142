"""Keeping “two of the three have fallen” meaningful when there are no longer three."""

import math
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from cyborg_gui.engine.event_rules import is_in, members, side_of
from cyborg_gui.engine.events import Event, Fallen, FoesArrive, Group, PersonArrives
from cyborg_gui.engine.fight import AnyArena


def thresholds_of(arena: AnyArena) -> dict[str, int]:
    events = arena.fight.events
    return {_key(each): each.when.count for each in events if isinstance(each.when, Fallen)}


def with_thresholds(events: Iterable[Event], counts: Mapping[str, int]) -> tuple[Event, ...]:
    return tuple(
        replace(event, when=replace(event.when, count=counts[_key(event)]))
        if isinstance(event.when, Fallen) and _key(event) in counts
        else event
        for event in events
    )


def _key(event: Event) -> str:
    return f"fallen {event.id}"


def rescaled(before: AnyArena, after: AnyArena) -> tuple[Event, ...]:
    """The events of ``after``, each count of the fallen with the share that it had before."""
    return tuple(
        replace(event, when=_rescaled(event.when, before, after))
        if isinstance(event.when, Fallen) and not event.fired
        else event
        for event in after.fight.events
    )


def _rescaled(when: Fallen, before: AnyArena, after: AnyArena) -> Fallen:
    """“All” stays all, “some” stays some, and what could never be reached stays out of reach."""
    was = len(members(before, when.group))
    now = len(members(after, when.group))
    if when.count > was:  # It counts on the waves.
        was += _brought(before, _earlier(before, when), when.group)
        now += _brought(after, _earlier(after, when), when.group)
    if was == now or not was:
        return when
    if when.count >= was:
        return replace(when, count=max(1, math.ceil(when.count * now / was)))
    nearest = math.floor(when.count * now / was + 0.5)
    return replace(when, count=max(1, min(nearest, now - 1)))


def _earlier(arena: AnyArena, when: Fallen) -> list[Event]:
    """Those that do not wait for as many to fall."""
    return [
        event
        for event in arena.fight.events
        if not (event.fired or (isinstance(event.when, Fallen) and event.when.count >= when.count))
    ]


def _brought(arena: AnyArena, events: Iterable[Event], group: Group) -> int:
    """How many these events add to the group."""
    total = 0
    for then in (then for event in events for then in event.then):
        if isinstance(then, FoesArrive) and then.foe in arena.reserves:
            if is_in(arena, group, "", then.foe, side_of(arena, then.side)):
                total += then.count
        elif isinstance(then, PersonArrives) and (person := arena.reserves.get(then.entry)):
            total += is_in(arena, group, person.id, "", side_of(arena, then.side))
    return total

"""What an event is to an arena: whether it is due there, and what it does there.

A forecast asks at every step, so nothing here reads a campaign. What lies outside the fight, such
as a clock or a clue, is in ``play/event_states.py``.
"""

from collections.abc import Sequence
from itertools import count, islice

from msgspec.structs import replace

from cyborg_gui.engine import lineup
from cyborg_gui.engine.events import (
    Event,
    Fallen,
    FoesArrive,
    FoesLeave,
    FoesRevealed,
    Group,
    HealthBelow,
    ModifierChanges,
    PersonArrives,
    RoundBegins,
    Then,
    When,
)
from cyborg_gui.engine.fight import FOES, PARTY, AnyArena
from cyborg_gui.engine.people import BaseOpponent
from cyborg_gui.engine.records import edited

FIGHT_WHENS = (RoundBegins, Fallen, HealthBelow)
ARRIVALS = (FoesArrive, PersonArrives)
FIGHT_THENS = (*ARRIVALS, FoesLeave, FoesRevealed, ModifierChanges)


def side_of(arena: AnyArena, side: str) -> str:
    """``PARTY`` is the players' side in any game. One that the fight lacks is their foes'."""
    sides = arena.fight.sides
    if side == PARTY:
        return sides[0].id
    return side if any(each.id == side for each in sides) else FOES


def is_in(arena: AnyArena, group: Group, id_: str, source: str, side: str) -> bool:
    """Whether the group takes in this figure. ``source`` is the foe that it is a mere copy of."""
    if group.figure:
        return id_ == group.figure
    ours = arena.fight.sides[0].id
    if group.side and side != (ours if group.side == PARTY else group.side):
        return False
    if group.foe:
        return source == group.foe
    return bool(group.side) or side != ours


def members(arena: AnyArena, group: Group) -> list[str]:
    """Standing or not. A person is not among the copies of the foe that they were made from."""
    if group.figure:
        return [group.figure] if group.figure in arena.places else []
    return [
        id_
        for id_, place in arena.places.items()
        if is_in(arena, group, id_, arena.copied_from(id_) if group.foe else "", place.side)
    ]


def fallen(arena: AnyArena, group: Group) -> int:
    """How many fell in this fight, even if they have been cleared away. To flee is not to fall."""
    places = arena.places
    total = 0
    for id_ in members(arena, group):
        if not (arena.can_act(id_) or places[id_].began_down):
            total += 1
    for gone in arena.fight.cleared:
        if gone.id not in places and is_in(arena, group, gone.id, gone.source, gone.side):
            total += 1
    return total


def is_due(arena: AnyArena, when: When) -> bool:
    """False for whatever is not about the fight."""
    if isinstance(when, RoundBegins):
        return arena.fight.round >= when.round
    if isinstance(when, Fallen):
        return fallen(arena, when.group) >= when.count
    if isinstance(when, HealthBelow):
        return any(
            not arena.places[id_].began_down
            and (arena.health_points(id_) < when.health or not arena.can_act(id_))
            for id_ in members(arena, when.group)
        )
    return False


def concerned(arena: AnyArena, then: FoesLeave | FoesRevealed) -> list[str]:
    """Those who would leave, or be revealed. An event never moves a player's character."""
    foes = [id_ for id_ in members(arena, then.group) if not arena.places[id_].player]
    if isinstance(then, FoesLeave):
        return [id_ for id_ in arena.able(foes) if not _is_yet_to_appear(arena, id_)]
    figures = (arena.figures[id_] for id_ in foes if not arena.places[id_].exit)
    return [f.id for f in figures if isinstance(f, BaseOpponent) and f.visibility != "revealed"]


def _is_yet_to_appear(arena: AnyArena, id_: str) -> bool:
    """It is hidden, and an event is still to bring it out."""
    foe = arena.figures[id_]
    if not (isinstance(foe, BaseOpponent) and foe.visibility == "hidden"):
        return False
    to_come = (then for event in arena.fight.events if not event.fired for then in event.then)
    return any(isinstance(t, FoesRevealed) and id_ in members(arena, t.group) for t in to_come)


def would_act(arena: AnyArena, then: Then) -> bool:
    """Whether ``apply`` would change anything now."""
    match then:
        case FoesArrive():
            return then.count > 0 and then.foe in arena.reserves
        case PersonArrives():
            person = arena.reserves.get(then.entry)
            if person is None:
                return False
            return person.id not in arena.places or bool(arena.places[person.id].exit)
        case FoesLeave() | FoesRevealed():
            return bool(concerned(arena, then))
        case ModifierChanges():
            is_known = then.modifier in arena.lasting_modifiers()
            return is_known and arena.has_modifier(then.modifier) == then.lifted
    return False


def apply(arena: AnyArena, then: Then, key: str = "") -> None:
    """Nothing, for what is not about the fight. The ids of new copies derive from ``key``."""
    if not would_act(arena, then):
        return
    match then:
        case FoesArrive():
            ids = _new_ids(arena, key, then.count)
            foe = arena.reserves[then.foe]
            lineup.add_foes(arena, foe, ids, side_of(arena, then.side), then.visibility)
            _mark_as_late(arena, ids)
        case PersonArrives():
            _bring(arena, then)
        case FoesLeave():
            lineup.leave(arena, concerned(arena, then), then.how)
        case FoesRevealed():
            lineup.show(arena, concerned(arena, then), "revealed")
        case ModifierChanges():
            arena.set_modifier(then.modifier, not then.lifted)


def fire(arena: AnyArena, event: Event) -> None:
    """All that one of the fight's own events does to it. It will not fire again."""
    for rank, then in enumerate(event.then):
        apply(arena, then, f"{event.id}.{rank}")
    fired = (replace(e, fired=True) if e.id == event.id else e for e in arena.fight.events)
    arena.set(events=tuple(fired))


def _bring(arena: AnyArena, then: PersonArrives) -> None:
    """One who fled from this very fight comes back to it."""
    person = arena.reserves[then.entry]
    assert isinstance(person, BaseOpponent)
    if person.id in arena.places:
        lineup.leave(arena, [person.id], None)
        return
    lineup.join_as_is(arena, edited(person, unique=True), side_of(arena, then.side))
    _mark_as_late(arena, [person.id])


def _mark_as_late(arena: AnyArena, ids: Sequence[str]) -> None:
    for id_ in ids:
        arena.mark(id_, by_event=True)


def _new_ids(arena: AnyArena, key: str, wanted: int) -> list[str]:
    """The same at each replay, so that the actions which follow still find their figures."""
    from hashlib import blake2s  # It loads OpenSSL, which the start does without.

    stem = blake2s(f"{arena.fight.id}.{key}".encode(), digest_size=9).hexdigest()
    ids = (f"{stem}{number:03}" for number in count())
    return list(islice((id_ for id_ in ids if id_ not in arena.figures), wanted))

"""Which of a fight's events a forecast plays, and which of them keep the fight from being won."""

from cyborg_gui.engine import event_rules
from cyborg_gui.engine.events import (
    Event,
    FoesArrive,
    ModifierChanges,
    PersonArrives,
    RoundBegins,
    Then,
)
from cyborg_gui.engine.fight import AnyArena, BaseFight


def played(fight: BaseFight) -> tuple[Event, ...]:
    """Those yet to fire, of which the fight alone tells when they are due and what they do."""
    return tuple(
        event
        for event in fight.events
        if not event.fired
        and isinstance(event.when, event_rules.FIGHT_WHENS)
        and any(isinstance(then, event_rules.FIGHT_THENS) for then in event.then)
    )


def left_out(fight: BaseFight) -> list[Event]:
    """Those yet to fire, which wait for something that no forecast knows."""
    waiting = (event for event in fight.events if not event.fired)
    return [event for event in waiting if not isinstance(event.when, event_rules.FIGHT_WHENS)]


def brings_foes(arena: AnyArena, then: Then) -> bool:
    return (
        isinstance(then, FoesArrive | PersonArrives)
        and event_rules.side_of(arena, then.side) != arena.fight.sides[0].id
        and event_rules.would_act(arena, then)
    )


def foes_are_coming(arena: AnyArena, last_round: int) -> bool:
    """Whether more will come with no further blow: at a round, or for what has already happened."""
    for event in arena.fight.events:
        if not event.fired and any(brings_foes(arena, then) for then in event.then):
            is_timed = isinstance(event.when, RoundBegins) and event.when.round <= last_round
            if is_timed or event_rules.is_due(arena, event.when):
                return True
    return False


def last_wave(arena: AnyArena) -> int:
    """The last round still to come at which foes arrive. 0 if there is none."""
    rounds = (
        event.when.round
        for event in played(arena.fight)
        if isinstance(event.when, RoundBegins)
        and event.when.round > max(1, arena.fight.round)
        and any(brings_foes(arena, then) for then in event.then)
    )
    return max(rounds, default=0)


def fire_those_due(arena: AnyArena) -> bool:
    """Whether any was due. One may bring another due, so it goes on until none is."""
    for event in arena.fight.events:
        if not event.fired and event_rules.is_due(arena, event.when):
            event_rules.fire(arena, event)
            fire_those_due(arena)
            return True
    return False


def add_all_to_come(arena: AnyArena) -> None:
    """Bring in everyone whom its events may bring, and lift every modifier that they may lift."""
    for event in arena.fight.events:
        for rank, then in enumerate(event.then):
            is_lifting = isinstance(then, ModifierChanges) and then.lifted
            if is_lifting or isinstance(then, event_rules.ARRIVALS):
                event_rules.apply(arena, then, f"{event.id}.{rank}")

"""What time does to a body: the survival clocks, then rest and healing."""

from collections.abc import Collection, Sequence
from typing import Literal

from msgspec.structs import replace

from cyborg_gui.engine.asking import Rule, detailed
from cyborg_gui.engine.game_time import DAY, HOUR, MINUTE
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.games.simulacres.rules import body, trials
from cyborg_gui.games.simulacres.rules.beings import B, Being, with_health, with_wound
from cyborg_gui.games.simulacres.rules.body import State
from cyborg_gui.games.simulacres.rules.book import LIMBS, ZONES, Book, Zone
from cyborg_gui.games.simulacres.rules.trials import Risk, Trial

WEEK = 7
STILL_AT_REST = HOUR
"""A day with no more activity than this is a day of rest."""


class Event(Value, frozen=True):
    """What a survival check or a day of healing did to one zone."""

    zone: Zone
    what: Literal["survived", "lost", "better", "same", "worse"]
    check: Trial | None = None
    taken: int | None = None
    """How far the zone is under its maximum after a day of healing."""


class Lived(Value, frozen=True):
    """An event, and to whom it happened."""

    who: Who
    event: Event


class Endured(Fact, frozen=True, tag="simulacres.recovery"):
    TOPIC = "care"
    who: Who
    events: tuple[Event, ...]
    ps: int = 0
    """Regained, like ``ep``."""
    ep: int = 0
    states: tuple[State, ...] = ()
    """Those that are new."""
    ended: tuple[State, ...] = ()
    is_a_summary: bool = False
    """Its events are told one by one elsewhere, among everyone's."""


def endured(book: Book, before: Being, after: Being, events: Sequence[Event]) -> Endured:
    """The account of what time has done to it."""
    was = body.states(book, before)
    now = body.states(book, after)
    new, ended = (
        tuple(s for s in these if s not in those) for these, those in ((now, was), (was, now))
    )
    gains = body.ps(after) - body.ps(before), body.ep(after) - body.ep(before)
    return Endured(after.who, tuple(events), *gains, new, () if after.health.dead else ended)


def run_clocks(
    book: Book, being: B, seconds: int, zones: Collection[Zone] = ZONES
) -> Rule[tuple[B, list[Event]]]:
    """No further than the first clock to run out."""
    events = []
    for zone, left in body.clocks(book, being).items():
        if zone not in zones or being.health.dead:
            continue
        if left > seconds:
            being = with_wound(being, zone, clock=left - seconds)
            continue
        risk = Risk("limb" if zone in LIMBS else "death")
        value = trials.check_value(book, being, "desire")
        check = yield from detailed(
            trials.check(book, being.who, value, "survival", risk), about=zone
        )
        events.append(Event(zone, "survived" if check.result.success else "lost", check))
        wound_up = with_wound(being, zone, clock=body.full_clock(being, zone))
        being = wound_up if check.result.success else body.lose_zone(being, zone)
    return being, events


def _end_of_day(being: B) -> B:
    """For its breath and its balance."""
    health = being.health
    being = with_health(being, day=0, busy=0, ps_spent=0, rested=0)
    if health.busy <= STILL_AT_REST:
        days = health.rest_days + 1
        being = body.spend(being, balance=-health.ep_due - (days == WEEK))
        being = with_health(being, ep_due=0, rest_days=days % WEEK if being.health.ep_spent else 0)
    return being


def _heal(book: Book, being: B) -> Rule[tuple[B, list[Event]]]:
    """Each zone whose own day is over."""
    morning = trials.check_value(book, being, "resistance")
    events = []
    for zone in [zone for zone in _hurt_zones(book, being) if being.wound(zone).day >= DAY]:
        at_rest = being.wound(zone).busy <= STILL_AT_REST
        being = with_wound(being, zone, day=0, busy=0)
        dressed = being.wound(zone).care == "dressed"
        check = None
        if not (dressed and (at_rest or body.pv(being, zone) <= 0)):
            can_worsen = book.rulings.criticals == "on" and not dressed
            risk = Risk("undressed" if can_worsen else "")
            healing = trials.check(book, being.who, morning, "healing", risk)
            check = yield from detailed(healing, about=zone)
        if check is None or check.result.success:
            being = body.heal(book, being, zone, 1)
            events.append(Event(zone, "better", check, being.wound(zone).taken))
        else:
            worse = check.result.critical and not dressed
            being = body.lose(book, being, zone, int(worse))
            events.append(Event(zone, "worse" if worse else "same", check, being.wound(zone).taken))
    return being, events


def _live(book: Book, being: B, seconds: int, at_rest: bool) -> Rule[tuple[B, list[Event]]]:
    """No further than its next event. Rest and healing wait until no clock runs."""
    being = with_health(being, stunned=False)
    if body.clocks(book, being):
        return (yield from run_clocks(book, being, seconds))
    health = being.health
    if not _mending(book, being):
        return with_health(being, day=0, busy=0, rested=0, ep_due=0), []
    busy = 0 if at_rest else seconds
    hours, rested = divmod(health.rested + seconds, HOUR) if at_rest else (0, 0)
    being = body.spend(being, breath=-hours)
    being = with_health(
        being,
        rested=rested if being.health.ps_spent else 0,
        day=health.day + seconds,
        busy=health.busy + busy,
    )
    for zone in _hurt_zones(book, being):
        wound = being.wound(zone)
        being = with_wound(being, zone, day=wound.day + seconds, busy=wound.busy + busy)
    return (yield from _heal(book, _end_of_day(being) if being.health.day >= DAY else being))


def _hurt_zones(book: Book, being: Being) -> list[Zone]:
    return [zone for zone in body.zones(book, being) if being.wound(zone).taken]


def _mending(book: Book, being: Being) -> bool:
    """Whether it has anything to regain."""
    return bool(_hurt_zones(book, being) or being.health.ps_spent or being.health.ep_spent)


def _next_event(book: Book, being: Being) -> int:
    """In how many seconds."""
    furthest = max(
        [being.health.day, *(being.wound(zone).day for zone in _hurt_zones(book, being))]
    )
    return min(body.clocks(book, being).values(), default=DAY - furthest)


def live_through(
    book: Book, everyone: Sequence[Being], seconds: int, active: Collection[str] = ()
) -> Rule[tuple[list[Being], int, list[Lived], list[Endured]]]:
    """Time stops early at a death, or after a day that starts a clock.

    Gives everyone, the time gone by, each event in its order, and what it all came to for each.
    """
    settled = [body.settled(book, being) for being in everyone if not being.health.dead]
    living = [being for being in settled if not being.health.dead]
    now = list(living)
    gone = 0
    alarm = False
    events: list[list[Event]] = [[] for _being in living]
    in_order: list[Lived] = []
    while gone < seconds and not alarm:
        due = (_next_event(book, b) for b in now if _mending(book, b))
        step = min([seconds - gone, *due])
        gone += step
        for index, being in enumerate(now):
            lived = _live(book, being, step, being.id not in active)
            now[index], happened = yield from detailed(lived, moment=(gone, seconds - gone))
            events[index] += happened
            in_order += (Lived(being.who, event) for event in happened)
            started = body.clocks(book, now[index]).keys() - body.clocks(book, being)
            alarm = alarm or now[index].health.dead or bool(started)
    if gone >= MINUTE:  # One who has rested is no longer at the same action.
        now = [being if being.id in active else trials.action_changed(being) for being in now]
    told = (endured(book, *each) for each in zip(living, now, events, strict=True))
    dead = (being for being in settled if being.health.dead)
    summaries = [
        replace(fact, is_a_summary=True) for fact in told if fact.events or fact.ps or fact.ep
    ]
    return [*now, *dead], gone, in_order, summaries

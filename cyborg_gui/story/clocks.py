"""Clocks: something that comes nearer segment by segment, or a deadline in game time."""

from typing import Protocol, TypeVar

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import Text
from cyborg_gui.engine.game_time import DAY, Moment
from cyborg_gui.engine.records import Fact, Outcome, Record
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import Info
from cyborg_gui.story.records import Mission

R = TypeVar("R", bound=Record)
SEGMENTS = (2, 12)


class Records(Protocol):
    """A campaign, or its records as a correction has rewound them."""

    def find(self, kind: type[R], id_: str) -> R | None: ...


class Clock(Record, frozen=True):
    KIND = "clock"
    name: Text
    mission: str = ""
    """With none, it is the campaign's."""
    segments: int = 4
    filled: int = 0
    deadline: Moment | None = None
    """With one, its segments count for nothing."""
    stakes: Text = ""
    """What happens when it is full, in a few words, for the GM alone."""
    shown: bool = False
    """Whether the players see it."""
    former_names: tuple[Text, ...] = ()
    set_at: int | None = None
    """The game time at which its deadline was set, unless that counts from a mission's start."""


class ClockMoved(Fact, frozen=True, tag="clock_moved"):
    """Segments of a clock were filled, or emptied."""

    TOPIC = "mission"
    clock: str
    name: Text
    by: int
    filled: int
    segments: int
    shown: bool = False

    @property
    def starts_secret(self) -> bool:
        return not self.shown


@tell.register
def _clock_moved(fact: ClockMoved) -> Account:
    name = local(fact.name)
    counts = {"name": name, "n": fact.filled, "total": fact.segments}
    if fact.filled >= fact.segments:
        return Account(_("The clock “{name}” is full.", name=name), "warning")
    if fact.by < 0:
        return Account(_("The clock “{name}” goes back to {n} of {total}.", **counts), "muted")
    return Account(_("The clock “{name}” moves on to {n} of {total}.", **counts), "accent")


class DeadlinePassed(Fact, frozen=True, tag="deadline_passed"):
    """The game time reached a clock's deadline."""

    TOPIC = "mission"
    clock: str
    name: Text
    shown: bool = False

    @property
    def starts_secret(self) -> bool:
        return not self.shown


@tell.register
def _deadline_passed(fact: DeadlinePassed) -> Account:
    return Account(_("Time is up for “{name}”.", name=local(fact.name)), "warning")


def clocks_of(campaign: Campaign, mission_id: str) -> list[Clock]:
    """Its own. With no id, the campaign's own."""
    return [clock for clock in campaign.all(Clock) if clock.mission == mission_id]


def clocks_at_hand(campaign: Campaign, mission_id: str) -> list[Clock]:
    """A mission's, then the campaign's."""
    own = clocks_of(campaign, mission_id) if mission_id else []
    return [*own, *clocks_of(campaign, "")]


def time_of(moment: Moment, mission: Mission | None) -> int | None:
    """On the game clock. ``None`` while it counts from a mission that has not begun."""
    if not moment.after_start:
        return moment.seconds
    if mission is None or mission.began is None:
        return None
    if moment.of_day:
        return mission.began + (moment.seconds - mission.began) % DAY
    return mission.began + moment.seconds


def has_come(records: Records, moment: Moment, mission_id: str) -> bool:
    time = time_of(moment, records.find(Mission, mission_id))
    info = records.find(Info, "info")
    return time is not None and info is not None and info.time >= time


def is_full(records: Records, clock: Clock) -> bool:
    """All its segments are filled, or its deadline has come."""
    if clock.deadline:
        return has_come(records, clock.deadline, clock.mission)
    return clock.filled >= clock.segments


def moved(clock: Clock, by: int) -> Outcome:
    """It stops at either end. The outcome is empty if it cannot move, as a deadline never does."""
    filled = max(0, min(clock.filled + by, clock.segments))
    if clock.deadline or filled == clock.filled:
        return Outcome()
    by = filled - clock.filled
    fact = ClockMoved(clock.id, clock.name, by, filled, clock.segments, clock.shown)
    return Outcome((replace(clock, filled=filled),), (fact,))

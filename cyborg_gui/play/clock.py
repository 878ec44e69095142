"""Clocks moving on: the game's own, and those that the GM fills."""

from collections.abc import Collection

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, labelled, local
from cyborg_gui.engine.game_time import DAY, HOUR, MINUTE, TURN
from cyborg_gui.engine.records import Fact, Outcome
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.engine.time_in_words import moment_in_words, span_in_words
from cyborg_gui.play.action import Reader
from cyborg_gui.play.moves import BaseMove
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import Info
from cyborg_gui.story.clocks import Clock, DeadlinePassed, moved, time_of
from cyborg_gui.story.records import Mission


class TimeMoved(Fact, frozen=True, tag="time"):
    TOPIC = "time"
    seconds: int
    now: int


@tell.register
def _time_moved(fact: TimeMoved) -> Account:
    return moved_by(fact, span_in_words(fact.seconds))


def moved_by(
    fact: TimeMoved, span: str, one_turn: str = N_("The clock moves on by 1 turn")
) -> Account:
    """For a game that has its own words for the ``span``."""
    # French spells a single unit out, with its gender and an elision.
    by_one = {
        DAY: N_("The clock moves on by 1 day"),
        HOUR: N_("The clock moves on by 1 hour"),
        MINUTE: N_("The clock moves on by 1 minute"),
        TURN: one_turn,
    }
    words = by_one.get(fact.seconds, N_("The clock moves on by {span}"))
    headline = _(words, span=span)
    return Account(f"{labelled(headline, moment_in_words(fact.now))}.", "muted", headline)


def deadlines_passed(reader: Reader, now: int) -> list[DeadlinePassed]:
    """Those of the campaign and of the mission in play, if the game time moves on to ``now``."""
    info = reader.get(Info, "info")
    passed = []
    for clock in reader.all(Clock):
        if clock.deadline and clock.mission in ("", info.mission):
            time = time_of(clock.deadline, reader.find(Mission, clock.mission))
            if time is not None and info.time < time <= now:
                passed.append((time, DeadlinePassed(clock.id, clock.name, clock.shown)))
    return [fact for _time, fact in sorted(passed, key=lambda each: each[0])]


def move_clock(campaign: Campaign, seconds: int, _active: Collection[str] = ()) -> None:
    """For a game in which time does nothing by itself."""
    with campaign.change() as change:
        change.put(replace(campaign.info, time=(now := campaign.info.time + seconds)))
        change.log(TimeMoved(seconds, now), *deadlines_passed(campaign, now))


class MoveClock(BaseMove, frozen=True, tag="move_clock"):
    """By so many segments and not to a count, so that it adds to what a correction changes."""

    clock: str
    by: int
    fight: str = ""
    round: int = 0

    def outcome(self, reader: Reader) -> Outcome:
        clock = reader.find(Clock, self.clock)
        if clock is None:
            return Outcome()
        mission = clock.mission or None
        return replace(moved(clock, self.by), scene=self.fight, turn=self.round, mission=mission)

    def title(self, outcome: Outcome) -> str:
        clock = outcome.records[0]
        assert isinstance(clock, Clock)
        words = _("Move “{name}” on") if self.by > 0 else _("Move “{name}” back")
        return words.format(name=local(clock.name))

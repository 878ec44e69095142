"""Moving the game clock on."""

from collections.abc import Collection

from msgspec.structs import replace

from cyborg_gui.engine.records import Fact, Outcome, Record
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.rules.fighters import Fighter
from cyborg_gui.games.cyborg.rules.passing_time import live_through
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.play.action import Reader
from cyborg_gui.play.clock import TimeMoved, deadlines_passed
from cyborg_gui.play.moves import BaseMove, make_move
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import Info


class TimePassed(TimeMoved, frozen=True, tag="cyborg.time"):
    """Under the tag that this game's files have for it."""


def in_the_story(campaign: Reader) -> list[Fighter]:
    """The living, on whom time acts."""
    return [figure for figure in FIGHTS.in_the_story(campaign) if not figure.dead]


class PassTime(BaseMove, frozen=True, tag="cyborg.pass_time"):
    seconds: int

    def outcome(self, reader: Reader) -> Outcome:
        book = book_of(reader)
        info = reader.get(Info, "info")
        now = info.time + self.seconds
        records: list[Record] = [replace(info, time=now)]
        facts: list[Fact] = [TimePassed(self.seconds, now), *deadlines_passed(reader, now)]
        for figure in in_the_story(reader):
            after, lived = live_through(book, figure, self.seconds)
            records.append(after)
            facts += lived
        return Outcome(tuple(records), tuple(facts))


def pass_time(campaign: Campaign, seconds: int, _active: Collection[str] = ()) -> None:
    make_move(campaign, PassTime(seconds))

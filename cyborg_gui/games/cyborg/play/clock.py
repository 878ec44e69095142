"""Moving the game clock on."""

from collections.abc import Collection

from msgspec.structs import replace

from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.rules.fighters import Fighter
from cyborg_gui.games.cyborg.rules.passing_time import live_through
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.play.clock import TimeMoved
from cyborg_gui.store.campaign import Campaign


class TimePassed(TimeMoved, frozen=True, tag="cyborg.time"):
    """Under the tag that this game's files have for it."""


def in_the_story(campaign: Campaign) -> list[Fighter]:
    """The living, on whom time acts."""
    return [figure for figure in FIGHTS.in_the_story(campaign) if not figure.dead]


def pass_time(campaign: Campaign, seconds: int, _active: Collection[str] = ()) -> None:
    book = book_of(campaign)
    now = campaign.info.time + seconds
    with campaign.change() as change:
        change.put(replace(campaign.info, time=now))
        change.log(TimePassed(seconds, now))
        for figure in in_the_story(campaign):
            after, facts = live_through(book, figure, seconds)
            change.put(after)
            change.log(*facts)

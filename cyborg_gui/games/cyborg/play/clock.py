"""Moving the game clock on."""

from msgspec.structs import replace

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.games.cyborg.play.fights import fights_of
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Fighter, Opponent
from cyborg_gui.games.cyborg.rules.passing_time import TimePassed, live_through
from cyborg_gui.games.cyborg.tables import book_of


def in_the_story(campaign: Campaign) -> list[Fighter]:
    """The living cyborgs, and the living foes whom the current mission has already met."""
    met = [
        fight for fight in fights_of(campaign, campaign.info.mission) if fight.status != "prepared"
    ]
    foes = (campaign.find(Opponent, place.id) for fight in met for place in fight.places)
    return [figure for figure in (*campaign.all(Cyborg), *foes) if figure and not figure.dead]


def pass_time(campaign: Campaign, seconds: int) -> None:
    book, now = book_of(campaign), campaign.info.time + seconds
    with campaign.change() as change:
        change.put(replace(campaign.info, time=now))
        change.log(TimePassed(seconds, now))
        for figure in in_the_story(campaign):
            after, facts = live_through(book, figure, seconds)
            change.put(after)
            change.log(*facts)

"""What to remind the table of, when a campaign is opened on a later day."""

from datetime import date

from msgspec import Struct

from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry, Search, evening_of
from cyborg_gui.story.records import Mission

_SEEN = "recap_seen"


class Recap(Struct, frozen=True):
    evening: date
    mission: Mission | None
    entries: list[Entry]


def last_evening(campaign: Campaign) -> Recap | None:
    last = campaign.log.latest(Search(), limit=1)
    if not last:
        return None
    entries = campaign.log.latest(Search(evening=last[0].evening, recent=True))
    mission = campaign.find(Mission, last[0].mission)
    return Recap(last[0].evening, mission, entries)


def recap_is_due(campaign: Campaign) -> bool:
    today = evening_of(campaign.clock())
    last = campaign.log.latest(Search(), limit=1)
    return bool(last) and last[0].evening < today and campaign.drafts.get(_SEEN, date) != today


def mark_recap_seen(campaign: Campaign) -> None:
    campaign.drafts.keep(_SEEN, evening_of(campaign.clock()))

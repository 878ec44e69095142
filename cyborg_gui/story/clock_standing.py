"""How a clock stands, in words and as a share, for every screen that shows one."""

from msgspec import Struct

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import dotted
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.clocks import Clock, clocks_at_hand, is_full, time_of
from cyborg_gui.story.deadlines import deadline_in_words
from cyborg_gui.story.records import Mission


class Standing(Struct, frozen=True):
    """A deadline has no segments, but the game ``time`` at which it falls, once that is known."""

    id: str
    name: str
    words: str
    """Such as “4 of 6”, or “at 23:00, in 40 minutes”."""
    filled: int
    segments: int
    time: int | None
    is_full: bool
    stakes: str
    shown: bool
    share_run: float = 0
    """Of the time that a deadline allows, from 0 to 1."""
    is_the_campaigns: bool = False

    @property
    def with_stakes(self) -> str:
        """Until it is full, what is at stake must not read as what has happened."""
        if self.is_full or not self.stakes:
            return dotted(self.words, self.stakes)
        return dotted(self.words, labelled(_("at the end"), self.stakes))

    @property
    def in_full(self) -> str:
        return f"{self.name} · {self.with_stakes}"


def standing_of(campaign: Campaign, clock: Clock) -> Standing:
    words = _("{n} of {total}", n=clock.filled, total=clock.segments)
    time = None
    if clock.deadline:
        mission = campaign.find(Mission, clock.mission)
        words = deadline_in_words(clock.deadline, campaign.info.time, mission)
        time = time_of(clock.deadline, mission)
    return Standing(
        clock.id,
        local(clock.name),
        words,
        0 if clock.deadline else clock.filled,
        0 if clock.deadline else clock.segments,
        time,
        is_full(campaign, clock),
        local(clock.stakes).strip(),
        clock.shown,
        _share_run(campaign, clock, time),
        not clock.mission,
    )


def _share_run(campaign: Campaign, clock: Clock, time: int | None) -> float:
    """Since it was set, or else since its mission began."""
    now = campaign.info.time
    if time is None:
        return 0
    if time <= now:
        return 1
    mission = campaign.find(Mission, clock.mission)
    start = (mission.began if mission else None) if clock.set_at is None else clock.set_at
    return 0 if start is None or start >= now else (now - start) / (time - start)


def deadlines_between(campaign: Campaign, start: int, end: int) -> list[Standing]:
    """Those at hand in the mission in play that fall after ``start``, and up to ``end``."""
    clocks = clocks_at_hand(campaign, campaign.info.mission)
    standings = (standing_of(campaign, clock) for clock in clocks if clock.deadline)
    passed = [each for each in standings if each.time is not None and start < each.time <= end]
    return sorted(passed, key=lambda each: each.time or 0)

"""Time in the story, counted in seconds from the midnight that begins day 1."""

from cyborg_gui.engine.records import Value

TURN = 6
MINUTE = 60
HOUR = 3600
DAY = 86400


class Moment(Value, frozen=True):
    """A time of the story. One that is ``after_start`` counts from when its mission begins."""

    seconds: int
    after_start: bool = False
    of_day: bool = False
    """With ``after_start``: the first time from then on that the clock reads ``seconds``."""


def day_of(moment: int) -> int:
    return moment // DAY + 1

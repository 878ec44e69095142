"""Clocks: something that comes nearer segment by segment, or a deadline in game time."""

from cyborg_gui.core.text import Text
from cyborg_gui.engine.game_time import Moment
from cyborg_gui.engine.records import Record

SEGMENTS = (2, 12)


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

"""Moments and spans of the story's time, as the GM reads them."""

from cyborg_gui.core.language import _, ngettext
from cyborg_gui.engine.game_time import DAY, HOUR, MINUTE, TURN, day_of


def hour_in_words(moment: int) -> str:
    return f"{moment % DAY // HOUR:02}:{moment % HOUR // MINUTE:02}"


def moment_in_words(moment: int) -> str:
    return f"{_('day {n}', n=day_of(moment))}, {hour_in_words(moment)}"


def span_in_words(seconds: int) -> str:
    if seconds % DAY == 0:
        return ngettext("{n} day", "{n} days", seconds // DAY)
    if seconds % HOUR == 0:
        return ngettext("{n} hour", "{n} hours", seconds // HOUR)
    if seconds % MINUTE == 0 and seconds > HOUR:
        minutes = f"{seconds % HOUR // MINUTE:02}"
        return _("{hours} h {minutes} min", hours=seconds // HOUR, minutes=minutes)
    if seconds % MINUTE == 0:
        return ngettext("{n} minute", "{n} minutes", seconds // MINUTE)
    return ngettext("{n} turn", "{n} turns", seconds // TURN)

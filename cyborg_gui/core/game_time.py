"""Time in the story, counted in seconds from the midnight that begins day 1."""

from cyborg_gui.core.language import _, ngettext

TURN, MINUTE, HOUR, DAY = 6, 60, 3600, 86400


def day_of(moment: int) -> int:
    return moment // DAY + 1


def hour_in_words(moment: int) -> str:
    return f"{moment % DAY // HOUR:02}:{moment % HOUR // MINUTE:02}"


def moment_in_words(moment: int) -> str:
    return f"{_('day {n}', n=day_of(moment))}, {hour_in_words(moment)}"


def span_in_words(seconds: int) -> str:
    if seconds % DAY == 0:
        return ngettext("{n} day", "{n} days", seconds // DAY)
    if seconds % HOUR == 0:
        return ngettext("{n} hour", "{n} hours", seconds // HOUR)
    if seconds % MINUTE == 0:
        return ngettext("{n} minute", "{n} minutes", seconds // MINUTE)
    return ngettext("{n} turn", "{n} turns", seconds // TURN)

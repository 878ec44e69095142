"""A moment of the story as a GM types it, and as it is read back."""

import re

from cyborg_gui.core.language import _, ngettext
from cyborg_gui.core.text import fold
from cyborg_gui.engine.game_time import DAY, HOUR, MINUTE, TURN, Moment, day_of
from cyborg_gui.engine.time_in_words import hour_in_words, moment_in_words, span_in_words
from cyborg_gui.story.clocks import time_of
from cyborg_gui.story.records import Mission

# Both languages are read, whichever the window speaks. The patterns are for folded words.
_UNITS = {
    DAY: "days?|jours?|d|j",
    HOUR: "hours?|heures?|hrs?|h",
    MINUTE: "minutes?|mins?|mn|m",
    TURN: "turns?|tours?|rounds?",
}
_NUMBER = r"[0-9]{1,4}(?:\.[0-9]{1,2})?"
_AMOUNT = re.compile(
    rf"({_NUMBER}|an? |une? ) ?({'|'.join(_UNITS.values())})(?![a-z]) ?(?:and |et )?"
)
_FROM_NOW = re.compile(r"(?:in |dans |d.ici |\+ ?)(.+)")
_AFTER_START = re.compile(r"(.+) (?:after (?:the )?start|apres (?:le )?debut)")
_DAY = re.compile(r"(?:le |on )?(?:day|jour|j|d) ?(\d{1,4})(?![\d:h])|(tomorrow|demain)")
_TIME = re.compile(r"(\d{1,2})(?: ?(?::|\.|h|heures?) ?(\d\d)?)? ?(am|pm)?")
_NAMED_TIMES = {"midnight": DAY, "minuit": DAY, "noon": 12 * HOUR, "midi": 12 * HOUR}
_NAMED_TIMES |= {"dawn": 6 * HOUR, "l'aube": 6 * HOUR, "aube": 6 * HOUR}


def read_moment(typed: str, now: int, mission: Mission | None) -> Moment | None:
    """Such as “23:00”, “day 2, 6 am”, “in 40 minutes” or “3 hours after the start”.

    A mission's moment counts from its start where it can, so that it holds when played again.
    """
    words = _plain(typed)
    began = mission.began if mission else None
    is_planned = mission is not None and mission.status == "planned"
    if (found := _AFTER_START.fullmatch(words)) and mission:
        span = _span(found[1])
        if span is None:
            return None
        return Moment(now + span) if began is None and not is_planned else Moment(span, True)
    time = _time(words, now)
    if time is not None and is_planned and not _DAY.search(words):
        return Moment(time % DAY, after_start=True, of_day=True)
    if time is None:
        found = _FROM_NOW.fullmatch(words)
        span = _span(found[1] if found else words)
        if span is None:
            return None
        if is_planned:
            return Moment(span, after_start=True)
        time = now + span
    return Moment(time) if began is None or time < began else Moment(time - began, True)


def read_span(typed: str, unit: int) -> int | None:
    """In seconds, such as “1h30” or “45 min”. A bare number, even “1,5”, counts in ``unit``."""
    words = _plain(typed).removeprefix("+").strip()
    if re.fullmatch(_NUMBER, words):
        return round(float(words) * unit)
    return _span(re.sub(r"^([0-9]+):(?=[0-9]{2}$)", r"\1h", words))


def _plain(typed: str) -> str:
    """Folded, with a decimal comma as a point."""
    words = fold(typed).strip()
    if not _DAY.search(words):
        words = re.sub(r"(?<=[0-9]),(?=[0-9])", ".", words)
    return " ".join(words.replace("’", "'").replace(",", " ").split())


def _span(words: str) -> int | None:
    """Minutes need no unit after hours, as in “1h30”."""
    seconds = 0
    unit = 0
    while found := _AMOUNT.match(words):
        unit = next(unit for unit, names in _UNITS.items() if re.fullmatch(names, found[2]))
        seconds += round(unit * (float(found[1]) if found[1][0].isdigit() else 1))
        words = words[found.end() :]
    if unit == HOUR and re.fullmatch("[0-5][0-9]", words):
        return seconds + int(words) * MINUTE
    return seconds if unit and not words else None


def _time(words: str, now: int) -> int | None:
    """With no day, the next time that the clock reads so."""
    today = now - now % DAY
    day = _DAY.search(words)
    rest = re.sub(r"^(?:at|a) | (?:at|a)$", "", _DAY.sub("", words, count=1).strip())
    hour = _time_of_day(rest) if rest or not day else 0
    if hour is None:
        return None
    if day is None:
        return today + hour if today + hour > now else today + hour + DAY
    midnight = today + DAY if day[2] else (int(day[1]) - 1) * DAY
    return midnight + hour if midnight >= 0 else None


def _time_of_day(words: str) -> int | None:
    found = _TIME.fullmatch(words)
    if found is None:
        return _NAMED_TIMES.get(words)
    hours = int(found[1])
    minutes = int(found[2] or 0)
    if found[3] and not 1 <= hours <= 12:
        return None
    if found[3]:
        hours = hours % 12 + (12 if found[3] == "pm" else 0)
    seconds = hours * HOUR + minutes * MINUTE
    return seconds if minutes < 60 and seconds <= DAY else None


def moment_as_typed(moment: Moment, mission: Mission | None) -> str:
    """Words that ``read_moment`` reads."""
    time = time_of(moment, mission)
    if time is None and moment.of_day:
        return hour_in_words(moment.seconds)
    if time is None:
        return _("{span} after the start", span=span_in_words(moment.seconds))
    return moment_in_words(time)


def moment_of_the_story(moment: Moment, mission: Mission | None = None) -> str:
    """Such as “at 03:00, 5 hours into the mission”."""
    if not moment.after_start:
        return moment_in_words(moment.seconds)
    if moment.of_day:
        return _("at {hour}", hour=hour_in_words(moment.seconds))
    if not moment.seconds:
        return _("as the mission begins")
    words = _("{span} into the mission", span=span_in_words(moment.seconds))
    return _with_its_hour(words, moment, mission)


def _with_its_hour(words: str, moment: Moment, mission: Mission | None) -> str:
    """If the mission opens at a set hour."""
    if mission is None or mission.hour is None:
        return words
    start = mission.hour * HOUR if mission.began is None else mission.began
    return f"{_('at {hour}', hour=hour_in_words(start + moment.seconds))}, {words}"


def deadline_in_words(moment: Moment, now: int, mission: Mission | None) -> str:
    """Such as “at 23:00, in 40 minutes”."""
    time = time_of(moment, mission)
    if time is None and moment.of_day:
        return _("at {hour}, during the mission", hour=hour_in_words(moment.seconds))
    if time is None:
        return _with_its_hour(moment_as_typed(moment, mission), moment, mission)
    hour = hour_in_words(time)
    when = _("on day {n} at {hour}", n=day_of(time), hour=hour)
    if day_of(time) == day_of(now):
        when = _("at {hour}", hour=hour)
    elif day_of(time) == day_of(now) + 1:
        when = _("tomorrow at {hour}", hour=hour)
    if time <= now:
        return _("{when}: time is up", when=when)
    return _("{when}, in {span}", when=when, span=_time_left(time - now))


def _time_left(seconds: int) -> str:
    if seconds >= 2 * DAY:
        return ngettext("{n} day", "{n} days", seconds // DAY)
    if seconds < MINUTE:
        return _("less than a minute")
    return span_in_words(seconds - seconds % MINUTE)

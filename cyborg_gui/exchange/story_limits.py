"""What events, clocks and random tables may hold when they come from a file."""

from msgspec import Struct
from msgspec.structs import asdict

from cyborg_gui.core.errors import Invalid
from cyborg_gui.core.language import _
from cyborg_gui.engine.game_time import DAY, Moment
from cyborg_gui.engine.limits import Limits, within
from cyborg_gui.engine.records import Record
from cyborg_gui.story.clocks import SEGMENTS, Clock
from cyborg_gui.story.event_references import events_of
from cyborg_gui.story.random_tables import MOST_ROWS, RandomTable

_MOST_EVENTS = 1000
_MOST_EFFECTS = 100
_RESULT = (-1_000_000, 1_000_000)
_NUMBERS: dict[str, Limits] = {
    "round": (1, 9999),
    "count": (1, 100),
    "health": (-9999, 9999),
    "by": (-SEGMENTS[1], SEGMENTS[1]),
    "seconds": (0, 1_000_000 * DAY),
}
"""By the name of their field, anywhere in an event."""


def check_story(record: Record) -> None:
    """Raises ``Invalid``. A gap, or a die that cannot be rolled, is only reported."""
    if isinstance(record, Clock):
        within("segments", SEGMENTS, record.segments)
        within("filled", (0, record.segments), record.filled)
        if isinstance(record.deadline, Moment):
            _check_numbers(record.deadline, "deadline")
    if isinstance(record, RandomTable):
        _at_most("rows", MOST_ROWS, len(record.rows))
        for index, row in enumerate(record.rows):
            within(f"rows[{index}].low", _RESULT, row.low)
            within(f"rows[{index}].high", _RESULT, row.high)
    events = events_of(record)
    _at_most("events", _MOST_EVENTS, len(events))
    ids = {""}
    for index, event in enumerate(events):
        where = f"events[{index}]"
        if event.id in ids:
            raise Invalid(f"{where}.id", _("an id of its own"))
        ids.add(event.id)
        _at_most(f"{where}.then", _MOST_EFFECTS, len(event.then))
        _check_numbers(event.when, f"{where}.when")
        for place, then in enumerate(event.then):
            _check_numbers(then, f"{where}.then[{place}]")


def _at_most(where: str, most: int, count: int) -> None:
    if count > most:
        raise Invalid(where, _("a list of at most {n}", n=most))


def _check_numbers(value: Struct, where: str) -> None:
    for name, part in asdict(value).items():
        if name in _NUMBERS:
            within(f"{where}.{name}", _NUMBERS[name], part)
        elif isinstance(part, Struct):
            _check_numbers(part, f"{where}.{name}")

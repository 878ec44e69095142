"""A person of the notebook coming into a fight, as they are."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from cyborg_gui.core.text import Text, every_form, fold
from cyborg_gui.engine import lineup
from cyborg_gui.engine.events import Event, FoesArrive, PersonArrives
from cyborg_gui.engine.fight import FOES, AnyArena
from cyborg_gui.engine.people import BaseFoe, BaseOpponent, Visibility
from cyborg_gui.engine.records import Outcome, Record, Value, edited
from cyborg_gui.play.action import Reader
from cyborg_gui.play.fight_names import as_fielded, name_after_foes
from cyborg_gui.story.notebook import using
from cyborg_gui.story.records import Mission, NotebookEntry


class Arrival(Value, frozen=True):
    """Who comes, and on which side."""

    entry: str
    side: str = FOES
    visibility: Visibility | None = None
    """``None`` leaves them as the players last saw them."""


def arrive(
    reader: Reader, arena: AnyArena, mission: Mission | None, arrival: Arrival, figure: BaseOpponent
) -> Outcome:
    """The entry has these figures from then on, and the fight's mission uses the entry."""
    if figure.id not in arena.places:
        figure = edited(figure, unique=True, visibility=arrival.visibility or figure.visibility)
        lineup.join_as_is(arena, figure, arrival.side)
    elif arena.places[figure.id].exit:
        lineup.leave(arena, [figure.id], None)
    name_after_foes(arena)
    outcome = arena.outcome()
    records: list[Record] = list(outcome.records)
    if entry := reader.find(NotebookEntry, arrival.entry):
        met = entry.met or is_faced_openly(arena, arena.foes()[figure.id], entry)
        records.append(replace(entry, figure=figure.id, met=met))
        if mission:
            records.append(using(mission, entry.id))
    return replace(outcome, records=tuple(records))


def newly_met(reader: Reader, arena: AnyArena) -> list[NotebookEntry]:
    """The people whom the players come to know by facing them in this fight, marked so."""
    people = {id_: foe for id_, foe in arena.foes().items() if foe.unique}
    return [
        replace(entry, met=True)
        for entry in (reader.all(NotebookEntry) if people else ())
        if entry.figure in people
        and not entry.met
        and is_faced_openly(arena, people[entry.figure], entry)
    ]


def is_faced_openly(arena: AnyArena, figure: BaseOpponent, entry: NotebookEntry) -> bool:
    """In a fight that has begun, in sight, and under the name that the entry has."""
    known_as = figure.name if figure.visibility == "revealed" else figure.cover
    is_seen = arena.fight.status != "prepared" and not arena.unseen(figure.id)
    return is_seen and same_name(entry.name, known_as)


def same_name(one: Text, other: Text) -> bool:
    return not set(map(fold, every_form(one))).isdisjoint(map(fold, every_form(other)))


def foe_kind(arena: AnyArena) -> type[BaseFoe]:
    """The game's entry of the bestiary, from which its copy in play derives."""
    bases = (base for base in arena.OPPONENT.__mro__ if issubclass(base, BaseFoe))
    return next(base for base in bases if base.KIND == BaseFoe.KIND)


def reserves_for(reader: Reader, arena: AnyArena, events: Iterable[Event]) -> dict[str, BaseFoe]:
    """Those whom these events would bring, less any that were deleted or have no figures."""
    found: dict[str, BaseFoe | None] = {}
    numbers: Counter[str] = Counter()
    for then in (then for event in events for then in event.then):
        if isinstance(then, FoesArrive):
            numbers[then.foe] += then.count
            foe = reader.find(foe_kind(arena), then.foe)
            found[then.foe] = as_fielded(arena, foe, numbers[then.foe]) if foe else None
        elif isinstance(then, PersonArrives) and (entry := entry_now(reader, then.entry)):
            found[then.entry] = reader.find(arena.OPPONENT, entry.figure)
    return {key: foe for key, foe in found.items() if foe}


def entry_now(reader: Reader, id_: str) -> NotebookEntry | None:
    """The entry with this id, or the one that it was merged into."""
    entry = reader.find(NotebookEntry, id_)
    return entry or next((each for each in reader.all(NotebookEntry) if id_ in each.merged), None)

"""A spirit goes wherever its summoner fights, until it leaves."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from cyborg_gui.engine.records import Outcome, Record
from cyborg_gui.games.anarchy.rules import spirits
from cyborg_gui.games.anarchy.rules.fight import Battlefield, Place, arena_without_fight
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Opponent
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.play.action import Reader


def spirit_of(reader: Reader, summoner: Fighter) -> Opponent | None:
    """The one that serves it. The copy of a sheet does not share the original's."""
    spirit = reader.find(Opponent, summoner.summoned) if summoner.summoned else None
    if spirit and spirit.summoner == summoner.id and spirits.is_bound(book_of(reader), spirit):
        return spirit
    return None


def bring_spirits(reader: Reader, arena: Battlefield) -> None:
    """Into a fight that has just been read, and out of it those that have left since."""
    fight = arena.fight
    if fight.status == "ended":
        return
    for id_, place in list(arena.places.items()):
        figure = arena.figures[id_]
        if isinstance(figure, Opponent) and figure.summoner:
            _drop_if_gone(arena, figure)
        spirit = spirit_of(reader, figure)
        if spirit and spirit.id not in arena.places and spirit.id not in fight.left_out:
            arena.put(spirit)
            arena.places[spirit.id] = Place(spirit.id, place.side)


def _drop_if_gone(arena: Battlefield, spirit: Opponent) -> None:
    place = arena.places[spirit.id]
    if arena.fight.status == "prepared":
        if not (spirits.is_bound(arena.book, spirit) and spirit.summoner in arena.places):
            del arena.places[spirit.id]
            del arena.figures[spirit.id]
    elif not (spirit.services or place.exit) and arena.can_act(spirit.id):
        arena.places[spirit.id] = replace(place, exit="gone")


def end_of_run(reader: Reader, summoners: Iterable[Fighter], changed: Sequence[Record]) -> Outcome:
    """Their spirits leave. ``changed`` is what ending the run's fights has already done."""
    newer = {record.id: record for record in changed if isinstance(record, Opponent)}
    found = filter(None, (spirit_of(reader, summoner) for summoner in summoners))
    present = (newer.get(spirit.id, spirit) for spirit in found)
    arena = arena_without_fight(book_of(reader), (each for each in present if each.services))
    for id_ in arena.places:
        spirits.depart(arena, id_, "run_over")
    return Outcome(tuple(arena.figures.values()), tuple(arena.facts))

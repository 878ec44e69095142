"""The foes of a prepared fight that can be made more or fewer, and how few they may be."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cyborg_gui.engine.event_rules import is_in, members, side_of
from cyborg_gui.engine.events import (
    Event,
    Fallen,
    FoesArrive,
    FoesLeave,
    FoesRevealed,
    Group,
    HealthBelow,
)
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.people import BaseOpponent
from cyborg_gui.engine.played_events import brings_foes


class Lot(NamedTuple):
    """Like foes who come together: the ``ids`` of those there at the start, or else a wave."""

    foe: str
    side: str
    size: int
    """The one that sets the proportions, which may not be today's."""
    ids: tuple[str, ...] = ()
    event: Event | None = None
    rank: int = 0
    """Of the wave among what follows its event."""

    @property
    def key(self) -> str:
        return f"wave {self.event.id} {self.rank}" if self.event else f"foes {self.side} {self.foe}"

    def is_in(self, arena: AnyArena, group: Group) -> bool:
        return is_in(arena, group, "", self.foe, self.side)


def lots_of(arena: AnyArena, sizes: Mapping[str, int]) -> list[Lot]:
    """``sizes``, by their keys, take the place of today's.

    The only one of its kind, whose health an event watches, is as good as named, and is left out.
    """
    lots = [*_at_the_start(arena), *_waves(arena)]
    lots = [lot._replace(size=sizes.get(lot.key, lot.size)) for lot in lots]
    whens = (event.when for event in _to_come(arena))
    watched = {when.group.foe for when in whens if isinstance(when, HealthBelow)}
    of_a_kind = sizes_by_foe(lots)
    return [lot for lot in lots if lot.foe not in watched or of_a_kind[lot.foe] > 1]


def sizes_by_foe(lots: Sequence[Lot]) -> Counter[str]:
    sizes = Counter[str]()
    for lot in lots:
        sizes[lot.foe] += lot.size
    return sizes


def kinds_spoken_of(arena: AnyArena) -> set[str]:
    return {group.foe for group in _groups(arena)}


def least_for_the_story(lots: Sequence[Lot]) -> list[int]:
    """Texts speak of these foes: no kind goes, and several stay several."""
    there = {lot.foe for lot in lots if lot.ids}
    return [1 if lot.event and lot.foe in there else min(2, lot.size) for lot in lots]


def least_for_the_events(arena: AnyArena, lots: Sequence[Lot], least: Sequence[int]) -> list[int]:
    """No wave is emptied, nor a kind that an event speaks of, nor the field at the start.

    Where the rest leave once some have fallen, there is one to fall and one to leave.
    """
    named = kinds_spoken_of(arena)
    least = [
        max(count, int(bool(lot.event) or lot.foe in named))
        for lot, count in zip(lots, least, strict=True)
    ]

    def keep(wanted: int, ranks: list[int], in_all: int) -> None:
        others = in_all - sum(lots[n].size for n in ranks)
        lacking = wanted - others - sum(least[n] for n in ranks)
        for _foe in range(lacking if ranks else 0):
            least[max(ranks, key=lambda n: lots[n].size - least[n])] += 1

    first = [n for n, lot in enumerate(lots) if lot.ids]
    keep(1, first, len(_standing(arena)))
    for event in _to_come(arena):
        when = event.when
        if isinstance(when, Fallen) and any(isinstance(then, FoesLeave) for then in event.then):
            ranks = [n for n, lot in enumerate(lots) if lot.is_in(arena, when.group)]
            size = len(members(arena, when.group))
            if when.count <= size:
                ranks = [n for n in ranks if n in first]
            else:
                size += sum(lots[n].size for n in ranks if n not in first)
            if when.count < size:
                keep(2, ranks, size)
    return least


def _to_come(arena: AnyArena) -> list[Event]:
    return [event for event in arena.fight.events if not event.fired]


def _groups(arena: AnyArena) -> list[Group]:
    kinds = Fallen | HealthBelow | FoesLeave | FoesRevealed
    parts = (part for event in _to_come(arena) for part in (event.when, *event.then))
    return [part.group for part in parts if isinstance(part, kinds)]


def _standing(arena: AnyArena) -> list[str]:
    ours = arena.fight.sides[0].id
    return [id_ for id_ in arena.able(arena.places) if arena.places[id_].side != ours]


def _at_the_start(arena: AnyArena) -> list[Lot]:
    named = {group.figure for group in _groups(arena)}
    kinds: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for id_ in _standing(arena):
        figure = arena.figures[id_]
        is_a_copy = isinstance(figure, BaseOpponent) and not figure.unique
        if is_a_copy and id_ not in named and not figure.follows_someone:
            kinds[arena.copied_from(id_) or id_, arena.places[id_].side].append(id_)
    return [Lot(foe, side, len(ids), tuple(ids)) for (foe, side), ids in kinds.items()]


def _waves(arena: AnyArena) -> list[Lot]:
    return [
        Lot(then.foe, side_of(arena, then.side), then.count, event=event, rank=rank)
        for event in _to_come(arena)
        for rank, then in enumerate(event.then)
        if isinstance(then, FoesArrive) and brings_foes(arena, then)
    ]

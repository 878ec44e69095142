"""Fielding more or fewer of the same foes, in the same proportions, in the waves too."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from cyborg_gui.core.language import _
from cyborg_gui.core.text import Text
from cyborg_gui.engine import lineup
from cyborg_gui.engine.events import (
    Event,
    Fallen,
    FoesArrive,
    FoesLeave,
    FoesRevealed,
    Group,
    HealthBelow,
    When,
)
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.people import BaseOpponent
from cyborg_gui.engine.played_events import brings_foes
from cyborg_gui.engine.tactics import AnyTactics, Fire
from cyborg_gui.forecast.balance import MOST_FOES, Balance, Trial, in_the_workers
from cyborg_gui.forecast.thresholds import rescaled
from cyborg_gui.play.fight_names import as_fielded
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id


class _Lot(NamedTuple):
    """Like foes who come together: the ``ids`` of those there at the start, or else a wave."""

    foe: str
    size: int
    ids: tuple[str, ...] = ()
    event: Event | None = None
    rank: int = 0
    """Of the wave among what follows its event."""


class Wave(NamedTuple):
    name: Text
    size: int
    when: When


class Numbers:
    """The foes of a prepared fight, by kind and by wave.

    A person of the notebook always stays, and alone. So does a figure that an event names.
    """

    def __init__(self, campaign: Campaign, game: AnyGame, arena: AnyArena) -> None:
        self._campaign = campaign
        self._game = game
        self._arena = arena
        self._events = [event for event in arena.fight.events if not event.fired]
        self._groups = [group for event in self._events for group in _groups_in(event)]
        ours = arena.fight.sides[0].id
        standing = [id_ for id_ in arena.able(arena.places) if arena.places[id_].side != ours]
        self._lots = self._less_the_bosses([*self._lots_of(standing), *self._waves()])
        at_the_start = sum(len(lot.ids) for lot in self._lots)
        self._least = self._least_of_each(someone_stays=len(standing) > at_the_start)
        self.present = sum(lot.size for lot in self._lots)
        self.fewest = sum(self._least)

    def search(
        self, level: str, fire: Fire, trial_of: Callable[[AnyTactics], Trial] = in_the_workers
    ) -> Balance:
        """For the total that makes the fight so hard. It starts at once."""

        def tactics_against(total: int) -> AnyTactics:
            return self._game.rules.tactics(self.tried(total), fire)

        most = max(MOST_FOES, self.fewest) if self._lots else 0
        return Balance(tactics_against, level, self.present, most, trial_of, self.fewest)

    def listed(self, total: int) -> list[tuple[Text, int]]:
        """The name and number of each kind at the start, for so many foes in all."""
        shares = self._shared_out(total)
        return [(self._template(lot).name, n) for lot, n in shares if n and lot.ids]

    def waves(self, total: int) -> list[Wave]:
        """Those that come later, for so many foes in all."""
        whens = {event.id: event.when for event in self.tried(total).fight.events}
        return [
            Wave(self._arena.reserves[lot.foe].name, size, whens[lot.event.id])
            for lot, size in self._shared_out(total)
            if lot.event
        ]

    def tried(self, total: int) -> AnyArena:
        """A copy of the arena with so many foes."""
        self.resize(arena := self._arena.copy(), total)
        return arena

    def apply(self, total: int) -> None:
        """Save the fight with so many foes, as one step."""
        with self._game.rules.fights.in_arena(
            self._campaign, self._arena.fight.id, lambda: _("Balance the fight")
        ) as arena:
            self.resize(arena, total)
            arena.set(aim="")  # The GM has chosen.

    def resize(self, arena: AnyArena, total: int) -> None:
        """``arena`` is as this one was when its foes were counted."""
        before = arena.copy()
        for lot, count in self._shared_out(total):
            if lot.event:
                _resize_wave(arena, lot.event.id, lot.rank, count)
            elif count <= lot.size:
                lineup.remove(arena, lot.ids[count:])
            else:
                template = self._template(lot)
                more = [new_id() for _foe in range(count - lot.size)]
                side = arena.places[lot.ids[0]].side
                foe = as_fielded(arena, template, len(more))
                lineup.add_foes(arena, foe, more, side, template.visibility)
        arena.set(events=rescaled(before, arena))

    def _lots_of(self, standing: list[str]) -> list[_Lot]:
        arena = self._arena
        named = {group.figure for group in self._groups}
        kinds: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for id_ in standing:
            figure = arena.figures[id_]
            is_a_copy = isinstance(figure, BaseOpponent) and not figure.unique
            if is_a_copy and id_ not in named and not figure.follows_someone:
                kinds[arena.places[id_].side, arena.copied_from(id_) or id_].append(id_)
        return [_Lot(foe, len(ids), tuple(ids)) for (_side, foe), ids in kinds.items()]

    def _waves(self) -> list[_Lot]:
        return [
            _Lot(then.foe, then.count, event=event, rank=rank)
            for event in self._events
            for rank, then in enumerate(event.then)
            if isinstance(then, FoesArrive) and brings_foes(self._arena, then)
        ]

    def _less_the_bosses(self, lots: list[_Lot]) -> list[_Lot]:
        """The only one of its kind, whose health an event watches, is as good as named."""
        whens = (event.when for event in self._events)
        watched = {when.group.foe for when in whens if isinstance(when, HealthBelow)}
        sizes = _sizes_by_foe(lots)
        return [lot for lot in lots if lot.foe not in watched or sizes[lot.foe] > 1]

    def _least_of_each(self, someone_stays: bool) -> list[int]:
        """No wave is emptied, nor a kind that an event speaks of, nor the field at the start."""
        named = {group.foe for group in self._groups}
        least = [int(bool(lot.event) or lot.foe in named) for lot in self._lots]
        first = [n for n, lot in enumerate(self._lots) if lot.ids]
        if first and not (someone_stays or any(least[n] for n in first)):
            least[max(first, key=lambda n: self._lots[n].size)] = 1
        return least

    def _shared_out(self, total: int) -> list[tuple[_Lot, int]]:
        """Each lot gets one before any gets two, and a lone leader stays alone."""
        lots = self._lots
        counts = list(self._least)
        sizes = _sizes_by_foe(lots)
        named = {group.foe for group in self._groups}
        growing = (
            [n for n, lot in enumerate(lots) if sizes[lot.foe] > 1]
            or [n for n, lot in enumerate(lots) if lot.foe not in named]
            or range(len(lots))
        )
        for _foe in range(total - self.fewest if lots else 0):
            among = [n for n, count in enumerate(counts) if not count] or growing
            counts[min(among, key=lambda n: (counts[n] + 0.5) / lots[n].size)] += 1
        return list(zip(lots, counts, strict=True))

    def _template(self, lot: _Lot) -> BaseOpponent:
        """What more of these foes are copied from."""
        first = self._arena.foes()[lot.ids[0]]
        return replace(self._game.rules.bestiary.unnumbered(self._campaign, first), id=lot.foe)


def _sizes_by_foe(lots: list[_Lot]) -> Counter[str]:
    sizes = Counter[str]()
    for lot in lots:
        sizes[lot.foe] += lot.size
    return sizes


def _groups_in(event: Event) -> list[Group]:
    kinds = Fallen | HealthBelow | FoesLeave | FoesRevealed
    return [part.group for part in (event.when, *event.then) if isinstance(part, kinds)]


def _resize_wave(arena: AnyArena, event_id: str, rank: int, count: int) -> None:
    def resized(event: Event) -> Event:
        thens = list(event.then)
        thens[rank] = replace(thens[rank], count=count)
        return replace(event, then=tuple(thens))

    arena.set(events=tuple(resized(e) if e.id == event_id else e for e in arena.fight.events))

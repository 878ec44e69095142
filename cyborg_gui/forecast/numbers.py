"""Fielding more or fewer of the same foes, in the same proportions, in the waves too."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from cyborg_gui.core.language import _
from cyborg_gui.core.text import Text
from cyborg_gui.engine import lineup
from cyborg_gui.engine.events import Event, When
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.labels import number_afresh
from cyborg_gui.engine.people import BaseOpponent
from cyborg_gui.engine.tactics import AnyTactics, Fire
from cyborg_gui.forecast.balance import MOST_FOES, Balance, Trial, in_the_workers
from cyborg_gui.forecast.lots import (
    Lot,
    kinds_spoken_of,
    least_for_the_events,
    least_for_the_story,
    lots_of,
    sizes_by_foe,
)
from cyborg_gui.forecast.thresholds import rescaled, thresholds_of, with_thresholds
from cyborg_gui.play.fight_names import as_fielded
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id


def counts_of(arena: AnyArena) -> dict[str, int]:
    """All that resizing changes: the size of each lot, and each count of the fallen."""
    return {lot.key: lot.size for lot in lots_of(arena, {})} | thresholds_of(arena)


class Wave(NamedTuple):
    name: Text
    size: int
    when: When


class Numbers:
    """The foes of a prepared fight, by kind and by wave.

    A person of the notebook always stays, and alone. So does a figure that an event names.
    """

    def __init__(
        self,
        campaign: Campaign,
        game: AnyGame,
        arena: AnyArena,
        written: Mapping[str, int] | None = None,
    ) -> None:
        """``written`` are the ``counts_of`` a fight that has a story, as its author gave them."""
        self._campaign = campaign
        self._game = game
        self._arena = arena
        self._written = written or {}
        self._lots = lots = lots_of(arena, self._written)
        self._model = arena.copy()
        """The fight whose proportions are kept."""
        self._field(self._model, [(lot, lot.size) for lot in lots])
        least = least_for_the_story(lots) if written else [0] * len(lots)
        self._least = least_for_the_events(self._model, lots, least)
        self.present = sum(lot.size for lot in lots)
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
        self._field(arena, self._shared_out(total))
        arena.set(events=rescaled(self._model, arena))
        number_afresh(arena)

    def _field(self, arena: AnyArena, shares: list[tuple[Lot, int]]) -> None:
        """Like foes stand together, so that the same numbers always make the same fight."""
        kin: dict[str, list[str]] = {}
        for lot, count in shares:
            if lot.event:
                _resize_wave(arena, lot.event.id, lot.rank, count)
                continue
            lineup.remove(arena, lot.ids[count:])
            more = [new_id() for _foe in range(count - len(lot.ids))]
            if more:
                template = self._template(lot)
                foe = as_fielded(arena, template, len(more))
                lineup.add_foes(arena, foe, more, lot.side, template.visibility)
            kin[lot.ids[0]] = [*lot.ids[:count], *more]
        order = [id_ for first in arena.places for id_ in kin.get(first, [first])]
        arena.places = {id_: arena.places[id_] for id_ in order}
        arena.set(events=with_thresholds(arena.fight.events, self._written))

    def _shared_out(self, total: int) -> list[tuple[Lot, int]]:
        """Each lot gets one before any gets two, and a lone leader stays alone."""
        lots = self._lots
        counts = list(self._least)
        sizes = sizes_by_foe(lots)
        named = kinds_spoken_of(self._arena)
        growing = (
            [n for n, lot in enumerate(lots) if sizes[lot.foe] > 1]
            or [n for n, lot in enumerate(lots) if lot.foe not in named]
            or range(len(lots))
        )
        for _foe in range(total - self.fewest if lots else 0):
            among = [n for n, count in enumerate(counts) if not count] or growing
            counts[min(among, key=lambda n: (counts[n] + 0.5) / lots[n].size)] += 1
        return list(zip(lots, counts, strict=True))

    def _template(self, lot: Lot) -> BaseOpponent:
        """What more of these foes are copied from."""
        first = self._arena.foes()[lot.ids[0]]
        return replace(self._game.rules.bestiary.unnumbered(self._campaign, first), id=lot.foe)


def _resize_wave(arena: AnyArena, event_id: str, rank: int, count: int) -> None:
    def resized(event: Event) -> Event:
        thens = list(event.then)
        thens[rank] = replace(thens[rank], count=count)
        return replace(event, then=tuple(thens))

    arena.set(events=tuple(resized(e) if e.id == event_id else e for e in arena.fight.events))

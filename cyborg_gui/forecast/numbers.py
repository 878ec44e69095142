"""Fielding more or fewer of the same foes, in the same proportions."""

from collections import defaultdict

from msgspec.structs import replace

from cyborg_gui.core.language import _
from cyborg_gui.core.text import Text
from cyborg_gui.engine import lineup
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.people import BaseOpponent
from cyborg_gui.play.fight_names import as_fielded
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id


class Numbers:
    """The foes of a prepared fight, by kind. A person of the notebook always stays, and alone."""

    def __init__(self, campaign: Campaign, game: AnyGame, arena: AnyArena) -> None:
        self._campaign = campaign
        self._game = game
        self._arena = arena
        kinds: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for id_ in arena.able(arena.places):
            figure = arena.figures[id_]
            side = arena.places[id_].side
            if side == arena.fight.sides[0].id or not isinstance(figure, BaseOpponent):
                continue
            if not figure.unique:
                kinds[side, figure.source or id_].append(id_)
        self._kinds = list(kinds.values())
        self.present = sum(map(len, self._kinds))

    def listed(self, total: int) -> list[tuple[Text, int]]:
        """The name and number of each kind, for so many foes in all."""
        return [(self._template(ids[0]).name, n) for ids, n in self._shared_out(total) if n]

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

    def _shared_out(self, total: int) -> list[tuple[list[str], int]]:
        """Each kind gets one before any gets two, and a lone leader stays alone."""
        kinds = self._kinds
        counts = [0] * len(self._kinds)
        growing = [n for n, ids in enumerate(kinds) if len(ids) > 1] or range(len(kinds))
        for _foe in range(total if kinds else 0):
            among = [n for n, count in enumerate(counts) if not count] or growing
            counts[min(among, key=lambda n: (counts[n] + 0.5) / len(kinds[n]))] += 1
        return list(zip(kinds, counts, strict=True))

    def _template(self, id_: str) -> BaseOpponent:
        """What more of this foe are copied from."""
        copy = self._game.rules.bestiary.unnumbered(self._campaign, self._arena.foes()[id_])
        return replace(copy, id=copy.source or id_)

    def resize(self, arena: AnyArena, total: int) -> None:
        for ids, count in self._shared_out(total):
            lineup.remove(arena, ids[count:])
            if count > len(ids):
                template = self._template(ids[0])
                more = [new_id() for _foe in range(count - len(ids))]
                foe = as_fielded(arena, template, len(more))
                lineup.add_foes(arena, foe, more, arena.places[ids[0]].side, template.visibility)

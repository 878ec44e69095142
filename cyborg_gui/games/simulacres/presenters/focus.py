"""Who is selected in the tracker, and how the selection follows the fight."""

from collections.abc import Sequence

from cyborg_gui.games.simulacres.play.actions import PlayExchanges
from cyborg_gui.games.simulacres.rules import passes
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.play.action import Action


class Focus:
    """``now`` is the pass as it stands. ``scene`` is the one in which the selected would fight."""

    def __init__(self, arena: Battlefield) -> None:
        self.arena = arena
        self.now = Engagement(arena)
        self.actors: tuple[str, ...] = ()
        self._played: tuple[str, ...] = ()
        self._coming: Engagement | None = None
        self._select_next()

    def follow(self, arena: Battlefield) -> None:
        """The next to fight is selected after an exchange; after its undo, the exchange is back."""
        before = self.arena.fight.round
        had_to = set(self.now.waiting)
        self.arena = arena
        self.now = Engagement(arena)
        self._coming = None
        self.actors = tuple(id_ for id_ in self.actors if id_ in arena.places)
        has_to = set(self.now.waiting)
        if self._played and arena.fight.round <= before and has_to - had_to >= set(self._played):
            self.actors = self._played
        elif arena.fight.round != before or not self.actors or (had_to - has_to) & set(self.actors):
            self._played = self.actors
            self._select_next()

    def resume(self, waiting: Action) -> None:
        if isinstance(waiting, PlayExchanges) and waiting.fight == self.arena.fight.id:
            self.actors = waiting.leads or self.actors

    def select(self, ids: Sequence[str]) -> None:
        self.actors = tuple(ids)

    def _select_next(self) -> None:
        upcoming = (
            self.now.waiting
            or self._next_pass().waiting
            or self.now.upright
            or list(self.arena.places)
        )
        self.actors = tuple(upcoming[:1])

    def _next_pass(self) -> Engagement:
        self._coming = self._coming or Engagement(passes.coming(self.arena))
        return self._coming

    @property
    def has_fought(self) -> bool:
        return (
            bool(self.actors)
            and not set(self.actors).intersection(self.now.waiting)
            and self.arena.places[self.actors[0]].acted
        )

    @property
    def scene(self) -> Engagement:
        return self._next_pass() if self.has_fought else self.now

    @property
    def targets(self) -> list[str]:
        chosen = (self.scene.targets.get(id_) for id_ in self.actors)
        return list(dict.fromkeys(filter(None, chosen)))

    def fighters(self) -> list[str]:
        """All who would roll."""
        return list(dict.fromkeys(each for id_ in self.actors for each in self.scene.exchange(id_)))

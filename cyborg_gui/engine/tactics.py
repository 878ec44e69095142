"""A fight played to its end with nobody at the table. Each game says how its figures behave."""

from collections.abc import Sequence
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from cyborg_gui.engine import cast
from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.records import Value

A = TypeVar("A", bound=AnyArena)
Verdict: TypeAlias = Literal["won", "lost", "stalemate"]
MOST_ROUNDS = 100


class Fire(Value, frozen=True):
    """Whether each camp focuses its attacks on one enemy, or spreads them."""

    party: bool = True
    foes: bool = False


class Tactics(Generic[A]):
    """It only chooses weapons and targets. All that follows is left to the game's rules."""

    def __init__(self, field: A, fire: Fire) -> None:
        self.start, self.fire = field.copy(), fire
        self.start.set(status="running", round=max(1, field.fight.round))
        cast.show(self.start, list(field.places), "revealed")
        ours = field.members(field.fight.sides[0].id)
        self.party = [id_ for id_ in ours if not field.is_dead(id_)]
        self.foes = [id_ for id_ in field.places if id_ not in ours]
        self._weapons: dict[tuple[str, str], Any] = {}
        self._enemies: dict[str, list[str]] = {}

    def step(self, field: A) -> Rule[None]:
        """Play on: a phase, a pass or a narration."""
        raise NotImplementedError

    def arms(self, id_: str) -> Sequence[Any]:
        raise NotImplementedError

    def expected_damage(self, id_: str, weapon: Any, target: str) -> float:
        """Of one action, as the fight stands at the start."""
        raise NotImplementedError

    def health(self, field: A, id_: str) -> float:
        """From 0 to 1."""
        raise NotImplementedError

    def is_maimed(self, field: A, id_: str) -> bool:
        """Whether it has a lasting injury that it had not at the start."""
        raise NotImplementedError

    def best_weapon(self, id_: str, target: str) -> Any:
        """``None`` if nothing that it has can hurt the target."""
        if (id_, target) not in self._weapons:
            rated = [(self.expected_damage(id_, w, target), w) for w in self.arms(id_)]
            damage, weapon = max(rated, key=lambda each: each[0])
            self._weapons[id_, target] = weapon if damage > 0 else None
        return self._weapons[id_, target]

    def focuses(self, id_: str) -> bool:
        return self.fire.party if id_ in self.party else self.fire.foes

    def choose_target(self, field: A, id_: str, turn: int) -> str:
        """One whom it can hurt, if any stands. ``turn`` spreads the attacks of a side."""
        enemies = self._enemies[field.places[id_].side]
        first = 0 if self.focuses(id_) or not enemies else turn % len(enemies)
        for enemy in enemies[first:] + enemies[:first]:
            if not field.can_act(enemy):
                enemies.remove(enemy)  # Nobody is healed or wakes up.
                return self.choose_target(field, id_, turn)
            if self.best_weapon(id_, enemy):
                return enemy
        return ""

    def verdict(self, field: A) -> Verdict | None:
        if not field.any_able(self.party):
            return "lost"
        return None if field.any_able(self.foes) else "won"

    def play(self, field: A, order: Sequence[str]) -> Rule[tuple[Verdict, int]]:
        """On a copy of ``start``: the verdict and the rounds. Targets are taken in ``order``."""
        places, first = field.places, field.fight.round
        self._enemies = {
            side.id: [i for i in order if places[i].side != side.id and not places[i].exit]
            for side in field.fight.sides
        }
        rounds = 0
        while not (verdict := self.verdict(field)):
            if field.fight.round - first >= MOST_ROUNDS:
                return "stalemate", MOST_ROUNDS
            rounds = field.fight.round - first + 1
            yield from self.step(field)
            field.facts.clear()
        return verdict, rounds

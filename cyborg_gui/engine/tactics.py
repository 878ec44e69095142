"""A fight played to its end with nobody at the table. Each game says how its figures behave."""

from collections.abc import Sequence
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from cyborg_gui.engine import lineup
from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.book import CarriedEntry
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.records import Value

A = TypeVar("A", bound=AnyArena)
W = TypeVar("W", bound=CarriedEntry)
Verdict: TypeAlias = Literal["won", "lost", "stalemate"]
MOST_ROUNDS = 100


class Fire(Value, frozen=True):
    """Whether each camp focuses its attacks on one enemy, or spreads them."""

    party: bool = True
    foes: bool = False


class Tactics(Generic[A]):
    """What a forecast needs of a game: a way to play the fight on, and to judge how it ended."""

    HAS_MAIMING = True
    """Whether the game has any lasting injury other than being left dying."""

    def __init__(self, arena: A, fire: Fire) -> None:
        self.start = arena.copy()
        self.fire = fire
        self.start.set(status="running", round=max(1, arena.fight.round))
        lineup.show(self.start, list(arena.places), "revealed")
        ours = arena.members(arena.fight.sides[0].id)
        self.party = [id_ for id_ in ours if not arena.is_dead(id_)]
        self.foes = [id_ for id_ in arena.places if id_ not in ours]
        self._enemies: dict[str, list[str]] = {}

    def step(self, arena: A) -> Rule[None]:
        """Play on: a phase, a pass or a narration."""
        raise NotImplementedError

    def health(self, arena: A, id_: str) -> float:
        """From 0 to 1."""
        raise NotImplementedError

    def is_maimed(self, arena: A, id_: str) -> bool:
        """Whether it has a lasting injury that it had not at the start."""
        raise NotImplementedError

    def verdict(self, arena: A) -> Verdict | None:
        """``None`` while both camps stand."""
        if not arena.any_able(self.party):
            return "lost"
        return None if arena.any_able(self.foes) else "won"

    def play(self, arena: A, order: Sequence[str]) -> Rule[tuple[Verdict, int]]:
        """On a copy of ``start``: the verdict and the rounds. Targets are taken in ``order``."""
        places = arena.places
        first = arena.fight.round
        self._enemies = {
            side.id: [i for i in order if places[i].side != side.id and not places[i].exit]
            for side in arena.fight.sides
        }
        rounds = 0
        while not (verdict := self.verdict(arena)):
            if arena.fight.round - first >= MOST_ROUNDS:
                return "stalemate", MOST_ROUNDS
            rounds = arena.fight.round - first + 1
            yield from self.step(arena)
            arena.facts.clear()
        return verdict, rounds


AnyTactics: TypeAlias = Tactics[Any]
"""Those of any game. A forecast hands them no arena but copies of their own ``start``."""


class WeaponTactics(Tactics[A], Generic[A, W]):
    """It only chooses weapons and targets. All that follows is left to the game's rules."""

    def __init__(self, arena: A, fire: Fire) -> None:
        super().__init__(arena, fire)
        self._weapons: dict[tuple[str, str], W | None] = {}

    def arms(self, id_: str) -> Sequence[W]:
        raise NotImplementedError

    def expected_damage(self, id_: str, weapon: W, target: str) -> float:
        """Of one action, as the fight stands at the start."""
        raise NotImplementedError

    def best_weapon(self, id_: str, target: str) -> W | None:
        """``None`` if nothing that it has can hurt the target."""
        if (id_, target) not in self._weapons:
            rated = [(self.expected_damage(id_, w, target), w) for w in self.arms(id_)]
            damage, weapon = max(rated, key=lambda each: each[0])
            self._weapons[id_, target] = weapon if damage > 0 else None
        return self._weapons[id_, target]

    def focuses(self, id_: str) -> bool:
        """Whether its camp focuses its fire."""
        return self.fire.party if id_ in self.party else self.fire.foes

    def choose_target(self, arena: A, id_: str, turn: int) -> str:
        """One whom it can hurt, if any stands. ``turn`` spreads the attacks of a side."""
        enemies = self._enemies[arena.places[id_].side]
        first = 0 if self.focuses(id_) or not enemies else turn % len(enemies)
        for enemy in enemies[first:] + enemies[:first]:
            if not arena.can_act(enemy):
                enemies.remove(enemy)  # Nobody is healed or wakes up.
                return self.choose_target(arena, id_, turn)
            if self.best_weapon(id_, enemy):
                return enemy
        return ""

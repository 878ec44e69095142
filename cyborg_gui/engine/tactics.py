"""A fight played to its end with nobody at the table. Each game says how its figures behave."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from cyborg_gui.engine import lineup, played_events
from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.book import CarriedEntry
from cyborg_gui.engine.fight import AnyArena, BasePlace
from cyborg_gui.engine.people import BaseFoe, Person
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
        self.fight = arena.fight
        """As it was given: ``start`` keeps only the events that are played."""
        self.is_fresh = arena.fight.status == "prepared"
        self.events = played_events.played(arena.fight)
        self.start.set(status="running", round=max(1, arena.fight.round), events=self.events)
        self._note_who_is_down(self.start)
        lineup.show(self.start, list(arena.places), "revealed")
        ours = arena.members(arena.fight.sides[0].id)
        self.party = [id_ for id_ in ours if not arena.is_dead(id_)]
        self.foes = [id_ for id_ in arena.places if id_ not in ours]
        self.followers = [id_ for id_ in arena.places if arena.figures[id_].follows_someone]
        self._order: Sequence[str] = ()
        self._enemies: dict[str, list[str]] = {}

    @cached_property
    def everyone(self) -> A:
        """The start, with all whom its events may bring. Weapons are rated on it."""
        if not self.events:
            return self.start
        arena = self.start.copy()
        played_events.add_all_to_come(arena)
        lineup.show(arena, list(arena.places), "revealed")
        return arena

    def step(self, arena: A) -> Rule[None]:
        """Play on: a phase, a pass or a narration."""
        raise NotImplementedError

    def health(self, arena: A, id_: str) -> float:
        """From 0 to 1."""
        raise NotImplementedError

    def is_maimed(self, arena: A, id_: str) -> bool:
        """Whether it has a lasting injury that it had not at the start."""
        raise NotImplementedError

    def conclude(self, arena: A) -> None:
        """End what lasts only as long as a fight."""
        raise NotImplementedError

    def tend(self, camp: A, day: int) -> Rule[None]:
        """Between two fights, these figures give each other first aid, and reload."""
        raise NotImplementedError

    def rest(self, camp: A, seconds: int) -> Rule[None]:
        """Between two fights, time goes by."""
        raise NotImplementedError

    def entered_by(self, figures: Mapping[str, Person], places: Mapping[str, BasePlace]) -> A:
        """A copy of ``start``, with those of these figures that it has as earlier fights left them.

        ``places`` are those that they last had, if they have had no time since.
        """
        arena = self.start.copy()
        known = [id_ for id_ in arena.places if id_ in figures]
        arena.put(*(figures[id_] for id_ in known))
        lineup.show(arena, known, "revealed")
        arena.reserves = {key: _as_left(foe, figures) for key, foe in arena.reserves.items()}
        self._note_who_is_down(arena)
        return arena

    def _note_who_is_down(self, arena: A) -> None:
        """As starting a fight does, so that events do not count them among its fallen."""
        if self.events and self.is_fresh:
            for id_ in arena.places:
                arena.mark(id_, began_down=not arena.can_act(id_))

    def verdict(self, arena: A) -> Verdict | None:
        """``None`` while both camps stand, or while more foes are sure to come."""
        if self.events:
            return self._verdict_with_events(arena)
        if not arena.any_able(self.party):
            return "lost"
        return None if arena.any_able(self.foes) else "won"

    def _verdict_with_events(self, arena: A) -> Verdict | None:
        ours = arena.fight.sides[0].id
        if not arena.any_able(arena.members(ours)):
            return "lost"
        if arena.any_able(id_ for id_, place in arena.places.items() if place.side != ours):
            return None
        last_round = self.start.fight.round + MOST_ROUNDS - 1
        return None if played_events.foes_are_coming(arena, last_round) else "won"

    def fire_events(self, arena: A) -> None:
        """Those that are due, as a GM would who never said “Later”."""
        if played_events.fire_those_due(arena):
            lineup.show(arena, list(arena.places), "revealed")
            self._list_enemies(arena)

    def _list_enemies(self, arena: A) -> None:
        places = arena.places
        order = dict.fromkeys([*self._order, *places])
        self._enemies = {
            side.id: [i for i in order if places[i].side != side.id and not places[i].exit]
            for side in arena.fight.sides
        }

    def play(self, arena: A, order: Sequence[str]) -> Rule[tuple[Verdict, int]]:
        """On a copy of ``start``: the verdict and the rounds. Targets are taken in ``order``."""
        first = arena.fight.round
        self._order = order
        self._list_enemies(arena)
        self.fire_events(arena)
        rounds = 0
        while not (verdict := self.verdict(arena)):
            if arena.fight.round - first >= MOST_ROUNDS:
                return "stalemate", MOST_ROUNDS
            rounds = arena.fight.round - first + 1
            yield from self.step(arena)
            if self.events:
                self.fire_events(arena)
            arena.facts.clear()
        return verdict, rounds


def _as_left(foe: BaseFoe, figures: Mapping[str, Person]) -> BaseFoe:
    """One whom an event may bring."""
    figure = figures.get(foe.id)
    return figure if isinstance(figure, BaseFoe) else foe


AnyTactics: TypeAlias = Tactics[Any]
"""Those of any game. A forecast hands them no arena but copies of their own ``start``."""


class WeaponTactics(Tactics[A], Generic[A, W]):
    """It only chooses weapons and targets. All that follows is left to the game's rules."""

    def __init__(self, arena: A, fire: Fire) -> None:
        super().__init__(arena, fire)
        self._weapons: dict[tuple[str, str], W | None] = {}

    @cached_property
    def _ours(self) -> set[str]:
        return set(self.everyone.members(self.start.fight.sides[0].id))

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
        return self.fire.party if id_ in self._ours else self.fire.foes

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

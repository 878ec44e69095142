"""Playing one fight many times over, and what the results add up to."""

import math
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from random import Random

from msgspec import Struct, field

from cyborg_gui.engine.asking import Answer, Choice, Question, run
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.tactics import AnyTactics

BANDS = 10
"""Of the chart of the party's health at the end."""
_Z = 1.96
"""Standard deviations that hold 95 % of the results."""


class Risk(Struct, frozen=True):
    """Shares of the fights, and the mean share of its health that is left."""

    death: float
    dying: float
    """Alive as the fight ends, but not for long without care."""
    injury: float
    health: float


class Results(Struct, frozen=True):
    """What simulated fights add up to. Only whole numbers, so any order gives the same sum."""

    counts: Counter[Hashable] = field(default_factory=Counter)

    def __add__(self, other: "Results") -> "Results":
        return Results(self.counts + other.counts)

    @property
    def fights(self) -> int:
        return self.counts["fights"]

    def mean(self, key: Hashable) -> float:
        return self.counts[key] / max(1, self.fights)

    def margin(self, key: Hashable = "won") -> float:
        """The far end of Wilson's 95 % interval, which is not 0 even if every fight is won."""
        n = max(1, self.fights)
        share = self.mean(key)
        spread = _Z * math.sqrt(share * (1 - share) / n + _Z**2 / (4 * n * n))
        return (abs(0.5 - share) * _Z**2 / n + spread) / (1 + _Z**2 / n)

    def risk(self, id_: str) -> Risk:
        keys = "dead", "dying", "maimed", "health"
        death, dying, injury, health = (self.mean((key, id_)) for key in keys)
        return Risk(death, dying, injury, health / 100)

    @property
    def chart(self) -> list[float]:
        """The share of the fights that ended in each band of the party's health."""
        return [self.mean(("band", band)) for band in range(BANDS)]


class Dice(Random):
    """Its own, so that a forecast never moves the campaign's. It takes each proposed choice."""

    def answer(self, question: Question) -> Answer:
        if isinstance(question, Choice):
            return question.options[0]
        if question.count == 1:
            return (int(self.random() * question.sides) + 1,)
        return tuple([int(self.random() * question.sides) + 1 for _die in range(question.count)])

    def worst_hurt_first(self, health: Mapping[str, float]) -> list[str]:
        """The order in which they are attacked. Nobody suffers for being listed first."""
        return sorted(health, key=lambda id_: (health[id_], self.random()))


def simulate(tactics: AnyTactics, seeds: Iterable[int]) -> Results:
    """One fight for each seed."""
    counts = Counter[Hashable]()
    dice = Dice()
    start = tactics.start
    opening = {id_: tactics.health(start, id_) for id_ in start.places}
    for seed in seeds:
        dice.seed(seed)
        order = dice.worst_hurt_first(opening)
        verdict, rounds = run(tactics.play(arena := start.copy(), order), dice.answer)
        counts["fights"] += 1
        counts[verdict] += 1
        counts["rounds"] += rounds
        maimed = [id_ for id_ in tactics.party if tactics.is_maimed(arena, id_)]
        dying = [id_ for id_ in tactics.party if arena.is_dying(id_)]
        count_the_party(counts, tactics, arena, tactics.party, maimed, dying)
    return Results(counts)


def count_the_party(
    counts: Counter[Hashable],
    tactics: AnyTactics,
    arena: AnyArena,
    party: Sequence[str],
    maimed: Collection[str],
    dying: Collection[str],
) -> None:
    """Add how each of them came out of it."""
    left = 0.0
    for id_ in party:
        if arena.is_dead(id_):
            counts["dead", id_] += 1
        else:
            left += (health := tactics.health(arena, id_))
            counts["health", id_] += round(health * 100)
            counts["dying", id_] += id_ in dying
            counts["maimed", id_] += id_ in maimed
    characters = [id_ for id_ in party if arena.places[id_].player]
    counts["a death"] += any(map(arena.is_dead, characters))
    counts["one dying"] += any(id_ in dying and not arena.is_dead(id_) for id_ in characters)
    counts["band", min(BANDS - 1, int(left / max(1, len(party)) * BANDS))] += 1

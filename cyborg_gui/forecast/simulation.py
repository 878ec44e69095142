"""Playing one fight many times over, and what the results add up to."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable
from random import Random

from msgspec import Struct, field

from cyborg_gui.engine.asking import Answer, Choice, Question, run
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


class _Dice(Random):
    """Its own, so that a forecast never moves the campaign's. It takes each proposed choice."""

    def answer(self, question: Question) -> Answer:
        if isinstance(question, Choice):
            return question.options[0]
        if question.count == 1:
            return (int(self.random() * question.sides) + 1,)
        return tuple([int(self.random() * question.sides) + 1 for _die in range(question.count)])


def simulate(tactics: AnyTactics, seeds: Iterable[int]) -> Results:
    """One fight for each seed."""
    counts = Counter[Hashable]()
    dice = _Dice()
    start = tactics.start
    opening = {id_: tactics.health(start, id_) for id_ in start.places}
    for seed in seeds:
        dice.seed(seed)
        # The worst hurt are attacked first; among equals, nobody suffers for being listed first.
        order = sorted(opening, key=lambda id_: (opening[id_], dice.random()))
        verdict, rounds = run(tactics.play(arena := start.copy(), order), dice.answer)
        counts["fights"] += 1
        counts[verdict] += 1
        counts["rounds"] += rounds
        left = 0.0
        for id_ in tactics.party:
            if arena.is_dead(id_):
                counts["dead", id_] += 1
            else:
                left += (health := tactics.health(arena, id_))
                counts["health", id_] += round(health * 100)
                counts["dying", id_] += arena.is_dying(id_)
                counts["maimed", id_] += tactics.is_maimed(arena, id_)
        counts["band", min(BANDS - 1, int(left / max(1, len(tactics.party)) * BANDS))] += 1
    return Results(counts)

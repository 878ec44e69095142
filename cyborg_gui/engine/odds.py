"""The exact odds of a rule, found by playing it with every way that its dice can fall."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import cache
from itertools import product
from typing import TypeVar

from cyborg_gui.engine.asking import Roll, Rule, adding_up_to, counting

T = TypeVar("T", bound=Hashable)


@cache
def _totals(count: int, sides: int) -> dict[int, float]:
    """The chance of each total of so many dice."""
    if not count:
        return {0: 1.0}
    totals: defaultdict[int, float] = defaultdict(float)
    for (total, share), die in product(_totals(count - 1, sides).items(), range(1, sides + 1)):
        totals[total + die] += share / sides
    return dict(totals)


def chance_under(roll: Roll) -> float | None:
    """That its total is no more than what it is rolled against, if anything."""
    if roll.against is None:
        return None
    totals = _totals(roll.count, roll.sides)
    return sum(share for total, share in totals.items() if total <= roll.against)


def _ways(roll: Roll) -> Iterator[tuple[tuple[int, ...], float]]:
    """One set of dice for each total, or each number of hits, with its chance."""
    if roll.hit_on:
        hit = (roll.sides - roll.hit_on + 1) / roll.sides
        for hits in range(roll.count + 1):
            share = math.comb(roll.count, hits) * hit**hits * (1 - hit) ** (roll.count - hits)
            yield counting(hits, 0, roll), share
    else:
        assert roll.summed
        yield from (
            (adding_up_to(total, roll), share)
            for total, share in _totals(roll.count, roll.sides).items()
        )


def outcomes(make_rule: Callable[[], Rule[T]]) -> dict[T, float]:
    """Each result with its chance. Only a roll's total, or its hits, may bear on the result."""
    found: defaultdict[T, float] = defaultdict(float)
    paths: list[tuple[tuple[tuple[int, ...], ...], float]] = [((), 1.0)]
    while paths:
        (answers, chance) = paths.pop()
        rule = make_rule()
        try:
            roll = next(rule)
            for answer in answers:
                roll = rule.send(answer)
        except StopIteration as stop:
            found[stop.value] += chance
            continue
        assert isinstance(roll, Roll)
        paths += [((*answers, dice), chance * share) for dice, share in _ways(roll)]
    return dict(found)

"""Dice pools: building one, rolling it, and its odds."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import product
from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.engine.asking import Roll, Rule
from cyborg_gui.engine.odds import outcomes
from cyborg_gui.engine.records import Value, Who
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.anarchy.rules.book import Book

CAP = 5
MOST_REROLLS = 3
SPECIALISED = 2
DIFFICULTIES = (4, 6, 8, 10, 12)
Edge: TypeAlias = Literal["", "before", "after"]


class Pool(Struct, frozen=True):
    """The dice of a test, before they are rolled."""

    dice: Total
    rerolls: int = 0
    edge: Edge = ""
    every_miss: bool = False
    """All its failed dice are rolled again."""


class PoolRoll(Value, frozen=True):
    """A pool as it fell. ``hits`` has those that the reroll ``gained``."""

    who: Who | None
    role: str
    dice: Total
    hits: int = 0
    ones: int = 0
    rerolled: int = 0
    gained: int = 0
    edge: Edge = ""

    @property
    def complication(self) -> bool:
        """At least one 1, and as many 1s as hits, before any reroll."""
        return self.ones >= max(1, self.hits - self.gained)


def build(
    base: Sequence[Term], modifiers: Iterable[Term] = (), uncapped: Iterable[Term] = ()
) -> Total:
    """Together the ``modifiers`` give or take ``CAP`` dice at most."""
    kept = [term for term in modifiers if term.value]
    total = sum(term.value for term in kept)
    dice = Total.of(*base, *kept, Term("cap", max(-CAP, min(CAP, total)) - total), *uncapped)
    return dice.brought_to(0, "floor") if dice.value < 0 else dice


def plain(dice: int) -> Pool:
    """The dice of a difficulty."""
    return Pool(Total.of(Term("difficulty", dice)))


def _throw(
    dice: int, hit_on: int, most: int, purpose: str = "", who: Who | None = None, slot: str = ""
) -> Rule[tuple[int, int, int, int]]:
    """The first hits and 1s, how many dice were rolled again, and their hits."""
    if not dice:
        return 0, 0, 0, 0
    fell = yield Roll(purpose, 6, dice, who, slot=slot, hit_on=hit_on, ones=True)
    hits = sum(die >= hit_on for die in fell)
    again = min(most, dice - hits)
    second = (
        (yield Roll(f"{purpose}_reroll", 6, again, who, slot=slot, hit_on=hit_on)) if again else ()
    )
    return hits, fell.count(1), again, sum(die >= hit_on for die in second)


def _roll_settings(pool: Pool) -> tuple[int, int, int]:
    """How many dice, the face that hits, and how many misses may be rolled again."""
    dice = pool.dice.value
    most = (
        dice if pool.every_miss or pool.edge == "after" else max(0, min(MOST_REROLLS, pool.rerolls))
    )
    return dice, 4 if pool.edge == "before" else 5, most


def roll(pool: Pool, purpose: str, who: Who | None = None, slot: str = "") -> Rule[PoolRoll]:
    hits, ones, again, gained = yield from _throw(*_roll_settings(pool), purpose, who, slot)
    return PoolRoll(
        who,
        purpose,
        pool.dice,
        hits + gained,
        ones,
        again,
        gained,
        pool.edge if pool.dice.value else "",
    )


def meets(book: Book, hits: int, against: int) -> bool:
    """For an attack or a task, as many hits are enough."""
    return hits >= against and (hits > 0 or book.rulings.zero_hits == "succeeds")


@lru_cache(maxsize=1000)
def _chance_of_hits(dice: int, hit_on: int, most: int) -> dict[int, float]:
    found: defaultdict[int, float] = defaultdict(float)
    for (hits, _ones, _again, gained), part in outcomes(
        partial(_throw, dice, hit_on, most)
    ).items():
        found[hits + gained] += part
    return found


def mean_hits(pool: Pool) -> float:
    return sum(hits * part for hits, part in _chance_of_hits(*_roll_settings(pool)).items())


def chance(book: Book, pool: Pool, against: Pool, strictly: bool = False) -> float:
    """``strictly``: as in getting away, where a tie holds, and no dice are only 0 hits."""
    if not (pool.dice.value or strictly):
        return 0
    pairs = product(
        _chance_of_hits(*_roll_settings(pool)).items(),
        _chance_of_hits(*_roll_settings(against)).items(),
    )
    return sum(
        ours * theirs
        for (a, ours), (b, theirs) in pairs
        if (a > b if strictly else meets(book, a, b))
    )

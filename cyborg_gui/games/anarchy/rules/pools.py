"""Dice pools: building one, rolling it, and its odds."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import product
from math import comb
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Roll, Rule
from cyborg_gui.engine.odds import outcomes
from cyborg_gui.engine.records import Value, Who
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.anarchy.rules.book import Book

CAP = 5
MOST_REROLLS = 3
SPECIALISED = 2
DIFFICULTIES = (4, 6, 8, 10, 12)
USUAL_DIFFICULTY = 8
REROLL = "_reroll"
"""Ends the purpose of a reroll."""
NO_DICE = (0, 5, 0)
Edge: TypeAlias = Literal["", "before", "after"]
_Settings: TypeAlias = tuple[int, int, int]
"""How many dice, the face that hits, and how many misses may be rolled again."""


class Pool(Struct, frozen=True):
    """The dice of a test, before they are rolled."""

    dice: Total
    rerolls: int = 0
    edge: Edge = ""
    every_miss: bool = False
    """All its failed dice are rolled again."""


class Goal(Struct, frozen=True):
    """What a roll is for, which is said while its dice are awaited. It changes no result.

    ``stake``, ``cost`` and ``subject`` are those of a ``Roll``.
    """

    needed: int | None = None
    """The fewest hits that succeed, if the roll can fail."""
    against: Pool | None = None
    """Dice that are still to roll, and whose hits it must equal too."""
    stake: str = ""
    cost: int = 0
    subject: Text = ""


NO_GOAL = Goal()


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
    def first_hits(self) -> int:
        return self.hits - self.gained

    @property
    def complication(self) -> bool:
        """At least one 1, and as many 1s as hits, before any reroll."""
        return self.ones >= max(1, self.first_hits)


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


def _throw(first: Roll, most: int, goal: Goal = NO_GOAL) -> Rule[tuple[int, int, int, int]]:
    """The first hits and 1s, how many dice were rolled again, and their hits."""
    if not first.count:
        return 0, 0, 0, 0
    fell = yield _aimed(first, most, goal)
    hits = sum(die >= first.hit_on for die in fell)
    again = min(most, first.count - hits)
    second: tuple[int, ...] = ()
    if again:
        reroll = replace(first, purpose=first.purpose + REROLL, count=again, ones=False)
        second = yield _aimed(reroll, 0, goal, hits)
    return hits, fell.count(1), again, sum(die >= first.hit_on for die in second)


def _aimed(asked: Roll, most: int, goal: Goal, hits: int = 0) -> Roll:
    """With its chance and the hits that it needs, beyond the ``hits`` that have fallen."""
    if goal.needed is None:
        return asked
    theirs = _settings(goal.against) if goal.against else NO_DICE
    odds = chance_of((asked.count, asked.hit_on, most), goal.needed, theirs, hits)
    needed = None if goal.against else max(0, goal.needed - hits)
    return replace(asked, against=needed, chance=odds)


def _settings(pool: Pool) -> _Settings:
    dice = pool.dice.value
    most = (
        dice if pool.every_miss or pool.edge == "after" else max(0, min(MOST_REROLLS, pool.rerolls))
    )
    return dice, 4 if pool.edge == "before" else 5, most


def roll(
    pool: Pool, purpose: str, who: Who | None = None, slot: str = "", goal: Goal = NO_GOAL
) -> Rule[PoolRoll]:
    dice, hit_on, most = _settings(pool)
    first = Roll(
        purpose,
        6,
        dice,
        who,
        subject=goal.subject,
        slot=slot,
        hit_on=hit_on,
        ones=True,
        stake=goal.stake,
        cost=goal.cost,
    )
    hits, ones, again, gained = yield from _throw(first, most, goal)
    edge = pool.edge if dice else ""
    return PoolRoll(who, purpose, pool.dice, hits + gained, ones, again, gained, edge)


def fewest_hits(book: Book) -> int:
    """That an attack or a task needs against none."""
    return 0 if book.rulings.zero_hits == "succeeds" else 1


def meets(book: Book, hits: int, against: int) -> bool:
    """For an attack or a task, as many hits are enough."""
    return hits >= max(against, fewest_hits(book))


def to_foil(book: Book, hits: int) -> int:
    """The fewest hits that an attack or a task with these ones does not meet."""
    return hits + 1 if meets(book, hits, 0) else 0


@lru_cache(maxsize=1000)
def _chance_of_hits(dice: int, hit_on: int, most: int) -> dict[int, float]:
    found: defaultdict[int, float] = defaultdict(float)
    throw = partial(_throw, Roll("", 6, dice, hit_on=hit_on), most)
    for (hits, _ones, _again, gained), part in outcomes(throw).items():
        found[hits + gained] += part
    return found


def mean_hits(pool: Pool) -> float:
    return sum(hits * part for hits, part in _chance_of_hits(*_settings(pool)).items())


@lru_cache(maxsize=4000)
def chance_of(ours: _Settings, needed: int, theirs: _Settings = NO_DICE, more: int = 0) -> float:
    """That our hits, and ``more``, are as many as are ``needed`` and as many as theirs."""
    pairs = product(_chance_of_hits(*ours).items(), _chance_of_hits(*theirs).items())
    return sum(p * q for (a, p), (b, q) in pairs if a + more >= max(b, needed))


def chance(book: Book, pool: Pool, against: Pool, strictly: bool = False) -> float:
    """``strictly``: as in getting away, where a tie holds, and no dice are only 0 hits."""
    if strictly:
        return chance_of(_settings(pool), 0, _settings(against), more=-1)
    if not pool.dice.value:
        return 0
    return chance_of(_settings(pool), fewest_hits(book), _settings(against))


def chance_without_trouble(dice: int, hit_on: int = 5) -> float:
    """Of a hit and no complication, which is more hits than 1s."""
    hitting = 7 - hit_on
    neither = hit_on - 2  # The faces between the 1 and the hits.
    ways = sum(
        comb(dice, hits) * comb(dice - hits, ones) * hitting**hits * neither ** (dice - hits - ones)
        for hits in range(1, dice + 1)
        for ones in range(min(hits - 1, dice - hits) + 1)
    )
    return float(ways / 6**dice)

"""Looking for the opposition that gives the party a chosen chance."""

import math
from collections.abc import Callable
from typing import Protocol

from cyborg_gui.engine.tactics import AnyTactics
from cyborg_gui.forecast.simulation import Results
from cyborg_gui.forecast.workers import Forecast

AIMS = {"easy": 0.95, "tense": 0.86, "hard": 0.7, "deadly": 0.4}
"""The party's chance of winning."""
MOST_FOES = 50
_FEWEST_FIGHTS = 40
_FEWEST_FIGHTS_IF_FAR = 10
_FAR = 0.4
_MOST_FIGHTS = 400
NEAR = 0.15
_CLOSE_ENOUGH = 0.04


class Trial(Protocol):
    """One fight as it is played over and over."""

    tally: Results

    def is_over(self, wait: float = 0) -> bool: ...

    def cancel(self) -> None: ...


def in_the_workers(tactics: AnyTactics) -> Trial:
    return Forecast(tactics, _MOST_FIGHTS)


class Balance:
    """Finds, by bisection, the strength of the foes that gives the party the chance aimed at.

    Call ``advance`` until it says that ``found`` is final.
    """

    found: int
    _forecast: Trial

    def __init__(
        self,
        fight_at: Callable[[int], AnyTactics],
        level: str,
        first: int,
        highest: int,
        trial_of: Callable[[AnyTactics], Trial] = in_the_workers,
        lowest: int = 1,
    ) -> None:
        """``fight_at`` gives the fight for a strength, from ``lowest`` to ``highest``."""
        self._fight_at = fight_at
        self._trial_of = trial_of
        self._played_in_full: set[int] = set()
        self.aim = AIMS[level]
        self._easier = lowest - 1
        self._harder = highest + 1
        self._highest = highest
        self._chances: dict[int, float] = {}
        self._confirming = False
        self._try(min(first, highest))

    @property
    def chance(self) -> float:
        return self._chances[self.found]

    @property
    def is_near(self) -> bool:
        """False if even the best strength is far from the aim."""
        return abs(self.chance - self.aim) <= NEAR

    @property
    def progress(self) -> float:
        """Roughly the share of the search that is done."""
        steps_left = math.log2(self._harder - self._easier) + 1
        return 1 - steps_left / (math.log2(self._highest + 1) + 1)

    def advance(self, wait: float = 0) -> bool:
        """Whether ``found`` is final. It may ``wait`` so many seconds for more fights."""
        over = self._forecast.is_over(wait)
        tally = self._forecast.tally
        chance = tally.mean("won")
        gap = abs(chance - self.aim)
        enough = _FEWEST_FIGHTS_IF_FAR if gap > _FAR else _FEWEST_FIGHTS
        clearly_off = tally.fights >= enough and gap > tally.margin()
        if not (over or (clearly_off and not self._confirming)):
            return False
        self.cancel()
        self._chances[self.found] = chance
        if over:
            self._played_in_full.add(self.found)
        if self._confirming or (over and gap < _CLOSE_ENOUGH):
            return True
        if chance >= self.aim:
            self._easier = self.found
        else:
            self._harder = self.found
        if self._harder - self._easier > 1:
            middle = (self._easier + self._harder) // 2
            self._try(min(middle, 2 * self._easier) if self._easier > 0 else middle)
        else:  # Two neighbours bracket the aim: play the nearer one in full.
            self._confirming = True
            ends = (n for n in (self._easier, self._harder) if n in self._chances)
            self.found = min(ends, key=lambda n: abs(self._chances[n] - self.aim))
            if self.found in self._played_in_full:
                return True
            self._try(self.found)
        return False

    def cancel(self) -> None:
        self._forecast.cancel()

    def _try(self, strength: int) -> None:
        self.found = strength
        self._forecast = self._trial_of(self._fight_at(strength))

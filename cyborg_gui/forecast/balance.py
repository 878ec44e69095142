"""Looking for the opposition that gives the party a chosen chance."""

from collections.abc import Callable
from typing import Any

from cyborg_gui.engine.tactics import Tactics
from cyborg_gui.forecast.workers import Forecast

AIMS = {"easy": 0.95, "hard": 0.7, "deadly": 0.4}
"""The party's chance of winning."""
MOST_FOES = 50
_FEWEST_FIGHTS, _MOST_FIGHTS, _NEAR, _CLOSE_ENOUGH = 40, 400, 0.15, 0.04


class Balance:
    """``rung(n)`` is a fight that is harder as ``n`` grows. Call ``advance`` until it is found."""

    def __init__(
        self, rung: Callable[[int], Tactics[Any]], level: str, first: int, highest: int
    ) -> None:
        self._rung, self.aim = rung, AIMS[level]
        self._easier, self._harder = 0, highest + 1
        self._chances: dict[int, float] = {}
        self._settling = False
        self._try(min(first, highest))

    @property
    def chance(self) -> float:
        return self._chances[self.found]

    @property
    def is_near(self) -> bool:
        return abs(self.chance - self.aim) <= _NEAR

    def advance(self) -> bool:
        """Whether ``found`` is final."""
        over, tally = self._forecast.is_over(), self._forecast.tally
        chance = tally.mean("won")
        plain = tally.fights >= _FEWEST_FIGHTS and abs(chance - self.aim) > tally.margin()
        if not (over or (plain and not self._settling)):
            return False
        self.cancel()
        self._chances[self.found] = chance
        if self._settling or (over and abs(chance - self.aim) < _CLOSE_ENOUGH):
            return True
        if chance >= self.aim:
            self._easier = self.found
        else:
            self._harder = self.found
        if self._harder - self._easier > 1:
            middle = (self._easier + self._harder) // 2
            self._try(min(middle, 2 * self._easier) if self._easier else middle)
        else:
            self._settling = True
            ends = (n for n in (self._easier, self._harder) if n in self._chances)
            self._try(min(ends, key=lambda n: abs(self._chances[n] - self.aim)))
        return False

    def cancel(self) -> None:
        self._forecast.cancel()

    def _try(self, rung: int) -> None:
        self.found, self._forecast = rung, Forecast(self._rung(rung), _MOST_FIGHTS)

"""What each character did in a mission. A game reads its own facts into a ``Tally``."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from cyborg_gui.core.blocks import Table, table
from cyborg_gui.core.language import _
from cyborg_gui.engine.records import Who
from cyborg_gui.play.game import CharacterSummary

Count: TypeAlias = Literal["blows", "dealt", "felled", "taken", "wounds", "complications"]
Ratio: TypeAlias = Literal["attacks", "tests"]
"""Shown as “successes / attempts”."""


class Tally:
    """Counts by figure. Facts must come in the order in which they happened."""

    def __init__(self) -> None:
        self._counts: Counter[tuple[str, Count | Ratio]] = Counter()
        self._successes: Counter[tuple[str, Count | Ratio]] = Counter()
        self._felled: set[str] = set()

    def add(self, who: Who, what: Count, amount: int = 1) -> None:
        self._counts[who.id, what] += amount

    def attempt(self, who: Who, what: Ratio, success: bool) -> None:
        self._counts[who.id, what] += 1
        self._successes[who.id, what] += success

    def fell(self, attacker: Who, target: Who) -> None:
        """A foe counts once, for whoever first brought it down. A character is no foe."""
        if not target.player and target.id not in self._felled:
            self._felled.add(target.id)
            self.add(attacker, "felled")

    def table(
        self, characters: Sequence[CharacterSummary], heads: Mapping[Count | Ratio, str]
    ) -> Table:
        """A row for each character, and a column for each of the ``heads``."""
        rows = ((each.name, *(self._cell(each.id, what) for what in heads)) for each in characters)
        return table("", (_("Name"), *heads.values()), rows)

    def _cell(self, id_: str, what: Count | Ratio) -> str:
        count = self._counts[id_, what]
        if what in ("attacks", "tests"):
            return f"{self._successes[id_, what]} / {count}"
        return str(count)

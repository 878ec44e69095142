"""The die of a random table: what it can give, and the gaps and overlaps that rows leave on it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, groupby, product
from typing import Literal

from msgspec import Struct

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.core.text import first_few, number
from cyborg_gui.engine.expression import Addend, parse
from cyborg_gui.story.random_tables import MOST_ROWS, RandomTable

_MOST_DICE = 20
_DIGIT_DIE = re.compile(r"(1?)d(([468])\3{1,2})")
_MOST_RANGES_TOLD = 6


class TableDie(Struct, frozen=True):
    parts: tuple[Addend, ...]
    by_digits: bool = False
    """As a d66 is read: one die for the tens, and one for the units."""

    @property
    def name(self) -> str:
        """Such as “D100”, “2D6+1” or “D66”."""
        if self.by_digits:
            return "D" + str(self.parts[0].sides) * self.parts[0].amount
        written = ""
        for part in self.parts:
            written += "+" if part.sign > 0 else "−"
            written += "" if part.sides and part.amount == 1 else str(part.amount)
            written += f"D{part.sides}" if part.sides else ""
        times = self.parts[0].times
        return written.removeprefix("+") + (f"×{times}" if times > 1 else "")


class Fault(Struct, frozen=True):
    """Results of the die, from ``low`` to ``high``, that have no row or several.

    ``beyond``: a row that the die cannot give.
    """

    kind: Literal["gap", "overlap", "beyond"]
    low: int
    high: int


def die_of(table: RandomTable) -> TableDie:
    """A plain list has a side for each row. Raises ``UserError`` if its die cannot be read."""
    written = table.die.strip().lower()
    if not written:
        return TableDie((Addend(1, 1, max(1, len(table.rows))),))
    if digits := _DIGIT_DIE.fullmatch(written):
        # “1d66” is also how a die of 66 sides is written. Only that one has results below 11.
        least = int("1" * len(digits[2]))
        if not (digits[1] and any(row.low < least for row in table.rows)):
            return TableDie((Addend(1, len(digits[2]), int(digits[3])),), by_digits=True)
    parts = tuple(parse(written, MOST_ROWS))
    if parts[0].times > 1:
        raise UserError(_("A table’s own die cannot be multiplied."))
    dice = [part for part in parts if part.sides]
    if sum(part.amount for part in dice) > _MOST_DICE:
        raise UserError(_("That is over {n} dice.", n=_MOST_DICE))
    if sum(part.amount * (part.sides - 1) for part in dice) >= MOST_ROWS:
        raise UserError(_("A table’s die has at most {n} results.", n=MOST_ROWS))
    return TableDie(parts)


def ranges_of(table: RandomTable) -> list[tuple[int, int]]:
    """The lowest and the highest result of each row."""
    if not table.die.strip():
        return [(place, place) for place in range(1, len(table.rows) + 1)]
    return [(row.low, max(row.low, row.high)) for row in table.rows]


def row_at(table: RandomTable, result: int) -> int | None:
    """The place of the row that a result gives: the first, where rows overlap. None in a gap."""
    if not table.die.strip():
        return result - 1 if 0 < result <= len(table.rows) else None
    for place, row in enumerate(table.rows):
        if result == row.low or row.low < result <= row.high:
            return place
    return None


@lru_cache(maxsize=8)
def chances_of(die: TableDie) -> dict[int, float]:
    """The chance of each result that the die can give, from the lowest result up."""
    if die.by_digits:
        faces = "123456789"[: die.parts[0].sides]
        results = [int("".join(each)) for each in product(faces, repeat=die.parts[0].amount)]
        return dict.fromkeys(results, 1 / len(results))
    lowest = 0
    ways = [1]
    for part in die.parts:
        if not part.sides:
            lowest += part.sign * part.amount
            continue
        for _die in range(part.amount):
            lowest += 1 if part.sign > 0 else -part.sides
            ways = _with_one_more_die(ways, part.sides)
    every_way = sum(ways)
    return {lowest + place: each / every_way for place, each in enumerate(ways)}


def _with_one_more_die(ways: list[int], sides: int) -> list[int]:
    """In how many ways each total comes, from the lowest up."""
    up_to = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
    return [up_to[place + sides] - up_to[place] for place in range(len(up_to) - sides)]


def faults_of(table: RandomTable) -> list[Fault]:
    """Its gaps, its overlaps and the rows out of reach. Raises ``UserError`` as ``die_of`` does."""
    if not table.die.strip() or not table.rows:
        return []
    results = list(chances_of(die_of(table)))
    spans = spans_among(results, ranges_of(table))
    changes = [0] * (len(results) + 1)
    for span in spans:
        changes[span.start] += 1
        changes[span.stop] -= 1
    faults = []
    rows_by_result = zip(results, accumulate(changes), strict=False)
    for rows, run in groupby(rows_by_result, key=lambda each: min(each[1], 2)):
        stretch = [result for result, _rows in run]
        if rows != 1:
            faults.append(Fault("overlap" if rows else "gap", stretch[0], stretch[-1]))
    for span, (low, high) in zip(spans, ranges_of(table), strict=True):
        if not span:
            faults.append(Fault("beyond", low, high))
    return faults


def spans_among(results: Sequence[int], ranges: Sequence[tuple[int, int]]) -> list[range]:
    """For each range, the places of the sorted ``results`` that it holds."""
    return [range(bisect_left(results, low), bisect_right(results, high)) for low, high in ranges]


def faults_in_words(table: RandomTable) -> list[str]:
    """A sentence for each kind of fault that it has, or for a die that cannot be read."""
    try:
        faults = faults_of(table)
    except UserError as error:
        return [_("The die “{die}” cannot be rolled. {why}", die=table.die[:20], why=str(error))]

    def ranges(kind: str) -> str:
        told = [range_in_words(each.low, each.high) for each in faults if each.kind == kind]
        return first_few(told, _MOST_RANGES_TOLD)

    sentences = []
    if gaps := ranges("gap"):
        sentences.append(_("Gap: no row for {ranges}.", ranges=gaps))
    if overlaps := ranges("overlap"):
        sentences.append(
            _("Overlap: several rows for {ranges}. The first counts.", ranges=overlaps)
        )
    if beyond := ranges("beyond"):
        die = die_of(table).name
        sentences.append(_("Out of reach: a {die} never gives {ranges}.", die=die, ranges=beyond))
    return sentences


def range_in_words(low: int, high: int) -> str:
    """Such as “7” or “9–15”."""
    if high <= low:
        return number(low)
    return _("{low} to {high}", low=number(low), high=number(high)) if low < 0 else f"{low}–{high}"

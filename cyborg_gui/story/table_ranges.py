"""The die and the ranges of a random table, as people write them: ``D%``, ``61-00``, ``11+``."""

import re
from collections.abc import Sequence

from msgspec import Struct

from cyborg_gui.story.random_tables import TableRow

_USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000)
_DIGIT_DICE = {"d66": (11, 66), "d666": (111, 666)}
"""Six-sided dice that are read as digits, with their lowest and highest results."""

DIE = re.compile(
    r"(?<![\w’'])(?P<count>[1-9]\d?)?d(?P<sides>%|00|[1-9]\d{0,4})"
    r"(?:(?P<sign>[+−-])(?P<bonus>\d{1,3}))?(?![\w%])",
    re.IGNORECASE,
)
_NUMBER = "[0-9]{1,5}"
RANGE = re.compile(
    rf"(?:(?P<at_most>≤|<=)|(?P<at_least>≥|>=))?\s*(?P<low>{_NUMBER})"
    rf"(?:\s*(?:[-‐‑‒–—−/]|--|\.\.\.?|…|\s(?:à|a|to|ou|or)\s|,)\s*(?P<high>{_NUMBER})(?![\w%])"
    r"|(?P<or_more>\s?\+|\s(?:ou plus|et plus|ou \+|et \+|or more|or higher|and up))"
    r"|(?P<or_less>\s(?:ou moins|et moins|or less|or lower|or under)))?",
    re.IGNORECASE,
)


class WrittenRange(Struct, frozen=True):
    """Its figures are kept as text, as what ``00`` stands for depends on the whole table."""

    low: str
    high: str
    or_more: bool = False
    or_less: bool = False

    @classmethod
    def of(cls, found: re.Match[str]) -> "WrittenRange":
        return cls(
            found["low"],
            found["high"] or found["low"],
            or_more=bool(found["or_more"] or found["at_least"]),
            or_less=bool(found["or_less"] or found["at_most"]),
        )

    @property
    def order(self) -> int:
        """Where it stands among others. A lone ``00`` is the last, and ``00-09`` the first."""
        low = int(self.low)
        return 10 ** len(self.low) if low == 0 and self.high == self.low != "0" else low


def read_range(cell: str) -> WrittenRange | None:
    """Of a cell that holds nothing else."""
    found = RANGE.fullmatch(cell.replace("\\", "").strip(" \u00a0\u202f*_`'.:()[]%"))
    return WrittenRange.of(found) if found else None


def die_in(text: str) -> str:
    """The first die that the text names, as it is stored. Empty if it names none."""
    found = DIE.search(text)
    if not found:
        return ""
    count = found["count"] or "1"
    sides = "100" if found["sides"] in ("%", "00") else found["sides"]
    if count == "1" and f"d{sides}" in _DIGIT_DICE:
        return f"d{sides}"
    bonus = found["sign"].replace("−", "-") + found["bonus"] if found["sign"] else ""
    return f"{count}d{sides}{bonus}"


def die_name(die: str) -> str:
    """“D100” or “2D6”."""
    return re.sub("^1(?=D)", "", die.upper())


def name_in(heading: str) -> str:
    """Without its die: “Rumours” for “## Rumours (1d10)”."""
    without_die = re.sub(rf"[(\[]\s*{DIE.pattern}\s*[)\]]", "", heading, count=1, flags=re.I)
    if without_die == heading:
        without_die = DIE.sub("", heading, 1)
    return " ".join(without_die.split()).strip("#*_`:|,-–— ")


def _bounds(die: str) -> tuple[int, int]:
    if die in _DIGIT_DICE:
        return _DIGIT_DICE[die]
    count, sides, *bonus = map(int, re.findall(r"-?\d+", die))
    return count + sum(bonus), count * sides + sum(bonus)


def numbered(texts: Sequence[str], die: str) -> tuple[str, tuple[TableRow, ...]]:
    """A list with no ranges takes the die only if it has a row for each of its results."""
    low, high = _bounds(die) if die else (1, 0)
    results = range(low, high + 1)
    faces = [n for n in results if die not in _DIGIT_DICE or set(str(n)) <= set("123456")]
    if len(faces) != len(texts):
        return "", tuple(TableRow(text) for text in texts)
    return die, tuple(TableRow(text, face, face) for text, face in zip(texts, faces, strict=True))


def ranged(
    written: Sequence[tuple[WrittenRange, str]], die: str = ""
) -> tuple[str, tuple[TableRow, ...]]:
    """The die, which is guessed if none is given, and the rows."""
    spans = _spans([each for each, _text in written], die)
    die = die or _likely_die(spans, any(each.or_less for each, _text in written))
    bottom, top = _bounds(die)
    rows = []
    wrapped = []
    for (each, text), (low, high) in zip(written, spans, strict=True):
        if low == 0 and die in ("1d10", "1d100") and all(span[1] < top for span in spans):
            # In a table from 00 to 99, the die that shows 00 is read as 100 here.
            wrapped.append(TableRow(text, top, top))
            low = 1
            if high == 0:
                continue
        low = min(low, bottom) if each.or_less else low
        rows.append(TableRow(text, low, max(high, top) if each.or_more else high))
    return die, (*rows, *wrapped)


def _spans(written: Sequence[WrittenRange], die: str) -> list[tuple[int, int]]:
    """Zeros that end a range, or follow other rows, are the die's highest face."""
    spans: list[tuple[int, int]] = []
    for each in written:
        low = int(each.low)
        high = int(each.high)
        is_first = not spans and not (die in ("1d10", "1d100") and len(written) == 1)
        if high == 0 and (low or not is_first):
            reached = max(low, spans[-1][1] if spans else 0)
            high = 100 if die == "1d100" else 10 ** max(len(each.high), len(str(reached)))
            low = low or high
        spans.append((min(low, high), max(low, high)))
    return spans


def _likely_die(spans: Sequence[tuple[int, int]], is_open_below: bool) -> str:
    lowest = min(low for low, _high in spans)
    highest = max(high for _low, high in spans)
    digits = {digit for span in spans for end in span for digit in str(end)}
    for die, (bottom, top) in _DIGIT_DICE.items():
        if lowest == bottom and top // 2 < highest <= top and digits <= set("123456"):
            return die
    if lowest > 1 and not is_open_below:
        for sides in (4, 6, 8, 10, 12, 20):
            if lowest <= 5 and lowest * sides - lowest <= highest <= lowest * sides:
                return f"{lowest}d{sides}"
    if lowest == 1 and all(low == high for low, high in spans):
        return f"1d{max(highest, 2)}"
    return f"1d{next((sides for sides in _USUAL_SIDES if sides >= highest), highest)}"


def range_as_text(row: TableRow, die: str) -> str:
    """“7”, “9–15”, and for a percentile die “01–60”."""
    width = 2 if die == "1d100" else 1
    low = str(row.low).zfill(width)
    return low if row.low == row.high else f"{low}–{str(row.high).zfill(width)}"

"""Ranges that a spreadsheet took for dates: ``1-3`` as the 1st of March, ``01-60`` as 1960."""

import re
from datetime import date, timedelta

from cyborg_gui.core.text import fold

_MONTHS = (
    "jan",
    "fe[bv]",
    "mar",
    "a[pv]r",
    "ma[iy]",
    "jun|juin",
    "jul|juil",
    "aug|aou",
    "sep",
    "oct",
    "nov",
    "dec",
)
_ISO = re.compile(r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)(?: 00:00:00)?")
_SLASHED = re.compile(r"(?P<day>\d\d?)[/.](?P<month>\d\d?)[/.](?P<year>\d\d(?:\d\d)?)")
_WORDED = re.compile(r"(\d\d?)[- ]([a-z]{3,9})\.?|([a-z]{3,9})\.?[- ](\d\d?)")
_SERIALS = range(10_959, 60_000)
"""Days from 1900, for a date whose format was lost: from 1930 on."""


def range_behind(cell: str, reached: int) -> tuple[int, int] | None:
    """``None`` if the cell is no date. ``reached`` is where the range above it ends."""
    text = fold(cell) if len(cell) < 20 else ""
    if text.isascii() and text.isdecimal() and int(text) in _SERIALS:
        text = str(date(1899, 12, 30) + timedelta(int(text)))
    if found := _ISO.fullmatch(text) or _SLASHED.fullmatch(text):
        low, high = sorted((int(found["day"]), int(found["month"])))
        # Where the second number can be no day or month, it is taken for a year.
        if low == 1 and (high == 1 or (reached and high == reached + 1)):
            return high, int(found["year"]) % 100 or 100
        return low, high
    if found := _WORDED.fullmatch(text):
        named = (n for n, month in enumerate(_MONTHS, 1) if re.match(month, found[2] or found[3]))
        if month := next(named, 0):
            other = int(found[1] or found[4]) or 100
            return min(month, other), max(month, other)
    return None

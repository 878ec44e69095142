"""One row of a spreadsheet: numbers, yes or no, and words from a list, in French or English."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, language
from cyborg_gui.core.text import fold
from cyborg_gui.engine.limits import Limits
from cyborg_gui.exchange import remarks
from cyborg_gui.exchange.files import refusal
from cyborg_gui.exchange.formats.page import Page, Position, as_percentage
from cyborg_gui.exchange.remarks import Remarks

K = TypeVar("K")

INTERNAL = "internal"
"""The key of the last column of an export, which no GM types."""


_WIDE_DIGITS = {0xFF10 + digit: str(digit) for digit in range(10)}
"""As a Japanese or Chinese keyboard types them."""


def bare_header(header: str) -> str:
    """Without a unit in brackets, as in “Dodge (%)”."""
    return re.sub(r"\(\D*\)", "", header[:80])


@lru_cache(maxsize=2000)
def squeezed(word: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return re.sub(r"[\W_]", "", fold(word))


class Vocabulary(Generic[K]):
    """Each value with its words: the English one, the French one, then any others."""

    def __init__(self, words: Mapping[K, Iterable[str]]) -> None:
        self._words = {value: tuple(each) for value, each in words.items()}
        self._values = {
            squeezed(word): value for value, each in self._words.items() for word in each
        }

    def read(self, word: str) -> K | None:
        return self._values.get(squeezed(word))

    def write(self, value: K) -> str:
        english, french, *_others = self._words[value]
        return french if language() == "fr" else english

    def listed(self) -> str:
        return ", ".join(map(self.write, self._words))


YES_OR_NO = Vocabulary(
    {
        True: ("yes", "oui", "true", "vrai", "1", "x", "y", "o"),
        False: ("no", "non", "false", "faux", "0", "n"),
    }
)


def _whole_number(text: str) -> int | None:
    """``1,000`` is not one: it could be read in two ways."""
    text = text.translate(_WIDE_DIGITS)
    if found := re.fullmatch(r"\+?([0-9]{1,9})(?:[.,]0{1,2}|\.0{4,})?\s*%?", text):
        return int(found[1])
    if re.fullmatch(r"[0-9](?:[.,][0-9]{1,9})?[eE]\+?0?[0-9]", text):
        number = float(text.replace(",", "."))
        return int(number) if number.is_integer() else None
    return None


def _decimal(text: str) -> float | None:
    """A number with no percent sign."""
    if re.fullmatch(r"[0-9]{1,9}|[0-9]{0,9}[.,][0-9]{1,20}", text):
        return float(text.replace(",", "."))
    return None


class Columns:
    """What the rows of one table share."""

    def __init__(
        self,
        source: str,
        page: Page,
        remarks: Remarks,
        places: Mapping[str, int],
        header: Sequence[str],
        rows: Sequence[Mapping[str, str]],
    ) -> None:
        self.source = source
        self.page = page
        self.remarks = remarks
        self.places = places
        self.headings = {key: header[column] for key, column in places.items()}
        self._rows = rows
        self._in_fractions: dict[str, bool] = {}

    def in_fractions(self, column: str, most: float) -> bool:
        """Whether some of its numbers are between 0 and 1, and none is over ``most``."""
        if column not in self._in_fractions:
            numbers = [n for row in self._rows if (n := _decimal(row.get(column, "")))]
            self._in_fractions[column] = bool(numbers) and min(numbers) < 1 and max(numbers) <= most
        return self._in_fractions[column]


class Row:
    """Its cells, by the key of their column. A refusal names the row and the GM's own header.

    It remembers which cells were asked for, so that the others can be reported.
    """

    def __init__(self, columns: Columns, number: int, cells: Mapping[str, str]) -> None:
        self.number = number
        self._columns = columns
        self._cells = cells
        self._read: set[str] = set()

    def refuse(self, column: str, expected: str) -> UserError:
        heading = self._columns.headings.get(column, column)
        where = _("row {n}, column “{name}”", n=self.number, name=heading)
        typed = self.text(column)[:40]
        if self._is_date(column):
            found = _(
                "the date {date}, which the spreadsheet may have made of what you typed", date=typed
            )
        elif typed:
            found = _("“{name}”", name=typed)
        else:
            found = _("nothing")
        problem = _("expected {what}, found {found}", what=expected, found=found)
        return refusal(self._columns.source, where, problem)

    def remark(self, reason: str, column: str) -> None:
        """Tell the GM about this cell, if it holds anything."""
        if self.filled(column):
            self._read.add(column)
            at = Position(self.number, self._columns.places[column])
            self._columns.remarks.add(reason, at, self._columns.headings[column])

    def report_unread(self) -> None:
        for column in self._cells:
            if column not in self._read:
                self.remark(remarks.UNUSED, column)
            elif self._is_date(column):
                self.remark(remarks.DATE, column)

    def _is_date(self, column: str) -> bool:
        return (self.number, self._columns.places.get(column)) in self._columns.page.dates

    def text(self, column: str) -> str:
        self._read.add(column)
        return self._cells.get(column, "")

    def filled(self, column: str) -> bool:
        """People type a dash or a slash for nothing. To ask this is not to use the cell."""
        return self._cells.get(column, "") not in ("", "-", "–", "—", "/")

    def parts(self, column: str) -> list[str]:
        """The items of a list, between semicolons or on lines of their own."""
        parts = re.split(r"[;\n]", self.text(column)) if self.filled(column) else []
        return [part.strip() for part in parts if part.strip()]

    def number_in(self, column: str, limits: Limits, default: int | None = None) -> int:
        """``60``, ``60 %`` and ``60,0`` alike. With no default the cell must be filled."""
        if default is not None and not self.filled(column):
            return default
        return self._within(column, limits, _whole_number(self.text(column)))

    def percentage_in(self, column: str, limits: Limits, default: int | None = None) -> int:
        """0.25 is 25 too, and among such fractions, 1 is 100."""
        number = _decimal(self.text(column))
        most = limits[1] / 100
        if number and number <= most:
            if number < 1 or self._columns.in_fractions(column, most):
                return self._within(column, limits, _whole_number(as_percentage(number)))
            if not self._columns.page.shows_percentages:
                self.remark(remarks.SMALL_PERCENTAGE, column)
        return self.number_in(column, limits, default)

    def _within(self, column: str, limits: Limits, number: int | None) -> int:
        low, high = limits
        if number is None or not low <= number <= high:
            raise self.refuse(column, _("a whole number from {low} to {high}", low=low, high=high))
        return number

    def word_in(self, column: str, vocabulary: Vocabulary[K], default: K | None = None) -> K:
        value = vocabulary.read(self.text(column)) if self.filled(column) else default
        if value is None:
            raise self.refuse(column, _("one of {list}", list=vocabulary.listed()))
        return value


def name_and_figure(part: str, figure: str) -> tuple[str, str] | None:
    """The two halves of “spot 40”, where ``figure`` is the pattern of the second, with a group."""
    found = re.search(rf"[\s:=]{figure}$", part)
    if found is None:
        return None
    return part[: found.start()].replace("\u00a0", " ").rstrip(" \t:="), found[1]

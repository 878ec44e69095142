"""One row of a spreadsheet: numbers, yes or no, and words from a list, in French or English."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Generic, TypeVar

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, language
from cyborg_gui.core.text import fold
from cyborg_gui.engine.limits import Limits
from cyborg_gui.exchange.files import refusal

K = TypeVar("K")

INTERNAL = "internal"
"""The key of the last column of an export, which no GM types."""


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
    if found := re.fullmatch(r"\+?([0-9]{1,9})(?:[.,]0{1,2}|\.0{4,})?\s*%?", text):
        return int(found[1])
    if re.fullmatch(r"[0-9](?:[.,][0-9]{1,9})?[eE]\+?0?[0-9]", text):
        number = float(text.replace(",", "."))
        return int(number) if number.is_integer() else None
    return None


class Row:
    """Its cells, by the key of their column. A refusal names the row and the GM's own header."""

    def __init__(
        self, source: str, number: int, heads: Mapping[str, str], cells: Mapping[str, str]
    ) -> None:
        self.number = number
        self._source = source
        self._heads = heads
        self._cells = cells

    def refuse(self, column: str, expected: str) -> UserError:
        where = _("row {n}, column “{name}”", n=self.number, name=self._heads.get(column, column))
        found = _("“{name}”", name=self.text(column)[:40]) if self.text(column) else _("nothing")
        return refusal(
            self._source, where, _("expected {what}, found {found}", what=expected, found=found)
        )

    def text(self, column: str) -> str:
        return self._cells.get(column, "")

    def filled(self, column: str) -> bool:
        """People type a dash or a slash for nothing."""
        return self.text(column) not in ("", "-", "–", "—", "/")

    def parts(self, column: str) -> list[str]:
        """The items of a list, between semicolons or on lines of their own."""
        parts = re.split(r"[;\n]", self.text(column)) if self.filled(column) else []
        return [part.strip() for part in parts if part.strip()]

    def number_in(self, column: str, limits: Limits, default: int | None = None) -> int:
        """``60``, ``60 %`` and ``60,0`` alike. With no default the cell must be filled."""
        if default is not None and not self.filled(column):
            return default
        number = _whole_number(self.text(column))
        low, high = limits
        if number is None or not low <= number <= high:
            raise self.refuse(column, _("a whole number from {low} to {high}", low=low, high=high))
        return number

    def word_in(self, column: str, vocabulary: Vocabulary[K], default: K | None = None) -> K:
        value = vocabulary.read(self.text(column)) if self.filled(column) else default
        if value is None:
            raise self.refuse(column, _("one of {list}", list=vocabulary.listed()))
        return value


def still_says(typed: str, written: str) -> bool:
    """Whether a cell is what the export wrote, but for what reading it cleans away."""
    return _bare(typed) == _bare(written)


def _bare(text: str) -> str:
    return "".join(
        c for c in unicodedata.normalize("NFC", text) if c.isprintable() and c not in " '"
    )

"""Text that may come in several languages, and how people compare and sort it."""

import re
import unicodedata
from collections.abc import Sequence
from typing import TypeAlias

Text: TypeAlias = str | dict[str, str]
"""What the GM typed, or what ships with the program, by language."""

_PLAIN = str.maketrans({"œ": "oe", "æ": "ae", "ł": "l", "ø": "o", "đ": "d", "’": "'", "−": "-"})
_MARKS = re.compile("[\u0300-\u036f]")


def fold(text: str) -> str:
    """Without case, accents or ligatures: what a search compares."""
    return _MARKS.sub("", unicodedata.normalize("NFKD", text.casefold())).translate(_PLAIN)


def matches(query: str, text: str) -> bool:
    """Whether each word of the query is somewhere in the text."""
    folded = fold(text)
    return all(word in folded for word in fold(query).split())


def sort_key(text: str) -> str:
    """Dictionary order, with “Guard 2” before “Guard 10”."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), fold(text)) + "\0" + text


def number(value: int) -> str:
    """With a true minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+d}".replace("-", "−")


def percent(value: int) -> str:
    return f"{number(value)}\u00a0%"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def dotted(*parts: str) -> str:
    """The parts that are not empty, on one line."""
    return " · ".join(part for part in parts if part)


def first_few(items: Sequence[str], most: int) -> str:
    """“a, b, …”"""
    return ", ".join([*items[:most], "…"] if len(items) > most else items)


def every_form(text: Text) -> list[str]:
    """The text in each language that it has."""
    return [text] if isinstance(text, str) else list(text.values())


def share(chance: float) -> str:
    """A probability. Only what is certain shows as 0 or 100 %."""
    sure = round(chance, 9) in (0, 1)
    return percent(round(chance * 100) if sure else max(1, min(99, round(chance * 100))))

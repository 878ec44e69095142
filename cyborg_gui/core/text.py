"""Text that may come in several languages, and how people compare and sort it."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal, TypeAlias

Text: TypeAlias = str | dict[str, str]
"""What the GM typed, or what ships with the program, by language."""

Gender: TypeAlias = Literal["", "feminine", "masculine"]
"""Grammatical. Without one, French takes the masculine."""

_PLAIN = {"œ": "oe", "æ": "ae", "ł": "l", "ø": "o", "đ": "d", "’": "'", "−": "-"}
_ACCENTS = "\u0300-\u036f"
_CONTROLS = (
    "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"  # They set the direction of what follows.
    "\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f"  # They end a string, or command a terminal.
    "\ufffe\uffff"  # Not characters at all.
)
_INVISIBLE = (
    "\u00ad\u034f\u200b-\u200d\u2060-\u206f\ufeff"  # Hints on where to break a line, or to join.
    "\u180b-\u180f\ufe00-\ufe0f\U000e0000-\U000e0fff"  # They pick a variant of a character.
    "\u115f\u1160\u17b4\u17b5\u3164\uffa0"  # Fillers.
)
_ANY_CONTROL = re.compile(f"[{_CONTROLS}]")
_ANY_UNSEEN = re.compile(f"[{_CONTROLS}{_INVISIBLE}]")
_ANY_UNSEARCHED = re.compile(f"[{_CONTROLS}{_INVISIBLE}{_ACCENTS}]")


def without_controls(text: str) -> str:
    """Fit to be shown among other words: U+202E, for one, would reverse the rest of the line.

    They are removed and not closed, as a name that is shortened would lose its closing mark.
    """
    return text if text.isprintable() else _ANY_CONTROL.sub("", text)


def without_invisibles(text: str) -> str:
    """Only the characters that leave a mark or a space."""
    return _ANY_UNSEEN.sub("", text)


def fold(text: str) -> str:
    """Without case, accents, ligatures or invisible characters: what a search compares."""
    if text.isascii() and text.isprintable():
        return text.lower()
    # Decomposed first: “™” and the bold “𝐀” only have a case once they are plain letters.
    letters = unicodedata.normalize("NFKD", text).casefold()
    for letter, plain in _PLAIN.items():  # On a long text, ``translate`` is much slower.
        letters = letters.replace(letter, plain)
    return _ANY_UNSEARCHED.sub("", letters)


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
    return without_controls(" · ".join(part for part in parts if part))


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


def without_stray_bytes(text: str) -> str:
    """An argument or a file's name may hold bytes that are not text. Each becomes a “?”."""
    return text.encode(errors="replace").decode()


def joined_paragraphs(*texts: Text) -> Text:
    """One after the other, in each language that any of them has. None is said twice."""

    def joined_in(code: str) -> str:
        forms = (
            text if isinstance(text, str) else text.get(code) or next(iter(text.values()), "")
            for text in texts
        )
        return "\n\n".join(dict.fromkeys(form.strip("\r\n") for form in forms if form.strip()))

    codes = [code for text in texts if not isinstance(text, str) for code in text]
    return {code: joined_in(code) for code in codes} or joined_in("")

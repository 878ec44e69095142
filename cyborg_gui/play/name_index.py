"""Finding thousands of names in a text, word by word."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from cyborg_gui.core.text import every_form, fold
from cyborg_gui.play.writings import Named

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # Japanese and Chinese: a character counts as a word.
_LETTERS = rf"[^\W_{_UNSPACED}]"
_WORD = re.compile(rf"{_LETTERS}+(?:[\u0300-\u036f\xad]+{_LETTERS}*)*|[^\s_'’‘`´\-‐‑]|\n")
"""A word or a mark. Spaces, hyphens and apostrophes only part them, and so are all alike."""
ARTICLES = frozenset({"le", "la", "les", "l", "the"})
_folded = lru_cache(maxsize=50_000)(fold)


class Words:
    """A text cut into folded words and marks."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.found = list(_WORD.finditer(text))
        self.folded = [_folded(word[0]) for word in self.found]

    def before(self, place: int) -> str:
        return self.folded[place - 1] if place else ""


class Spelling(NamedTuple):
    """A name as it is compared: folded, with its article apart, and no mark at either end."""

    article: str
    words: tuple[str, ...]


def spelling_of(name: str) -> Spelling:
    words = list(map(_folded, _WORD.findall(name)))
    if not any(map(str.isalnum, words)):
        return Spelling("", tuple(words))
    while not words[-1].isalnum():
        del words[-1]
    while not words[0].isalnum():
        del words[0]
    if len(words) > 1 and words[0] in ARTICLES:
        return Spelling(words[0], tuple(words[1:]))
    return Spelling("", tuple(words))


class Bearer(Struct, frozen=True, gc=False):
    """Something that goes by a name."""

    named: Named
    name: str
    article: str
    is_alias: bool


def names_borne_by(named: Named) -> Iterator[tuple[str, bool]]:
    """In every language, each with whether it is only an alias."""
    for form in every_form(named.name):
        yield form, False
    for alias in (*named.aliases, *named.former_names):
        for form in every_form(alias):
            yield form, True


class NameIndex:
    def __init__(self) -> None:
        self._bearers: dict[tuple[str, ...], list[Bearer]] = {}
        self._lengths: dict[str, set[int]] = {}
        """For each word that begins names, how many words those have, or once had."""

    def add(self, named: Named) -> None:
        for name, is_alias in names_borne_by(named):
            article, words = spelling_of(name)
            if words:
                self._bearers.setdefault(words, []).append(Bearer(named, name, article, is_alias))
                self._lengths.setdefault(words[0], set()).add(len(words))

    def remove(self, named: Named) -> None:
        for name, _is_alias in names_borne_by(named):
            words = spelling_of(name).words
            bearers = self._bearers.pop(words, [])
            if others := [each for each in bearers if each.named.target != named.target]:
                self._bearers[words] = others

    def bearers_of(self, words: tuple[str, ...]) -> list[Bearer]:
        return self._bearers.get(words, [])

    def starting_at(self, words: Words, place: int) -> Iterator[tuple[int, list[Bearer]]]:
        """The names that begin at this word, longest first, each with the place after its last."""
        for length in sorted(self._lengths.get(words.folded[place], ()), reverse=True):
            end = place + length
            bearers = self._bearers.get(tuple(words.folded[place:end]))
            if bearers and end <= len(words.folded):
                yield end, bearers

    def places_in(self, words: Words) -> list[int]:
        """Of the words that may begin a name."""
        return [place for place, word in enumerate(words.folded) if word in self._lengths]

    def containing(self, typed: str) -> Iterator[tuple[bool, Bearer]]:
        """Names with a word that begins so, each with whether the name itself does."""
        wanted = " ".join(map(_folded, _WORD.findall(typed)))
        for words, bearers in self._bearers.items():
            bare = " ".join(words)
            for bearer in bearers:
                whole = f"{bearer.article} {bare}"
                if f" {wanted}" in f" {whole}":
                    yield bare.startswith(wanted) or whole.startswith(wanted), bearer

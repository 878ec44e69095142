"""Finding thousands of names in a text, word by word."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from cyborg_gui.core.text import every_form, fold
from cyborg_gui.play.word_lists import may_be_a_surname
from cyborg_gui.play.writings import Named

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # Japanese and Chinese: a character counts as a word.
_LETTERS = rf"[^\W_{_UNSPACED}]"
_WORD = re.compile(rf"{_LETTERS}+(?:[\u0300-\u036f\xad]+{_LETTERS}*)*|[^\s_'’‘`´\-‐‑]|\n")
"""A word or a mark. Spaces, hyphens and apostrophes only part them, and so are all alike."""
ARTICLES = frozenset({"le", "la", "les", "l", "the"})
_PARTICLES = frozenset({"de", "d", "du", "da", "di", "del", "van", "von", "der", "ben", "al", "el"})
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
    needs_brackets: bool = False


def names_borne_by(named: Named) -> Iterator[tuple[str, bool]]:
    """In every language, each with whether it is only an alias."""
    for form in every_form(named.name):
        yield form, False
    for alias in (*named.aliases, *named.former_names, *named.file_names):
        for form in every_form(alias):
            yield form, True


def short_names_of(named: Named) -> set[str]:
    """The words, folded, by which alone a person may be called. An epithet gives none."""
    if named.kind not in ("person", "character"):
        return set()
    names = (named.name, *named.aliases, *named.former_names)
    return {word for name in names for form in every_form(name) for word in _proper_words(form)}


def _proper_words(name: str) -> list[str]:
    typed = _WORD.findall(name)
    proper: list[str] = []
    for word in typed if len(typed) > 1 else ():
        folded = _folded(word)
        if word[0].isupper():
            if may_be_a_surname(folded):
                proper.append(folded)
        elif word not in '.«»“”"' and not (proper and folded in _PARTICLES):
            break
    return proper


class NameIndex:
    def __init__(self) -> None:
        self._bearers: dict[tuple[str, ...], list[Bearer]] = {}
        self._lengths: dict[str, set[int]] = {}
        """For each word that begins names, how many words those have, or once had."""
        self._people: dict[str, dict[str, Named]] = {}
        """Those who bear each short name, by their ids."""

    def add(self, named: Named) -> None:
        for name, is_alias in names_borne_by(named):
            article, words = spelling_of(name)
            if words:
                bearer = Bearer(
                    named, name, article, is_alias, name in named.file_names and is_alias
                )
                self._bearers.setdefault(words, []).append(bearer)
                self._lengths.setdefault(words[0], set()).add(len(words))
        for word in short_names_of(named):
            self._people.setdefault(word, {})[named.target.id] = named
            self._lengths.setdefault(word, set())

    def remove(self, named: Named) -> None:
        for name, _is_alias in names_borne_by(named):
            words = spelling_of(name).words
            bearers = self._bearers.pop(words, [])
            if others := [each for each in bearers if each.named.target != named.target]:
                self._bearers[words] = others
        for word in short_names_of(named):
            self._people[word].pop(named.target.id, None)

    def people_called(self, word: str) -> Mapping[str, Named]:
        return self._people.get(word, {})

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

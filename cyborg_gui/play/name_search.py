"""Searching all that has a name: by its name, by an alias, or by the words of its texts."""

import heapq
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from cyborg_gui.core.language import local
from cyborg_gui.core.markdown.model import plain_text
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import Text, every_form, fold
from cyborg_gui.play.mentions import rough_words
from cyborg_gui.play.names import Names
from cyborg_gui.play.writings import Named

_WORDS_BEFORE = 4
_WORDS_SHOWN = 16
_LONGEST_LINE = 2000


class Closeness(IntEnum):
    """How well some words fit a title, from the best."""

    SAME = 0
    BEGINS = 1
    BEGINS_A_WORD = 2
    HOLDS = 3
    ELSEWHERE = 4


@lru_cache(maxsize=50_000)
def _folded(title: str) -> str:
    return " ".join(fold(title).replace("'", "' ").split())


class Query:
    def __init__(self, typed: str) -> None:
        self._whole = _folded(typed)
        self.words = self._whole.split()

    def closeness(self, title: str) -> Closeness:
        folded = _folded(title)
        for word in self.words:
            if word not in folded:
                return Closeness.ELSEWHERE
        if folded == self._whole:
            return Closeness.SAME
        if folded.startswith(self._whole):
            return Closeness.BEGINS
        return Closeness.BEGINS_A_WORD if f" {self._whole}" in folded else Closeness.HOLDS


class Hit(NamedTuple):
    named: Named
    closeness: Closeness
    alias: Text = ""
    """The one that was found, where the name itself was not."""


def search_names(names: Names, query: Query, mission: str, most: int) -> list[Hit]:
    """The best. Among equals, what belongs to this mission comes first, then the notebook."""
    hits = []
    others = []
    for named in names.everything():
        if hit := _by_name(named, query):
            hits.append(hit)
        else:
            others.append(named)
    if len(hits) < most:
        hits += (Hit(named, Closeness.ELSEWHERE) for named in _by_text(names, others, query))

    def rank(hit: Hit) -> tuple[Closeness, bool, bool]:
        return hit.closeness, hit.named.mission not in ("", mission), not hit.named.mission

    return heapq.nsmallest(most, hits, key=rank)


def _by_name(named: Named, query: Query) -> Hit | None:
    best = None
    for name in (named.name, *named.aliases, *named.former_names):
        for form in every_form(name):
            closeness = query.closeness(form)
            if closeness < (best.closeness if best else Closeness.ELSEWHERE):
                best = Hit(named, closeness, "" if name is named.name else name)
    return best


def _by_text(names: Names, found: list[Named], query: Query) -> list[Named]:
    """Each word may be in the texts or in the name."""
    for word in query.words:
        rough = rough_words(word)
        found = [
            named
            for named in found
            if (rough and rough in names.rough_texts_of(named).lower())
            or (len(query.words) > 1 and word in _folded(local(named.name)))
        ]
    return found


def excerpt_of(named: Named, query: Query) -> str:
    """The words round the first that was searched for."""
    lines = (line for text in named.texts for line in local(text).splitlines())
    for line in lines:
        if any(word in fold(line) for word in query.words):
            short = len(line) <= _LONGEST_LINE  # Parsing a page on one line would be felt.
            words = (plain_text(parse(line.strip())) if short else line).split()
            found = (n for n, each in enumerate(words) if any(w in fold(each) for w in query.words))
            start = max(0, next(found, 0) - _WORDS_BEFORE)
            shown = " ".join(words[start : start + _WORDS_SHOWN])
            return f"…{shown}" if start else shown
    return ""

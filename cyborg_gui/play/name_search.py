"""Searching all that has a name: by its name, by an alias, or by the words of its texts."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from cyborg_gui.core.language import as_typed, local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.markdown.model import plain_text
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import Text, every_form, fold
from cyborg_gui.play.mentions import rough_words
from cyborg_gui.play.names import Names
from cyborg_gui.play.writings import Named

_MOST_BY_TEXT = 20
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
        if all(word in folded for word in self.words):
            return self.closeness_of_match(folded)
        return Closeness.ELSEWHERE

    def closeness_of_match(self, folded: str) -> Closeness:
        """For a folded title that holds every word."""
        if folded.startswith(self._whole):
            return Closeness.SAME if folded == self._whole else Closeness.BEGINS
        return Closeness.BEGINS_A_WORD if f" {self._whole}" in folded else Closeness.HOLDS


class Hit(NamedTuple):
    named: Named
    closeness: Closeness
    alias: Text = ""
    """The one that was found, where the name itself was not."""


class NameSearch:
    """For a run of searches during which the campaign does not change."""

    def __init__(self, names: Names, mission: str) -> None:
        """Among equals, what belongs to this mission comes first, then the notebook."""
        self._names = names
        self._everything = sorted(
            names.everything(), key=lambda n: (n.mission not in ("", mission), not n.mission)
        )
        self._titles = [
            (_folded(form), named, name)
            for named in self._everything
            for name in (named.name, *named.aliases, *named.former_names)
            for form in every_form(name)
        ]

    def by_name(self, query: Query, most: int) -> list[Hit]:
        titles = self._titles
        for word in query.words:
            titles = [title for title in titles if word in title[0]]
        hits: dict[Target, Hit] = {}
        for folded, named, name in sorted(titles, key=lambda t: query.closeness_of_match(t[0])):
            if len(hits) == most:
                break
            alias = "" if name is named.name else name
            hits.setdefault(named.target, Hit(named, query.closeness_of_match(folded), alias))
        return list(hits.values())

    def by_text(self, query: Query) -> Iterator[Hit]:
        """Each word may be in the texts or in the name."""
        words = [(word, rough_words(word)) for word in query.words]
        for named, name, texts in self._texts:
            for word, rough in words:
                if word not in name and not (rough and rough in texts):
                    break
            else:
                yield Hit(named, Closeness.ELSEWHERE)

    @cached_property
    def _texts(self) -> list[tuple[Named, str, bytes]]:
        return [
            (named, _folded(as_typed(named.name)), self._names.rough_texts_of(named).lower())
            for named in self._everything
        ]

    def best(self, query: Query, most: int) -> list[Hit]:
        """By name, then a few by text if there is room."""
        hits = self.by_name(query, most)
        found = {hit.named.target for hit in hits}
        others = (hit for hit in self.by_text(query) if hit.named.target not in found)
        return [*hits, *islice(others, min(_MOST_BY_TEXT, most - len(hits)))]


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

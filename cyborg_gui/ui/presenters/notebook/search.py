"""Sorting and searching the notebook, which may hold thousands of entries."""

from collections.abc import Container, Iterator
from functools import cached_property
from operator import attrgetter
from weakref import WeakKeyDictionary

from cyborg_gui.core.language import language, local
from cyborg_gui.core.text import every_form, fold, sort_key
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import EntryKind, NotebookEntry

_READ_AT_ONCE = 1000


class _Indexed:
    """An entry, with what is slow to work out about it."""

    def __init__(self, entry: NotebookEntry) -> None:
        self.entry = entry
        self.order = sort_key(local(entry.name))

    @cached_property
    def names(self) -> list[str]:
        names = (self.entry.name, *(alias.name for alias in self.entry.aliases))
        return [fold(form).strip() for name in names for form in every_form(name)]

    @cached_property
    def all_names(self) -> str:
        return " ".join(self.names)

    @cached_property
    def all_words(self) -> str:
        entry = self.entry
        texts = (entry.text, entry.secrets, *(revelation.text for revelation in entry.revealed))
        return " ".join([self.all_names, *(fold(local(text)) for text in texts)])


class EntrySearch:
    """Only an entry that has changed is read again."""

    def __init__(self) -> None:
        self._entries: list[NotebookEntry] = []
        self._sorted: list[_Indexed] = []

    def update(self, entries: list[NotebookEntry]) -> None:
        if entries == self._entries:
            return
        self._entries = entries
        known = {each.entry.id: each for each in self._sorted}
        indexed = []
        for entry in entries:
            old = known.get(entry.id)
            indexed.append(old if old and old.entry is entry else _Indexed(entry))
        self._sorted = sorted(indexed, key=attrgetter("order"))

    def read_ahead(self) -> Iterator[None]:
        """Do, a step at a time, what the first search would have to."""
        for start in range(0, len(self._sorted), _READ_AT_ONCE):
            for each in self._sorted[start : start + _READ_AT_ONCE]:
                each.all_words  # noqa: B018
            yield

    def found(self, query: str = "", kinds: Container[EntryKind] = ()) -> list[NotebookEntry]:
        """In dictionary order: first those that the query names, then those whose texts have it."""
        found = [each for each in self._sorted if not kinds or each.entry.kind in kinds]
        words = fold(query).split()
        for word in words:
            found = [each for each in found if word in each.all_words]
        if words:
            found.sort(key=lambda each: _rank(each, words))
        return [each.entry for each in found]

    def named(self, *names: str) -> list[NotebookEntry]:
        """Those that have one of these as their name or as an alias."""
        wanted = {fold(name).strip() for name in names}
        return [each.entry for each in self._sorted if not wanted.isdisjoint(each.names)]


def _rank(indexed: _Indexed, words: list[str]) -> int:
    if " ".join(words) in indexed.names:
        return 0
    return 1 if all(word in indexed.all_names for word in words) else 2


_SEARCHES: WeakKeyDictionary[Campaign, dict[str, EntrySearch]] = WeakKeyDictionary()
"""One for each language, as the order depends on it."""


def search_of(campaign: Campaign) -> EntrySearch:
    """Up to date, and shared by the screen and the pickers."""
    search = _SEARCHES.setdefault(campaign, {}).setdefault(language(), EntrySearch())
    search.update(campaign.all(NotebookEntry))
    return search

"""Sorting and searching the notebook, which may hold thousands of entries."""

from collections.abc import Sequence
from operator import attrgetter
from weakref import WeakKeyDictionary

from cyborg_gui.core.language import language, local
from cyborg_gui.core.text import every_form, fold, sort_key
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.mentions import rough_words
from cyborg_gui.play.names import Names, names_of
from cyborg_gui.play.writings import named_in
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import EntryKind, NotebookEntry


class _Indexed:
    """An entry, with what is slow to work out about it."""

    def __init__(self, entry: NotebookEntry) -> None:
        self.entry = entry
        self.order = sort_key(local(entry.name))
        (self.named,) = named_in(entry)
        names = (entry.name, *self.named.aliases)
        self.names = [fold(form).strip() for name in names for form in every_form(name)]
        self.all_names = " ".join(self.names)


class EntrySearch:
    """Only an entry that has changed is read again."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._entries: list[NotebookEntry] = []
        self._sorted: list[_Indexed] = []
        self._last: dict[tuple[object, ...], Sequence[NotebookEntry]] = {}
        """The latest search and its result, as each turn of a page asks for it again."""

    def update(self, entries: list[NotebookEntry]) -> None:
        if entries == self._entries:
            return
        self._entries = entries
        self._last = {}
        known = {each.entry.id: each for each in self._sorted}
        indexed = []
        for entry in entries:
            old = known.get(entry.id)
            indexed.append(old if old and old.entry is entry else _Indexed(entry))
        self._sorted = sorted(indexed, key=attrgetter("order"))

    def found(self, query: str = "", kinds: Sequence[EntryKind] = ()) -> Sequence[NotebookEntry]:
        """In dictionary order: first those that the query names, then those whose texts have it."""
        key = query, *kinds
        if key not in self._last:
            self._last = {key: self._search(query, kinds)}
        return self._last[key]

    def _search(self, query: str, kinds: Sequence[EntryKind]) -> list[NotebookEntry]:
        found = [each for each in self._sorted if not kinds or each.entry.kind in kinds]
        words = fold(query).split()
        for word in words:
            found = self._with_word(found, word)
        if words:
            found.sort(key=lambda each: _rank(each, words))
        return [each.entry for each in found]

    def _with_word(self, among: list[_Indexed], word: str) -> list[_Indexed]:
        rough = rough_words(word)
        texts_of = self._names.rough_texts_of
        return [
            each
            for each in among
            if word in each.all_names or (rough and rough in texts_of(each.named).lower())
        ]

    def named(self, *names: str) -> list[NotebookEntry]:
        """Those that have one of these as their name or as an alias."""
        wanted = {fold(name).strip() for name in names}
        return [each.entry for each in self._sorted if not wanted.isdisjoint(each.names)]


def _rank(indexed: _Indexed, words: list[str]) -> int:
    if " ".join(words) in indexed.names:
        return 0
    for word in words:
        if word not in indexed.all_names:
            return 2
    return 1


_SEARCHES: WeakKeyDictionary[Campaign, dict[str, EntrySearch]] = WeakKeyDictionary()
"""One for each language, as the order depends on it."""


def search_of(campaign: Campaign, game: AnyGame) -> EntrySearch:
    """Up to date, and shared by the screen and the pickers."""
    fresh = EntrySearch(names_of(campaign, game))
    search = _SEARCHES.setdefault(campaign, {}).setdefault(language(), fresh)
    search.update(campaign.all(NotebookEntry))
    return search

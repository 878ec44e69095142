"""The copies that “keep both” makes: their names, and finding one that an earlier import made."""

import re
from collections.abc import Iterable

from cyborg_gui.core.language import _, as_typed, in_every_language
from cyborg_gui.core.text import Text, every_form, fold
from cyborg_gui.engine.records import Record
from cyborg_gui.exchange.bundle import name_of

_NUMBER = re.compile(r" \d+(?=\)$)")


def _marked(name: str, number: int) -> str:
    if number == 1:
        return _("{name} (imported)", name=name)
    return _("{name} (imported {n})", name=name, n=number)


def _spellings(record: Record, number: int) -> list[tuple[str, str]]:
    """Every name that this copy of it may have been given, whatever the language was."""
    worded = in_every_language(lambda: _marked(as_typed(name_of(record)), number))
    return [(record.KIND, fold(name)) for name in worded.values()]


class EarlierCopies:
    """The records of a campaign, by the name that they have without a copy's number."""

    def __init__(self, records: Iterable[Record]) -> None:
        self._by_name: dict[tuple[str, str], list[Record]] = {}
        for record in records:
            for name in every_form(name_of(record)):
                key = record.KIND, _NUMBER.sub("", fold(name))
                self._by_name.setdefault(key, []).append(record)

    def of(self, record: Record) -> list[Record]:
        """Those that are named as its copies."""
        return [copy for key in _spellings(record, 1) for copy in self._by_name.get(key, ())]


class CopyNames:
    """Gives each new copy a name that no other record of its kind has."""

    def __init__(self, records: Iterable[Record]) -> None:
        self._taken = {
            (record.KIND, fold(name)) for record in records for name in every_form(name_of(record))
        }
        self._last_number: dict[tuple[str, str], int] = {}

    def next_for(self, record: Record) -> Text:
        stem = _spellings(record, 1)[0]
        number = self._last_number.get(stem, 0) + 1
        while not self._taken.isdisjoint(_spellings(record, number)):
            number += 1
        self._last_number[stem] = number
        self._taken.update(_spellings(record, number))
        name = name_of(record)
        if isinstance(name, str):
            return _marked(name, number)
        return in_every_language(lambda: _marked(as_typed(name), number))

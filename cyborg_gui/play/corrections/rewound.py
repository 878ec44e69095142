"""The records of a campaign as they were earlier, or as they might have been. Nothing is saved."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import TypeAlias, TypeVar

import msgspec

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.engine.records import Outcome, Record
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.history import RowChange
from cyborg_gui.store.log import LOG

R = TypeVar("R", bound=Record)
Key: TypeAlias = tuple[str, str]
"""The kind and the id of a record."""


class Rewound:
    """A ``Reader`` that holds only the records that may differ from the campaign's."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._game = campaign.info.game
        self.records: dict[Key, Record | None] = {}

    def copy(self) -> "Rewound":
        other = Rewound(self._campaign)
        other.records = dict(self.records)
        return other

    def take_back(self, rows: Iterable[RowChange]) -> None:
        """Undo these changes, which are given in the order in which they were made."""
        earliest: dict[Key, str | None] = {}
        for row in rows:
            if row.kind != LOG:
                earliest.setdefault((row.kind, row.id), row.before)
        for key, body in earliest.items():
            self.records[key] = self.decoded(key[0], body)

    def apply(self, outcome: Outcome) -> None:
        for record in outcome.records:
            self.records[record.KIND, record.id] = record
        for record in outcome.removed:
            self.records[record.KIND, record.id] = None

    def differences(self) -> Iterator[tuple[Key, Record | None]]:
        """From the campaign as it is. ``None`` stands for a record that would not exist."""
        for (kind, id_), record in self.records.items():
            if record != self._campaign.find(_class_of(self._game, kind), id_):
                yield (kind, id_), record

    def decoded(self, kind: str, body: str | None) -> Record | None:
        if body is None:
            return None
        return msgspec.json.decode(body, type=_class_of(self._game, kind))

    def at(self, key: Key) -> Record | None:
        return self.find(_class_of(self._game, key[0]), key[1])

    def find(self, kind: type[R], id_: str) -> R | None:
        if (kind.KIND, id_) not in self.records:
            return self._campaign.find(kind, id_)
        found = self.records[kind.KIND, id_]
        return found if isinstance(found, kind) else None

    def get(self, kind: type[R], id_: str) -> R:
        found = self.find(kind, id_)
        if found is None:
            raise UserError(_("Someone in this action is no longer there."))
        return found

    def all(self, kind: type[R]) -> list[R]:
        stored = self._campaign.all(kind)
        ids = {id_ for name, id_ in self.records if name == kind.KIND}
        if not ids:
            return stored
        found = (self.find(kind, id_) for id_ in sorted(ids | {record.id for record in stored}))
        return [record for record in found if record]


@cache
def _class_of(game: str, kind: str) -> type[Record]:
    """The game's own class for this kind of row, or else the one that all games share."""
    classes = [each for each in _descendants(Record) if getattr(each, "KIND", "") == kind]
    own = [each for each in classes if f".games.{game}." in each.__module__]
    shared = [each for each in classes if ".games." not in each.__module__]
    return (own or shared)[0]


def _descendants(base: type[Record]) -> Iterator[type[Record]]:
    for subclass in base.__subclasses__():
        yield subclass
        yield from _descendants(subclass)

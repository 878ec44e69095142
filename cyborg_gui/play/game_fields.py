"""What a game declares about its records, for the shell to check, compare and catch up."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

from cyborg_gui.core.errors import Invalid
from cyborg_gui.core.language import _
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fields import Number, OneOf
from cyborg_gui.engine.game_time import DAY
from cyborg_gui.engine.limits import within
from cyborg_gui.engine.people import BaseCharacter, Person
from cyborg_gui.engine.records import Record, Value
from cyborg_gui.engine.stored import RecordFields
from cyborg_gui.play.manual_edits import Readings
from cyborg_gui.store.records import Info

B = TypeVar("B", bound=BaseBook)
X = TypeVar("X", bound=Person)
C = TypeVar("C", bound=BaseCharacter)

CatchUpField: TypeAlias = Number[B, X] | OneOf[B, X, str]


class CatchUpLine(Struct, Generic[B, X], frozen=True):
    """The fields of one figure that an evening on paper may have changed."""

    fields: Sequence[CatchUpField[B, X] | None]
    """As many for every figure of a game, so that columns line up: ``None`` leaves a gap."""
    extras: Sequence[Number[B, X]] = ()
    """Any number of fields after those, under one title."""
    extras_title: str = ""
    implied: Mapping[str, Mapping[str, str]] = {}
    """For the key of a field, the values that are noted with whatever is typed in it."""


class GameFields(Struct, Generic[B, X, C], frozen=True, kw_only=True):
    records: Sequence[RecordFields]
    """One for each class of record that the game adds to a campaign."""
    rulings: type[Value]
    catch_up: Callable[[B, X], CatchUpLine[B, X]]
    printed: Callable[[B, C], Readings]
    """What a printed sheet shows, to tell the GM what has changed since."""

    def of(self, kind: type[Struct]) -> RecordFields:
        """A record that every game has, such as a mission, declares none here."""
        for fields in self.records:
            if fields.kind is kind:
                return fields
        return RecordFields(kind)

    def check(self, record: Record) -> None:
        """Raises ``Invalid`` for a record from outside that some screen could not show."""
        self.of(type(record)).check(record)
        if isinstance(record, Info):
            within("time", (0, 1_000_000 * DAY), record.time)
            try:
                msgspec.convert(record.rulings, self.rulings)
            except msgspec.ValidationError as error:
                raise Invalid("rulings", _("rulings that this game has")) from error

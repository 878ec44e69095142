"""What every game's book has: the table's rulings, and catalogues of named entries."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Record, Value

R = TypeVar("R", bound=Record)


class BaseBook(Struct, frozen=True):
    """A game's tables, with the GM's own material and rulings. Its rules read nothing else."""

    @property
    @abstractmethod
    def rulings(self) -> Value: ...

    def offers(self, thing: Record) -> bool:
        """Whether an entry or a foe of the bestiary suits the campaign's setting.

        One that does not is left out of short lists, and plays like any other.
        """
        return True

    def on_offer(self, catalogue: Mapping[str, R]) -> dict[str, R]:
        return {id_: thing for id_, thing in catalogue.items() if self.offers(thing)}


class CatalogueEntry(Record, frozen=True):
    """A weapon, a skill or anything else of which the GM may add their own."""

    name: Text


class CarriedEntry(CatalogueEntry, frozen=True):
    """An entry of which a figure carries its own copy."""

    @property
    @abstractmethod
    def source(self) -> str:
        """The id of the entry that it was copied from."""


T = TypeVar("T", bound=CarriedEntry)


def with_copy(carried: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """Add a copy that remembers its source, under an id that nothing else carried has."""
    source = thing.source or thing.id
    taken = {each.id for each in carried}
    ids = (source, *(f"{source}-{n}" for n in range(2, len(carried) + 2)))
    free_id = next(id_ for id_ in ids if id_ not in taken)
    return (*carried, replace(thing, id=free_id, source=source))

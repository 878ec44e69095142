"""The little that the shell knows of anyone in a story. Each game has its own figures."""

from typing import Any, Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Fact, Record, Who

Visibility: TypeAlias = Literal["hidden", "disguised", "revealed"]


class Person(Record, frozen=True, kw_only=True):
    """By convention a character also has ``player``, ``portrait``, ``secrets`` and ``retired``; a
    foe has ``cover`` and ``shipped``; and its copy in play has ``source`` and ``visibility``.
    """

    name: Text

    @property
    def who(self) -> Who:
        return Who(self.id, self.name)

    @property
    def in_service(self) -> bool:
        """Of a player's character: neither retired nor dead."""
        return False


class Mustered(Fact, frozen=True, tag="muster"):
    TOPIC = "squad"
    event: Literal["enlisted", "retired", "recalled", "deleted"]
    people: tuple[Who, ...]


def seen_as(person: Person, cover: Text, visibility: Visibility) -> Who:
    cover = cover if visibility == "disguised" else ""
    return Who(person.id, person.name, hidden=visibility == "hidden", cover=cover)


def with_copy(carried: tuple[Any, ...], thing: Any) -> tuple[Any, ...]:
    """Add a copy that remembers its source, under an id that nothing else carried has."""
    source, taken = thing.source or thing.id, {each.id for each in carried}
    ids = (source, *(f"{source}-{n}" for n in range(2, len(carried) + 2)))
    return (*carried, replace(thing, id=next(i for i in ids if i not in taken), source=source))

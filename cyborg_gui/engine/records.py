"""What a campaign stores, and what a rule hands back."""

from collections.abc import Iterator
from typing import Any, ClassVar, TypeVar

from msgspec import Struct, structs

from cyborg_gui.core.text import Gender, Text


class Value(Struct, frozen=True, omit_defaults=True):
    """Stored without its default fields, so a default is part of the file format."""


class Record(Value, frozen=True):
    """One row of a campaign. ``KIND`` is its name in the file."""

    KIND: ClassVar[str]
    id: str


class Who(Value, frozen=True):
    """A figure as it was known when something happened; the log outlives its record."""

    id: str
    name: Text
    player: bool = False
    hidden: bool = False
    cover: Text = ""
    stranger: bool = False
    """It was disguised, with no cover to go by."""
    gender: Gender = ""


class Fact(Value, frozen=True, tag_field="fact"):
    """Something that happened, without words. Each subclass has a tag that never changes."""

    TOPIC: ClassVar[str]

    @property
    def own_turn(self) -> int:
        """Its round, if it knows better than the action that it is part of. Otherwise 0."""
        return 0

    @property
    def opens_turn(self) -> int:
        """The round that it begins, if what its action told before it was of the round before."""
        return 0

    @property
    def starts_secret(self) -> bool:
        """Whether it is logged as a secret, whatever the rest of its action is."""
        return False

    @property
    def names_its_fight(self) -> bool:
        """Whether it has a ``name``, which is that of its fight on that day."""
        return False


class HealthLeft(Struct, frozen=True):
    """What a die leaves a figure with. ``track`` names which, in a game that has several."""

    who: str
    value: int
    track: str = ""


class Outcome(Struct, frozen=True):
    """New records and the account of how they came about."""

    records: tuple[Record, ...] = ()
    facts: tuple[Fact, ...] = ()
    removed: tuple[Record, ...] = ()
    secret: bool = False
    scene: str = ""
    turn: int = 0
    mission: str | None = None
    """Where it is logged, if not in the current mission."""

    def turns(self) -> list[int]:
        """The round of each of its facts."""
        turn = self.turn
        backwards = []
        for fact in reversed(self.facts):
            backwards.append(fact.own_turn or turn)
            if fact.opens_turn:
                turn = fact.opens_turn - 1
        return backwards[::-1]

    def is_secret(self, fact: Fact) -> bool:
        """A fact that names a hidden figure always is."""
        return self.secret or fact.starts_secret or any(who.hidden for who in people_in(fact))


_Part = TypeVar("_Part", bound=Struct)


def parts_of(value: object, kind: type[_Part]) -> Iterator[_Part]:
    """Every value of this kind in a fact or a tuple, however deep."""
    if isinstance(value, kind):
        yield value
    elif isinstance(value, Struct):
        yield from parts_of(structs.astuple(value), kind)
    elif isinstance(value, tuple):
        for part in value:
            if isinstance(part, Struct | tuple):
                yield from parts_of(part, kind)


def people_in(value: object) -> Iterator[Who]:
    """Everyone whom a fact names."""
    return parts_of(value, Who)


_Tagged = TypeVar("_Tagged", bound=Struct)


def edited(value: _Tagged, **changes: Any) -> _Tagged:
    """``replace``, for fields that only a game's own subclass declares."""
    return structs.replace(value, **changes)


def subclass_tagged(base: type[_Tagged], tag: str) -> type[_Tagged] | None:
    """The class that a stored tag stands for, among those that are imported."""
    for subclass in base.__subclasses__():
        if subclass.__struct_config__.tag == tag:
            return subclass
        if found := subclass_tagged(subclass, tag):
            return found
    return None

"""Tying fields to the parts of one frozen record."""

from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace


class Field(Protocol):
    @property
    def edited(self) -> Any: ...

    def show_value(self, value: Any) -> None: ...


_ABSENT = object()
T = TypeVar("T", bound=Struct)
F = TypeVar("F", bound=Field)


class Form(Generic[T]):
    """``save`` gets the edited record, and the name of the attribute if only one was touched."""

    value: T

    def __init__(self, save: Callable[[T, str], object]) -> None:
        self._save = save
        self._readers: list[tuple[Field, Callable[[T], object]]] = []

    def bind(
        self, field: F, read: Callable[[T], object], write: Callable[[T, Any], T], name: str = ""
    ) -> F:
        self._readers.append((field, read))
        field.edited.connect(lambda typed: self._save(write(self.value, typed), name))
        return field

    def attribute(self, field: F, name: str) -> F:
        return self.bind(
            field,
            lambda value: getattr(value, name),
            lambda value, new: replace(value, **{name: new}),
            name,
        )

    def item(self, field: F, table: str, key: str, default: object = 0) -> F:
        """One entry of a dictionary."""
        return self.bind(
            field,
            lambda value: getattr(value, table).get(key, default),
            lambda value, new: replace(value, **{table: {**getattr(value, table), key: new}}),
        )

    def inner(self, field: F, outer: str, name: str) -> F:
        """An attribute of an attribute. While the outer one is ``None`` the field is left alone."""
        return self.bind(
            field,
            lambda value: getattr(getattr(value, outer), name, _ABSENT),
            lambda value, new: replace(
                value, **{outer: replace(getattr(value, outer), **{name: new})}
            ),
            f"{outer}.{name}",
        )

    def member(self, field: F, name: str, item: object) -> F:
        """A box that is ticked while a tuple holds the item."""

        def write(value: T, ticked: bool) -> T:
            others = tuple(each for each in getattr(value, name) if each != item)
            return replace(value, **{name: (*others, item) if ticked else others})

        return self.bind(field, lambda value: item in getattr(value, name), write)

    def part(self, field: F) -> F:
        """A field that shows and edits the whole record."""
        return self.bind(field, lambda value: value, lambda _value, new: new)

    def show(self, value: T) -> None:
        self.value = value
        for field, read in self._readers:
            if (shown := read(value)) is not _ABSENT:
                field.show_value(shown)

"""Tying inputs to the parts of one frozen record: the way by which typing reaches a presenter."""

from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import SignalInstance


class Input(Protocol):
    """A widget that shows a value, and emits the new one when the GM edits it."""

    @property
    def edited(self) -> SignalInstance: ...

    def show_value(self, value: Any) -> None: ...


T = TypeVar("T", bound=Struct)
F = TypeVar("F", bound=Input)
V = TypeVar("V")


class Form(Generic[T]):
    """``save`` gets the edited record, and the key of the field if only one was touched."""

    value: T

    def __init__(self, save: Callable[[T, str], object]) -> None:
        self._save = save
        self._showers: list[Callable[[T], None]] = []

    def bind(
        self,
        widget: F,
        read: Callable[[T], V],
        write: Callable[[T, V], T],
        key: str = "",
        applies: Callable[[T], bool] = lambda _record: True,
    ) -> F:
        """While it does not apply to the record, the input is left as it is."""

        def show(record: T) -> None:
            if applies(record):
                widget.show_value(read(record))

        self._showers.append(show)
        widget.edited.connect(lambda typed: self._save(write(self.value, typed), key))
        return widget

    def attribute(self, widget: F, name: str) -> F:
        """For a record whose fields no game declares, such as a mission or a fight."""
        return self.bind(
            widget,
            lambda record: getattr(record, name),
            lambda record, new: replace(record, **{name: new}),
            name,
        )

    def part(self, widget: F) -> F:
        """An input that shows and edits the whole record."""

        def write(_old: T, new: T) -> T:
            return new

        return self.bind(widget, lambda record: record, write)

    def show(self, value: T) -> None:
        self.value = value
        for show in self._showers:
            show(value)

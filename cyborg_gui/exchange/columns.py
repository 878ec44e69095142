"""The columns of a spreadsheet, derived from declared fields."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

from cyborg_gui.core.language import _, in_every_language
from cyborg_gui.core.text import every_form
from cyborg_gui.engine.book import BaseBook, CarriedEntry, with_copy
from cyborg_gui.engine.fields import (
    Carried,
    Field,
    Named,
    Number,
    OneOf,
    Ranks,
    Reference,
    ShortText,
)
from cyborg_gui.exchange import remarks
from cyborg_gui.exchange.cells import YES_OR_NO, Row, Vocabulary, name_and_figure, squeezed

B = TypeVar("B", bound=BaseBook, contravariant=True)
R = TypeVar("R", bound=Struct, contravariant=True)
S = TypeVar("S", bound=Struct)
E = TypeVar("E", bound=CarriedEntry)
N = TypeVar("N", bound=Named)
V = TypeVar("V")

Emptied: TypeAlias = Literal["zero", "removed", "kept", "refused"]
"""What becomes of a number whose cell the GM emptied in an exported row."""


class SheetColumn(Struct, Generic[B, R], frozen=True):
    """Each function below makes one from a field, whose key is the English header."""

    headers: tuple[str, ...]
    """The English one, the French one, then others that are understood."""
    write: Callable[[B, R], object]
    read: Callable[[B, R, Row], R]
    """The record so far, with what this column's cell says."""
    stands_for: tuple[str, ...] = ()
    """The later columns that it fills at once. If each is typed too, it counts for nothing."""

    @property
    def key(self) -> str:
        return self.headers[0]


def text_column(field: ShortText[B, S], *headers: str) -> SheetColumn[B, S]:
    return SheetColumn(
        (field.key, *headers),
        field.in_words,
        lambda book, record, row: field.write(book, record, row.text(field.key)),
    )


def number_column(
    field: Number[B, S], *headers: str, emptied: Emptied = "zero"
) -> SheetColumn[B, S]:
    def write(book: B, record: S) -> int | str:
        absent = field.get is None and field.stored_in(record) is None
        return "" if absent else field.read(book, record)

    def read(book: B, record: S, row: Row) -> S:
        if not field.applies_to(record):
            row.remark(remarks.UNUSED, field.key)
            return record
        if row.filled(field.key) or emptied == "refused":
            return field.write(book, record, row.number_in(field.key, field.limits))
        if emptied == "kept":
            return record
        return field.store(record, 0 if emptied == "zero" else None)

    return SheetColumn((field.key, *headers), write, read)


def word_column(field: Field[B, S, V], values: Vocabulary[V], *headers: str) -> SheetColumn[B, S]:
    return SheetColumn(
        (field.key, *headers),
        lambda book, record: values.write(field.read(book, record)),
        lambda book, record, row: field.write(book, record, row.word_in(field.key, values)),
    )


def tick_column(field: Field[B, S, bool], *headers: str) -> SheetColumn[B, S]:
    return word_column(field, YES_OR_NO, *headers)


def choice_column(field: OneOf[B, S, V], *headers: str) -> SheetColumn[B, S]:
    assert not callable(field.words), "Options that depend on the book need a reference."
    return word_column(field, in_both_languages(field.words), *headers)


def reference_column(field: Reference[B, S], *headers: str) -> SheetColumn[B, S]:
    def read(book: B, record: S, row: Row) -> S:
        if field.nothing and not row.filled(field.key):
            return field.write(book, record, "")
        entry = looked_up(field.entries(book), row.text(field.key), row, field.key)
        return field.write(book, record, entry.id)

    return SheetColumn((field.key, *headers), field.in_words, read)


def carried_column(field: Carried[B, S, E], *headers: str) -> SheetColumn[B, S]:
    """Names, between semicolons. What the figure already carries is kept as it is."""

    def read(book: B, record: S, row: Row) -> S:
        known = {**field.entries(book), **{each.id: each for each in field.read(book, record)}}
        carried: tuple[E, ...] = ()
        for name in row.parts(field.key):
            carried = with_copy(carried, looked_up(known, name, row, field.key))
        return field.write(book, record, carried)

    return SheetColumn((field.key, *headers), field.in_words, read)


def ranks_column(
    field: Ranks[B, S], listed: Callable[[B, S], Iterable[tuple[str, object]]], *headers: str
) -> SheetColumn[B, S]:
    """Such as “stealth +1; riding 0”. ``listed`` gives the names and ranks that are written."""
    low, high = field.limits

    def write(book: B, record: S) -> str:
        return "; ".join(f"{name} {rank}" for name, rank in listed(book, record))

    def read(book: B, record: S, row: Row) -> S:
        entries = field.entries(book, record)
        ranks: dict[str, int] = {}
        for part in row.parts(field.key):
            found = name_and_figure(part.replace("−", "-"), "([-+]?[0-9]{1,2})")
            if not found or not low <= int(found[1]) <= high:
                expected = _(
                    "names with figures from {low} to {high}, such as “stealth 1; riding 0”",
                    low=low,
                    high=high,
                )
                raise row.refuse(field.key, expected)
            id_ = looked_up(entries, found[0], row, field.key).id
            if ranks.setdefault(id_, int(found[1])) != int(found[1]):
                raise row.refuse(field.key, _("each name once"))
        return field.write(book, record, ranks)

    return SheetColumn((field.key, *headers), write, read)


def french_label(field: Field[B, S, V]) -> str:
    """A label as a header."""
    return in_every_language(lambda: field.label)["fr"].lower()


def in_both_languages(messages: Mapping[V, str]) -> Vocabulary[V]:
    """Each value's own id is read too."""
    worded = {value: in_every_language(partial(_, message)) for value, message in messages.items()}
    return Vocabulary(
        {value: (words["en"], words["fr"], str(value)) for value, words in worded.items()}
    )


def looked_up(entries: Mapping[str, N], name: str, row: Row, column: str) -> N:
    """The entry that has this name in any language, or this id."""
    wanted = squeezed(name)
    for id_, entry in entries.items():
        if wanted in map(squeezed, (id_, *every_form(entry.name))):
            return entry
    raise row.refuse(
        column, _("names from the campaign’s catalogue, which has no “{name}”", name=name[:40])
    )

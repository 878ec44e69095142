"""The kinds of field that a game declares: label, limits or options, and how to read and write it.

Forms, catch-up cells, spreadsheet columns and "changed since printed" are derived from these.
A field is generic over the game's book, the record and the value. One that was declared for a
base class serves its subclasses too.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from cyborg_gui.core.language import N_, _, as_typed, local
from cyborg_gui.core.text import Gender, Text, capitalised, number, sort_key
from cyborg_gui.engine.book import BaseBook, CarriedEntry, CatalogueEntry
from cyborg_gui.engine.limits import Limits
from cyborg_gui.engine.people import BaseCharacter, BaseFoe, Person
from cyborg_gui.engine.shortlist import shortlist
from cyborg_gui.engine.stored import Stored

B = TypeVar("B", bound=BaseBook, contravariant=True)
R = TypeVar("R", bound=Struct, contravariant=True)
S = TypeVar("S", bound=Struct)
E = TypeVar("E", bound=CarriedEntry)
V = TypeVar("V")

Caption: TypeAlias = str | Callable[[], str]
"""A message marked with ``N_``, or a function that gives the words."""

NOTHING = "–"


class Named(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> Text: ...


class _Titled(Stored, frozen=True):
    title: Caption


class Field(_Titled, Generic[B, R, V], frozen=True, kw_only=True):
    """A value that the GM sees and edits. Without ``get`` and ``put``, it is what is stored."""

    get: Callable[[B, R], V] | None = None
    put: Callable[[B, R, V], R] | None = None

    @property
    def label(self) -> str:
        return capitalised(_(self.title)) if isinstance(self.title, str) else self.title()

    def read(self, book: B, record: R) -> V:
        value: V = self.get(book, record) if self.get else self.stored_in(record)
        return value

    def write(self: "Field[B, S, V]", book: B, record: S, value: V) -> S:
        return self.put(book, record, value) if self.put else self.store(record, value)

    def in_words(self, book: B, record: R) -> str:
        return str(self.read(book, record))


class Number(Field[B, R, int], frozen=True):
    """A file is held to ``limits`` too, unless ``within`` gives it others."""

    limits: Limits
    zero: str = ""
    """A message shown in place of the lowest value."""

    def read(self, book: B, record: R) -> int:
        return super().read(book, record) or 0

    def in_words(self, book: B, record: R) -> str:
        return number(self.read(book, record))

    def accepted_limits(self) -> Limits:
        return self.within or self.limits


class ShortText(Field[B, R, Text], frozen=True):
    """One line."""

    def in_words(self, book: B, record: R) -> str:
        return as_typed(self.read(book, record))


class LongText(ShortText[B, R], frozen=True):
    """Any number of lines."""


class Tick(Field[B, R, bool], frozen=True):
    """Yes or no."""


class OneOf(Field[B, R, V], frozen=True):
    """One value of a short list."""

    words: Mapping[V, str] | Callable[[B], Mapping[V, str]]
    """Each value with its message, or a function that gives each with its words."""

    def options(self, book: B, record: R | None = None) -> dict[V, str]:
        if callable(self.words):
            offered = self.words(book)
            return offered if isinstance(offered, dict) else dict(offered)
        return {value: capitalised(_(message)) for value, message in self.words.items()}

    def in_words(self, book: B, record: R) -> str:
        value = self.read(book, record)
        return self.words(book)[value] if callable(self.words) else _(self.words[value])


class SomeOf(Field[B, R, tuple[str, ...]], frozen=True):
    """Any values of a short list."""

    words: Mapping[str, str]
    """Each value with its message."""

    def options(self) -> dict[str, str]:
        return {value: capitalised(_(message)) for value, message in self.words.items()}


class Reference(Field[B, R, str], frozen=True):
    """The id of an entry of the book."""

    entries: Callable[[B], Mapping[str, Named]]
    nothing: str = NOTHING
    """The message for no entry. Empty if there must be one."""
    own_entries: Callable[[R], Iterable[Named]] | None = None
    """Those that the record carries, which the book may lack."""
    in_book_order: bool = False

    def options(self, book: B, record: R | None = None) -> dict[str, str]:
        names = {id_: local(entry.name) for id_, entry in self.entries(book).items()}
        if record is not None and self.own_entries:
            for entry in self.own_entries(record):
                names.setdefault(entry.id, local(entry.name))
        if not self.in_book_order:
            names = dict(sorted(names.items(), key=lambda option: sort_key(option[1])))
        if self.nothing:
            names = {"": _(self.nothing), **names}
        return shortlist(book, names, self.entries(book))

    def in_words(self, book: B, record: R) -> str:
        entry = self.entries(book).get(self.read(book, record))
        return local(entry.name) if entry else ""


class Ranks(Field[B, R, dict[str, int]], frozen=True):
    """Entries of the book, such as skills, each with a number."""

    entries: Callable[[B, R], Mapping[str, Named]]
    limits: Limits
    first: int = 0
    """The rank of an entry that was just added."""
    levels: Callable[[B], Mapping[int, str]] | None = None
    """The ranks with their words, if one is picked from a list."""

    def accepted_limits(self) -> Limits:
        return self.within or self.limits


class Carried(Field[B, R, tuple[E, ...]], frozen=True):
    """A figure's own copies of entries of the book, such as its weapons."""

    entries: Callable[[B], Mapping[str, E]]

    def in_words(self, book: B, record: R) -> str:
        return "; ".join(local(entry.name) for entry in self.read(book, record))


SimpleField: TypeAlias = (
    Number[B, R] | ShortText[B, R] | Tick[B, R] | OneOf[B, R, Any] | SomeOf[B, R] | Reference[B, R]
)
"""A field that one input shows."""


class EntryForm(Struct, Generic[B, S], frozen=True):
    """What the form of an entry shows under its name. A pair of fields share the first's label."""

    kind: type[S]
    fields: Sequence[SimpleField[B, S] | tuple[OneOf[B, S, str], Number[B, S]]]
    columns: int = 2
    note: str = ""
    """A message that says which of the numbers are our own."""


# The fields that every game has.

NAME = ShortText[BaseBook, Person | CatalogueEntry]("name", N_("Name"))
GENDER = OneOf[BaseBook, Person, Gender](
    "gender",
    N_("Grammatical gender"),
    {"": N_("not stated"), "feminine": N_("feminine"), "masculine": N_("masculine")},
)
NOTES = LongText[BaseBook, Person]("notes", N_("Notes"))
PLAYER = ShortText[BaseBook, BaseCharacter]("player", N_("Player"))
PORTRAIT = ShortText[BaseBook, BaseCharacter]("portrait", N_("Portrait"))
EQUIPMENT = LongText[BaseBook, BaseCharacter]("equipment", N_("Equipment"))
SECRETS = LongText[BaseBook, BaseCharacter]("secrets", N_("For the GM alone"))
COVER = ShortText[BaseBook, BaseFoe]("cover", N_("Cover: what the players take it for"))

OF_A_CHARACTER = (NAME, GENDER, NOTES, PLAYER, PORTRAIT, EQUIPMENT, Stored("retired"))
"""Those of any character, apart from its secrets."""
OF_A_FOE = (NAME, GENDER, NOTES, Stored("shipped"))
"""Those of any foe, apart from its cover."""
OF_A_FOE_IN_PLAY = (Stored("source"), Stored("visibility"), Stored("unique"))

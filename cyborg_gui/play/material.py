"""The GM's own entries beside a book's, and edits to the book's."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.blocks import Table
from cyborg_gui.core.language import _, in_every_language, local
from cyborg_gui.core.resources import read_table
from cyborg_gui.core.text import Text
from cyborg_gui.engine.book import BaseBook, CatalogueEntry
from cyborg_gui.engine.people import Person
from cyborg_gui.engine.records import Record, Value
from cyborg_gui.play.action import Reader
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import Info, new_id

B = TypeVar("B", bound=BaseBook, covariant=True)
E = TypeVar("E", bound=CatalogueEntry)
V = TypeVar("V", bound=Value)


class Shelf(Struct, frozen=True):
    """One catalogue. ``key`` names it in the book and in JSON; ``label`` is not yet translated."""

    key: str
    kind: type[CatalogueEntry]
    label: str
    blank: Callable[[str], CatalogueEntry] | None = None
    """A new entry with this id. Without it, entries can only be edited."""

    def entries_in(self, book: BaseBook) -> dict[str, CatalogueEntry]:
        entries: dict[str, CatalogueEntry] = getattr(book, self.key)
        return entries


def read_shelf(game: str, name: str, kind: type[V]) -> dict[str, V]:
    """One catalogue of a game's book, from its table in ``resources``."""
    rows = read_table(game, f"{name}.toml")
    return {id_: msgspec.convert({"id": id_, **row}, kind) for id_, row in rows.items()}


class Material(Generic[B]):
    """A game's book as one campaign has it, and the changes that the GM makes to its catalogues."""

    def __init__(self, printed_book: Callable[[], B], *shelves: Shelf) -> None:
        self._printed_book = printed_book
        self.shelves: dict[type[Record], Shelf] = {shelf.kind: shelf for shelf in shelves}

    def book_of(self, campaign: Reader) -> B:
        """The GM's own material joins the book's, or replaces what has the same id."""
        book = self._printed_book()
        extended_shelves = {
            shelf.key: shelf.entries_in(book) | {entry.id: entry for entry in entries}
            for shelf in self.shelves.values()
            if (entries := campaign.all(shelf.kind))
        }
        rulings = msgspec.convert(campaign.get(Info, "info").rulings, type(book.rulings))
        return replace(book, rulings=rulings, **extended_shelves)

    def entries(self, campaign: Campaign, kind: type[E]) -> dict[str, E]:
        entries = self.shelves[kind].entries_in(self.book_of(campaign))
        return {id_: entry for id_, entry in entries.items() if isinstance(entry, kind)}

    def built_in(self, kind: type[Record]) -> dict[str, CatalogueEntry]:
        """The book's own entries of a kind, which no campaign stores."""
        shelf = self.shelves.get(kind)
        return shelf.entries_in(self._printed_book()) if shelf else {}

    def as_printed(self, thing: Record) -> CatalogueEntry | None:
        return self.built_in(type(thing)).get(thing.id)

    def add(self, campaign: Campaign, kind: type[CatalogueEntry]) -> CatalogueEntry:
        blank = self.shelves[kind].blank
        assert blank is not None
        thing = blank(new_id())
        with campaign.change(lambda: local(thing.name)) as change:
            change.put(thing)
        return thing

    def edit(self, campaign: Campaign, thing: CatalogueEntry, field: str = "") -> None:
        """Copies that figures already carry stay as they are."""
        merge = field and f"{thing.id}.{field}"
        with campaign.change(lambda: _("Edit “{name}”", name=local(thing.name)), merge) as change:
            change.put(thing)

    def remove(self, campaign: Campaign, thing: CatalogueEntry) -> None:
        """An entry of the book goes back to what is printed."""
        printed = self.as_printed(thing)

        def title() -> str:
            words = _("Restore “{name}”") if printed else _("Delete “{name}”")
            return words.format(name=local(thing.name))

        with campaign.change(title) as change:
            change.delete(thing)
            change.put(*(() if printed else self.affected_by_removal(campaign, thing)))

    def affected_by_removal(self, campaign: Campaign, thing: CatalogueEntry) -> Iterable[Record]:
        """The records that must change when one of the GM's own entries goes."""
        return ()


def named(message: str) -> Text:
    """A name in every language, for a record that the program makes."""
    return in_every_language(lambda: _(message))


def catalogue_table(
    things: Iterable[Person] | Iterable[CatalogueEntry],
    title: str,
    describe: Callable[[Record], str],
) -> Table:
    rows = []
    for each in things:
        notes = each.notes if isinstance(each, Person) else ""
        rows.append((local(each.name), describe(each), local(notes)))
    return Table(title, (_("Name"), _("Figures"), _("Notes")), tuple(rows), ends_in_writing=True)

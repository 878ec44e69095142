"""The options of a list, of which those that do not suit the campaign's setting are folded away."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.records import Record

V = TypeVar("V")


class Shortlist(dict[V, str]):
    """Every value with its words. Those that are ``folded`` are shown only when asked for."""

    def __init__(self, options: Mapping[V, str], folded: Collection[V]) -> None:
        super().__init__(options)
        self.folded = frozenset(folded)


def left_out(book: BaseBook, catalogue: Mapping[str, object]) -> set[str]:
    """The ids of what the setting does not offer."""
    things = catalogue.items()
    return {id_ for id_, thing in things if isinstance(thing, Record) and not book.offers(thing)}


def shortlist(
    book: BaseBook,
    options: Mapping[str, str],
    catalogue: Mapping[str, object],
    kept: Collection[str] = (),
) -> Shortlist[str]:
    """The options are ids of the catalogue. ``kept`` are those that a figure already has."""
    return Shortlist(options, left_out(book, catalogue).difference(kept))


def folded_in(options: Mapping[V, str]) -> frozenset[V]:
    return options.folded if isinstance(options, Shortlist) else frozenset()

"""What was understood of one record that comes in, field by field."""

from msgspec import Struct

from cyborg_gui.core.language import _
from cyborg_gui.core.text import without_controls
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fields import (
    NAME,
    NOTHING,
    PORTRAIT,
    Carried,
    Number,
    OneOf,
    Reference,
    ShortText,
)
from cyborg_gui.engine.records import Record
from cyborg_gui.engine.stored import Stored
from cyborg_gui.play.game import AnyGame


class Detail(Struct, frozen=True):
    label: str
    value: str
    other: str = ""
    """The value in the record that stands in its place, if that is another."""


def details_of(game: AnyGame, book: BaseBook, record: Record, other: Record | None) -> list[Detail]:
    """The fields that are filled. Those in which the other record differs come first."""
    details = []
    for field in game.fields().of(type(record)):
        if not isinstance(field, Number | ShortText | OneOf | Reference | Carried):
            continue
        value = _words(field, book, record)
        other_value = _words(field, book, other) if other else value
        if value != other_value:
            details.append(Detail(field.label, value or NOTHING, other_value or NOTHING))
        elif value and field.key != NAME.key:
            details.append(Detail(field.label, value))
    return sorted(details, key=lambda detail: not detail.other)


def _words(field: Stored, book: BaseBook, record: Record) -> str:
    """Empty for what is derived or looked up, as the book may lack what the same file brings."""
    assert isinstance(field, Number | ShortText | OneOf | Reference | Carried)
    if field.get or not field.applies_to(record):
        return ""
    if field.key == PORTRAIT.key:
        return _("yes") if field.stored_in(record) else ""
    if isinstance(field, OneOf):
        return field.options(book).get(field.read(book, record), "")
    return without_controls(field.in_words(book, record))

"""What each part of a record may hold when it comes from outside, and what it refers to.

This is the half of a field's declaration that needs neither words nor a book. ``fields`` adds the
other half, for the parts that the GM sees and edits. Nothing here applies to what a campaign
already stores.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.errors import Invalid
from cyborg_gui.engine import limits
from cyborg_gui.engine.limits import Limits
from cyborg_gui.engine.records import Record

S = TypeVar("S", bound=Struct)

NewIds: TypeAlias = Mapping[tuple[type[Struct], str], str]
"""The id that a record takes in this campaign, by its class and the id that it had in its file."""


class _Keyed(Struct, frozen=True):
    key: str
    """Its name in spreadsheets and drafts, so it never changes."""


class Stored(_Keyed, frozen=True, kw_only=True):
    """One part of a record. It is an attribute, an entry of a dict or a part of a nested value."""

    at: tuple[str, ...] = ()
    """The way to it from the record, if that is not its key: ``("stats", "speed")``."""
    within: Limits | None = None
    """For a number, or each number of a dict."""
    among: Callable[[], Collection[str]] | None = None
    """For a word, each word of a tuple, or each key of a dict."""
    refers_to: type[Struct] | None = None
    """It holds ids of these: one, a tuple, the keys of a dict, or copies that keep their id."""
    parts: "RecordFields | None" = None
    """For a nested value, or each one in a tuple or a dict."""

    @property
    def path(self) -> tuple[str, ...]:
        return self.at or (self.key,)

    def stored_in(self, record: Struct) -> Any:
        """``None`` if a dict lacks the entry, or if the nested value is ``None``."""
        return _follow(record, self.path)

    def applies_to(self, record: Struct) -> bool:
        """False while the nested value that holds it is ``None``."""
        return _follow(record, self.path[:-1]) is not None

    def store(self, record: S, value: object) -> S:
        changed: S = _replaced(record, self.path, value)
        return changed

    def accepted_limits(self) -> Limits | None:
        return self.within

    def check(self, record: Struct) -> None:
        """Raises ``Invalid``, with the way to the value at fault."""
        for where, key, value in _members(".".join(self.path), self.stored_in(record)):
            if self.among:
                limits.among(".".join(self.path), self.among(), [value if key is None else key])
            if accepted := self.accepted_limits():
                limits.within(where, accepted, value)
            if self.parts:
                try:
                    self.parts.check(value)
                except Invalid as error:
                    raise Invalid(f"{where}.{error.field}", error.expected) from error

    def remapped(self, record: S, new_ids: NewIds) -> S:
        def new_id(id_: str) -> str:
            return new_ids.get((self.refers_to, id_), id_) if self.refers_to else id_

        def remap(value: object) -> object:
            if isinstance(value, Record):
                value = replace(value, id=new_id(value.id))
            match value:
                case str():
                    return new_id(value)
                case tuple():
                    return tuple(map(remap, value))
                case dict():
                    return {new_id(key): remap(each) for key, each in value.items()}
                case Struct() if self.parts:
                    return self.parts.remapped(value, new_ids)
            return value

        if not (self.refers_to or self.parts):
            return record
        before = self.stored_in(record)
        after = remap(before)
        return record if after == before else self.store(record, after)


class RecordFields:
    """Every part of one class of record. What is not declared public is the GM's secret."""

    def __init__(self, kind: type[Struct], *secret: Stored, public: Sequence[Stored] = ()) -> None:
        self.kind = kind
        self.public = tuple(public)
        self.secret = secret

    def __iter__(self) -> Iterator[Stored]:
        yield from self.public
        yield from self.secret

    def check(self, record: Struct) -> None:
        for field in self:
            field.check(record)

    def remapped(self, record: S, new_ids: NewIds) -> S:
        """With its references following the entries whose ids changed."""
        for field in self:
            record = field.remapped(record, new_ids)
        return record


def _follow(value: object, path: Sequence[str]) -> Any:
    for step in path:
        if value is not None:
            value = value.get(step) if isinstance(value, dict) else getattr(value, step)
    return value


def _replaced(holder: Any, path: Sequence[str], value: object) -> Any:
    if not path:
        return value
    if holder is None:
        return None
    changed = {path[0]: _replaced(_follow(holder, path[:1]), path[1:], value)}
    return holder | changed if isinstance(holder, dict) else replace(holder, **changed)


def _members(name: str, value: object) -> list[tuple[str, str | None, Any]]:
    """Each single value in a part, with its name in a message and its key in a dict."""
    match value:
        case None:
            return []
        case dict():
            return [(f"{name}.{key}", key, each) for key, each in value.items()]
        case tuple():
            return [(f"{name}[{index}]", None, each) for index, each in enumerate(value)]
    return [(name, None, value)]

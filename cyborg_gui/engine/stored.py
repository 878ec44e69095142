"""What each part of a record may hold when it comes from outside, and what it refers to.

This is the half of a field's declaration that needs neither words nor a book. ``fields`` adds the
other half, for the parts that the GM sees and edits. Nothing here applies to what a campaign
already stores.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, Self, TypeAlias, TypeVar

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
    other_keys: Collection[str] = ()
    """The keys that such a dict may have beside ids."""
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
        """``None`` takes an entry out of its dict."""
        return _with_value(record, self.path, value)

    def under_key(self, key: str) -> Self:
        """The same part, where a file knows it by another name."""
        return replace(self, key=key, at=self.path)

    def accepted_limits(self) -> Limits | None:
        return self.within

    def check(self, record: Struct) -> None:
        """Raises ``Invalid``, with the way to the value at fault."""
        name = ".".join(self.path)
        stored = self.stored_in(record)
        if self.among and stored is not None:
            limits.among(name, self.among(), [stored] if isinstance(stored, str) else stored)
        accepted = self.accepted_limits()
        for where, value in _members(name, stored):
            if accepted and isinstance(value, int):
                limits.within(where, accepted, value)
            elif self.parts and isinstance(value, Struct):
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

    def __init__(
        self,
        kind: type[S],
        *secret: Stored,
        public: Sequence[Stored] = (),
        rule: Callable[[S], None] | None = None,
    ) -> None:
        """``rule`` checks what no single part can say, and raises ``Invalid``."""
        self.kind: type[Struct] = kind
        self.public = tuple(public)
        self.secret = secret
        self._parts_to_check = [
            (field, field.path, field.accepted_limits())
            for field in self
            if field.accepted_limits() or field.among or field.parts
        ]

        def check_rule(record: Struct) -> None:
            if rule and isinstance(record, kind):
                rule(record)

        self._check_rule = check_rule

    def __iter__(self) -> Iterator[Stored]:
        yield from self.public
        yield from self.secret

    def check(self, record: Struct) -> None:
        for field, path, accepted in self._parts_to_check:
            # Most parts are absent or a number within its limits, and a file has thousands.
            value = _follow(record, path)
            is_fine = accepted and isinstance(value, int) and limits.is_within(accepted, value)
            if not is_fine and value not in (None, (), {}):
                field.check(record)
        self._check_rule(record)

    def remapped(self, record: S, new_ids: NewIds) -> S:
        """With its references following the entries whose ids changed."""
        for field in self:
            record = field.remapped(record, new_ids)
        return record


def _follow(value: object, path: Sequence[str]) -> object:
    for step in path:
        if value is not None:
            value = value.get(step) if isinstance(value, dict) else getattr(value, step)
    return value


def _with_value(record: S, path: Sequence[str], value: object) -> S:
    attribute, *rest = path
    if rest:
        match _follow(record, [attribute]):
            case dict() as entries if value is None:
                value = {key: each for key, each in entries.items() if key != rest[0]}
            case dict() as entries:
                value = entries | {rest[0]: value}
            case Struct() as nested:
                value = _with_value(nested, rest, value)
            case _:
                return record
    return replace(record, **{attribute: value})


def _members(name: str, value: object) -> list[tuple[str, object]]:
    """Each single value in a part, with its name in a message."""
    match value:
        case dict():
            return [(f"{name}.{key}", each) for key, each in value.items()]
        case tuple():
            return [(f"{name}[{index}]", each) for index, each in enumerate(value)]
    return [(name, value)]

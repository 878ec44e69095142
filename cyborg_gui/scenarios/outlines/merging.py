"""Laying a new writing of a record over the GM's edits of the old one. The GM's always win."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.text import Text, every_form

T = TypeVar("T")
_LONG_TEXTS = ("briefing", "text", "secrets")


def merged(old: T, edited: T, new: T) -> T:
    """``old`` and ``new`` come from the tables. ``edited`` is what the GM has made of ``old``."""
    if edited == old:
        return new
    if isinstance(edited, tuple):
        return cast(T, _items(cast(Any, old), edited, cast(Any, new)))
    if not (isinstance(edited, Struct) and type(old) is type(edited) is type(new)):
        return edited
    fields = {}
    for name in edited.__struct_fields__:
        merge = _text if name in _LONG_TEXTS else merged
        fields[name] = merge(getattr(old, name), getattr(edited, name), getattr(new, name))
    return replace(edited, **fields)


def _items(old: Sequence[Any], edited: Sequence[Any], new: Sequence[Any]) -> tuple[Any, ...]:
    """What the GM added or changed stays, and what the GM removed does not come back."""

    def key(item: object) -> object:
        return getattr(item, "id", None) or getattr(item, "scene", None) or repr(item)

    before = {key(item): item for item in old}
    after = {key(item): item for item in new}
    items = []
    for item in edited:
        if key(item) in before and key(item) in after:
            items.append(merged(before[key(item)], item, after[key(item)]))
        elif item != before.get(key(item)):
            items.append(item)
    present = set(map(key, items))
    for rank, item in enumerate(new):
        if key(item) not in before and key(item) not in present:
            items.insert(rank, item)
    return tuple(items)


def _text(old: Text, edited: Text, new: Text) -> Text:
    """Line by line. A text that the GM typed in may be left with one language."""
    if edited == old:
        return new
    replacements: dict[str, str | None] = {}
    for before, after in zip(every_form(old), every_form(new), strict=False):
        replacements |= _replacements(before, after)

    def updated(text: str) -> str:
        lines = (replacements.get(line, line) for line in text.split("\n"))
        return "\n".join(line for line in lines if line is not None)

    if isinstance(edited, str):
        return updated(edited)
    return {code: updated(text) for code, text in edited.items()}


def _replacements(old: str, new: str) -> dict[str, str | None]:
    """What becomes of each line that changes. ``None`` for one that goes."""
    before = list(filter(None, old.split("\n")))
    after = list(filter(None, new.split("\n")))
    if len(before) == len(after):
        return dict(zip(before, after, strict=True))
    found: dict[str, str | None] = {}
    for _tag, start, end, first, last in SequenceMatcher(None, before, after).get_opcodes():
        lines = after[first:last]
        found |= dict.fromkeys(before[start:end])
        found |= zip(before[start:end], lines, strict=False)
        if (more := lines[end - start :]) and end:
            found[before[end - 1]] = "\n\n".join(filter(None, [found[before[end - 1]], *more]))
    return found

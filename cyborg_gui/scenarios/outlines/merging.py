"""Laying a new writing of a record over the GM's edits of the old one. The GM's always win."""

from collections.abc import Callable, Collection, Sequence
from difflib import SequenceMatcher
from itertools import product
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, language
from cyborg_gui.core.text import Text
from cyborg_gui.story.dossier import find_part
from cyborg_gui.story.records import Mission

T = TypeVar("T")
_LONG_TEXTS = ("briefing", "text", "secrets")
_MUCH_THE_SAME = 0.5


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


def with_rewritings_set_aside(
    old: Mission, edited: Mission, new: Mission, rerolled: Collection[str]
) -> Mission:
    """``edited``, ready to be merged without giving a scene two openings.

    The GM's rewriting of a line that is being replaced moves to the end of the scene's notes.
    That goes for all that is read aloud, and for the notes of the ``rerolled`` scenes.
    """
    parts = []
    for part in edited.parts:
        before, after = find_part(old, part.id), find_part(new, part.id)
        if part.kind != "scene" or before is None or after is None:
            parts.append(part)
            continue
        aside: list[str] = []
        text = _restored(before.text, part.text, after.text, aside)
        notes = part.secrets
        if part.id in rerolled:
            notes = _restored(before.secrets, notes, after.secrets, aside)
        if aside:
            notes = _ending_with(notes, [f"**{_('Before the reroll, you had written:')}**", *aside])
        parts.append(replace(part, text=text, secrets=notes))
    return replace(edited, parts=tuple(parts))


def _ending_with(text: Text, lines: Sequence[str]) -> Text:
    if isinstance(text, str):
        return "\n\n".join([text, *lines])
    return {code: "\n\n".join([form, *lines]) for code, form in text.items()}


def _restored(old: Text, edited: Text, new: Text, aside: list[str]) -> Text:
    """With the old lines back in place of their rewritings, which are added to ``aside``."""

    def restore(old: str, edited: str, new: str) -> str:
        replacements = _replacements(old, new)
        before = list(filter(None, old.split("\n")))
        lines = edited.split("\n")
        own = [rank for rank, line in enumerate(lines) if line and line not in before]
        missing = [line for line in before if line not in lines]
        pairs = sorted(product(missing, own), key=lambda p: -_likeness(p[0], lines[p[1]]))
        for line, rank in pairs:
            if line in missing and rank in own:
                missing.remove(line)
                own.remove(rank)
                if not _is_much_the_same(line, replacements.get(line, line) or ""):
                    aside.append(lines[rank])
                    lines[rank] = line
        return "\n".join(lines)

    return edited if edited == old else _in_each_language(restore, old, edited, new)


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
    return new if edited == old else _in_each_language(_lines, old, edited, new)


def _in_each_language(
    merge: Callable[[str, str, str], str], old: Text, edited: Text, new: Text
) -> Text:
    """A text that the GM typed in may be left with one language."""
    assert isinstance(old, dict) and isinstance(new, dict)
    if isinstance(edited, dict):
        return {
            code: merge(old.get(code, ""), text, new.get(code, "")) for code, text in edited.items()
        }
    typed = set(edited.split("\n"))
    code = max((language(), *old), key=lambda each: len(typed.intersection(old[each].split("\n"))))
    return merge(old[code], edited, new[code])


def _lines(old: str, edited: str, new: str) -> str:
    """What replaces a line that the GM rewrote goes at the end, unless it says much the same."""
    replacements = _replacements(old, new)
    lines = edited.split("\n")
    updated = (replacements.get(line, line) for line in lines)
    more = [
        after
        for before, after in replacements.items()
        if after and before not in lines and not _is_much_the_same(before, after)
    ]
    return "\n\n".join(["\n".join(line for line in updated if line is not None), *more])


def _is_much_the_same(before: str, after: str) -> bool:
    return _likeness(before, after) > _MUCH_THE_SAME


def _likeness(before: str, after: str) -> float:
    return SequenceMatcher(None, before.split(), after.split()).ratio()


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

"""Until a fight starts, its foes follow the bestiary, except in what was set on them by hand.

A copy stores no list of what was set by hand: it is whatever differs from the entry as it was.
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from cyborg_gui.core.text import Text
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.labels import label_like, number_in
from cyborg_gui.engine.people import BaseFoe, BaseOpponent
from cyborg_gui.engine.records import edited

_ABSENT = object()
_TEXTS = frozenset({"name", "notes"})
"""A text in several languages is one value, though it is stored as a dictionary."""


def follow(arena: AnyArena, old: BaseFoe, new: BaseFoe) -> None:
    """Carry an edit of the bestiary over to the entry's copies."""
    before = asdict(old)
    after = asdict(new)
    changed = {key for key in after if before[key] != after[key]} - {"name", "cover"}
    for copy in arena.foes().values():
        if copy.source != old.id:
            continue
        values = {key: _merged(key, before[key], after[key], getattr(copy, key)) for key in changed}
        followed = edited(copy, **values)
        if copy.visibility == arena.usual_visibility(old):
            followed = edited(followed, visibility=arena.usual_visibility(new))
        arena.put(_relabelled(arena, followed, old, new))


def _relabelled(arena: AnyArena, copy: BaseOpponent, old: BaseFoe, new: BaseFoe) -> BaseOpponent:
    name_number = number_in(copy.name, old.name)
    cover_number = number_in(copy.cover, old.cover)
    if not old.cover and not copy.cover:
        cover_number = name_number or 0
    arena.put(edited(copy, name="", cover=""))  # Its own labels are free for it to take again.
    name = copy.name
    if name_number is not None and new.name != old.name:
        name = label_like(arena, new.name, name_number)
    cover: Text = copy.cover
    if cover_number is not None and new.cover != old.cover:
        cover = label_like(arena, new.cover, cover_number) if new.cover else ""
    return edited(copy, name=name, cover=cover)


def _merged(key: str, old: Any, new: Any, own: Any) -> Any:
    """The new value, but for the parts in which the copy's own differs from the old one."""
    if own == old:
        return new
    if new == old or key in _TEXTS or not (type(old) is type(new) is type(own)):
        return own
    if isinstance(own, Struct):
        return type(own)(**_merged_parts(asdict(old), asdict(new), asdict(own)))
    if isinstance(own, dict):
        return _merged_parts(old, new, own)
    if isinstance(own, tuple) and all(map(_has_distinct_ids, (old, new, own))):
        by_id = ({part.id: part for part in parts} for parts in (old, new, own))
        return tuple(_merged_parts(*by_id).values())
    return own


def _merged_parts(old: dict[str, Any], new: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    parts = {
        key: _merged(key, old.get(key, _ABSENT), new.get(key, _ABSENT), own.get(key, _ABSENT))
        for key in own | new
    }
    return {key: part for key, part in parts.items() if part is not _ABSENT}


def _has_distinct_ids(parts: tuple[object, ...]) -> bool:
    """As weapons have."""
    ids = {getattr(part, "id", None) for part in parts}
    return None not in ids and len(ids) == len(parts)

"""Carrying a change made by hand over to a record that a correction has made different."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias, TypeVar, cast

from msgspec import Struct
from msgspec.structs import asdict, replace

T = TypeVar("T")
Path: TypeAlias = tuple[str, ...]
"""The way from a record to one of its values: names of fields, keys of dicts, and ids."""

_ABSENT: Any = object()


def merged(
    before: T, by_hand: T, replayed: T, hand_wins: Callable[[Path], bool], path: Path = ()
) -> T:
    """``replayed``, with what the GM changed from ``before`` to ``by_hand``.

    Where both changed one value, each in its own way, ``hand_wins`` is asked.
    """
    if replayed in (before, by_hand):
        return by_hand
    if by_hand == before:
        return replayed
    versions: list[Any] = [before, by_hand, replayed]
    if isinstance(replayed, Struct) and type(before) is type(by_hand) is type(replayed):
        return replace(replayed, **_parts(map(asdict, versions), hand_wins, path))
    if all(isinstance(each, dict) for each in versions):
        return cast(T, _parts(versions, hand_wins, path))
    if all(map(_is_a_set, versions)):
        return cast(T, tuple(_parts(map(_by_name, versions), hand_wins, path).values()))
    return by_hand if hand_wins(path) else replayed


def _parts(
    versions: Iterable[Mapping[str, object]], hand_wins: Callable[[Path], bool], path: Path
) -> dict[str, object]:
    before, by_hand, replayed = versions
    parts = {}
    for key in {**replayed, **by_hand}:
        old, typed, new = (each.get(key, _ABSENT) for each in (before, by_hand, replayed))
        part = merged(old, typed, new, hand_wins, (*path, str(key)))
        if part is not _ABSENT:
            parts[key] = part
    return parts


def _is_a_set(value: object) -> bool:
    """A tuple of distinct words, or of things with distinct ids."""
    return isinstance(value, tuple) and len(_by_name(value)) == len(value)


def _by_name(members: tuple[object, ...]) -> dict[str, object]:
    names = (getattr(member, "id", member) for member in members)
    return {name: each for name, each in zip(names, members, strict=True) if isinstance(name, str)}

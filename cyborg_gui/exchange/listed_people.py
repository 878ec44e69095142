"""A mission's people and places as the JSON has always listed them: among its ``parts``.

They live in the notebook, so each such part is a copy. A program that knows of no notebook may
edit a copy or add one, and its change must come back. A fingerprint tells which were edited.
"""

from collections.abc import Mapping
from hashlib import blake2b
from typing import Literal

import msgspec
from msgspec.structs import asdict, replace

from cyborg_gui.store.upgrades.notebook import entry_id_of
from cyborg_gui.story.records import FormerPart, Mission, MissionPart, NotebookEntry, PartKind


class ListedPart(MissionPart, frozen=True):
    kind: PartKind | Literal["person", "place"]  # type: ignore[assignment]
    entry: str = ""
    """The id of the entry that it copies."""
    fingerprint: str = ""


class ListedMission(Mission, frozen=True):
    parts: tuple[ListedPart, ...] = ()


def with_people_listed(mission: Mission, notebook: Mapping[str, NotebookEntry]) -> ListedMission:
    """Those that were its parts in format 1 keep their ids and their places. Others follow."""
    parts = [ListedPart(**asdict(part)) for part in mission.parts]
    former = {part.entry for part in mission.former_parts}
    last = len(parts) + len(mission.former_parts) + len(mission.entries)
    others = [FormerPart(id_, id_, last) for id_ in mission.entries if id_ not in former]
    for place in (*mission.former_parts, *others):
        entry = notebook.get(place.entry) if place.entry in mission.entries else None
        if entry and (copy := _copy_of(entry, place.id)):
            parts.insert(place.index, copy)
    return ListedMission(**{**asdict(mission), "parts": tuple(parts)})


def _copy_of(entry: NotebookEntry, id_: str) -> ListedPart | None:
    """``None`` for a group or a note, of which a program written for format 1 knows nothing."""
    if entry.kind != "person" and entry.kind != "place":
        return None
    copy = ListedPart(
        id_, entry.kind, entry.name, entry.text, entry.secrets, entry.picture, entry.met
    )
    return replace(copy, entry=entry.id, fingerprint=_fingerprint(copy))


def _fingerprint(copy: ListedPart) -> str:
    content = copy.kind, copy.title, copy.text, copy.secrets, copy.picture, copy.done
    return blake2b(msgspec.json.encode(content, order="sorted"), digest_size=4).hexdigest()


def without_people_listed(
    listed: ListedMission, notebook: Mapping[str, NotebookEntry]
) -> tuple[Mission, dict[int, NotebookEntry]]:
    """The mission, and what its copies add to the file's notebook, by their index in its parts."""
    parts = []
    entries = list(listed.entries)
    former_parts = list(listed.former_parts)
    written = {}
    for index, part in enumerate(listed.parts):
        if part.kind != "person" and part.kind != "place":
            fields = {name: getattr(part, name) for name in MissionPart.__struct_fields__}
            parts.append(MissionPart(**fields))
            continue
        id_ = part.entry
        if not id_:
            id_ = entry_id_of(listed.id, part.id, index, taken=entries)
            former_parts.append(FormerPart(id_, part.id, index))
        if id_ not in entries:
            entries.append(id_)
        if id_ not in notebook or part.fingerprint != _fingerprint(part):
            written[index] = replace(
                notebook.get(id_) or NotebookEntry(id_, part.kind, part.title),
                kind=part.kind,
                name=part.title,
                text=part.text,
                secrets=part.secrets,
                picture=part.picture,
                met=part.done,
            )
    mission = replace(
        Mission(**asdict(listed)),
        parts=tuple(parts),
        entries=tuple(entries),
        former_parts=tuple(former_parts),
    )
    return mission, written

"""A mission's people and places as the JSON has always listed them: among its ``parts``.

They live in the notebook, so each such part is a copy. A program that knows of no notebook may
edit a copy or add one, and its change must come back. A fingerprint tells which were edited.
"""

from collections.abc import Mapping
from hashlib import blake2b

import msgspec

from cyborg_gui.store.upgrades.notebook import ENTRY_KEYS, is_person_or_place
from cyborg_gui.store.upgrades.upgrade import Body
from cyborg_gui.story.records import Mission, NotebookEntry


def with_people_listed(mission: Mission, notebook: Mapping[str, NotebookEntry]) -> Body:
    """Those that were its parts in format 1 keep their ids and their places. Others follow."""
    body: Body = _as_body(mission)
    parts = body.get("parts", [])
    former = sorted(mission.former_parts, key=lambda part: part.index)
    wanted = [(part.entry, part.id, part.index) for part in former]
    listed = {part.entry for part in former}
    wanted += [(id_, id_, None) for id_ in mission.entries if id_ not in listed]
    for entry_id, part_id, index in wanted:
        entry = notebook.get(entry_id) if entry_id in mission.entries else None
        if entry and entry.kind in ("person", "place"):
            parts.insert(len(parts) if index is None else index, _copy_of(entry, part_id))
    return {**body, "parts": parts} if parts else body


def _copy_of(entry: NotebookEntry, part_id: str) -> Body:
    stored = _as_body(entry)
    part = {"id": part_id} | {old: stored[new] for old, new in ENTRY_KEYS.items() if new in stored}
    return {**part, "entry": entry.id, "fingerprint": _fingerprint(part)}


def _as_body(record: Mission | NotebookEntry) -> Body:
    return msgspec.json.decode(msgspec.json.encode(record), type=Body)


def _fingerprint(part: Body) -> str:
    content = [part.get(key) or None for key in ENTRY_KEYS]
    return blake2b(msgspec.json.encode(content, order="sorted"), digest_size=4).hexdigest()


def take_people_out(mission: Body, notebook: dict[str, Body]) -> bool:
    """Move what a mission's copies add into the file's notebook. False if it lists none."""
    parts = mission.get("parts")
    if not (isinstance(parts, list) and any(map(is_person_or_place, parts))):
        return False
    mission["parts"] = [part for part in parts if not is_person_or_place(part)]
    for part in filter(is_person_or_place, parts):
        id_ = str(part.get("entry") or f"{mission.get('id')}.{part.get('id')}")
        if id_ not in notebook or part.get("fingerprint") != _fingerprint(part):
            entry = notebook.get(id_, {"id": id_})
            kept = {key: value for key, value in entry.items() if key not in ENTRY_KEYS.values()}
            notebook[id_] = kept | {
                new: part[old] for old, new in ENTRY_KEYS.items() if old in part
            }
        used = mission.setdefault("entries", [])
        if isinstance(used, list) and id_ not in used:
            used.append(id_)
    return True

"""From format 1 to 2: the people and places of missions move to the campaign's notebook."""

from collections.abc import Container

from cyborg_gui.store.upgrades.upgrade import Body, StoredRecord, Upgrade

_ENTRY_KEYS = {
    "kind": "kind",
    "title": "name",
    "picture": "picture",
    "text": "text",
    "secrets": "secrets",
    "done": "met",
}
"""Each key of a part, with that of the entry which it becomes."""


class PeopleToNotebook(Upgrade):
    SQL = (
        "CREATE TABLE IF NOT EXISTS last_save (id INTEGER PRIMARY KEY, mark TEXT NOT NULL)",
        # An entry's history is sought in this index, without reading the whole log.
        "DROP INDEX log_by_place",
        "CREATE INDEX log_by_place ON log (place, people)",
    )

    def record(self, record: StoredRecord) -> list[StoredRecord]:
        mission = record.body
        if record.kind != "mission" or not isinstance(mission.get("parts"), list):
            return [record]
        kept = []
        entries: dict[str, Body] = {}
        former_parts = []
        for index, part in enumerate(mission["parts"]):
            if not _is_person_or_place(part):
                kept.append(part)
                continue
            id_ = entry_id_of(mission["id"], part["id"], index, taken=entries)
            entries[id_] = {"id": id_} | {
                new: part[old] for old, new in _ENTRY_KEYS.items() if old in part
            }
            former_parts.append({"entry": id_, "id": part["id"], "index": index})
        if entries:
            mission.update(parts=kept, entries=list(entries), former_parts=former_parts)
            if not kept:
                del mission["parts"]
        return [record, *(StoredRecord("notebook_entry", entry) for entry in entries.values())]


def entry_id_of(mission_id: str, part_id: str, index: int, taken: Container[str]) -> str:
    """A part's id is unique only in its mission, and in a file from outside not even there."""
    id_ = f"{mission_id}.{part_id}"
    return f"{id_}.{index}" if id_ in taken else id_


def _is_person_or_place(part: object) -> bool:
    return isinstance(part, dict) and part.get("kind") in ("person", "place")

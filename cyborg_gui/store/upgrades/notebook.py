"""From format 1 to 2: the people and places of missions move to the campaign's notebook."""

from cyborg_gui.store.upgrades.upgrade import Body, StoredRecord, Upgrade

ENTRY_KEYS = {
    "kind": "kind",
    "title": "name",
    "picture": "picture",
    "text": "text",
    "secrets": "secrets",
    "done": "met",
}
"""Each key of a part, with that of the entry which it becomes."""


class PeopleToNotebook(Upgrade):
    SQL = ("CREATE TABLE IF NOT EXISTS last_save (id INTEGER PRIMARY KEY, mark TEXT NOT NULL)",)

    def record(self, record: StoredRecord) -> list[StoredRecord]:
        mission = record.body
        if record.kind != "mission" or not isinstance(mission.get("parts"), list):
            return [record]
        kept = []
        entries: dict[str, Body] = {}
        former_parts = []
        for index, part in enumerate(mission["parts"]):
            if not is_person_or_place(part):
                kept.append(part)
                continue
            id_ = f"{mission['id']}.{part['id']}"
            if id_ in entries:  # A file from outside could give two parts the same id.
                id_ = f"{id_}.{index}"
            entries[id_] = {"id": id_} | {
                new: part[old] for old, new in ENTRY_KEYS.items() if old in part
            }
            former_parts.append({"entry": id_, "id": part["id"], "index": index})
        if entries:
            mission.update(parts=kept, entries=list(entries), former_parts=former_parts)
            if not kept:
                del mission["parts"]
        return [record, *(StoredRecord("notebook_entry", entry) for entry in entries.values())]


def is_person_or_place(part: object) -> bool:
    return isinstance(part, dict) and part.get("kind") in ("person", "place")

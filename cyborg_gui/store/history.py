"""The undo history: each step keeps its rows as they were before and after."""

from typing import NamedTuple

import msgspec
from msgspec import Struct

from cyborg_gui.core.progress import tick
from cyborg_gui.store.database import Database

KEPT_STEPS = 2000
ORIGIN = "origin"
"""The key that says how a step came about, in its ``action`` column. The first release has none."""


class Edit(Struct, frozen=True, tag_field=ORIGIN, tag="edit", omit_defaults=True):
    """The origin of a step that came from no action."""

    aside: bool = False
    """The roll before it still counts as the last thing that happened."""


class RowChange(NamedTuple):
    """A record's or a log entry's JSON, before and after. ``None`` where there was no such row."""

    kind: str
    id: str
    before: str | None
    after: str | None


class UndoStep(Struct, frozen=True):
    id: int
    title: dict[str, str]
    """By language."""
    merge: str
    """If set, a next change with the same key joins this step."""


class History:
    """The JSON of a record or a log entry, before and after. ``None`` where it is absent."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def to_undo(self) -> UndoStep | None:
        return self._first_step("NOT undone ORDER BY id DESC")

    def to_redo(self) -> UndoStep | None:
        last = self.to_undo()
        return self._first_step(f"id > {last.id if last else 0} ORDER BY id")

    def next_id(self) -> int:
        return int(self._database.value("SELECT max(seq) FROM sqlite_sequence") or 0) + 1

    def last_roll(self, before: int) -> tuple[int, str] | None:
        """The latest step that the referee played or that corrects one, with its origin."""
        rows = self._database.rows(
            "SELECT id, action FROM steps WHERE id < ? AND NOT undone AND json_valid(action) "
            f"AND coalesce(json_extract(action, '$.{ORIGIN}'), '') NOT IN ('edit', 'moves') "
            "ORDER BY id DESC LIMIT 1",
            before,
        )
        return rows[0] if rows else None

    def last_but_asides(self) -> int:
        """The id of the latest step whose origin is not marked ``aside``, or 0."""
        found = self._database.value(
            "SELECT id FROM steps WHERE NOT undone AND CASE WHEN json_valid(action) "
            "THEN json_extract(action, '$.aside') END IS NULL ORDER BY id DESC LIMIT 1"
        )
        return int(found or 0)

    def origin(self, step_id: int) -> str | None:
        query = "SELECT action FROM steps WHERE id = ? AND NOT undone"
        body: str | None = self._database.value(query, step_id)
        return body

    def since(self, step_id: int) -> list[tuple[UndoStep, str | None]]:
        """That step and the later ones that are not undone, in order, each with its origin."""
        rows = self._database.rows(
            "SELECT id, title, merge, action FROM steps WHERE id >= ? AND NOT undone ORDER BY id",
            step_id,
        )
        return [
            (UndoStep(id_, msgspec.json.decode(title), merge), origin)
            for id_, title, merge, origin in rows
        ]

    def joined_by(self, merge: str) -> UndoStep | None:
        """The step that a change with this key would join."""
        last = self.to_undo() if merge else None
        return last if last and last.merge == merge and not self.to_redo() else None

    def changes_of(self, step: UndoStep) -> list[RowChange]:
        query = "SELECT CAST(changes AS BLOB) FROM steps WHERE id = ?"
        stored = self._database.value(query, step.id)
        try:
            return msgspec.json.decode(stored, type=list[RowChange])
        except msgspec.DecodeError as error:
            raise self._database.damaged() from error

    def add(
        self, title: dict[str, str], changes: list[RowChange], merge: str, action: str | None
    ) -> None:
        """What could be redone is dropped."""
        last = self.to_undo()
        if last and self.joined_by(merge):
            changes = _merged(self.changes_of(last), changes)
            self._database.rows("DELETE FROM steps WHERE id = ?", last.id)
        self._database.rows("DELETE FROM steps WHERE id > ?", last.id if last else 0)
        # As bytes: in a ``str``, one emoji makes the JSON of a long import four times as large.
        encoded = msgspec.json.encode(changes)
        tick()
        self._database.rows(
            "INSERT INTO steps (title, merge, action, changes) VALUES (?, ?, ?, CAST(? AS TEXT))",
            as_json(title),
            merge,
            action,
            encoded,
        )
        tick()
        # Finding the oldest step to keep walks the history, so it is done only now and then.
        if self.next_id() % 100 == 0:
            self._database.rows(
                "DELETE FROM steps WHERE id < "
                "(SELECT id FROM steps ORDER BY id DESC LIMIT 1 OFFSET ?)",
                KEPT_STEPS,
            )

    def mark(self, step: UndoStep, undone: bool) -> None:
        self._database.rows("UPDATE steps SET undone = ? WHERE id = ?", undone, step.id)

    def forget(self) -> None:
        with self._database.transaction():
            self._database.rows("DELETE FROM steps")

    def _first_step(self, condition: str) -> UndoStep | None:
        rows = self._database.rows(f"SELECT id, title, merge FROM steps WHERE {condition} LIMIT 1")
        if not rows:
            return None
        id_, title, merge = rows[0]
        return UndoStep(id_, msgspec.json.decode(title), merge)


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _merged(earlier: list[RowChange], later: list[RowChange]) -> list[RowChange]:
    rows = {(row.kind, row.id): row for row in earlier}
    for row in later:
        first = rows.get((row.kind, row.id), row)
        rows[row.kind, row.id] = row._replace(before=first.before)
    return list(rows.values())

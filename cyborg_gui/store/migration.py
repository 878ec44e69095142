"""Taking a campaign file of a past format through the upgrades: every table, or none."""

from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.store.backing_up import back_up
from cyborg_gui.store.database import Database
from cyborg_gui.store.history import RowChange, as_json
from cyborg_gui.store.log import LOG
from cyborg_gui.store.trouble import ChangedElsewhere, OutOfReach, Unwritable
from cyborg_gui.store.upgrades.chain import UpgradeFailed, Upgrader, current_version
from cyborg_gui.store.upgrades.upgrade import Body

_Rows = dict[tuple[str, str], str]
"""Bodies by their kind and id."""


def migrate(database: Database, path: Path, verify: Callable[[], object]) -> None:
    """All the way or not at all, and never without a backup. ``verify`` reads the result."""
    game = database.value("SELECT json_extract(body, '$.game') FROM records WHERE kind = 'info'")
    if game is None or database.version < 1:
        raise database.damaged()
    back_up(path, "migration")
    try:
        with database.transaction():
            _Migration(database, Upgrader(game, database.version)).run()
            verify()
    except (OutOfReach, Unwritable, ChangedElsewhere):
        raise
    except (UpgradeFailed, msgspec.DecodeError, LookupError, UserError) as error:
        # Its backup has just been checked, so the file is sound and the fault is ours.
        raise UserError(
            _(
                "“{path}” could not be brought to the format of this Cyborg GM ({detail}). "
                "It was left untouched.",
                path=path,
                detail=str(error.__cause__ or error)[:80],
            )
        ) from error


class _Migration:
    def __init__(self, database: Database, upgrader: Upgrader) -> None:
        self._database = database
        self._upgrader = upgrader

    def run(self) -> None:
        for statement in self._upgrader.sql:
            self._database.rows(statement)
        self._upgrade_records()
        self._upgrade_drafts()
        # The columns beside an entry serve only the search, and still describe the same event.
        self._rewrite("log", "body", self._entry)
        self._rewrite("steps", "changes", self._changes)
        self._rewrite("steps", "action", self._action)
        self._database.rows(f"PRAGMA user_version = {current_version()}")

    def _upgrade_records(self) -> None:
        stored = self._database.rows("SELECT kind, id, body FROM records")
        upgraded = self._rows({(kind, id_): body for kind, id_, body in stored})
        self._database.rows("DELETE FROM records")
        for (kind, id_), body in upgraded.items():
            self._database.rows(
                "INSERT INTO records (kind, id, body) VALUES (?, ?, ?)", kind, id_, body
            )

    def _upgrade_drafts(self) -> None:
        # An unreadable draft must not keep the campaign from opening.
        for key, body in self._database.rows("SELECT key, body FROM drafts WHERE json_valid(body)"):
            draft = self._upgrader.draft(key, msgspec.json.decode(body))
            if draft is None:
                self._database.rows("DELETE FROM drafts WHERE key = ?", key)
            else:
                self._database.rows("UPDATE drafts SET body = ? WHERE key = ?", as_json(draft), key)

    def _rewrite(self, table: str, column: str, upgraded: Callable[[str], str]) -> None:
        for id_, old in self._column(table, column):
            if (new := upgraded(old)) != old:
                self._database.rows(f"UPDATE {table} SET {column} = ? WHERE id = ?", new, id_)

    def _column(self, table: str, column: str) -> Iterator[tuple[int, str]]:
        """A few rows at a time: ten years of log need not be in memory at once."""
        query = f"SELECT id, {column} FROM {table} WHERE id > ? AND {column} NOTNULL ORDER BY id"
        last = 0
        while rows := self._database.rows(f"{query} LIMIT 200", last):
            yield from rows
            last = rows[-1][0]

    def _entry(self, body: str) -> str:
        return as_json(self._upgrader.entry(_decoded(body)))

    def _action(self, body: str) -> str:
        return as_json(self._upgrader.action(_decoded(body)))

    def _changes(self, stored: str) -> str:
        """Each side of an undo step is upgraded whole, and the two are then paired again.

        So a row that is split from one side alone is created or deleted by the step.
        """
        changes = msgspec.json.decode(stored, type=list[RowChange])
        before = self._rows({(row.kind, row.id): row.before for row in changes if row.before})
        after = self._rows({(row.kind, row.id): row.after for row in changes if row.after})
        return as_json([RowChange(*key, before.get(key), after.get(key)) for key in before | after])

    def _rows(self, old: _Rows) -> _Rows:
        new: _Rows = {}
        for (kind, id_), body in old.items():
            if kind == LOG:
                new[kind, id_] = self._entry(body)
                continue
            for record in self._upgrader.record(kind, _decoded(body)):
                key = record.kind, record.body["id"]
                if key in new:
                    raise UpgradeFailed(f"two records are {key}")
                new[key] = as_json(record.body)
        return new


def _decoded(body: str) -> Body:
    return msgspec.json.decode(body, type=Body)

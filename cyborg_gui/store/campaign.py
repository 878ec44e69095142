"""An open campaign: where records are read, and the one door through which they change."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.files import write_whole
from cyborg_gui.core.language import _, in_every_language
from cyborg_gui.core.progress import tick, tracked, watched_by
from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Record
from cyborg_gui.engine.telling import tell
from cyborg_gui.store.campaign_file import CampaignFile
from cyborg_gui.store.change import Change, Title
from cyborg_gui.store.database import Database
from cyborg_gui.store.drafts import Drafts
from cyborg_gui.store.history import Edit, History, RowChange, UndoStep, as_json
from cyborg_gui.store.log import LOG, Entry, Log, evening_of
from cyborg_gui.store.pictures import Pictures
from cyborg_gui.store.records import Info
from cyborg_gui.store.upgrades.chain import current_version

R = TypeVar("R", bound=Record)
_MISSION = "mission"

Changed = frozenset[tuple[str, str]]
"""The kind and id of each row that a change, an undo or a redo touched."""


class Campaign:
    """Each change is saved at once, as a step that undo takes back, and listeners are told."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: dict[tuple[str, str], Record | None] = {}
        self._ids_by_kind: dict[str, list[str]] = {}
        self._all_by_kind: dict[str, list[Any]] = {}
        self._unannounced: list[RowChange] | None = None
        """The rows written so far, while a transaction is open."""
        self.log = Log(database)
        self.history = History(database)
        self.drafts = Drafts(database)
        self.pictures = Pictures(database)
        self.listeners: list[Callable[[Changed], None]] = []
        self.clock: Callable[[], datetime] = datetime.now
        if database.file:
            database.file.on_trouble = self._forget_all

    @classmethod
    def open(cls, path: Path) -> "Campaign":
        """A file of a past format is migrated first."""
        database = Database(path)
        campaign = cls(database)
        try:
            if database.version < current_version():
                from cyborg_gui.store.migration import migrate

                migrate(database, path, verify=lambda: campaign.info)
            campaign.get(Info, "info")
        except BaseException:
            campaign.close()
            raise
        return campaign

    @classmethod
    def in_memory(cls, game: str, name: Text) -> "Campaign":
        campaign = cls(Database(None))
        campaign._write(Info.KIND, "info", as_json(Info("info", game, name)))
        return campaign

    def scratch_copy(self, other: Mapping[tuple[str, str], Record | None]) -> "Campaign":
        """In memory, with no log and no history, and with these records in place of its own."""
        copy = Campaign(Database(None))
        for kind, id_, body in self._database.rows("SELECT kind, id, body FROM records"):
            copy._write(kind, id_, body)
        for (kind, id_), record in other.items():
            copy._write(kind, id_, None if record is None else as_json(record))
        return copy

    def save_as(self, path: Path) -> None:
        if path.exists():
            raise UserError(_("“{path}” already exists. Choose another name.", path=path))
        write_whole(path, self._database.content())

    def close(self) -> None:
        self.listeners.clear()
        self._database.close()

    @property
    def path(self) -> Path | None:
        return self._database.path

    @property
    def file(self) -> CampaignFile | None:
        return self._database.file

    def check_file(self) -> None:
        """Raise if the file is out of reach, or no longer ours. Each change does this first."""
        self._database.check()

    def go_on_in(self, copy: Path) -> None:
        """Leave the file for a copy of our last save."""
        self._database.go_on_in(copy)

    @property
    def info(self) -> Info:
        return self.get(Info, "info")

    def find(self, kind: type[R], id_: str) -> R | None:
        key = kind.KIND, id_
        if key not in self._cache:
            self._remember(kind, id_, self._read(*key))
        found = self._cache[key]
        assert found is None or isinstance(found, kind), "two classes read one kind of record"
        return found

    def _remember(self, kind: type[Record], id_: str, body: str | None) -> None:
        try:
            record = None if body is None else msgspec.json.decode(body, type=kind)
        except msgspec.DecodeError as error:
            raise self._database.damaged() from error
        self._cache[kind.KIND, id_] = record

    def get(self, kind: type[R], id_: str) -> R:
        """As ``find``, for a record that must be there."""
        record = self.find(kind, id_)
        if record is None:
            raise UserError(_("“{path}” has no such {kind}.", path=self.path, kind=kind.KIND))
        return record

    def all(self, kind: type[R]) -> list[R]:
        """In the order of creation."""
        if kind.KIND not in self._ids_by_kind:
            rows = self._database.rows(
                "SELECT id, body FROM records WHERE kind = ? ORDER BY id", kind.KIND
            )
            for id_, body in rows:
                if (kind.KIND, id_) not in self._cache:
                    self._remember(kind, id_, body)
            self._ids_by_kind[kind.KIND] = [id_ for id_, _body in rows]
        if kind.KIND not in self._all_by_kind:
            ids = self._ids_by_kind[kind.KIND]
            self._all_by_kind[kind.KIND] = [self.get(kind, id_) for id_ in ids]
        return list(self._all_by_kind[kind.KIND])

    def count(self, kind: type[Record]) -> int:
        """Without reading them."""
        return int(self._database.value("SELECT count(*) FROM records WHERE kind = ?", kind.KIND))

    @contextmanager
    def change(self, title: Title | None = None, merge: str = "") -> Iterator[Change]:
        """Gather a change, then save it as one step that undo takes back.

        With no title it is named after its first log entry. Changes in a row with the same
        ``merge`` key, such as the words of one note, make a single step.
        """
        change = Change()
        yield change
        rows = self._rows_of(change)
        if not rows:
            self.drafts.keep_all(change.drafts)
            return
        titles = in_every_language(title or (lambda: tell(change.new_entries[0].fact).title))
        action = as_json(change.action or Edit())
        with self.transaction(typing=bool(merge)):
            self._write_rows(rows, back=False)
            self.history.add(titles, rows, merge, action)
            self.drafts.write(change.drafts)
            self.pictures.write(change.pictures)

    @contextmanager
    def transaction(self, typing: bool = False) -> Iterator[None]:
        """Save the changes, undos and drafts made inside all together, or not at all.

        Each sees what those before it wrote. Listeners are told once, when all is saved.
        """
        if self._unannounced is not None:
            yield
            return
        written: list[RowChange] = []
        self._unannounced = written
        try:
            with self._database.transaction(typing):
                yield
        except BaseException:
            self._forget(written)  # What was read in the meantime is no longer true.
            raise
        finally:
            self._unannounced = None
        if written:
            changed = frozenset((row.kind, row.id) for row in written)
            with watched_by(None):  # It is saved, so it is too late to cancel.
                for listener in list(self.listeners):
                    listener(changed)

    def undo(self) -> UndoStep | None:
        return self._restore(self.history.to_undo(), back=True)

    def redo(self) -> UndoStep | None:
        return self._restore(self.history.to_redo(), back=False)

    def _restore(self, step: UndoStep | None, back: bool) -> UndoStep | None:
        if step:
            with self.transaction():
                self._write_rows(self.history.changes_of(step), back)
                self.history.mark(step, undone=back)
        return step

    def _rows_of(self, change: Change) -> list[RowChange]:
        """Those that it would really alter."""
        wanted: dict[tuple[str, str], object] = dict(change.records.items())
        wanted |= {(LOG, str(id_)): entry for id_, entry in change.rewritten.items()}
        wanted |= {(LOG, str(entry.id)): entry for entry in self._entries_of(change)}
        rows = []
        for (kind, id_), value in wanted.items():
            tick()
            after = None if value is None else as_json(value)
            rows.append(RowChange(kind, id_, self._read(kind, id_), after))
        return [row for row in rows if row.before != row.after]

    def _entries_of(self, change: Change) -> Iterator[Entry]:
        """Give each new entry its place, its time and its mission, as the change leaves them."""
        info = change.records.get((Info.KIND, "info"))
        current = (info if isinstance(info, Info) else self.info).mission
        now = self.clock().replace(microsecond=0)
        step = self.history.next_id()
        put_ahead: dict[int, float] = {}
        for id_, new in enumerate(change.new_entries, self.log.next_id()):
            place = self.log.place_after(new.after) if new.after else id_
            evening = new.after.evening if new.after else evening_of(now)
            at = now
            if later := new.before:
                previous = put_ahead.get(later.id) or self.log.place_ahead_of(later)
                place = put_ahead[later.id] = (previous + later.place) / 2
                evening = later.evening
                at = later.at
            mission = current if new.mission is None else new.mission
            if not (change.records.get((_MISSION, mission)) or self._read(_MISSION, mission)):
                mission = ""  # It was deleted.
            yield Entry(
                id_, place, step, at, evening, new.fact, mission, new.scene, new.turn, new.secret
            )

    def _read(self, kind: str, id_: str) -> str | None:
        if kind == LOG:
            return self.log.read(id_)
        query = "SELECT body FROM records WHERE kind = ? AND id = ?"
        body: str | None = self._database.value(query, kind, id_)
        return body

    def _write(self, kind: str, id_: str, body: str | None) -> None:
        if kind == LOG:
            self.log.write(id_, body)
        elif body is None:
            self._database.rows("DELETE FROM records WHERE kind = ? AND id = ?", kind, id_)
        else:
            self._database.rows(
                "INSERT INTO records VALUES (?, ?, ?) "
                "ON CONFLICT (kind, id) DO UPDATE SET body = excluded.body",
                kind,
                id_,
                body,
            )

    def _write_rows(self, rows: list[RowChange], back: bool) -> None:
        assert self._unannounced is not None
        self._unannounced += rows
        for row in tracked(rows):
            self._write(row.kind, row.id, row.before if back else row.after)
        self._forget(rows)

    def _forget(self, rows: list[RowChange]) -> None:
        """Take these rows out of the caches."""
        for row in rows:
            self._cache.pop((row.kind, row.id), None)
            self._all_by_kind.pop(row.kind, None)
            if row.before is None or row.after is None:
                self._ids_by_kind.pop(row.kind, None)

    def _forget_all(self) -> None:
        """What was read lately may have come from another version of the file."""
        self._cache.clear()
        self._ids_by_kind.clear()
        self._all_by_kind.clear()

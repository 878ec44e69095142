"""The SQLite database under a campaign: its schema, its statements and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from cyborg_gui.core.errors import UserError
from cyborg_gui.store.campaign_file import CampaignFile
from cyborg_gui.store.saves import last_save, marking
from cyborg_gui.store.soundness import APPLICATION_ID
from cyborg_gui.store.trouble import FileTrouble, damaged, trouble_of
from cyborg_gui.store.upgrades.chain import current_version

_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
CREATE TABLE records (kind TEXT, id TEXT, body TEXT NOT NULL, PRIMARY KEY (kind, id));
CREATE TABLE steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT, undone INTEGER NOT NULL DEFAULT 0,
    title TEXT NOT NULL, merge TEXT NOT NULL, action TEXT, changes TEXT NOT NULL);
CREATE TABLE log (
    id INTEGER PRIMARY KEY, place REAL NOT NULL, mission TEXT NOT NULL, scene TEXT NOT NULL,
    step INTEGER NOT NULL, evening TEXT NOT NULL, topic TEXT NOT NULL, secret INTEGER NOT NULL,
    people TEXT NOT NULL, words_en TEXT NOT NULL, words_fr TEXT NOT NULL, body TEXT NOT NULL);
CREATE INDEX log_by_place ON log (place, people);
CREATE INDEX log_by_mission ON log (mission, place);
CREATE TABLE drafts (key TEXT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE pictures (id TEXT PRIMARY KEY, content BLOB NOT NULL);
CREATE TABLE last_save (id INTEGER PRIMARY KEY, mark TEXT NOT NULL);
"""


class Database:
    """A connection to a campaign, whose failures are worded for the GM."""

    def __init__(self, path: Path | None) -> None:
        """Open a campaign file; with no path, an empty campaign in memory."""
        self.file = CampaignFile(path) if path else None
        self._writing = False
        self._closed = False
        if self.file is None:
            self._memory = sqlite3.connect(":memory:", isolation_level=None)
            self._memory.executescript(f"{_SCHEMA} PRAGMA user_version = {current_version()}")

    @property
    def path(self) -> Path | None:
        return self.file.path if self.file else None

    @property
    def _connection(self) -> sqlite3.Connection:
        return self.file.connection if self.file else self._memory

    @property
    def version(self) -> int:
        """Of the format that the file is in."""
        return int(self.value("PRAGMA user_version"))

    def rows(self, query: str, *values: object) -> list[Any]:
        """Run any statement, and give the rows that it finds. Write inside a transaction only."""
        with self._explained():
            rows = self._connection.execute(query, values).fetchall()
        if self._writing and self.file and self.file.journal and not query.startswith("SELECT"):
            self.file.journal.write((query, values))
        return rows

    def value(self, query: str, *values: object) -> Any:
        """The first column of the first row, if there is one."""
        rows = self.rows(query, *values)
        return rows[0][0] if rows else None

    @contextmanager
    def transaction(self, typing: bool = False) -> Iterator[None]:
        """All that is written inside is saved, or none of it. One inside another is part of it.

        While the file is gone or another's, an action is refused, as the GM must first choose
        where to go on. But ``typing`` goes into the rescued version, or its field would lose it.
        """
        if self._writing:
            yield
            return
        self._begin(typing)
        try:
            rows_written = self._connection.total_changes
            yield
            self._commit(marked=self._connection.total_changes != rows_written)
        except BaseException as error:
            self._roll_back()
            if isinstance(error, FileTrouble):
                self.check()
            raise

    def _begin(self, typing: bool) -> None:
        try:
            self.check()
        except FileTrouble:
            if not (typing and self.file and self.file.takes_typing):
                raise
        with self._explained():
            self._connection.execute("BEGIN IMMEDIATE")
            if self.file and not self.file.is_unchanged():
                self._connection.rollback()
                self.file.changed_elsewhere()
                self.file.check()
        self._writing = True

    def _commit(self, marked: bool) -> None:
        if self.file and marked:
            for statement, values in marking():
                self.rows(statement, *values)
        with self._explained():
            save = last_save(self._connection)
            self._connection.execute("COMMIT")
        self._writing = False
        if self.file:
            self.file.committed(save)

    def _roll_back(self) -> None:
        self._writing = False
        with suppress(sqlite3.DatabaseError):  # With the disk gone, the next opening does it.
            self._connection.rollback()
        if self.file:
            self.file.rolled_back()

    def check(self) -> None:
        """Raise if the file is out of reach, or no longer ours."""
        if self.file and not self._writing and not self._closed:
            self.file.check()

    def go_on_in(self, copy: Path) -> None:
        assert self.file is not None
        new = CampaignFile(copy)
        new.on_trouble = self.file.on_trouble
        self.file.close()
        self.file = new

    def content(self) -> bytes:
        """The whole database, as the bytes of a file."""
        with self._explained():
            self._connection.execute("VACUUM")
            return self._connection.serialize()

    def close(self) -> None:
        """A last check rescues what would otherwise go with the connection."""
        if self.file and self.file.journal:
            with suppress(UserError):
                self.check()
        self._closed = True
        self._connection.close()

    def damaged(self) -> UserError:
        """For a row that cannot be read. If the file is gone or another's, that is raised."""
        self.check()
        return damaged(self.path)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Turn SQLite's errors into words for the GM. A file that is gone only looks damaged."""
        try:
            yield
        except sqlite3.ProgrammingError:
            raise
        except sqlite3.DatabaseError as error:
            if self.file:
                self.file.failed(error)
            self.check()
            raise trouble_of(error, self.path) from error

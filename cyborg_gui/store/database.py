"""The SQLite file under a campaign: its schema, its checks and what can go wrong with it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from cyborg_gui.core.errors import UserError, cause_of
from cyborg_gui.core.language import _
from cyborg_gui.store.backups import back_up
from cyborg_gui.store.soundness import Damaged, damaged, is_sound
from cyborg_gui.store.upgrades.chain import current_version

APPLICATION_ID = int.from_bytes(b"CyGM", "big")
CHECKED_AT_ONCE = 8_000_000
"""Bytes. Reading a larger file through would delay its opening: its backup is checked instead."""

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
CREATE INDEX log_by_place ON log (place);
CREATE INDEX log_by_mission ON log (mission, place);
CREATE TABLE drafts (key TEXT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE pictures (id TEXT PRIMARY KEY, content BLOB NOT NULL);
"""


class ChangedElsewhere(UserError):
    """Another program wrote to the file, or put another in its place."""


class Database:
    """A connection to a campaign file, whose failures are worded for the GM."""

    def __init__(self, path: Path | None) -> None:
        """Open a campaign file; with no path, an empty campaign in memory."""
        self.path = path
        self._rescued = False
        if path is None:
            self._connection = sqlite3.connect(":memory:", isolation_level=None)
            self._connection.executescript(f"{_SCHEMA} PRAGMA user_version = {current_version()}")
        else:
            self._connection = self._connect(path)
        self._seen = self._state()

    def _connect(self, path: Path) -> sqlite3.Connection:
        _check_header(path)
        with self._explained():
            address = f"{path.resolve().as_uri()}?mode=rw"
            connection = sqlite3.connect(address, uri=True, isolation_level=None, timeout=2)
            try:
                # A commit waits for the disk, so that a power cut loses no finished action.
                connection.execute("PRAGMA synchronous = FULL")
                # SQLite itself notices a file that is cut short, at this first read.
                connection.execute("PRAGMA user_version").fetchone()
                if path.stat().st_size < CHECKED_AT_ONCE and not is_sound(connection):
                    raise self.damaged()
            except BaseException:
                connection.close()
                raise
        return connection

    @property
    def version(self) -> int:
        """Of the format that the file is in."""
        return int(self.value("PRAGMA user_version"))

    def rows(self, query: str, *values: object) -> list[Any]:
        """Run any statement, and give the rows that it finds."""
        with self._explained():
            return self._connection.execute(query, values).fetchall()

    def value(self, query: str, *values: object) -> Any:
        """The first column of the first row, if there is one."""
        rows = self.rows(query, *values)
        return rows[0][0] if rows else None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is written inside is saved, or none of it. One inside another is part of it."""
        if self._connection.in_transaction:
            yield
            return
        self._rescue()
        with self._explained():
            self._connection.execute("BEGIN IMMEDIATE")
            try:
                if self._state() != self._seen:
                    raise ChangedElsewhere(
                        _(
                            "“{path}” was changed by another program, so this change was not "
                            "saved. Open the campaign again to go on. If the file was replaced, "
                            "your version is under Campaign › Backups.",
                            path=self.path,
                        )
                    )
                yield
                self._connection.execute("COMMIT")
            except BaseException:
                self._connection.rollback()
                raise

    def content(self) -> bytes:
        """The whole database, as the bytes of a file."""
        with self._explained():
            self._connection.execute("VACUUM")
            return self._connection.serialize()

    def close(self) -> None:
        with suppress(UserError):
            self._rescue()
        self._rescued = True
        self._connection.close()

    def _rescue(self) -> None:
        """If the file was swapped or removed, this connection is all that is left of it."""
        if self.path and not self._rescued and self._inode() != self._seen[0]:
            back_up(self.path, "replaced", source=self._connection)
            self._rescued = True

    def damaged(self) -> UserError:
        return damaged(self.path)

    def _state(self) -> tuple[int, int]:
        """Differs once another connection has committed, or the file was swapped or removed."""
        return self._inode(), self.value("PRAGMA data_version")

    def _inode(self) -> int:
        try:
            return self.path.stat().st_ino if self.path else 0
        except OSError:
            return -1

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Turn SQLite's errors into words for the GM. One with no known cause means damage."""
        try:
            yield
        except sqlite3.ProgrammingError:
            raise
        except sqlite3.DatabaseError as error:
            cause = {
                sqlite3.SQLITE_FULL: _("the disk is full"),
                sqlite3.SQLITE_READONLY: _("the file or its folder is read-only, or has moved"),
                sqlite3.SQLITE_CANTOPEN: _("the file or its folder is read-only, or has moved"),
                sqlite3.SQLITE_BUSY: _("another program is using it"),
                sqlite3.SQLITE_IOERR: _("the disk failed or was removed"),
            }.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
            if cause is None:
                raise self.damaged() from error
            raise UserError(
                _("Cannot use “{path}”: {cause}. Nothing was changed.", path=self.path, cause=cause)
            ) from error


def _check_header(path: Path) -> None:
    """Refuse what is not ours before SQLite sees it, so that it stays untouched."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except OSError as error:
        raise UserError(
            _("Cannot open “{path}”: {cause}.", path=os.fspath(path), cause=cause_of(error))
        ) from error
    if len(header) < 100 and b"SQLite format 3\0".startswith(header[:16]):
        raise Damaged(_("“{path}” is empty or cut short. It was left untouched.", path=path), path)
    if int.from_bytes(header[68:72], "big") != APPLICATION_ID:
        raise Damaged(_("“{path}” is not a Cyborg GM campaign.", path=path), path)
    version = int.from_bytes(header[60:64], "big")
    if version > current_version():
        raise UserError(
            _(
                "“{path}” comes from a newer Cyborg GM (format {version}; this one reads up to "
                "{known}). It was left untouched.",
                path=path,
                version=version,
                known=current_version(),
            )
        )

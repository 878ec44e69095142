"""All that was written to a campaign since it was opened, kept apart from its file.

With any backup made since, it gives back a later save, whatever became of the file. It lives in
one of SQLite's temporary files, which takes little memory and goes away even after a crash.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from datetime import datetime
from threading import Lock

import msgspec

from cyborg_gui.store.saves import Save, Statement


class Journal:
    """Written by the window's thread, and read by the one that makes backups."""

    def __init__(self, first: Save) -> None:
        self.begun = datetime.now()
        self._lock = Lock()
        self._file = sqlite3.connect("", isolation_level=None, check_same_thread=False)
        self._file.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA cache_size = -256;"
            "CREATE TABLE statements (number INTEGER PRIMARY KEY, statement BLOB);"
        )
        self._written = 0
        self._committed = 0
        self._ends = {first: 0}
        """For each save, the number of its last statement."""

    def write(self, statement: Statement) -> None:
        self._written += 1
        packed = msgspec.msgpack.encode(statement)
        with self._lock:
            try:
                self._file.execute("REPLACE INTO statements VALUES (?, ?)", (self._written, packed))
            except sqlite3.Error:
                # A full temporary folder must not stop play. No save leads across the gap.
                self._ends.clear()

    def commit(self, save: Save) -> None:
        self._committed = self._written
        with self._lock:
            self._ends[save] = self._committed

    def roll_back(self) -> None:
        """The next statements take the place of these."""
        self._written = self._committed

    def between(self, earlier: Save, later: Save) -> Iterator[Statement] | None:
        """The statements that lead from one save to the other, if the journal has them all."""
        with self._lock:
            start = self._ends.get(earlier)
            end = self._ends.get(later)
        if start is None or end is None or start > end:
            return None
        return map(self._read, range(start + 1, end + 1))

    def _read(self, number: int) -> Statement:
        with self._lock:
            query = "SELECT statement FROM statements WHERE number = ?"
            (packed,) = self._file.execute(query, (number,)).fetchone()
        statement, values = msgspec.msgpack.decode(packed)
        return statement, tuple(values)

    def close(self) -> None:
        self._file.close()


def replay(connection: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    """As one transaction."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for statement, values in statements:
            connection.execute(statement, values)

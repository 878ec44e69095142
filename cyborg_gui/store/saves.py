"""Telling one saved state of a campaign from any other, in whichever file it is found.

SQLite only counts its commits, so it takes two copies that have had as many for the same file.
Each of our commits therefore leaves a random mark.
"""

import os
import sqlite3
from typing import NamedTuple, TypeAlias

Statement: TypeAlias = tuple[str, tuple[object, ...]]
"""SQL, and its values."""


class Save(NamedTuple):
    mark: str
    """Empty in a file that is new, or that only the first release has saved."""
    steps: tuple[int | None, int | None]
    """The last step made and the last not undone. The first release moves these, not the mark."""


def last_save(connection: sqlite3.Connection) -> Save:
    marked, *steps = connection.execute(
        "SELECT (SELECT 1 FROM sqlite_master WHERE name = 'last_save'), "
        "(SELECT max(seq) FROM sqlite_sequence), "
        "(SELECT id FROM steps WHERE NOT undone ORDER BY id DESC LIMIT 1)"
    ).fetchone()
    mark = connection.execute("SELECT max(mark) FROM last_save").fetchone()[0] if marked else ""
    return Save(mark or "", tuple(steps))


def marking() -> list[Statement]:
    """What gives a transaction its own mark."""
    return [
        ("CREATE TABLE IF NOT EXISTS last_save (id INTEGER PRIMARY KEY, mark TEXT NOT NULL)", ()),
        ("REPLACE INTO last_save VALUES (1, ?)", (os.urandom(12).hex(),)),
    ]

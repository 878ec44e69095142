"""Opening an SQLite file, for the campaign and its backups alike."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from typing import Literal
from urllib.parse import quote


def connect(
    path: PurePath, mode: Literal["ro", "rw", "rwc"], wait: float = 2
) -> sqlite3.Connection:
    """Only ``rwc`` creates a missing file. ``wait`` is for another program's lock, in seconds."""
    # Not ``as_uri``: it gives ``file://nas/…`` for a Windows share, and SQLite takes no host.
    address = f"file:{quote(os.fsencode(path), safe='')}?mode={mode}"
    return sqlite3.connect(address, uri=True, isolation_level=None, timeout=wait)


def read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(connect(path, "ro"))


def make_durable(connection: sqlite3.Connection) -> None:
    """A commit waits for the disk, so that a power cut loses no finished action."""
    # Deleting the rollback journal is the commit. Only EXTRA waits for that too.
    connection.execute("PRAGMA synchronous = EXTRA")
    # On macOS, a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")

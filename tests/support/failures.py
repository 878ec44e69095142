"""Making a real campaign file fail in mid-write, and seeing what it then holds."""

import os
import sqlite3
from contextlib import closing, contextmanager

TABLES = ("records", "log", "steps", "drafts", "pictures")


def file_content(path):
    """Every row that is saved, as another program would find it."""
    with closing(sqlite3.connect(path)) as file:
        return {
            table: file.execute(f"SELECT * FROM {table} ORDER BY 1, 2").fetchall()
            for table in TABLES
        }


@contextmanager
def refusing(campaign, table, events=("INSERT", "UPDATE", "DELETE"), when="1"):
    """SQLite refuses these writes to a table, and leaves the earlier ones for us to roll back."""
    for event in events:
        campaign._database.rows(
            f"CREATE TEMP TRIGGER refuse_{event} BEFORE {event} ON {table} WHEN {when} "
            "BEGIN SELECT RAISE(ABORT, 'refused'); END"
        )
    yield
    for event in events:
        campaign._database.rows(f"DROP TRIGGER refuse_{event}")


def overwrite(path, content):
    """In place, as ``cp`` does it, and with nothing to give it away: not even its date."""
    before = path.stat()
    with path.open("r+b") as file:
        file.truncate(0)
        file.write(content)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@contextmanager
def pull_out(folder):
    """For a while, nothing is at this path."""
    elsewhere = folder.rename(folder.with_name(f"{folder.name} pulled out"))
    yield elsewhere
    elsewhere.rename(folder)

"""Making a real campaign file fail in mid-write, and seeing what it then holds."""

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

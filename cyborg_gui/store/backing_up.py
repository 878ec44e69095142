"""Making a backup, whole or not at all: from the campaign's file, or without it."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from threading import RLock

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.files import make_folder, unfinished
from cyborg_gui.core.language import _
from cyborg_gui.core.progress import advance
from cyborg_gui.store.backups import (
    Backup,
    Reason,
    backups_in,
    folder_of,
    new_backup,
    tidy,
)
from cyborg_gui.store.connecting import connect, make_durable, read_only
from cyborg_gui.store.journal import Journal, replay
from cyborg_gui.store.saves import Save, Statement, last_save
from cyborg_gui.store.soundness import is_sound
from cyborg_gui.store.trouble import Damaged, cannot_open, damaged, means_damage, sqlite_cause

_ONE_AT_A_TIME = RLock()
"""A backup that is under way may be the one that the next is built on."""
_PAGES_AT_ONCE = 256
"""The campaign is locked while they are read: ``VACUUM INTO`` would lock the GM out to the end."""


def back_up(campaign: Path, reason: Reason, now: datetime | None = None) -> Backup:
    """From its file. A damaged campaign raises, and pushes out no sound backup."""
    backup = new_backup(campaign, reason, now or datetime.now())
    try:
        with _explained(campaign, backup), read_only(campaign) as source:
            _write(backup, source)
    except UserError:
        _raise_if_gone(campaign)
        raise
    return backup


def back_up_connection(campaign: Path, reason: Reason, source: sqlite3.Connection) -> Backup:
    """From an open connection, for a file that is no longer at its path."""
    backup = new_backup(campaign, reason, datetime.now())
    with _explained(campaign, backup):
        _write(backup, source)
    return backup


def rebuild(
    campaign: Path, reason: Reason, journal: Journal, save: Save, now: datetime | None = None
) -> Backup | None:
    """From an earlier backup and the journal, without the file. ``None`` if no backup will do."""
    backup = new_backup(campaign, reason, now or datetime.now())
    with _ONE_AT_A_TIME:
        for base in backups_in(folder_of(campaign)):
            start = save_in(base.path)
            # With no mark, an older backup could be of another campaign that had this path.
            if start is None or not (start.mark or base.at >= journal.begun):
                continue
            statements = journal.between(start, save)
            if statements is None:
                continue
            with suppress(Damaged), _explained(campaign, backup), read_only(base.path) as source:
                _write(backup, source, statements)
                return backup
    return None


def save_in(path: Path) -> Save | None:
    """``None`` if it cannot be read."""
    try:
        with read_only(path) as copy:
            return last_save(copy)
    except sqlite3.DatabaseError:
        return None


def _write(
    backup: Backup,
    source: sqlite3.Connection,
    statements: Iterable[Statement] = (),
) -> None:
    with _ONE_AT_A_TIME:
        make_folder(backup.path.parent)
        with unfinished(backup.path) as partial, closing(connect(partial, "rwc")) as copy:
            make_durable(copy)
            _copy_pages(source, copy, partial)
            replay(copy, statements)
            # A file that was emptied passes SQLite's check.
            if not (is_sound(copy) and copy.execute("SELECT 1 FROM sqlite_master").fetchone()):
                raise sqlite3.DatabaseError(partial)
        tidy(backup.path)


def _copy_pages(source: sqlite3.Connection, copy: sqlite3.Connection, path: Path) -> None:
    """Flushed as they go: one long flush at the end would make the campaign's saves wait."""
    with path.open("r+b") as file:

        def flush(_status: int, left: int, total: int) -> None:
            os.fsync(file.fileno())
            advance(total - left, total)

        source.backup(copy, pages=_PAGES_AT_ONCE, progress=flush, sleep=0.01)


@contextmanager
def _explained(campaign: Path, backup: Backup) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if means_damage(error):
            raise damaged(campaign) from error
        raise UserError(
            _(
                "No backup could be made in “{path}”: {cause}.",
                path=backup.path.parent,
                cause=sqlite_cause(error),
            )
        ) from error


def _raise_if_gone(path: Path) -> None:
    """A file whose stick is pulled out in mid-read looks damaged, and is not."""
    try:
        path.stat()
    except OSError as error:
        raise cannot_open(path, error) from error

"""The file of an open campaign: is it still there, and still ours? If not, ours is rescued."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.store import left_behind
from cyborg_gui.store.backing_up import back_up_connection, rebuild
from cyborg_gui.store.backups import Backup, Reason
from cyborg_gui.store.connecting import connect, make_durable
from cyborg_gui.store.journal import Journal, replay
from cyborg_gui.store.saves import Save, last_save
from cyborg_gui.store.soundness import check_header, is_sound
from cyborg_gui.store.trouble import (
    ChangedElsewhere,
    FileTrouble,
    OutOfReach,
    code_of,
    damaged,
    means_damage,
    trouble_of,
)

CHECKED_AT_ONCE = 8_000_000
"""Bytes. Reading a larger file through would delay its opening: its backup is checked instead."""


class CampaignFile:
    """While the file is gone or another's, ``connection`` is to the rescued version."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.journal: Journal | None = None
        self.trouble: FileTrouble | None = None
        """What the last check found."""
        self.rescued: Backup | None = None
        """Our version, for as long as the trouble lasts."""
        self.on_trouble: Callable[[], None] = lambda: None
        self._reconnect = False
        self.connection: sqlite3.Connection
        self.save: Save
        """Our last."""
        self._save_in_file: Save
        """The same, unless typing has gone into the rescued version since."""
        check_header(path)
        try:
            self._connect(checked=True)
            self.save = self._save_in_file
        except sqlite3.DatabaseError as error:
            check_header(path)  # Its stick may have been pulled out meanwhile.
            if code_of(error) == sqlite3.SQLITE_ERROR:  # It lacks one of our tables.
                raise damaged(path) from error
            raise trouble_of(error, path) from error

    def _connect(self, checked: bool = False) -> None:
        connection = connect(self.path, "rw")
        try:
            make_durable(connection)
            # SQLite itself notices a file that is cut short, at this first read.
            self._save_in_file = last_save(connection)
            commits = _commits_of_others(connection)
            self._status = self.path.stat()
            if checked and self._status.st_size < CHECKED_AT_ONCE and not is_sound(connection):
                raise sqlite3.DatabaseError(self.path)
        except BaseException:
            connection.close()
            raise
        self.connection = connection
        self._commits = commits

    def keep_journal(self) -> Journal:
        """From now on, any save can be rebuilt from a backup. The caller closes the journal."""
        self.journal = Journal(self.save)
        return self.journal

    @property
    def takes_typing(self) -> bool:
        """During trouble: whether there is a version to write to, and a way back from it."""
        return bool(self.rescued and self.journal)

    def check(self) -> None:
        """Raise unless the file is as we last saved it. Never inside a transaction."""
        if not isinstance(self.trouble, ChangedElsewhere):
            self._look()
        if self.trouble:
            raise type(self.trouble)(str(self.trouble), self.path)

    def is_unchanged(self) -> bool:
        """Once a transaction has the lock: whether no other connection committed before it."""
        return _commits_of_others(self.connection) == self._commits

    def committed(self, save: Save) -> None:
        self.save = save
        if self.trouble is None:
            self._save_in_file = save
        elif self.rescued:
            left_behind.remember(self.rescued.path)
        if self.journal:
            self.journal.commit(save)

    def rolled_back(self) -> None:
        if self.journal:
            self.journal.roll_back()
        with suppress(OSError):
            status = self.path.stat()
            if self.trouble is None and status.st_ino == self._status.st_ino:
                self._status = status  # Putting its pages back changed its date.

    def failed(self, error: sqlite3.Error) -> None:
        """A connection does not recover once its disk has been away."""
        if code_of(error) == sqlite3.SQLITE_IOERR:
            self._reconnect = True

    def _look(self) -> None:
        """Through a new connection: ours has pages in its cache, and may hold a deleted file."""
        try:
            status = self.path.stat()
            with closing(connect(self.path, "rw", wait=0)) as look:
                ours = last_save(look) == self._save_in_file and self._has_our_date(status)
                if ours and self.save != self._save_in_file:
                    ours = self._bring_up_to_date(look)
            if not ours:
                self.changed_elsewhere()
            elif self.trouble or self._reconnect or status.st_ino != self._status.st_ino:
                self._take_up_again()
        except OSError:
            self._out_of_reach()
        except sqlite3.DatabaseError as error:
            if means_damage(error) or code_of(error) == sqlite3.SQLITE_ERROR:
                self.changed_elsewhere()
            elif code_of(error) != sqlite3.SQLITE_BUSY:  # What it writes is seen at the next look.
                self._out_of_reach()

    def _has_our_date(self, status: os.stat_result) -> bool:
        """It counts only until the file has a mark, as shares and sync services adjust dates."""
        return bool(self._save_in_file.mark) or status.st_mtime_ns == self._status.st_mtime_ns

    def _bring_up_to_date(self, file: sqlite3.Connection) -> bool:
        """Give a file that is back what was typed without it. False if the journal cannot."""
        assert self.journal is not None
        statements = self.journal.between(self._save_in_file, self.save)
        if statements is None:
            return False
        make_durable(file)
        replay(file, statements)
        self._save_in_file = self.save
        return True

    def _take_up_again(self) -> None:
        """The stick is back, or a sync service put the same version in the file's place."""
        old = self.connection
        self._connect()
        old.close()
        if self.rescued:
            left_behind.forget(self.rescued.path)
        self.trouble = None
        self.rescued = None
        self._reconnect = False

    def changed_elsewhere(self) -> None:
        what = _("“{path}” was changed or replaced by another program.", path=self.path)
        advice = _("Your version is whole, in the backups. To play on, choose one of the two.")
        self.trouble = ChangedElsewhere(f"{what} {self._rescue('replaced', advice)}", self.path)

    def _out_of_reach(self) -> None:
        if self.trouble is None:
            what = _(
                "“{path}” is out of reach: a stick pulled out, a network down, or the file moved.",
                path=self.path,
            )
            advice = _(
                "Your version is whole, in the backups. To play on, put the stick back or go on "
                "in a copy."
            )
            self.trouble = OutOfReach(f"{what} {self._rescue('unreachable', advice)}", self.path)

    def _rescue(self, reason: Reason, advice: str) -> str:
        """Put our version among the backups. The advice is given only if that worked."""
        failure = ""
        earlier = self.rescued
        try:
            self.rescued = self._our_version(reason)
        except UserError as error:
            self.rescued = None
            failure = f" {error}"
        if self.rescued is None:
            return _("No change can be saved, and your version could not be kept.") + failure
        if reason == "replaced":
            left_behind.remember(self.rescued.path)
        if earlier:
            left_behind.forget(earlier.path)
        self.connection.close()
        self.connection = connect(self.rescued.path, "rw")
        make_durable(self.connection)
        self._commits = _commits_of_others(self.connection)
        self.on_trouble()
        return advice

    def _our_version(self, reason: Reason) -> Backup | None:
        if self.journal and (rebuilt := rebuild(self.path, reason, self.journal, self.save)):
            return rebuilt
        # A file that was swapped or deleted lives on in our connection. One overwritten does not.
        with suppress(OSError):
            if self.rescued is None and self.path.stat().st_ino == self._status.st_ino:
                return None
        with suppress(FileTrouble):
            return back_up_connection(self.path, reason, self.connection)
        return None

    def close(self) -> None:
        self.connection.close()


def _commits_of_others(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA data_version").fetchone()[0])

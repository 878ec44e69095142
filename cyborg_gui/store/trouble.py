"""What can go wrong with a campaign's file, each under its real cause."""

import sqlite3
from pathlib import Path

from cyborg_gui.core.errors import UserError, cause_of
from cyborg_gui.core.language import _


class FileTrouble(UserError):
    """The window offers a way out of each kind: a copy, a backup, or the file as it now is."""

    def __init__(self, message: str, path: Path | None) -> None:
        super().__init__(message)
        self.path = path


class Damaged(FileTrouble):
    """The file cannot be read as a campaign."""


class OutOfReach(FileTrouble):
    """The file was moved or deleted, or its stick or its share is gone. It may come back."""


class Unwritable(FileTrouble):
    """The file is there, but its disk takes no change."""


class ChangedElsewhere(FileTrouble):
    """Another program wrote to the open file, or put another in its place."""


class LeftBehind(FileTrouble):
    """The file is sound, but the GM last played in another version, which was rescued."""

    def __init__(self, message: str, path: Path, rescued: Path, copy: Path | None = None) -> None:
        super().__init__(message, path)
        self.rescued = rescued
        self.copy = copy
        """The campaign that was made of it, if play went on."""


def damaged(path: Path | None) -> Damaged:
    return Damaged(_("“{path}” is damaged. It was left untouched.", path=path), path)


def cannot_open(path: Path, error: OSError) -> OutOfReach:
    message = _("Cannot open “{path}”: {cause}.", path=path, cause=cause_of(error))
    if isinstance(error, FileNotFoundError) and not path.parent.exists():
        message += " " + _("If it is on a stick, put it in.")
    return OutOfReach(message, path)


def code_of(error: sqlite3.Error) -> int:
    """SQLite's primary result code, or 0 for an error of Python's own module."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def means_damage(error: sqlite3.Error) -> bool:
    # Python's module raises with no code when a column's text is not UTF-8.
    return code_of(error) in (0, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def sqlite_cause(error: sqlite3.Error) -> str:
    """In the current language where the cause is a common one."""
    causes = {
        sqlite3.SQLITE_FULL: _("the disk is full"),
        sqlite3.SQLITE_READONLY: _("the file or its folder is read-only, or has moved"),
        sqlite3.SQLITE_CANTOPEN: _("the file or its folder is read-only, or has moved"),
        sqlite3.SQLITE_BUSY: _("another program is using it"),
        sqlite3.SQLITE_IOERR: _("the disk failed or was removed"),
    }
    return causes.get(code_of(error)) or str(error)


def trouble_of(error: sqlite3.Error, path: Path | None) -> FileTrouble:
    if means_damage(error):
        return damaged(path)
    message = _(
        "Cannot use “{path}”: {cause}. Nothing was changed.", path=path, cause=sqlite_cause(error)
    )
    of_the_disk = (
        sqlite3.SQLITE_FULL,
        sqlite3.SQLITE_READONLY,
        sqlite3.SQLITE_CANTOPEN,
        sqlite3.SQLITE_IOERR,
    )
    if code_of(error) in of_the_disk:
        return Unwritable(message, path)
    return FileTrouble(message, path)

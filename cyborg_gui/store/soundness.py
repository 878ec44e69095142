"""Telling a sound campaign file from a damaged one, for the campaign and its backups alike."""

import sqlite3
from pathlib import Path

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _


class Damaged(UserError):
    """The file cannot be read as a campaign. The window then offers its backups."""

    def __init__(self, message: str, path: Path | None) -> None:
        super().__init__(message)
        self.path = path


def damaged(path: Path | None) -> Damaged:
    return Damaged(_("“{path}” is damaged. It was left untouched.", path=path), path)


def is_sound(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")

"""Telling a sound campaign file from a damaged, foreign or newer one."""

import sqlite3
from pathlib import Path

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.store.trouble import Damaged, cannot_open
from cyborg_gui.store.upgrades.chain import current_version

APPLICATION_ID = int.from_bytes(b"CyGM", "big")


def is_sound(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")


def check_header(path: Path) -> None:
    """Refuse what is not ours before SQLite sees it, so that it stays untouched."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except OSError as error:
        raise cannot_open(path, error) from error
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

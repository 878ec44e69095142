"""What a backup holds, so that the GM can choose one without opening it."""

import sqlite3
from collections.abc import Callable

import msgspec
from msgspec import Struct

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.text import Text
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.backups import Backup, read_only
from cyborg_gui.store.records import Info


class Content(Struct, frozen=True):
    characters: list[Text]
    missions: int
    entries: int
    last_step: Text


def content_of(backup: Backup, game_of: Callable[[str], AnyGame]) -> Content | None:
    """``None`` if it cannot be read."""
    try:
        with read_only(backup.path) as copy:
            (info,) = copy.execute("SELECT body FROM records WHERE kind = 'info'").fetchone()
            game = msgspec.json.decode(info, type=Info).game
            characters = copy.execute(
                "SELECT body FROM records WHERE kind = ? ORDER BY id",
                [game_of(game).rules.roster.kind.KIND],
            )
            names = [msgspec.json.decode(body).get("name", "") for (body,) in characters]
            missions, entries, title = copy.execute(
                "SELECT (SELECT count(*) FROM records WHERE kind = 'mission'), "
                "(SELECT count(*) FROM log), "
                "(SELECT title FROM steps WHERE NOT undone ORDER BY id DESC LIMIT 1)"
            ).fetchone()
            return Content(names, missions, entries, msgspec.json.decode(title) if title else "")
    except (sqlite3.Error, msgspec.DecodeError, TypeError, UserError):
        return None

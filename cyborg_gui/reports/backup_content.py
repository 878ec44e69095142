"""What a backup holds, so that the GM can choose one without opening it."""

import sqlite3
from collections.abc import Callable

import msgspec
from msgspec import Struct

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.text import Text
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.backups import Backup
from cyborg_gui.store.connecting import read_only
from cyborg_gui.store.upgrades.chain import UpgradeFailed, Upgrader


class Content(Struct, frozen=True):
    """The characters' names, how many missions and log entries there are, and the last step."""

    characters: list[Text]
    missions: int
    entries: int
    last_step: Text


def content_of(backup: Backup, game_of: Callable[[str], AnyGame]) -> Content | None:
    """``None`` if it cannot be read."""
    try:
        with read_only(backup.path) as copy:
            missions, entries, title = copy.execute(
                "SELECT (SELECT count(*) FROM records WHERE kind = 'mission'), "
                "(SELECT count(*) FROM log), "
                "(SELECT title FROM steps WHERE NOT undone ORDER BY id DESC LIMIT 1)"
            ).fetchone()
            last_step = msgspec.json.decode(title) if title else ""
            return Content(_names(copy, game_of), missions, entries, last_step)
    except (sqlite3.Error, msgspec.DecodeError, LookupError, TypeError, UpgradeFailed, UserError):
        return None


def _names(copy: sqlite3.Connection, game_of: Callable[[str], AnyGame]) -> list[Text]:
    """A backup stays in the format in which it was made, so its characters are upgraded here."""
    (info,) = copy.execute("SELECT body FROM records WHERE kind = 'info'").fetchone()
    (version,) = copy.execute("PRAGMA user_version").fetchone()
    game = game_of(msgspec.json.decode(info)["game"])
    kind = game.rules.roster.kind.KIND
    upgrader = Upgrader(game.id, version)
    bodies = copy.execute("SELECT body FROM records WHERE kind = ? ORDER BY id", [kind])
    characters = (upgrader.record(kind, msgspec.json.decode(body))[0] for (body,) in bodies)
    return [character.body.get("name", "") for character in characters]

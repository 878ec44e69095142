"""Work in progress: saved with the campaign, but outside undo."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec

from cyborg_gui.store.database import Database
from cyborg_gui.store.history import as_json

T = TypeVar("T")


class Drafts:
    """Any value that JSON can hold, under a key that never changes."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str, kind: type[T]) -> T | None:
        body = self._body(key)
        try:
            return None if body is None else msgspec.json.decode(body, type=kind)
        except msgspec.DecodeError:
            return None  # An unreadable draft must not keep the campaign from opening.

    def keep(self, key: str, draft: object, typing: bool = True) -> None:
        """``None`` drops the draft. Only ``typing``, the GM's work, is taken without the file."""
        self.keep_all({key: draft}, typing)

    def keep_all(self, drafts: Mapping[str, object], typing: bool = True) -> None:
        """Drafts that are as they were cost no write to the disk."""
        if any(self._body(key) != _encoded(draft) for key, draft in drafts.items()):
            with self._database.transaction(typing):
                self.write(drafts)

    def write(self, drafts: Mapping[str, object]) -> None:
        """Inside a transaction only."""
        for key, draft in drafts.items():
            if draft is None:
                self._database.rows("DELETE FROM drafts WHERE key = ?", key)
            else:
                self._database.rows("REPLACE INTO drafts VALUES (?, ?)", key, _encoded(draft))

    def _body(self, key: str) -> str | None:
        body: str | None = self._database.value("SELECT body FROM drafts WHERE key = ?", key)
        return body


def _encoded(draft: object) -> str | None:
    return None if draft is None else as_json(draft)

"""The random tables that ship with each game, in its ``random_tables.toml``.

A row is ``[English, French]``, with a third value if it takes several faces of the die.
"""

from functools import cache

import msgspec
from msgspec import Struct

from cyborg_gui.core.resources import read_table
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.random_tables import RandomTable, TableRow

_SHIPPED = "shipped-"


class _Row(Struct, frozen=True, array_like=True):
    en: str
    fr: str
    faces: int = 1


class _Table(Struct, frozen=True):
    id: str
    name: _Row
    rows: list[_Row]
    setting: str = ""
    """With none, it suits them all."""


def shipped_tables(campaign: Campaign, game: AnyGame) -> tuple[RandomTable, ...]:
    """Those of the campaign's setting. They are not stored, and their ids never change."""
    return tables_of_setting(game.id, game.rules.setting(campaign))


def is_shipped(table_id: str) -> bool:
    return table_id.startswith(_SHIPPED)


@cache
def tables_of_setting(game_id: str, setting: str | None) -> tuple[RandomTable, ...]:
    """With ``None``, those of every setting."""
    written = msgspec.convert(read_table(game_id, "random_tables.toml")["table"], list[_Table])
    suited = (table for table in written if setting is None or table.setting in ("", setting))
    return tuple(map(_record, suited))


def _record(table: _Table) -> RandomTable:
    rows = []
    reached = 0
    for row in table.rows:
        rows.append(TableRow({"en": row.en, "fr": row.fr}, reached + 1, reached + row.faces))
        reached += row.faces
    name = {"en": table.name.en, "fr": table.name.fr}
    return RandomTable(_SHIPPED + table.id, name, f"1d{reached}", tuple(rows))

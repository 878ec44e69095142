"""The random tables that ship with each game, in its ``random_tables.toml``.

A row is ``[English, French]``. A table with no rows is made of the names of ``people.toml``.
"""

from collections.abc import Sequence
from functools import cache
from itertools import chain

import msgspec
from msgspec import Struct

from cyborg_gui.core.resources import read_table
from cyborg_gui.core.text import Text
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.person_lists import GENDERS, Names
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.random_tables import RandomTable, TableRow

_SHIPPED = "shipped-"
_NAMES = 100


class _Row(Struct, frozen=True, array_like=True):
    en: str
    fr: str


class _Table(Struct, frozen=True):
    id: str
    name: _Row
    rows: list[_Row] = []
    setting: str = ""
    """With none, it suits them all."""


class _Peoples(Struct, frozen=True):
    names: list[Names]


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
    return tuple(_record(game_id, table) for table in suited)


def _record(game_id: str, table: _Table) -> RandomTable:
    texts: Sequence[Text] = [{"en": row.en, "fr": row.fr} for row in table.rows]
    texts = texts or _names(game_id, table.setting or "usual")
    rows = tuple(TableRow(text, face, face) for face, text in enumerate(texts, 1))
    name = {"en": table.name.en, "fr": table.name.fr}
    return RandomTable(_SHIPPED + table.id, name, f"1d{len(rows)}", rows)


def _names(game_id: str, setting: str) -> list[str]:
    """A hundred, always the same, of men and women in turn. A larger people has more of them."""
    bearers = []
    for people in _peoples(game_id)[setting].names:
        givens = chain.from_iterable(zip(*map(people.given, GENDERS), strict=False))
        surnames = people.surnames.split(", ")
        bearers += [(given, surnames) for given in givens]
    full = []
    for number in range(_NAMES):
        laps, place = divmod(number, len(bearers))
        given, surnames = bearers[place]
        full.append(f"{given} {surnames[(place + laps) % len(surnames)]}")
    return full


@cache
def _peoples(game_id: str) -> dict[str, _Peoples]:
    return msgspec.convert(read_table(game_id, "people.toml"), dict[str, _Peoples])

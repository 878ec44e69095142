"""The columns of a spreadsheet of foes or weapons: their keys, their words and their fields.

A foe has any number of attacks and six parts, so those columns come numbered: ``factor_2``.
"""

import re

import msgspec

from cyborg_gui.core.resources import read_table
from cyborg_gui.core.text import Text
from cyborg_gui.engine.fields import NOTES, ShortText
from cyborg_gui.engine.records import Value
from cyborg_gui.exchange import gender_column
from cyborg_gui.exchange.cells import Vocabulary, bare_header
from cyborg_gui.games.cyborg.fields import entries, figures
from cyborg_gui.games.cyborg.rules.book import Book, DamageType, Poison, Reach
from cyborg_gui.games.cyborg.rules.fighters import Foe, Role

FOE_TEXTS: tuple[ShortText[Book, Foe], ...] = (figures.COVER, figures.TRUE_FORM, NOTES)
FOE_TICKS = (figures.BREATHES, figures.DROPS_AT_ZERO)
WEAPON_TICKS = (entries.TWO_HANDED, entries.FOREARM, entries.BUTT, entries.NATURAL)

OF_AN_ATTACK = (
    *("attack", "chance", "factor", "damage_type", "range", "rate", "magazine", "poison"),
    *(field.key for field in WEAPON_TICKS),
)
OF_A_PART = ("part", "part_role")


class Internal(Value, frozen=True):
    """The last column: what a round trip needs and no GM types."""

    id: str = ""
    shipped: bool = False
    texts: dict[str, Text] = {}
    """By column: translations, and spaces that a spreadsheet would lose."""
    weapons: dict[str, tuple[str, str]] = {}
    """By column: the id of each, and that of its source."""
    poisons: dict[str, Poison] = {}
    skills: dict[str, str] = {}
    """The ids of the GM's own skills, by the name that was written."""
    parts: tuple[str, ...] = ()


class _Table(Value, frozen=True):
    columns: dict[str, list[str]]
    kind: dict[str, list[str]]
    body: dict[str, list[str]]
    range: dict[Reach, list[str]]
    damage_type: dict[DamageType, list[str]]
    part_role: dict[Role, list[str]]


_TABLE = msgspec.convert(read_table("cyborg", "columns.toml"), _Table)
_HEADERS = Vocabulary({**_TABLE.columns, gender_column.KEY: gender_column.HEADERS})
NATURES = Vocabulary(_TABLE.kind)
BODIES = Vocabulary(_TABLE.body)
REACHES = Vocabulary(_TABLE.range)
DAMAGE_TYPES = Vocabulary(_TABLE.damage_type)
ROLES = Vocabulary(_TABLE.part_role)


def numbered(column: str, number: int) -> str:
    return column if number == 1 else f"{column}_{number}"


def unnumbered(key: str) -> tuple[str, int]:
    column, _sign, number = key.rpartition("_")
    return (column, int(number)) if number.isdigit() else (key, 1)


def recognise(header: str) -> str | None:
    """“Facteur 2” is ``factor_2``."""
    found = re.fullmatch(r"(?s)(.*?)[\s_#°-]*([1-9][0-9]?)?\W*", bare_header(header))
    column = _HEADERS.read(found[1]) if found else None
    if column is None or not (found and found[2]):
        return column
    return numbered(column, int(found[2])) if column in OF_AN_ATTACK + OF_A_PART else None


def header(key: str) -> str:
    column, number = unnumbered(key)
    return numbered(_HEADERS.write(column), number)

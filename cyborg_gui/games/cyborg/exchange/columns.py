"""The columns of a spreadsheet of foes or weapons."""

import re
from functools import cache
from typing import Any

from cyborg_gui.core.resources import read_table
from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Value
from cyborg_gui.exchange.cells import Vocabulary
from cyborg_gui.games.cyborg.rules.book import Poison

TRAITS = ("two_handed", "forearm", "butt", "natural")
OF_AN_ATTACK = (
    "attack",
    "chance",
    "factor",
    "damage_type",
    "range",
    "rate",
    "magazine",
    "poison",
    *TRAITS,
)
_NUMBERED = (*OF_AN_ATTACK, "part", "part_role")


class Internal(Value, frozen=True):
    """The last column: what a round trip needs and no GM types. A cell that was edited wins."""

    id: str = ""
    shipped: bool = False
    texts: dict[str, Text] = {}
    """By column: translations, and spaces that a spreadsheet would lose."""
    weapons: dict[str, tuple[str, str]] = {}
    poisons: dict[str, Poison] = {}
    skills: dict[str, str] = {}
    parts: tuple[str, ...] = ()


@cache
def _words() -> dict[str, Any]:
    return read_table("cyborg", "columns.toml")


@cache
def vocabulary(name: str) -> Vocabulary[Any]:
    return Vocabulary(_words()[name])


def numbered(column: str, number: int) -> str:
    return column if number == 1 else f"{column}_{number}"


def recognise(header: str) -> str | None:
    """“Facteur 2” is ``factor_2``. A unit in brackets is passed over."""
    found = re.fullmatch(
        r"(?s)(.*?)[\s_#°-]*([1-9][0-9]?)?\W*", re.sub(r"\(\D*\)", "", header[:80])
    )
    column: str | None = vocabulary("columns").read(found[1]) if found else None
    if column is None or not (found and found[2]):
        return column
    return numbered(column, int(found[2])) if column in _NUMBERED else None


def header(column: str) -> str:
    name, _sign, number = column.rpartition("_")
    if not number.isdigit():
        return vocabulary("columns").write(column)
    return f"{vocabulary('columns').write(name)}_{number}"

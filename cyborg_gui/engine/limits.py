"""Checks on a record from outside. Each raises ``Invalid`` and names the field."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, TypeAlias

import msgspec

from cyborg_gui.core.errors import Invalid
from cyborg_gui.core.language import _
from cyborg_gui.engine.fight import FOES, PARTY, BaseFight
from cyborg_gui.engine.game_time import DAY
from cyborg_gui.engine.records import Value

Limits: TypeAlias = tuple[int, int]
"""The lowest and the highest value, both allowed."""


def within(field: str, limit: Limits, *values: int | None) -> None:
    if any(value is not None and not limit[0] <= value <= limit[1] for value in values):
        raise Invalid(field, _("a whole number from {low} to {high}", low=limit[0], high=limit[1]))


def each_within(field: str, limit: tuple[int, int], values: Mapping[Any, int]) -> None:
    for key, value in values.items():
        within(f"{field}.{key}", limit, value)


def among(field: str, allowed: Collection[str], values: Iterable[str]) -> None:
    if not set(allowed).issuperset(values):
        raise Invalid(field, _("one of {list}", list=", ".join(allowed)))


def inner(field: str, check: Callable[[Any], None], parts: Iterable[object]) -> None:
    for index, part in enumerate(parts):
        try:
            check(part)
        except Invalid as error:
            raise Invalid(f"{field}[{index}].{error.field}", error.expected) from error


def check_campaign(time: int, rulings: Mapping[str, str], known: type[Value]) -> None:
    within("time", (0, 1_000_000 * DAY), time)
    try:
        msgspec.convert(rulings, known)
    except msgspec.ValidationError as error:
        raise Invalid("rulings", _("rulings that this game has")) from error


def check_sides(fight: BaseFight, players: str = PARTY) -> None:
    sides = [side.id for side in fight.sides]
    among("sides", sides, [players, FOES, *(place.side for place in fight.places)])

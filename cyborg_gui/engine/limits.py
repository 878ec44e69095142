"""Checks on a record from outside. Each raises ``Invalid`` and names the field."""

from collections.abc import Collection, Iterable
from typing import TypeAlias

from cyborg_gui.core.errors import Invalid
from cyborg_gui.core.language import _
from cyborg_gui.engine.fight import FOES, PARTY, BaseFight

Limits: TypeAlias = tuple[int, int]
"""The lowest and the highest value, both allowed."""


def is_within(limits: Limits, value: int) -> bool:
    low, high = limits
    return low <= value <= high


def within(field: str, limits: Limits, value: int) -> None:
    if not is_within(limits, value):
        low, high = limits
        raise Invalid(field, _("a whole number from {low} to {high}", low=low, high=high))


def among(field: str, allowed: Collection[str], values: Iterable[str]) -> None:
    if not set(allowed).issuperset(values):
        raise Invalid(field, _("one of {list}", list=", ".join(filter(None, allowed))))


def check_sides(fight: BaseFight, players: str = PARTY) -> None:
    """A fight has the players' side, that of the foes, and any other that a figure is on."""
    sides = [side.id for side in fight.sides]
    among("sides", sides, [players, FOES, *(place.side for place in fight.places)])

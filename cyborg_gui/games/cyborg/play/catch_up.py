"""One cell of the catch-up grid, applied to a figure."""

from typing import Any

from msgspec.structs import replace

from cyborg_gui.games.cyborg.rules.fighters import Fighter, with_states, with_weapon
from cyborg_gui.games.cyborg.rules.wounds import with_wound


def with_cell(figure: Fighter, key: str, value: Any) -> Fighter:
    what, _dot, which = key.partition(".")
    if what == "health":
        return replace(figure, health=value)
    if what == "wound":
        return with_wound(figure, which, value or None)
    if what == "state":
        return with_states(replace(figure, states=()), *filter(None, [value]))
    weapon = figure.weapon(which)
    return with_weapon(figure, weapon.holding(value)) if weapon else figure

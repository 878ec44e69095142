"""The resistance × damage-factor matrix."""

from string import ascii_uppercase

from cyborg_gui.games.cyborg.rules.book import Rulings

FACTORS = ascii_uppercase
LAST_PRINTED_FACTOR = "V"
MAX_RESISTANCE = 10
RESISTANCES = range(MAX_RESISTANCE + 1)
MISPRINT = ("D", 3)
_AS_PRINTED = 2


def damage(factor: str, resistance: int, rulings: Rulings) -> int:
    if (factor, resistance) == MISPRINT and rulings.misprint == "printed":
        return _AS_PRINTED
    # The book's rows 0 and 1 are the same, and so are 9 and 10.
    return max(0, FACTORS.index(factor) + 5 - min(9, max(1, resistance)))


def damage_through(factor: str, resistance: int, shelter: int | None, rulings: Rulings) -> int:
    """A vehicle's resistance adds to its occupant's; past 10 nothing gets through."""
    total = resistance + (shelter or 0)
    return 0 if shelter and total > MAX_RESISTANCE else damage(factor, total, rulings)

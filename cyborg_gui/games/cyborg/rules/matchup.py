"""How a foe and a cyborg's standard kit hurt each other."""

from typing import NamedTuple

from cyborg_gui.games.cyborg.rules import matrix
from cyborg_gui.games.cyborg.rules.book import Book, Weapon
from cyborg_gui.games.cyborg.rules.creation import STARTING_WEAPONS
from cyborg_gui.games.cyborg.rules.fighters import CYBORG_RESISTANCE, Foe
from cyborg_gui.games.cyborg.rules.sheet import attacks


class Reading(NamedTuple):
    weapon: Weapon
    damage: int
    hits: int | None = None
    """How many plain hits bring the foe to 0."""


def deals(book: Book, foe: Foe) -> list[Reading]:
    """What each of its attacks does to a recruit."""
    weapons = foe.weapons or attacks(book, foe)
    return [Reading(w, matrix.damage(w.factor, CYBORG_RESISTANCE, book.rulings)) for w in weapons]


def takes(book: Book, foe: Foe) -> list[Reading]:
    """What each of a recruit's weapons does to it."""
    readings = []
    for weapon in map(book.weapons.__getitem__, STARTING_WEAPONS):
        damage = matrix.damage(weapon.factor, foe.resistance, book.rulings)
        readings.append(Reading(weapon, damage, -(-foe.max_health // damage) if damage else None))
    return readings

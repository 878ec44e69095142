"""Damage with no attacker, and healing by the GM's hand."""

from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.games.cyborg.rules import matrix, sheet
from cyborg_gui.games.cyborg.rules.book import Book, DamageType
from cyborg_gui.games.cyborg.rules.fighters import F, State
from cyborg_gui.games.cyborg.rules.wounds import Injury, heal, suffer


class Hazard(Value, frozen=True):
    """A factor is read in the matrix; with none, ``points`` are lost past any armour."""

    damage_type: DamageType
    factor: str = ""
    points: int = 0
    cause: str = ""


class Harmed(Fact, frozen=True, tag="cyborg.harm"):
    TOPIC = "fight"
    who: Who
    hazard: Hazard
    resistance: int
    injury: Injury


class Healed(Fact, frozen=True, tag="cyborg.heal"):
    TOPIC = "correction"
    who: Who
    regained: int
    health: int
    ended: tuple[State, ...] = ()


def expose(book: Book, fighter: F, hazard: Hazard) -> Rule[tuple[F, Harmed]]:
    resistance = sheet.resistance(book, fighter).value
    factor = hazard.factor
    damage = matrix.damage(factor, resistance, book.rulings) if factor else hazard.points
    fighter, injury = yield from suffer(book, fighter, damage, hazard.damage_type)
    return fighter, Harmed(fighter.who, hazard, resistance, injury)


def restore(fighter: F, amount: int) -> tuple[F, Healed]:
    healed = heal(fighter, amount)
    ended = tuple(state for state in fighter.states if state not in healed.states)
    return healed, Healed(healed.who, healed.health - fighter.health, healed.health, ended)

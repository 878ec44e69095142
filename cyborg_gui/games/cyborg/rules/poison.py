"""Poison: a strike at the end of each full hour, until an antidote or death."""

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.game_time import HOUR
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.games.cyborg.rules import matrix
from cyborg_gui.games.cyborg.rules.book import Book, Poison
from cyborg_gui.games.cyborg.rules.fighters import Condition, Dose, F, Fighter
from cyborg_gui.games.cyborg.rules.wounds import Injury, suffer_whole

HEALTH_PER_RESISTANCE = 5


class Dosed(Fact, frozen=True, tag="cyborg.dose"):
    TOPIC = "time"
    who: Who
    poison: Text
    antidote: bool = False


class Strike(Value, frozen=True):
    poison: Text
    factor: str
    resistance: int
    injury: Injury


class PoisonStruck(Fact, frozen=True, tag="cyborg.poison"):
    TOPIC = "time"
    who: Who
    strikes: tuple[Strike, ...]


def poisoned(fighter: F, poison: Poison, penalty: int = 0) -> F:
    """A second dose of the same poison adds nothing."""
    if fighter.dead or any(dose.poison.id == poison.id for dose in fighter.doses):
        return fighter
    symptoms = (
        [Condition(poison.symptoms or poison.name, penalty, poison=poison.id)]
        if poison.symptoms or penalty
        else []
    )
    return replace(
        fighter, doses=(*fighter.doses, Dose(poison)), conditions=(*fighter.conditions, *symptoms)
    )


def cured(fighter: F, poison: Poison) -> F:
    """Without this poison and its symptoms."""
    return replace(
        fighter,
        doses=tuple(dose for dose in fighter.doses if dose.poison.id != poison.id),
        conditions=tuple(c for c in fighter.conditions if c.poison != poison.id),
    )


def poison_resistance(book: Book, fighter: Fighter) -> int:
    health = fighter.health if book.rulings.poison_resistance == "current" else fighter.max_health
    return max(0, min(matrix.MAX_RESISTANCE, health // HEALTH_PER_RESISTANCE))


def endure(book: Book, fighter: F, seconds: int) -> tuple[F, list[Strike]]:
    """Let time pass. With several poisons, each strikes on its own hour."""
    strikes = []
    while fighter.doses and not fighter.down_for_good:
        wait = min(seconds, *(HOUR - dose.elapsed for dose in fighter.doses))
        due = [dose.poison for dose in fighter.doses if dose.elapsed + wait == HOUR]
        doses = tuple(replace(dose, elapsed=(dose.elapsed + wait) % HOUR) for dose in fighter.doses)
        fighter = replace(fighter, doses=doses)
        seconds = seconds - wait
        for poison in due:
            resistance = poison_resistance(book, fighter)
            damage = matrix.damage(poison.factor, resistance, book.rulings)
            if damage and not fighter.down_for_good:
                fighter, injury = suffer_whole(fighter, damage, "dead")
                strikes.append(Strike(poison.name, poison.factor, resistance, injury))
        if not seconds:
            break
    return fighter, strikes


def hours_left(book: Book, fighter: Fighter) -> int | None:
    """Whole hours, rounded up, to the fatal strike. ``None`` if no poison can kill it."""
    hours = 0
    while not fighter.down_for_good:
        fighter, strikes = endure(book, fighter, HOUR)
        if not strikes:
            return None
        hours += 1
    return hours

"""Rest, by the game clock: stun comes back by the hour, and physical by the whole day."""

from msgspec.structs import replace

from cyborg_gui.engine.game_time import DAY, HOUR
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.anarchy.rules import care, damage
from cyborg_gui.games.anarchy.rules.book import Book, Monitor
from cyborg_gui.games.anarchy.rules.care import Regained
from cyborg_gui.games.anarchy.rules.fighters import F, Fighter


class Recovered(Fact, frozen=True, tag="anarchy.recovered"):
    TOPIC = "time"
    who: Who
    regained: tuple[Regained, ...]


class StillDying(Fact, frozen=True, tag="anarchy.still_dying"):
    """Time went by, and nobody had stabilised it."""

    TOPIC = "time"
    who: Who


def heals_at_rest(book: Book, fighter: Fighter) -> bool:
    return not (fighter.dead or fighter.is_machine or damage.is_bleeding(book, fighter))


def live_through(book: Book, fighter: F, seconds: int, resting: bool) -> tuple[F, list[Fact]]:
    """Short rests add up, until it is active or hurt again."""
    if damage.is_bleeding(book, fighter):
        return fighter, [StillDying(fighter.who)]
    if not (resting and heals_at_rest(book, fighter)):
        return replace(fighter, rested=0), []
    rested = fighter.rested + seconds
    due: dict[Monitor, int] = {
        "physical": rested // DAY * book.care.physical_a_day,
        "stun": (rested // HOUR - fighter.rested // HOUR) * book.care.stun_an_hour,
    }
    regained = []
    for monitor, boxes in due.items():
        if boxes and fighter.damage_on(monitor):
            fighter, back = care.restore(book, fighter, monitor, boxes)
            regained.append(back)
    is_hurt = fighter.physical or fighter.stun
    fighter = replace(fighter, rested=rested % DAY if is_hurt else 0)
    return fighter, [Recovered(fighter.who, tuple(regained))] if regained else []

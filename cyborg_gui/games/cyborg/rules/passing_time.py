"""What the passing of time does to a figure."""

from cyborg_gui.engine.game_time import TURN
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Fighter
from cyborg_gui.games.cyborg.rules.poison import PoisonStruck, endure
from cyborg_gui.games.cyborg.rules.turns import count_down


class StillUrgent(Fact, frozen=True, tag="cyborg.urgent"):
    """The book gives a human “a few hours”; the GM says when they are up."""

    TOPIC = "time"
    who: Who


def live_through(book: Book, fighter: Fighter, seconds: int) -> tuple[Fighter, list[Fact]]:
    fighter, ticked = count_down(fighter, seconds // TURN)
    fighter, strikes = endure(book, fighter, seconds)
    facts: list[Fact] = [ticked] if ticked else []
    if strikes:
        facts.append(PoisonStruck(fighter.who, tuple(strikes)))
    if "needs_surgery" in fighter.states:
        facts.append(StillUrgent(fighter.who))
    return fighter, facts

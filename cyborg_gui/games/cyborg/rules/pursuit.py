"""One turn of a chase: who gains a step, on foot or at the wheel."""

from msgspec import Struct

from cyborg_gui.engine.asking import Choice, Roll, Rule, one_die
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.games.cyborg.rules.book import Book, Vehicle
from cyborg_gui.games.cyborg.rules.checks import SkillRoll, StatRoll, roll_skill, roll_stat
from cyborg_gui.games.cyborg.rules.fight import Gap
from cyborg_gui.games.cyborg.rules.fighters import Fighter
from cyborg_gui.games.cyborg.rules.vehicles import worn

ROLES = ("pursuer", "quarry")


class Driver(Struct, frozen=True):
    fighter: Fighter
    vehicle: Vehicle
    structure: int


class Effort(Value, frozen=True):
    """One side's roll, and what a failure at the wheel cost it."""

    who: Who
    run: StatRoll | None = None
    drive: SkillRoll | None = None
    slip: int = 0
    structure: int = 0
    accident: bool = False


class Chased(Fact, frozen=True, tag="cyborg.chase_turn"):
    TOPIC = "chase"
    efforts: tuple[Effort, Effort]
    before: Gap
    gap: Gap


def track(on_foot: bool) -> tuple[Gap, ...]:
    """The gaps of a chase, from the nearest."""
    return ("caught" if on_foot else "alongside", "short", "medium", "long", "very_long", "escaped")


def _moved(gap: Gap, pursuer: int, quarry: int, on_foot: bool) -> Gap:
    """The lower die wins a step."""
    steps = track(on_foot)
    step = (pursuer > quarry) - (pursuer < quarry)
    here = steps.index(gap) if gap in steps else 0
    return steps[max(0, min(len(steps) - 1, here + step))]


def foot_turn(book: Book, gap: Gap, pursuer: Fighter, quarry: Fighter) -> Rule[Chased]:
    first = yield from roll_stat(book, pursuer, "speed", purpose="pursuer")
    second = yield from roll_stat(book, quarry, "speed", purpose="quarry")
    # A failure loses to any success, and ties with another failure.
    ranks = [roll.die if roll.success else 21 for roll in (first, second)]
    efforts = Effort(pursuer.who, run=first), Effort(quarry.who, run=second)
    return Chased(efforts, gap, _moved(gap, ranks[0], ranks[1], on_foot=True))


def vehicle_turn(book: Book, gap: Gap, pursuer: Driver, quarry: Driver) -> Rule[Chased]:
    first = yield from roll_skill(book, pursuer.fighter, pursuer.vehicle.skill, purpose="pursuer")
    second = yield from roll_skill(book, quarry.fighter, quarry.vehicle.skill, purpose="quarry")
    efforts = (yield from handle(book, pursuer, first)), (yield from handle(book, quarry, second))
    crashed = any(effort.accident for effort in efforts)
    return Chased(
        efforts, gap, gap if crashed else _moved(gap, first.die, second.die, on_foot=False)
    )


def handle(book: Book, driver: Driver, roll: SkillRoll, *other_ends: str) -> Rule[Effort]:
    """A failed driving roll is a slip or an accident."""
    who = driver.fighter.who
    end = "" if roll.success else str(book.rulings.failed_driving)
    if end == "ask":
        end = yield Choice("failure", ("slip", "accident", *other_ends), who)
    slip = (yield from one_die(Roll("slip", 10, who=who))) if end == "slip" else 0
    structure = worn(driver.structure, slip)
    crashed = end == "accident" or (bool(slip) and not structure)
    return Effort(who, drive=roll, slip=slip, structure=structure, accident=crashed)

"""Anarchy points that change hands for the story's sake, in a fight or outside any."""

from msgspec.structs import replace

from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.anarchy.rules.fighters import MOST_ANARCHY, Pot, Runner


class PointMoved(Fact, frozen=True, tag="anarchy.point"):
    """A point was spent, unless it was ``given``. With no ``who``, it is the GM's own."""

    TOPIC = "points"
    who: Who | None
    given: bool
    left: int
    """What that runner, or the GM, now holds."""
    pot: int


def can_receive(runner: Runner) -> bool:
    return runner.anarchy < MOST_ANARCHY


def give(runner: Runner, pot: Pot) -> tuple[Runner, Pot, PointMoved]:
    """A reward: it does not come out of the GM's points."""
    runner = replace(runner, anarchy=runner.anarchy + 1)
    return runner, pot, PointMoved(runner.who, True, runner.anarchy, pot.points)


def spend(runner: Runner, pot: Pot) -> tuple[Runner, Pot, PointMoved]:
    """A player's point goes to the GM."""
    runner = replace(runner, anarchy=runner.anarchy - 1)
    pot = replace(pot, points=pot.points + 1)
    return runner, pot, PointMoved(runner.who, False, runner.anarchy, pot.points)


def move_gms(pot: Pot, given: bool) -> tuple[Pot, PointMoved]:
    """A point that the GM spends is gone."""
    pot = replace(pot, points=pot.points + (1 if given else -1))
    return pot, PointMoved(None, given, pot.points, pot.points)

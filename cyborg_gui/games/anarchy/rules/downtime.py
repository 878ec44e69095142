"""Between two runs. The chapter says nothing of it: the GM ticks what comes back."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, get_args

from msgspec.structs import replace

from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.anarchy.rules import sheet
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.fighters import STARTING_ANARCHY, Runner

Refresh: TypeAlias = Literal["edge", "anarchy", "health", "armour", "ammunition"]
REFRESHES: tuple[Refresh, ...] = get_args(Refresh)


class Rested(Fact, frozen=True, tag="anarchy.downtime"):
    TOPIC = "debrief"
    who: Who
    regained: tuple[Refresh, ...]
    withheld: tuple[Refresh, ...] = ()
    """What it lacks and did not get back."""


def refreshed(book: Book, runner: Runner, what: Refresh) -> Runner:
    match what:
        case "edge":
            runner = replace(runner, edge_spent=0)
        case "anarchy":
            runner = replace(runner, anarchy=max(runner.anarchy, STARTING_ANARCHY))
        case "health":
            runner = replace(runner, physical=0, stun=0, rested=0)
        case "armour":
            runner = replace(runner, wear=0)
        case "ammunition":
            refilled = tuple(replace(weapon, supply="full") for weapon in runner.weapons)
            runner = replace(runner, weapons=refilled)
    return sheet.settled(book, runner)


def rest(
    book: Book, runner: Runner, mission: str, given: Iterable[Refresh]
) -> tuple[Runner, Rested]:
    """The fact lists only what really came back."""
    regained = []
    for what in given:
        if (after := refreshed(book, runner, what)) != runner:
            runner = after
            regained.append(what)
    runner = replace(runner, runs=(*runner.runs, mission), boost=None)
    withheld = tuple(what for what in REFRESHES if _lacks(book, runner, what))
    return runner, Rested(runner.who, tuple(regained), withheld)


def _lacks(book: Book, runner: Runner, what: Refresh) -> bool:
    """Time spent resting is no wound."""
    runner = sheet.settled(book, replace(runner, rested=0))
    return refreshed(book, runner, what) != runner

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


def refreshed(book: Book, runner: Runner, what: Refresh) -> Runner:
    changes: dict[Refresh, dict[str, object]] = {
        "edge": {"edge_spent": 0},
        "anarchy": {"anarchy": max(runner.anarchy, STARTING_ANARCHY)},
        "health": {"physical": 0, "stun": 0},
        "armour": {"wear": 0},
        "ammunition": {
            "weapons": tuple(replace(weapon, supply="full") for weapon in runner.weapons)
        },
    }
    return sheet.settled(book, replace(runner, **changes[what]))


def rest(
    book: Book, runner: Runner, mission: str, given: Iterable[Refresh]
) -> tuple[Runner, Rested]:
    regained = []
    for what in given:
        if (after := refreshed(book, runner, what)) != runner:
            runner = after
            regained.append(what)
    return replace(runner, runs=(*runner.runs, mission)), Rested(runner.who, tuple(regained))

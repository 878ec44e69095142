"""Surprise: who is caught off guard, for which pass, and the test that may sense it."""

from collections.abc import Sequence

from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.simulacres.rules import trials
from cyborg_gui.games.simulacres.rules.book import Formula
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.rules.trials import Attempt, Trial

BONUS = 2
"""To any blow or shot at one who is surprised."""
SENSING = Formula("instincts", "perception", "human")


class Surprised(Fact, frozen=True, tag="simulacres.surprise"):
    TOPIC = "fight"
    people: tuple[Who, ...]
    in_pass: int
    """0 if they are surprised no longer."""


class Sensed(Fact, frozen=True, tag="simulacres.sensing"):
    TOPIC = "test"
    trial: Trial


def _pass_of(arena: Battlefield, id_: str) -> int:
    place = arena.places[id_]
    if place.surprised_in is not None:
        return place.surprised_in
    return 0 if arena.fight.surprise in ("", place.side) else 1


def is_surprised(arena: Battlefield, id_: str) -> bool:
    """In this pass. A fight that has not begun is judged as its first."""
    return _pass_of(arena, id_) == max(1, arena.fight.round)


def is_off_guard(arena: Battlefield, id_: str) -> bool:
    """It still stands, and is surprised in this pass or will be in the next."""
    is_due = _pass_of(arena, id_) >= max(1, arena.fight.round)
    return is_due and arena.fight.status != "ended" and bool(arena.able([id_]))


def may_sense(arena: Battlefield) -> list[str]:
    """Those who are off guard and have not had their test."""
    untested = (id_ for id_, place in arena.places.items() if not place.tried_to_sense)
    return [id_ for id_ in untested if is_off_guard(arena, id_)]


def catch(arena: Battlefield, ids: Sequence[str], in_pass: int) -> None:
    """They are surprised in that pass; with 0, not at all."""
    for id_ in ids:
        arena.mark(id_, surprised_in=in_pass, tried_to_sense=False)
    if arena.fight.status != "prepared":
        arena.facts.append(Surprised(tuple(arena.figures[id_].who for id_ in ids), in_pass))


def announce(arena: Battlefield) -> None:
    """As the fight begins."""
    if caught := may_sense(arena):
        arena.facts.append(Surprised(tuple(arena.figures[id_].who for id_ in caught), 1))


def sense(arena: Battlefield, ids: Sequence[str]) -> Rule[None]:
    """It takes nobody's pass. Whoever succeeds is not surprised."""
    for id_ in ids:
        being = arena.figures[id_]
        stake = trials.stake(arena.book, being, Attempt(SENSING), bare=True)
        trial = yield from trials.roll(arena.book, being.who, stake, "sensing")
        arena.mark(id_, tried_to_sense=True)
        if trial.result.success:
            arena.mark(id_, surprised_in=0)
        arena.facts.append(Sensed(trial))

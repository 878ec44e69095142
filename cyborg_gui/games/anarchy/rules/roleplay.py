"""What playing a character is worth: a point for a good cue, and dice for a point."""

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import MOST_ANARCHY, Boost, Fighter, Runner

MOST_BOOST = 3


class CuePlaced(Fact, frozen=True, tag="anarchy.cue"):
    TOPIC = "points"
    who: Who
    cue: Text
    points: int
    gained: bool = True
    """False if it already held all the points that it may."""


class BoostBought(Fact, frozen=True, tag="anarchy.boost"):
    TOPIC = "points"
    who: Who
    boost: Boost | None
    """``None`` if it gave up the one that it had."""
    paid: bool = False


def reward_cue(arena: Battlefield, id_: str, cue: Text) -> None:
    runner = arena.figures[id_]
    if isinstance(runner, Runner):
        points = min(MOST_ANARCHY, runner.anarchy + 1)
        arena.put(replace(runner, anarchy=points))
        arena.facts.append(CuePlaced(runner.who, cue, points, points > runner.anarchy))


def grounds(fighter: Fighter) -> list[Text]:
    """What may fit a test: its behaviours, its cues, its good qualities and its amps.

    A runner's last is empty. It stands for whatever was not written on the sheet.
    """
    entries = [entry.name for entry in fighter.entries if entry.kind != "bad"]
    if isinstance(fighter, Runner):
        return [*fighter.behaviours, *fighter.cues, *entries, ""]
    return entries


def why_not_boost(arena: Battlefield, id_: str) -> str:
    return "" if arena.figures[id_].boost or arena.anarchy(id_) else "no_point"


def set_boost(arena: Battlefield, id_: str, boost: Boost | None) -> None:
    """For its next test. Changing one that is still to use costs no second point."""
    paid = bool(boost and not arena.figures[id_].boost)
    if paid:
        arena.spend_anarchy(id_)
    fighter = arena.figures[id_]
    arena.put(replace(fighter, boost=boost))
    arena.facts.append(BoostBought(fighter.who, boost, paid))

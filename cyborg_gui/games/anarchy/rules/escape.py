"""Getting away: breaking out of a hold, or out of a melee. A tie holds."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.anarchy.rules import deeds, tests
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.pools import Edge, Goal, Pool, PoolRoll
from cyborg_gui.games.anarchy.rules.tests import NO_EDGES, Edges, Task

Way: TypeAlias = Literal["break_free", "disengage"]
_WRESTLING = Task("strength", "willpower")
_OPPOSED_BY: dict[Way, Task] = {"break_free": _WRESTLING, "disengage": Task("close_combat")}


class Escaped(Fact, frozen=True, tag="anarchy.escape"):
    TOPIC = "fight"
    who: Who
    way: Way
    free: bool
    cast: PoolRoll | None = None
    """With none, an Anarchy point stood for the test, or nobody was left to stop it."""
    against: PoolRoll | None = None
    helpers: tuple[PoolRoll, ...] = ()
    paid: bool = False


def in_the_way(arena: Battlefield, id_: str, way: Way) -> list[str]:
    """Those who may stop it. The first leads, and the others help."""
    return arena.holders(id_) if way == "break_free" else arena.at_close_quarters(id_)


def escape_pools(
    arena: Battlefield, id_: str, way: Way, edge: Edge = "", modifier: int = 0
) -> tuple[Pool, Pool]:
    """Its own, and that of the first who is in its way, before any help."""
    leader = in_the_way(arena, id_, way)[0]
    if way == "break_free":
        ours = _wrestling_pool(arena, id_, edge, modifier)
    else:
        ours = tests.defence_pool(arena, id_, "physical", modifier, edge)
    return ours, tests.task_pool(arena, leader, _OPPOSED_BY[way])


def _wrestling_pool(arena: Battlefield, id_: str, edge: Edge, modifier: int) -> Pool:
    return tests.task_pool(arena, id_, replace(_WRESTLING, edge=edge, modifier=modifier))


def get_away(
    arena: Battlefield,
    id_: str,
    way: Way,
    paid: bool = False,
    edge: Edge = "",
    modifier: int = 0,
    others_edge: Edges = NO_EDGES,
) -> Rule[None]:
    """``paid``: an Anarchy point stands for the test of disengaging."""
    who = arena.figures[id_].who
    others = in_the_way(arena, id_, way)
    deeds.take_action(arena, id_)
    if paid := paid and way == "disengage" and bool(arena.anarchy(id_)):
        arena.spend_anarchy(id_)
    fact = Escaped(who, way, True, paid=paid)
    if others and not paid:
        task = replace(_OPPOSED_BY[way], edge=others_edge.get(others[0], ""))
        theirs, helpers = yield from tests.team(
            arena, others, task, "opposition", helpers_edge=others_edge
        )
        goal = Goal(theirs.hits + 1, stake=way)
        if way == "break_free":
            pool = _wrestling_pool(arena, id_, edge, modifier)
            ours = yield from tests.throw(arena, id_, pool, "escape", goal=goal)
        else:
            pool = tests.defence_pool(arena, id_, "physical", modifier, edge)
            ours = yield from tests.defend(arena, id_, pool, "escape", goal=goal)
        fact = Escaped(who, way, ours.hits > theirs.hits, ours, theirs, helpers)
    if fact.free:
        deeds.part(arena, id_)
        arena.mark(id_, broke_away=way == "disengage" and not paid)
    arena.facts.append(fact)

"""Countering a spell: an interruption between its roll and the defences."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.records import Value, Who
from cyborg_gui.games.anarchy.rules import deeds, tests
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import Fighter
from cyborg_gui.games.anarchy.rules.pools import Edge, Goal, Pool, PoolRoll
from cyborg_gui.games.anarchy.rules.tests import Task

SKILL = "sorcery"
PURPOSE = "counter"
"""Of its roll."""
LAST_WORD = "let_through"
"""The purpose of the choice that holds a spell which no die would otherwise make wait."""


class Counterspell(Value, frozen=True):
    """``targets`` are those of the spell, of whom none defends if it ``cancels``."""

    cast: PoolRoll
    targets: tuple[Who, ...] = ()
    cancels: bool = False
    paid: bool = False
    """With an Anarchy point, and not a prepared reaction."""

    def left_of(self, spell: PoolRoll) -> PoolRoll:
        """The spell's roll, with the hits that the defences have to meet."""
        return replace(spell, hits=max(0, spell.hits - self.cast.hits))


def slot_against(caster: str) -> str:
    """It differs from that of a defence, since a target may roll both."""
    return "c" + caster


def is_trained(fighter: Fighter) -> bool:
    return fighter.skills.get(SKILL, 0) > 0


def pool(arena: Battlefield, id_: str, edge: Edge = "") -> Pool:
    """A test and no defence: earlier defences do not weigh on it."""
    return tests.task_pool(arena, id_, Task(SKILL, edge=edge))


def refusal(arena: Battlefield, id_: str) -> str:
    """Why it cannot counter, if it cannot. The GM may let it all the same."""
    if deeds.why_not_interrupt(arena, id_):
        return "cannot_interrupt"
    if not is_trained(arena.figures[id_]):
        return "untrained"
    return "" if pool(arena, id_).dice.value else "no_dice"


def rivals(arena: Battlefield, caster: str, targets: Sequence[str]) -> list[str]:
    """The sorcerers who would want to: the targets, and those of the other sides."""
    concerned = dict.fromkeys([*targets, *arena.enemies(caster)])
    return [id_ for id_ in concerned if id_ != caster and is_trained(arena.figures[id_])]


def is_possible(arena: Battlefield, caster: str, targets: Sequence[str]) -> bool:
    """Whether the spell must wait for someone to make up their mind."""
    return any(not refusal(arena, id_) for id_ in rivals(arena, caster, targets))


def counter(
    arena: Battlefield, id_: str, caster: str, spell: PoolRoll, targets: Sequence[str], edge: Edge
) -> Rule[Counterspell]:
    """It uses the prepared reaction, or else an Anarchy point, and leaves the figure its action."""
    paid = not arena.places[id_].prepared
    if paid:
        arena.spend_anarchy(id_)
    arena.mark(id_, prepared="")
    goal = Goal(spell.hits + 1, stake=PURPOSE)
    dice = pool(arena, id_, edge)
    rolled = yield from tests.throw(arena, id_, dice, PURPOSE, slot_against(caster), goal)
    aimed_at = tuple(arena.figures[target].who for target in targets)
    return Counterspell(rolled, aimed_at, rolled.hits > spell.hits, paid)

"""The pools of one figure: its skills, its perception and its defences; and tasks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Rule, after_a_pause
from cyborg_gui.engine.records import Fact, Value
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.anarchy.rules import pools, sheet
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, Attribute, Book, Skill, World
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import Fighter
from cyborg_gui.games.anarchy.rules.pools import NO_GOAL, SPECIALISED, Edge, Goal, Pool, PoolRoll

FORMULA = -2
SURPRISE = -2
EACH_DEFENCE = -2
_DEFENCES: dict[World, tuple[Attribute, Attribute, str]] = {
    "physical": ("logic", "agility", "acrobatics"),
    "astral": ("charisma", "willpower", "astral_combat"),
}


Edges: TypeAlias = Mapping[str, Edge]
"""How each of several figures spends Edge on its roll, by its id."""
NO_EDGES: Edges = {}


class Task(Value, frozen=True):
    """``what`` is a skill, ``perception``, or an attribute with maybe a ``second``."""

    what: str
    second: Attribute | None = None
    specialised: bool = False
    modifier: int = 0
    edge: Edge = ""


class Tested(Fact, frozen=True, tag="anarchy.test"):
    TOPIC = "test"
    name: Text
    cast: PoolRoll
    helpers: tuple[PoolRoll, ...] = ()
    against: PoolRoll | None = None
    success: bool | None = None


def _attributes(book: Book, fighter: Fighter, *keys: Attribute) -> list[Term]:
    return [term for key in keys for term in sheet.attribute_terms(book, fighter, key)]


def skill_terms(book: Book, fighter: Fighter, key: str, specialised: bool = False) -> list[Term]:
    skill = sheet.skills_of(book, fighter).get(key) or Skill(key, "")
    rank = Term("skill", fighter.skills.get(key, 0), skill.name)
    return [
        *_attributes(book, fighter, skill.attribute),
        rank,
        Term("specialisation", SPECIALISED * specialised),
    ]


def pool_for(
    arena: Battlefield,
    id_: str,
    base: Sequence[Term],
    on: str = "",
    modifiers: Iterable[Term] = (),
    edge: Edge = "",
    uncapped: Iterable[Term] = (),
) -> Pool:
    """With its wounds, its conditions, its surprise, and the entries that bear ``on`` this."""
    book = arena.book
    fighter = arena.figures[id_]
    entries = [entry for entry in fighter.entries if entry.on == on] if on else []
    personal = (
        *(Term("entry", entry.dice, entry.name) for entry in entries),
        *sheet.wound_terms(book, fighter),
        *(Term("condition", each.dice, each.name, each.secret) for each in fighter.conditions),
        Term("surprise", SURPRISE * arena.places[id_].surprised),
        *([Term("boost", fighter.boost.dice)] if fighter.boost else []),
    )
    edge = edge if edge and sheet.edge_left(book, fighter) else ""
    return Pool(
        pools.build(base, (*personal, *modifiers), uncapped),
        sum(entry.rerolls for entry in entries),
        edge,
    )


def task_pool(arena: Battlefield, id_: str, task: Task, *more: Term) -> Pool:
    book = arena.book
    fighter = arena.figures[id_]
    what = task.what
    if what == "perception":
        base = [*_attributes(book, fighter, "logic", "willpower"), Term("formula", FORMULA)]
    elif what in ATTRIBUTES:
        base = _attributes(book, fighter, what, *([task.second] if task.second else []))
    else:
        base = skill_terms(book, fighter, what, task.specialised)
    return pool_for(arena, id_, base, what, (Term("modifier", task.modifier), *more), task.edge)


def defence_pool(
    arena: Battlefield, id_: str, world: World, modifier: int = 0, edge: Edge = ""
) -> Pool:
    book = arena.book
    fighter = arena.figures[id_]
    place = arena.places[id_]
    if not arena.can_act(id_):
        return Pool(Total.of(Term("helpless", 0)))
    dodging = place.total_dodge and world == "physical"
    if world == "matrix":
        base = [*_attributes(book, fighter, "logic"), Term("firewall", fighter.firewall)]
    else:
        first, second, skill = _DEFENCES[world]
        base = _attributes(book, fighter, first, second)
        base.append(Term("formula", 0 if dodging else FORMULA))
        if fighter.skills.get(skill):  # The trained roll their skill instead, if it is better.
            base = max(
                base,
                skill_terms(book, fighter, skill),
                key=lambda terms: sum(term.value for term in terms),
            )
    modifiers = [
        Term("modifier", modifier),
        Term("covered", arena.covering_dice(id_) if world == "physical" else 0),
    ]
    earlier = [Term("defences", EACH_DEFENCE * place.defences)]
    if book.rulings.defence_penalty == "capped":
        pool = pool_for(arena, id_, base, f"{world}_defence", modifiers + earlier, edge)
    else:
        pool = pool_for(arena, id_, base, f"{world}_defence", modifiers, edge, uncapped=earlier)
    return replace(pool, every_miss=True) if dodging else pool


def throw(
    arena: Battlefield, id_: str, pool: Pool, purpose: str, slot: str = "", goal: Goal = NO_GOAL
) -> Rule[PoolRoll]:
    """Roll it, pay its Edge, and use up the dice that a point had bought."""
    fighter = arena.figures[id_]
    rolled = yield from pools.roll(pool, purpose, fighter.who, slot, goal)
    if rolled.edge:
        arena.put(replace(fighter, edge_spent=fighter.edge_spent + 1))
    if fighter.boost and any(term.key == "boost" for term in pool.dice.terms):
        arena.put(replace(arena.figures[id_], boost=None))
    return rolled


def defend(
    arena: Battlefield, id_: str, pool: Pool, purpose: str, slot: str = "", goal: Goal = NO_GOAL
) -> Rule[PoolRoll]:
    """Roll a defence, which makes the next one of the turn harder."""
    rolled = yield from throw(arena, id_, pool, purpose, slot, goal)
    count_defence(arena, id_)
    return rolled


def count_defence(arena: Battlefield, id_: str) -> None:
    """It counts even with no dice; but one who cannot act makes none."""
    arena.mark(id_, defences=arena.places[id_].defences + arena.can_act(id_))


def team(
    arena: Battlefield,
    ids: Sequence[str],
    task: Task,
    purpose: str,
    goal: Goal = NO_GOAL,
    helpers_edge: Edges = NO_EDGES,
) -> Rule[tuple[PoolRoll, tuple[PoolRoll, ...]]]:
    """The others roll first, and each of their hits is a die for the first."""
    leader, *others = ids
    helpers = []
    for id_ in others:
        theirs = replace(task, edge=helpers_edge.get(id_, ""), specialised=False)
        helpers.append((yield from throw(arena, id_, task_pool(arena, id_, theirs), "assist")))
    pool = task_pool(arena, leader, task, Term("team", sum(rolled.hits for rolled in helpers)))
    return (yield from throw(arena, leader, pool, purpose, goal=goal)), tuple(helpers)


def opposing_pool(
    arena: Battlefield, difficulty: int, rival: tuple[str, Task] | None
) -> Pool | None:
    if rival:
        return task_pool(arena, *rival)
    return pools.plain(difficulty) if difficulty else None


def can_attempt(book: Book, fighter: Fighter, what: str) -> bool:
    """False for a skill that only another figure's sheet has."""
    return what == "perception" or what in ATTRIBUTES or what in sheet.skills_of(book, fighter)


def attempt(
    arena: Battlefield,
    ids: Sequence[str],
    task: Task,
    difficulty: int = 0,
    rival: tuple[str, Task] | None = None,
    helpers_edge: Edges = NO_EDGES,
    stake: str = "",
) -> Rule[Tested]:
    """A task against a ``difficulty`` in dice, a ``rival``, or nothing."""
    book = arena.book
    skill = sheet.skills_of(book, arena.figures[ids[0]]).get(task.what)
    against = opposing_pool(arena, difficulty, rival)
    goal = Goal(pools.fewest_hits(book), against, stake) if against else NO_GOAL
    subject = skill.name if skill else "+".join(filter(None, (task.what, task.second)))
    goal = replace(goal, subject=subject)
    rolled, helpers = yield from team(arena, ids, task, "test", goal, helpers_edge)
    tested = Tested(skill.name if skill else "", rolled, helpers)
    if against is None:
        return tested
    if not rolled.dice.value:  # With no dice a task fails, and nothing is rolled against it.
        return replace(tested, success=False)
    goal = Goal(pools.to_foil(book, rolled.hits), stake="task")
    if rival:
        opposing = throw(arena, rival[0], against, "opposition", goal=goal)
    else:
        opposing = pools.roll(against, "difficulty", goal=goal)
    if may_reroll(book, arena.figures[ids[0]], rolled):
        opposing = after_a_pause(opposing)
    theirs = yield from opposing
    return replace(tested, against=theirs, success=pools.meets(book, rolled.hits, theirs.hits))


def may_reroll(book: Book, fighter: Fighter, rolled: PoolRoll) -> bool:
    """Whether a player could still spend Edge on these dice."""
    has_misses = rolled.hits < rolled.dice.value
    is_untouched = not (rolled.edge or rolled.rerolled)
    has_edge = bool(sheet.edge_left(book, fighter))
    return fighter.who.player and has_misses and is_untouched and has_edge

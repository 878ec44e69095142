"""Summoning a spirit, the services that it owes, and its leaving."""

from typing import Literal, TypeAlias

from msgspec.structs import asdict, replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine import lineup
from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.labels import next_label
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.anarchy.rules import creation, deeds, sheet, tests, turns
from cyborg_gui.games.anarchy.rules.book import SPIRIT_BLOWS, Book
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Opponent
from cyborg_gui.games.anarchy.rules.pools import PoolRoll
from cyborg_gui.games.anarchy.rules.tests import Task, Tested

SKILL = "conjuring"
_ITS_SKILLS = ("close_combat", "astral_combat")
Parting: TypeAlias = Literal["served", "fell", "replaced", "run_over", "dismissed"]


class Summoned(Fact, frozen=True, tag="anarchy.summon"):
    """A summoning, which has failed if there is no ``spirit``."""

    TOPIC = "test"
    who: Who
    grade: int
    cast: PoolRoll
    helpers: tuple[PoolRoll, ...] = ()
    against: PoolRoll | None = None
    spirit: Who | None = None
    services: int = 0


class Served(Fact, frozen=True, tag="anarchy.service"):
    """A spirit did a service, and owes more."""

    TOPIC = "fight"
    who: Who
    left: int


class Departed(Fact, frozen=True, tag="anarchy.departure"):
    TOPIC = "fight"
    who: Who
    why: Parting


def is_trained(fighter: Fighter) -> bool:
    return fighter.skills.get(SKILL, 0) > 0


def refusal(arena: Battlefield, id_: str, task: Task) -> str:
    """Why it cannot summon, if it cannot."""
    if not is_trained(arena.figures[id_]):
        return "untrained"
    return "" if tests.task_pool(arena, id_, task).dice.value else "no_dice"


def of_grade(book: Book, id_: str, name: Text, grade: int) -> Opponent:
    """A quick NPC with no metatype or armour, as yet bound to nobody."""
    npc = creation.quick_npc(id_, name, grade, _ITS_SKILLS, metatype="")
    blows = tuple(replace(book.weapons[key], source=key) for key in SPIRIT_BLOWS)
    return replace(
        Opponent(**asdict(npc)), weapons=blows, world="astral", bodiless=True, source=id_
    )


def is_bound(book: Book, spirit: Opponent) -> bool:
    """Whether it still serves: one that has fallen owes nothing more."""
    return spirit.services > 0 and not sheet.states(book, spirit)


def owed_by(fighter: Fighter) -> int:
    return fighter.services if isinstance(fighter, Opponent) else 0


def serving(arena: Battlefield, id_: str) -> Opponent | None:
    """The spirit of this summoner, if it is among the figures and has yet to be told to leave."""
    spirit = arena.figures.get(arena.figures[id_].summoned)
    if isinstance(spirit, Opponent) and spirit.summoner == id_ and spirit.services:
        return spirit
    return None


def summon(
    arena: Battlefield, id_: str, attempt: Rule[Tested], grade: int, spirit_id: str, name: Text
) -> Rule[None]:
    """``attempt`` is its test. In a fight it takes the action, and the spirit joins in."""
    is_in_a_fight = bool(arena.fight.id)
    if is_in_a_fight:
        turns.come_to(arena, id_)
    test = yield from attempt
    if is_in_a_fight:
        deeds.take_action(arena, id_)
    who = arena.figures[id_].who
    fact = Summoned(who, grade, test.cast, test.helpers, test.against)
    if not (test.success and test.against):
        arena.facts.append(fact)
        return
    label = next_label(arena, name, alone=True) if is_in_a_fight else name
    spirit = replace(
        of_grade(arena.book, spirit_id, label, grade),
        summoner=id_,
        services=1 + test.cast.hits - test.against.hits,
        visibility="hidden" if who.hidden else "revealed",
    )
    arena.facts.append(replace(fact, spirit=spirit.who, services=spirit.services))
    if former := serving(arena, id_):
        depart(arena, former.id, "replaced")
    arena.put(replace(arena.figures[id_], summoned=spirit.id), spirit)
    if is_in_a_fight:
        lineup.join(arena, [spirit], arena.places[id_].side)
        if arena.places[id_].initiative:
            yield from turns.roll_initiative(arena, [spirit.id])


def _spirit(arena: Battlefield, id_: str) -> Opponent:
    spirit = arena.figures[id_]
    assert isinstance(spirit, Opponent)
    return spirit


def depart(arena: Battlefield, id_: str, why: Parting) -> None:
    """It owes nothing more. One that had fallen is said to have left for that reason."""
    spirit = _spirit(arena, id_)
    has_fallen = bool(sheet.states(arena.book, spirit))
    arena.put(replace(spirit, services=0))
    if id_ in arena.places and arena.fight.status != "ended" and not has_fallen:
        arena.mark(id_, exit="gone")
    arena.facts.append(Departed(spirit.who, "fell" if has_fallen else why))


def serve(arena: Battlefield, id_: str) -> None:
    """One service is done. After the last, it leaves."""
    spirit = _spirit(arena, id_)
    if spirit.services > 1 and arena.can_act(id_):
        arena.put(replace(spirit, services=spirit.services - 1))
        arena.facts.append(Served(spirit.who, spirit.services - 1))
    else:
        depart(arena, id_, "served")


def count_the_fight(arena: Battlefield) -> None:
    """A fight is one service, of each spirit that was in it."""
    for id_ in arena.places:
        if owed_by(arena.figures[id_]):
            serve(arena, id_)

"""Surprise, initiative, and the narrations of a turn."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from cyborg_gui.engine import lineup
from cyborg_gui.engine.asking import Roll, Rule, after_a_pause
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.anarchy.rules import damage, sheet, tests
from cyborg_gui.games.anarchy.rules.fight import Battlefield, Place
from cyborg_gui.games.anarchy.rules.pools import NO_GOAL, Edge, Goal, PoolRoll
from cyborg_gui.games.anarchy.rules.tests import NO_EDGES, Edges, Task

T = TypeVar("T")


class Ambushed(Fact, frozen=True, tag="anarchy.surprise"):
    TOPIC = "fight"
    stealth: tuple[PoolRoll, ...]
    perception: tuple[PoolRoll, ...]
    surprised: tuple[Who, ...]


class Ranked(Fact, frozen=True, tag="anarchy.initiative"):
    TOPIC = "fight"
    scores: tuple[tuple[Who, Total], ...]
    """The highest first."""
    thrown: tuple[int, ...] = ()
    """For each of them, how many others had rolled before."""


class TurnBegan(Fact, frozen=True, tag="anarchy.turn"):
    TOPIC = "fight"
    number: int


def unranked(arena: Battlefield) -> list[str]:
    """Those who have yet to roll their initiative."""
    return [id_ for id_, place in arena.places.items() if place.initiative is None]


def order(arena: Battlefield) -> list[str]:
    """Ties go to the higher Edge, then to whoever joined first."""
    scores = {
        id_: place.initiative.value for id_, place in arena.places.items() if place.initiative
    }
    return sorted(
        scores, key=lambda i: (-scores[i], -sheet.attribute(arena.book, arena.figures[i], "edge"))
    )


def surprise(
    arena: Battlefield, ambushers: Sequence[str], targets: Sequence[str], edges: Edges = NO_EDGES
) -> Rule[tuple[PoolRoll, ...]]:
    """A target is surprised unless its perception beats the worst of the ambushers' stealth.

    Gives the targets' rolls.
    """
    stealth = yield from _each_tests(arena, ambushers, "stealth", edges)
    clumsiest = min(rolled.hits for rolled in stealth)
    noticing = _each_tests(arena, targets, "perception", edges, Goal(clumsiest + 1))
    perception = yield from _after(arena, stealth, noticing)
    caught = [i for i, rolled in zip(targets, perception, strict=True) if rolled.hits <= clumsiest]
    for id_ in caught:
        arena.mark(id_, surprised=True)
    arena.facts.append(Ambushed(stealth, perception, tuple(arena.figures[i].who for i in caught)))
    return perception


def _after(arena: Battlefield, rolls: Sequence[PoolRoll], rule: Rule[T]) -> Rule[T]:
    """With a pause first, if a player could still spend Edge on one of these rolls."""
    could = (tests.may_reroll(arena.book, arena.figures[r.who.id], r) for r in rolls if r.who)
    return after_a_pause(rule) if any(could) else rule


def _each_tests(
    arena: Battlefield, ids: Sequence[str], what: str, edges: Edges, goal: Goal = NO_GOAL
) -> Rule[tuple[PoolRoll, ...]]:
    rolls = []
    for id_ in ids:
        pool = tests.task_pool(arena, id_, Task(what, edge=edges.get(id_, "")))
        rolls.append((yield from tests.throw(arena, id_, pool, what, goal=goal)))
    return tuple(rolls)


def roll_initiative(arena: Battlefield, ids: Sequence[str]) -> Rule[None]:
    for hidden in (False, True):  # The hidden are told apart, in a secret entry.
        group = [id_ for id_ in ids if arena.figures[id_].who.hidden == hidden]
        scores = {}
        for id_ in group:
            scores[id_] = yield from _initiative(arena, id_)
            arena.mark(id_, initiative=scores[id_])
        ranked = [id_ for id_ in order(arena) if id_ in scores]
        if ranked:
            told = tuple((arena.figures[id_].who, scores[id_]) for id_ in ranked)
            arena.facts.append(Ranked(told, tuple(map(group.index, ranked))))


def _initiative(arena: Battlefield, id_: str) -> Rule[Total]:
    fighter = arena.figures[id_]
    place = arena.places[id_]
    terms = sheet.initiative_terms(arena.book, fighter, arena.world(id_), place.lower)
    terms.append(Term("surprise", tests.SURPRISE * place.surprised))
    bonus = sum(term.value for term in terms)
    slot = str(arena.fight.round)
    dice = yield Roll("initiative", 6, 2, fighter.who, slot=slot, summed=True, cost=bonus)
    return Total.of(Term("dice", sum(dice)), *terms)


def open_fight(arena: Battlefield, edges: Edges = NO_EDGES) -> Rule[None]:
    """The first initiative, after any ambush; later, that of those who have none."""
    fresh = not order(arena)
    keep_narrator(arena)
    perception: tuple[PoolRoll, ...] = ()
    if fresh and arena.fight.surprise:
        ambushers = arena.able(arena.members(arena.fight.surprise))
        if ambushers and (targets := arena.able(arena.enemies(ambushers[0]))):
            perception = yield from surprise(arena, ambushers, targets, edges)
    yield from _after(arena, perception, roll_initiative(arena, unranked(arena)))
    if fresh or arena.fight.narrator not in arena.places:
        hand_over(arena)


def hand_over(arena: Battlefield) -> bool:
    """To the next who can act. Says whether the turn had one left."""
    for id_ in order(arena):
        if not arena.places[id_].narrated:
            _begin_narration(arena, id_)
            if arena.able([id_]):
                arena.set(narrator=id_)
                return True
    arena.set(narrator="")
    return False


def _begin_narration(arena: Battlefield, id_: str) -> None:
    """Its prepared reaction and its covering fire last until now."""
    arena.mark(id_, narrated=True, prepared="", covering=0, interrupting=False)
    for other, place in arena.places.items():
        if id_ in place.covered:
            arena.mark(other, covered={by: n for by, n in place.covered.items() if by != id_})


def _close_narration(arena: Battlefield) -> bool:
    """Says whether the turn has another."""
    for id_, place in arena.places.items():
        if place.interrupting or place.broke_away:
            arena.mark(id_, interrupting=False, broke_away=False)
    return hand_over(arena)


def next_narration(arena: Battlefield, dying_edge: Mapping[str, Edge] | None = None) -> Rule[None]:
    if not _close_narration(arena):
        yield from end_turn(arena, dying_edge)


def pass_over(arena: Battlefield, id_: str) -> None:
    """End its narration and no other, even if a correction has changed who is next to act."""
    if id_ == next_to_act(arena):
        catch_up(arena)
        _close_narration(arena)
    elif arena.still_there([id_]) and not arena.places[id_].narrated:
        _begin_narration(arena, id_)


def is_last_narration(arena: Battlefield) -> bool:
    """Whether going on ends the turn."""
    return not next_to_act(arena) or not hand_over(caught_up(arena))


def end_turn(arena: Battlefield, dying_edge: Mapping[str, Edge] | None = None) -> Rule[None]:
    """The dying make their tests. After an ambush, everyone rolls initiative again."""
    for id_, place in arena.places.items():
        if arena.is_dying(id_) and not (place.exit or place.tended):
            edge = dying_edge.get(id_, "") if dying_edge else ""
            after, fact = yield from damage.bleed(arena.book, arena.figures[id_], edge)
            arena.put(after)
            arena.facts.append(replace(fact, turn=arena.fight.round))
    was_ambush = any(place.surprised for place in arena.places.values())
    for id_ in arena.places:
        arena.mark(
            id_,
            acted=False,
            narrated=False,
            moved=0,
            running=False,
            defences=0,
            total_dodge=False,
            surprised=False,
            tended=False,
            interrupting=False,
            broke_away=False,
        )
    arena.set(round=arena.fight.round + 1)
    arena.facts.append(TurnBegan(arena.fight.round))
    if was_ambush:
        yield from roll_initiative(arena, [i for i in arena.places if _rolls_again(arena, i)])
    hand_over(arena)


def _rolls_again(arena: Battlefield, id_: str) -> bool:
    """Not one who is gone or out for good. The dying and the unconscious may be brought round."""
    if arena.book.as_released:
        return not arena.is_dead(id_)
    states = set(sheet.states(arena.book, arena.figures[id_]))
    return not arena.places[id_].exit and states <= {"dying", "unconscious"}


def next_to_act(arena: Battlefield) -> str | None:
    """One who is interrupting; or else the first, from the narrator on, with its action left."""
    narrator = arena.fight.narrator
    places = arena.places
    breaking_in = [id_ for id_, place in places.items() if place.interrupting]
    coming = [
        id_
        for id_ in (narrator, *(i for i in order(arena) if not places[i].narrated))
        if id_ in places and not places[id_].acted
    ]
    return next(iter(arena.able([*breaking_in, *coming])), None)


def catch_up(arena: Battlefield) -> None:
    """The narration of the next to act begins. Until then, the last may still take its walk."""
    if id_ := next_to_act(arena):
        come_to(arena, id_)


def keep_narrator(arena: Battlefield) -> None:
    """Before the order changes, so that whoever is shown to have the turn keeps it."""
    if arena.fight.narrator:
        catch_up(arena)


def caught_up(arena: Battlefield) -> Battlefield:
    """A copy of the arena as the tracker shows it, after ``catch_up``."""
    catch_up(ahead := arena.copy())
    return ahead


def end_spent_cover(arena: Battlefield) -> None:
    """That of a shooter who is shown to have the turn, even if another attacks out of turn."""
    if not arena.book.as_released and any(place.covered for place in arena.places.values()):
        for id_, shown in caught_up(arena).places.items():
            arena.mark(id_, covered=shown.covered)


def come_to(arena: Battlefield, id_: str) -> None:
    """If it is next to act, the narrations of those who have done so end by themselves."""
    if (
        not arena.places[id_].narrated
        and not arena.places[id_].interrupting
        and next_to_act(arena) == id_
    ):
        while arena.fight.narrator != id_ and hand_over(arena):
            pass


def end_fight(arena: Battlefield) -> None:
    lineup.close(arena)
    for id_, place in arena.places.items():
        arena.places[id_] = Place(
            id_,
            place.side,
            place.player,
            exit=place.exit,
            initiative=place.initiative,
            dealt=place.dealt,
            felled=place.felled,
            began_down=place.began_down,
        )
    arena.set(narrator="")

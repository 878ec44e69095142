"""Surprise, initiative, and the narrations of a turn."""

from collections.abc import Sequence

from cyborg_gui.engine import cast
from cyborg_gui.engine.asking import Roll, Rule
from cyborg_gui.engine.figures import Figure, Term
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.anarchy.rules import damage, sheet, tests
from cyborg_gui.games.anarchy.rules.fight import Battlefield, Place
from cyborg_gui.games.anarchy.rules.pools import Cast
from cyborg_gui.games.anarchy.rules.tests import Task

OTHER_WORLD = 10


class Ambushed(Fact, frozen=True, tag="anarchy.surprise"):
    TOPIC = "fight"
    stealth: tuple[Cast, ...]
    perception: tuple[Cast, ...]
    surprised: tuple[Who, ...]


class Ranked(Fact, frozen=True, tag="anarchy.initiative"):
    TOPIC = "fight"
    scores: tuple[tuple[Who, Figure], ...]


class TurnBegan(Fact, frozen=True, tag="anarchy.turn"):
    TOPIC = "fight"
    number: int


def unranked(field: Battlefield) -> list[str]:
    return [id_ for id_, place in field.places.items() if place.initiative is None]


def order(field: Battlefield) -> list[str]:
    """Ties go to the higher Edge, then to whoever joined first."""
    scores = {
        id_: place.initiative.value for id_, place in field.places.items() if place.initiative
    }
    return sorted(
        scores, key=lambda i: (-scores[i], -sheet.attribute(field.book, field.figures[i], "edge"))
    )


def surprise(field: Battlefield, ambushers: Sequence[str], targets: Sequence[str]) -> Rule[None]:
    casts: dict[str, list[Cast]] = {"stealth": [], "perception": []}
    for what, ids in (("stealth", ambushers), ("perception", targets)):
        for id_ in ids:
            casts[what].append(
                (yield from tests.throw(field, id_, tests.task_pool(field, id_, Task(what)), what))
            )
    clumsiest = min(cast.hits for cast in casts["stealth"])
    caught = [
        id_
        for id_, cast in zip(targets, casts["perception"], strict=True)
        if cast.hits <= clumsiest
    ]
    for id_ in caught:
        field.mark(id_, surprised=True)
    field.facts.append(
        Ambushed(
            tuple(casts["stealth"]),
            tuple(casts["perception"]),
            tuple(field.figures[i].who for i in caught),
        )
    )


def roll_initiative(field: Battlefield, ids: Sequence[str]) -> Rule[None]:
    for id_ in ids:
        fighter, place = field.figures[id_], field.places[id_]
        logic, agility = (
            Term(key, sheet.attribute(field.book, fighter, key)) for key in ("logic", "agility")
        )
        if place.world == "physical":
            terms = [(min if place.lower else max)(agility, logic, key=lambda term: term.value)]
        else:
            terms = [logic, Term(place.world, OTHER_WORLD)]
        dice = Term(
            "dice",
            sum(
                (
                    yield Roll(
                        "initiative", 6, 2, fighter.who, slot=str(field.fight.round), summed=True
                    )
                )
            ),
        )
        field.mark(
            id_,
            initiative=Figure.of(dice, *terms, Term("surprise", tests.SURPRISE * place.surprised)),
        )
    scored = [
        (field.figures[i].who, score)
        for i in order(field)
        if i in ids and (score := field.places[i].initiative)
    ]
    for hidden in (False, True):  # The hidden are told apart, in a secret entry.
        if theirs := tuple(each for each in scored if each[0].hidden == hidden):
            field.facts.append(Ranked(theirs))


def open_fight(field: Battlefield) -> Rule[None]:
    """The first initiative, after any ambush; later, that of those who have none."""
    fresh = not order(field)
    if fresh and field.fight.surprise:
        ambushers = field.able(field.members(field.fight.surprise))
        if ambushers and (targets := field.able(field.enemies(ambushers[0]))):
            yield from surprise(field, ambushers, targets)
    yield from roll_initiative(field, unranked(field))
    if fresh or field.fight.narrator not in field.places:
        _hand_over(field)


def _hand_over(field: Battlefield) -> bool:
    """To the next who can act. Says whether the turn had one left."""
    for id_ in order(field):
        if not field.places[id_].narrated:
            _begin_narration(field, id_)
            if field.able([id_]):
                field.set(narrator=id_)
                return True
    field.set(narrator="")
    return False


def _begin_narration(field: Battlefield, id_: str) -> None:
    field.mark(id_, narrated=True, prepared="", covering=0, interrupting=False)
    for other, place in field.places.items():
        if id_ in place.covered:
            field.mark(other, covered={by: n for by, n in place.covered.items() if by != id_})


def next_narration(field: Battlefield) -> Rule[None]:
    for id_, place in field.places.items():
        if place.interrupting or place.broke_away:
            field.mark(id_, interrupting=False, broke_away=False)
    if not _hand_over(field):
        yield from end_turn(field)


def end_turn(field: Battlefield) -> Rule[None]:
    for id_, place in field.places.items():
        if not place.exit and damage.is_bleeding(field.book, field.figures[id_]):
            after, fact = yield from damage.bleed(field.book, field.figures[id_])
            field.put(after)
            field.facts.append(fact)
    was_ambush = any(place.surprised for place in field.places.values())
    for id_ in field.places:
        field.mark(
            id_,
            acted=False,
            narrated=False,
            moved=0,
            running=False,
            defences=0,
            total_dodge=False,
            surprised=False,
            interrupting=False,
            broke_away=False,
        )
    field.set(round=field.fight.round + 1)
    field.facts.append(TurnBegan(field.fight.round))
    if was_ambush:
        yield from roll_initiative(field, [i for i in field.places if not field.is_dead(i)])
    _hand_over(field)


def next_to_act(field: Battlefield) -> str | None:
    """One who is interrupting; or else the first, from the narrator on, with its action left."""
    narrator, places = field.fight.narrator, field.places
    breaking_in = [id_ for id_, place in places.items() if place.interrupting]
    coming = [
        id_
        for id_ in (narrator, *(i for i in order(field) if not places[i].narrated))
        if id_ in places and not places[id_].acted
    ]
    return next(iter(field.able([*breaking_in, *coming])), None)


def catch_up(field: Battlefield) -> None:
    """The narration of the next to act begins. Until then, the last may still take its walk."""
    if id_ := next_to_act(field):
        come_to(field, id_)


def caught_up(field: Battlefield) -> Battlefield:
    catch_up(ahead := field.copy())
    return ahead


def come_to(field: Battlefield, id_: str) -> None:
    """If it is next to act, the narrations of those who have done so end by themselves."""
    if (
        not field.places[id_].narrated
        and not field.places[id_].interrupting
        and next_to_act(field) == id_
    ):
        while field.fight.narrator != id_ and _hand_over(field):
            pass


def end_fight(field: Battlefield) -> None:
    cast.close(field)
    for id_, place in field.places.items():
        field.places[id_] = Place(
            id_, place.side, place.player, exit=place.exit, initiative=place.initiative
        )
    field.set(narrator="")

"""A pass of arms: all the tests of an exchange, then its blows; and the end of the pass."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from cyborg_gui.engine import cast
from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.game_time import TURN
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.simulacres.rules import body, damage, recovery, trials
from cyborg_gui.games.simulacres.rules.beings import with_health
from cyborg_gui.games.simulacres.rules.contests import Refused
from cyborg_gui.games.simulacres.rules.damage import Blow, Strike
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.rules.trials import Trial


class Exchanged(Fact, frozen=True, tag="simulacres.exchange"):
    TOPIC = "fight"
    trials: tuple[Trial, ...]
    blows: tuple[Blow, ...]
    target: Who | None = None
    """Of the one who rolled first."""


class PassBegan(Fact, frozen=True, tag="simulacres.pass"):
    TOPIC = "fight"
    number: int


class Stood(Fact, frozen=True, tag="simulacres.other_action"):
    TOPIC = "fight"
    people: tuple[Who, ...]
    acted: bool = True


def declare(field: Battlefield, ids: Iterable[str], **choices: Any) -> None:
    for id_ in ids:
        field.mark(id_, **choices)


def set_acted(field: Battlefield, ids: Sequence[str], acted: bool) -> None:
    """Doing something else, it neither strikes nor duels in this pass."""
    declare(field, ids, acted=acted)
    if not acted:
        declare(field, ids, attacked="")
    field.facts.append(Stood(tuple(field.figures[id_].who for id_ in ids), acted))


def fight(field: Battlefield, leads: Iterable[str] | None = None) -> Rule[None]:
    """The exchanges in which these are; with none named, all that are left of the pass."""
    scene = Engagement(field)
    for id_, target in scene.targets.items():  # From the first roll, who faces whom is settled.
        if field.places[id_].target != target:
            field.mark(id_, target=target)
    for lead in scene.waiting if leads is None else leads:
        if not field.places[lead].acted and (ids := scene.exchange(lead)):
            yield from _exchange(field, scene, ids)


def _exchange(field: Battlefield, scene: Engagement, ids: list[str]) -> Rule[None]:
    if refused := [
        Refused(scene.beings[i].who, tuple(why)) for i in ids if (why := scene.refusals(i))
    ]:
        field.facts += refused[:1] * (refused[0] not in field.facts)
        return
    rolled: dict[str, Trial] = {}
    for id_ in ids:
        field.change(trials.pay(field.figures[id_], scene.attempt(id_)))
        rolled[id_] = yield from trials.roll(
            field.book, scene.beings[id_].who, scene.stake(id_), scene.role(id_)
        )
    hits = [
        (id_, target, trial)
        for id_, trial in rolled.items()
        if trial.result.success and not scene.parries(id_)
        for target in [scene.targets[id_]]
        if not scene.must_beat(id_) or trials.beats(trial, rolled[target])
    ]
    struck, ripostes = {target for _id, target, _trial in hits}, []
    for id_, trial in rolled.items():
        opening = (
            scene.parries(id_)
            and trial.result.success
            and trial.result.critical
            and id_ not in struck
        )
        if opening and (at_stake := scene.riposte(id_)):
            ripostes.append((yield from trials.roll(field.book, trial.who, at_stake, "riposte")))
            hits += [(id_, scene.opponents(id_)[0], ripostes[-1])] * ripostes[-1].result.success
    blows = []
    for hit in hits:
        blows += yield from _strike(field, scene, *hit)
    for id_ in ids:
        attacked = scene.targets[id_] if scene.role(id_) == "attack" else ""
        field.mark(id_, acted=True, attacked=attacked, energy=(), blast={})
    facing = field.figures[scene.targets[ids[0]]].who
    field.facts.append(Exchanged((*rolled.values(), *ripostes), tuple(blows), facing))


def _strike(
    field: Battlefield, scene: Engagement, id_: str, target: str, trial: Trial
) -> Rule[list[Blow]]:
    place, weapon, blows = field.places[id_], scene.weapons[id_], []
    dice = sum(point.use == "damage" for point in trial.points)
    strike = Strike(
        weapon, trial.who, trial.result.margin, scene.aim(id_), scene.shift(id_), dice, place.pull
    )
    caught = {target: "within", **(place.blast if weapon.kind == "blast" else {})}
    for victim, where in caught.items():
        if victim in field.places and not field.is_dead(victim):
            lesser = field.book.weapons.get(weapon.edge) if where == "edge" else None
            stood = field.can_act(victim)
            hurt, blow = yield from damage.land(
                field.book,
                field.figures[victim],
                replace(strike, weapon=lesser) if lesser else strike,
            )
            field.change(hurt)
            tally = field.places[id_]
            field.mark(
                id_,
                dealt=tally.dealt + blow.pv,
                felled=tally.felled + (stood and not field.can_act(victim)),
            )
            blows.append(blow)
    return blows


def end_pass(field: Battlefield) -> Rule[None]:
    """A clock or a daze that began in this pass counts from the next."""
    book = field.book
    for id_, being in list(field.figures.items()):
        if running := body.clocks(book, field.at_opening(id_)):
            after, events = yield from recovery.run_clocks(book, being, TURN, running)
            field.facts += [recovery.endured(book, being, after, events)] if events else []
            field.put(after)
    _turn_over(field)
    field.facts.append(PassBegan(field.fight.round))


def _turn_over(field: Battlefield) -> None:
    for id_, being in list(field.figures.items()):
        if being.health.stunned and field.at_opening(id_).health.stunned:
            field.put(with_health(being, stunned=False))
    standing = set(field.able(field.places))
    for id_, place in field.places.items():
        field.mark(
            id_,
            acted=False,
            attacked="",
            before=None,
            after=None,
            target=place.target if place.target in standing else "",
        )
    field.set(round=field.fight.round + 1)


def coming(field: Battlefield) -> Battlefield:
    """A copy as it will be in the next pass, but for what the clocks bring."""
    _turn_over(copy := field.copy())
    return copy


def end_fight(field: Battlefield) -> None:
    """Wounds and clocks stay. A daze, and energy held for the fight, do not."""
    for being in list(field.figures.values()):
        field.put(trials.action_changed(with_health(being, stunned=False)))
    cast.close(field)

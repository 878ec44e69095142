"""A pass of arms: all the tests of an exchange, then its blows; and the end of the pass."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from cyborg_gui.engine import lineup
from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.game_time import TURN
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.simulacres.rules import body, damage, recovery, reloading, trials
from cyborg_gui.games.simulacres.rules.beings import with_health
from cyborg_gui.games.simulacres.rules.contests import Refused
from cyborg_gui.games.simulacres.rules.damage import Blow, Strike
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.rules.trials import Risk, Stake, Trial


class Exchanged(Fact, frozen=True, tag="simulacres.exchange"):
    TOPIC = "fight"
    trials: tuple[Trial, ...]
    blows: tuple[Blow, ...]
    target: Who | None = None
    """Of the one who rolled first."""
    extra: bool = False
    """Its fighters had already fought in this pass."""
    unloaded: bool = False
    """The GM let it fire a weapon that was not yet reloaded."""

    @property
    def came_too_late(self) -> bool:
        """Unopposed, a success always lands, unless its target died earlier in the pass."""
        first, *others = self.trials
        return first.result.success and first.role != "parry" and not (others or self.blows)


class PassBegan(Fact, frozen=True, tag="simulacres.pass"):
    TOPIC = "fight"
    number: int

    @property
    def opens_turn(self) -> int:
        return self.number


class SatOut(Fact, frozen=True, tag="simulacres.sat_out"):
    """A pass was ended before these had fought in it."""

    TOPIC = "fight"
    people: tuple[Who, ...]


class Stood(Fact, frozen=True, tag="simulacres.other_action"):
    """Some figures do something else in this pass, or are to fight in it after all."""

    TOPIC = "fight"
    people: tuple[Who, ...]
    acted: bool = True


def declare(arena: Battlefield, ids: Sequence[str], **choices: Any) -> None:
    """Set fields of their places: a stance, a target, an aim and so on."""
    for id_ in ids:
        arena.mark(id_, **choices)


def face(arena: Battlefield, ids: Sequence[str], target: str, others: dict[str, str]) -> None:
    """``others`` keep the foes that they were given, instead of pairing off anew."""
    standing = arena.able(arena.places)
    for id_, theirs in others.items():
        if id_ in arena.places and arena.places[id_].target not in standing:
            arena.mark(id_, target=theirs)
    declare(arena, ids, target=target)


def set_acted(arena: Battlefield, ids: Sequence[str], acted: bool) -> None:
    """Doing something else, it neither strikes nor duels in this pass."""
    declare(arena, ids, acted=acted)
    if not acted:
        declare(arena, ids, attacked="")
    arena.facts.append(Stood(tuple(arena.figures[id_].who for id_ in ids), acted))


def fight(
    arena: Battlefield, leads: Sequence[str] | None = None, extra: bool = False
) -> Rule[None]:
    """The exchanges in which these are; with none named, all that are left of the pass."""
    engagement = Engagement(arena, firing=leads or ())
    # From the first roll, who faces whom is settled.
    for id_, target in engagement.targets.items():
        if arena.places[id_].target != target:
            arena.mark(id_, target=target)
    for lead in engagement.waiting if leads is None else leads:
        if not arena.places[lead].acted and (ids := engagement.exchange(lead)):
            yield from _exchange(arena, engagement, ids, extra)


def _exchange(
    arena: Battlefield, engagement: Engagement, ids: list[str], extra: bool
) -> Rule[None]:
    if refused := [
        Refused(engagement.beings[i].who, tuple(why))
        for i in ids
        if (why := engagement.refusals(i))
    ]:
        if refused[0] not in arena.facts:
            arena.facts.append(refused[0])
        return
    unloaded = bool(engagement.holds_empty(ids[0]))
    rolled: dict[str, Trial] = {}
    for id_ in ids:
        before = arena.figures[id_]
        paid = trials.pay(before, engagement.attempt(id_))
        arena.change(paid)
        stake = engagement.stake(id_)
        risk = _risk(engagement, id_, stake, rolled)
        trial = yield from trials.roll(arena.book, before.who, stake, engagement.role(id_), risk)
        rolled[id_] = trials.with_ps_spent(trial, before, paid)
    hits = [
        (id_, target, trial)
        for id_, trial in rolled.items()
        if trial.result.success and not engagement.parries(id_)
        for target in [engagement.targets[id_]]
        if not engagement.must_beat(id_) or trials.beats(trial, rolled[target])
    ]
    struck = {target for _id, target, _trial in hits}
    ripostes = []
    for id_, trial in rolled.items():
        # A critical parry gives a riposte, to one whom nothing has hit.
        opening = (
            engagement.parries(id_)
            and trial.result.success
            and trial.result.critical
            and id_ not in struck
        )
        if opening and (at_stake := engagement.riposte(id_)):
            riposte = yield from trials.roll(arena.book, trial.who, at_stake, "riposte")
            ripostes.append(riposte)
            if riposte.result.success:
                hits.append((id_, engagement.opponents(id_)[0], riposte))
    blows = []
    for hit in hits:
        blows += yield from _strike(arena, engagement, *hit)
    for id_ in ids:
        attacked = engagement.targets[id_] if engagement.role(id_) == "attack" else ""
        arena.mark(id_, acted=True, attacked=attacked, energy=(), blast={})
        if engagement.role(id_) == "shot":
            reloading.empty(arena, id_, engagement.weapons[id_])
    facing = arena.figures[engagement.targets[ids[0]]].who
    every_trial = (*rolled.values(), *ripostes)
    arena.facts.append(Exchanged(every_trial, tuple(blows), facing, extra, unloaded))


def _risk(engagement: Engagement, id_: str, stake: Stake, rolled: Mapping[str, Trial]) -> Risk:
    """A failure lets in the blow of any foe that it duels and that has already succeeded."""
    threats = [
        trial
        for other, trial in rolled.items()
        if trial.result.success and engagement.must_beat(other) == id_
    ]
    book = engagement.book
    if threats:
        best = max(threats, key=lambda trial: trial.rank)
        return trials.risk_against(
            book, best, stake, "unparried" if engagement.parries(id_) else "hit"
        )
    rival = engagement.must_beat(id_)
    if rival is None:
        return trials.USUAL_RISK
    if rival not in rolled:
        return Risk("duel")
    if rolled[rival].result.success:
        return trials.risk_against(book, rolled[rival], stake, "attack")
    return trials.USUAL_RISK


def _strike(
    arena: Battlefield, engagement: Engagement, id_: str, target: str, trial: Trial
) -> Rule[list[Blow]]:
    place = arena.places[id_]
    weapon = engagement.weapons[id_]
    blows = []
    dice = sum(point.use == "damage" for point in trial.points)
    strike = Strike(
        weapon,
        trial.who,
        trial.result.margin,
        engagement.aim(id_),
        engagement.shift(id_),
        dice,
        place.pull,
    )
    caught = {target: "within", **(place.blast if weapon.kind == "blast" else {})}
    for victim, where in caught.items():
        if victim in arena.places and not arena.is_dead(victim):
            lesser = arena.book.weapons.get(weapon.edge) if where == "edge" else None
            stood = arena.can_act(victim)
            hurt, blow = yield from damage.land(
                arena.book,
                arena.figures[victim],
                replace(strike, weapon=lesser or weapon, at_its_target=victim == target),
            )
            arena.change(hurt)
            so_far = arena.places[id_]
            arena.mark(
                id_,
                dealt=so_far.dealt + blow.pv,
                felled=so_far.felled + (stood and not arena.can_act(victim)),
            )
            blows.append(blow)
    return blows


def cut_short(arena: Battlefield) -> Rule[None]:
    """End the pass at the GM's word, and name those who lose their exchange by it."""
    if waiting := Engagement(arena).waiting:
        arena.facts.append(SatOut(tuple(arena.figures[id_].who for id_ in waiting)))
    yield from end_pass(arena)


def end_pass(arena: Battlefield) -> Rule[None]:
    """A clock or a daze that began in this pass counts from the next."""
    book = arena.book
    for id_, being in list(arena.figures.items()):
        if running := body.clocks(book, arena.at_opening(id_)):
            after, events = yield from recovery.run_clocks(book, being, TURN, running)
            if events:
                arena.facts.append(recovery.endured(book, being, after, events))
            arena.put(after)
    _start_next_pass(arena)
    arena.facts.append(PassBegan(arena.fight.round))


def _start_next_pass(arena: Battlefield) -> None:
    reloading.count_the_pass(arena)
    for id_, being in list(arena.figures.items()):
        if being.health.stunned and arena.at_opening(id_).health.stunned:
            arena.put(with_health(being, stunned=False))
    standing = set(arena.able(arena.places))
    for id_, place in arena.places.items():
        arena.mark(
            id_,
            acted=False,
            attacked="",
            before=None,
            after=None,
            target=place.target if place.target in standing else "",
        )
    arena.set(round=arena.fight.round + 1)


def coming(arena: Battlefield) -> Battlefield:
    """A copy as it will be in the next pass, but for what the clocks bring."""
    _start_next_pass(copy := arena.copy())
    return copy


def end_fight(arena: Battlefield) -> None:
    """Wounds and clocks stay. A daze, and energy held for the fight, do not."""
    for being in list(arena.figures.values()):
        arena.put(trials.action_changed(with_health(being, stunned=False)))
    lineup.close(arena)


def set_hindrance(arena: Battlefield, hindrance: str, on: bool) -> None:
    arena.set_modifier(hindrance, on)

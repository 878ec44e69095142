"""Chases and accidents, told."""

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, labelled, local
from cyborg_gui.core.text import capitalised
from cyborg_gui.engine.lineup_in_words import side_name
from cyborg_gui.engine.telling import Account, Step, Tone, tell
from cyborg_gui.games.cyborg.rules.chase import ChaseSet, Manoeuvre, Manoeuvred, TookTheLead
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.pursuit import ROLES, Chased, Effort
from cyborg_gui.games.cyborg.rules.vehicles import Crashed, Jolt, ShotAtVehicle
from cyborg_gui.games.cyborg.wording import injuries, names
from cyborg_gui.games.cyborg.wording.attacks import shot_result, shot_step
from cyborg_gui.games.cyborg.wording.checks import against, roll_step

GAPS = {
    "caught": N_("caught"),
    "alongside": N_("alongside"),
    "short": N_("short"),
    "medium": N_("medium"),
    "long": N_("long"),
    "very_long": N_("very long"),
    "escaped": N_("escaped"),
}
MANOEUVRES: dict[Manoeuvre, str] = {
    "u_turn": N_("U-turn"),
    "tight_turn": N_("tight turn"),
    "stunt": N_("stunt"),
    "force_off": N_("forcing off the road"),
    "ram": N_("ramming"),
}
IRREGULAR = {
    "too_far": N_("the vehicles are not alongside"),
    "narrow": N_("the road is too narrow to draw level"),
    "wide": N_("the road is wide enough to draw level"),
    "quarry": N_("only the pursuer rams"),
    "has_acted": N_("the driver has already acted"),
}


def _gap(id_: str) -> str:
    return _(GAPS[id_])


def readings(arena: Battlefield) -> dict[str, str]:
    """The gap and each vehicle's structure. A fight has neither."""
    chase = arena.fight.chase
    if chase is None:
        return {}
    found = {_("Gap"): _gap(chase.gap)}
    for side, crew in chase.crews.items():
        name = labelled(side_name(arena.fight.side(side)), local(crew.vehicle.name))
        found[name] = _("structure {n}", n=crew.structure)
    return found


def _effort(effort: Effort) -> str:
    step = _attempt(effort)
    parts = [local(effort.who.name), f"{step.label} {step.in_full}"]
    if effort.slip:
        parts.append(_slip(effort))
    if effort.accident:
        parts.append(_("accident"))
    return ", ".join(parts)


def _slip(effort: Effort) -> str:
    return _("slip ({n} structure lost, {left} left)", n=effort.slip, left=effort.structure)


def _attempt(effort: Effort, purpose: str = "") -> Step:
    roll = effort.run or effort.drive
    assert roll is not None
    return roll_step(roll, purpose)


def _attempt_by_name(effort: Effort, purpose: str) -> Step:
    step = _attempt(effort, purpose)
    return replace(step, label=local(effort.who.name), detail=f"{step.label} {step.detail}")


def _mishap(effort: Effort) -> list[Step]:
    """What came of a failed driving roll."""
    if effort.drive is None or effort.drive.success:
        return []
    name = local(effort.who.name)
    if not effort.slip:
        end = _("An accident") if effort.accident else _("No harm")
        return [Step(name, end, "bad" if effort.accident else "plain", dice=("failure",))]
    left = _("Structure left: {n}.", n=effort.structure).removesuffix(".")
    steps = [
        Step(name, _("A slip"), "warning", dice=("failure",)),
        Step(_("Structure"), left, "warning", f"D10 = {effort.slip}", ("slip",)),
    ]
    return [*steps, Step(name, _("An accident"), "bad")] if effort.accident else steps


@tell.register
def _chased(fact: Chased) -> Account:
    if fact.gap == fact.before:
        headline = _("The gap holds: {gap}", gap=_gap(fact.gap))
    else:
        headline = _("Gap: {before}, then {gap}", before=_gap(fact.before), gap=_gap(fact.gap))
    steps = list(map(_attempt_by_name, fact.efforts, ROLES))
    steps += [step for effort in fact.efforts for step in _mishap(effort)]
    told = _("; ").join(map(_effort, fact.efforts))
    tone: Tone = "accent" if fact.gap in ("caught", "escaped") else "plain"
    return Account(f"{told}. {headline}.", tone, headline, tuple(steps))


@tell.register
def _manoeuvred(fact: Manoeuvred) -> Account:
    headline = capitalised(_(MANOEUVRES[fact.manoeuvre]))
    steps = [_attempt_by_name(fact.effort, "skill"), *_mishap(fact.effort)]
    sentence = labelled(headline, f"{_effort(fact.effort)}.")
    if fact.impact:
        loss = _("Each vehicle loses {n}.", n=fact.impact)
        steps.append(Step(_("Structure"), loss.removesuffix("."), "warning", dice=("impact",)))
        sentence += f" {loss}"
    return Account(sentence, headline=headline, steps=tuple(steps))


def _jolt_steps(jolt: Jolt, safety: int) -> list[Step]:
    name = local(jolt.who.name)
    steps = []
    if jolt.safety_die:
        rolled = _("safety {roll}", roll=against(jolt.safety_die, safety))
        result = _("thrown about") if jolt.injury else _("unhurt")
        steps.append(Step(name, result, "warning" if jolt.injury else "good", rolled, ("safety",)))
    if jolt.injury:
        damage = injuries.points(jolt.injury.damage)
        steps.append(Step(name, damage, detail=f"D100 {jolt.damage_die} ÷ 4", dice=("damage",)))
        steps += injuries.injury_steps(jolt.who, jolt.injury)
    return steps


def _jolt(jolt: Jolt, safety: int) -> str:
    name = local(jolt.who.name)
    saved = [_("safety {roll}", roll=against(jolt.safety_die, safety))] if jolt.safety_die else []
    if jolt.injury is None:
        return f"{name} ({saved[0]}), {_('unhurt')}."
    rolled = ", ".join([*saved, f"D100 {jolt.damage_die} ÷ 4"])
    aftermath = injuries.consequences(jolt.who, jolt.injury)
    return f"{name} ({rolled}), {injuries.loss(jolt.injury)}. {aftermath}".strip()


@tell.register
def _crashed(fact: Crashed) -> Account:
    headline = _("Accident ({vehicle})", vehicle=local(fact.vehicle))
    state = _("The vehicle is wrecked.") if fact.wrecked else _("The vehicle still runs.")
    return Account(
        " ".join([f"{headline}.", *(_jolt(jolt, fact.safety) for jolt in fact.jolts), state]),
        "bad",
        headline,
        (
            *(step for jolt in fact.jolts for step in _jolt_steps(jolt, fact.safety)),
            Step(_("Vehicle"), state.removesuffix("."), dice=("wreck",)),
        ),
    )


@tell.register
def _shot_at_vehicle(fact: ShotAtVehicle) -> Account:
    weapon = names.weapon_called(fact.weapon, fact.weapon_name)
    headline = _(
        "{attacker} attacks {targets} ({weapon})",
        attacker=local(fact.attacker.name),
        targets=local(fact.vehicle),
        weapon=weapon,
    )
    shots = [
        f"{shot_result(shot)} ({against(shot.die, fact.chance.value)})"
        + (f", {injuries.points(damage)}" if shot.hit else "")
        for shot, damage in zip(fact.shots, fact.damage, strict=True)
    ]
    left = _("Structure left: {n}.", n=fact.structure)
    reading = _("factor {f} against resistance {r}", f=fact.factor, r=fact.resistance)
    steps = []
    for index, (shot, damage) in enumerate(zip(fact.shots, fact.damage, strict=True), 1):
        # How many rounds were declared is not kept, so even a single one is numbered.
        steps.append(shot_step(shot, fact.chance, index, rounds=2))
        if shot.hit:
            steps.append(Step(_("Damage"), injuries.points(damage), detail=reading))
    steps.append(Step(_("Structure"), left.removesuffix(".")))
    return Account(
        f"{labelled(headline, _('; ').join(shots))}. {left}", headline=headline, steps=tuple(steps)
    )


@tell.register
def _chase_set(fact: ChaseSet) -> Account:
    sentences = {
        "began": _("The chase “{name}” begins, with {side} in pursuit. Gap: {gap}."),
        "ended": _("The chase “{name}” ends. Gap: {gap}."),
        "gap": _("The gap is set by hand: {gap}."),
        "on_foot": _("The chase goes on, on foot."),
        "structure": _("Set by hand for {name}: structure {n}."),
    }
    words = {
        "name": local(fact.name),
        "side": side_name(fact.pursuer),
        "gap": _gap(fact.gap),
        "n": fact.structure,
    }
    return Account(
        sentences[fact.event].format(**words),
        "accent" if fact.event in ("began", "ended") else "muted",
    )


@tell.register
def _took_the_lead(fact: TookTheLead) -> Account:
    sentence = _("{name} takes the controls.") if fact.vehicle else _("{name} sets the pace.")
    return Account(sentence.format(name=local(fact.who.name)))

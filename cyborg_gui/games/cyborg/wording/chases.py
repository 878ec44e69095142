"""Chases and accidents, told."""

from cyborg_gui.core.language import N_, _, labelled, local
from cyborg_gui.core.text import capitalised
from cyborg_gui.engine.lineup_in_words import side_name
from cyborg_gui.engine.telling import Account, Step, Tone, tell
from cyborg_gui.games.cyborg.rules.chase import ChaseSet, Manoeuvre, Manoeuvred, TookTheLead
from cyborg_gui.games.cyborg.rules.pursuit import Chased, Effort
from cyborg_gui.games.cyborg.rules.vehicles import Crashed, Jolt, ShotAtVehicle
from cyborg_gui.games.cyborg.wording import injuries, names
from cyborg_gui.games.cyborg.wording.attacks import shot_result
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


def _effort(effort: Effort) -> Step:
    roll = effort.run or effort.drive
    assert roll is not None
    step = roll_step(roll)
    parts = [f"{step.label} {step.text}"]
    if effort.slip:
        parts.append(
            _("slip ({n} structure lost, {left} left)", n=effort.slip, left=effort.structure)
        )
    if effort.accident:
        parts.append(_("accident"))
    return Step(local(effort.who.name), ", ".join(parts), "bad" if effort.accident else step.tone)


@tell.register
def _chased(fact: Chased) -> Account:
    steps = [_effort(effort) for effort in fact.efforts]
    if fact.gap == fact.before:
        headline = _("The gap holds: {gap}", gap=_gap(fact.gap))
    else:
        headline = _("Gap: {before}, then {gap}", before=_gap(fact.before), gap=_gap(fact.gap))
    told = _("; ").join(f"{step.label}, {step.text}" for step in steps)
    tone: Tone = "accent" if fact.gap in ("caught", "escaped") else "plain"
    return Account(f"{told}. {headline}.", tone, headline, tuple(steps))


@tell.register
def _manoeuvred(fact: Manoeuvred) -> Account:
    step = _effort(fact.effort)
    headline = capitalised(_(MANOEUVRES[fact.manoeuvre]))
    steps = [step]
    sentence = labelled(headline, f"{step.label}, {step.text}.")
    if fact.impact:
        steps.append(Step(_("Structure"), _("Each vehicle loses {n}.", n=fact.impact), "warning"))
        sentence += f" {steps[-1].text}"
    return Account(sentence, headline=headline, steps=tuple(steps))


def _jolt(jolt: Jolt, safety: int) -> str:
    name = local(jolt.who.name)
    saved = [_("safety {roll}", roll=against(jolt.safety_die, safety))] if jolt.safety_die else []
    if jolt.injury is None:
        return f"{name} ({saved[0]}), {_('unhurt')}."
    rolled = ", ".join([*saved, f"D100 {jolt.damage_die} ÷ 4"])
    aftermath = injuries.consequences(name, jolt.injury)
    return f"{name} ({rolled}), {injuries.loss(jolt.injury)}. {aftermath}".strip()


@tell.register
def _crashed(fact: Crashed) -> Account:
    headline = _("Accident ({vehicle})", vehicle=local(fact.vehicle))
    state = _("The vehicle is wrecked.") if fact.wrecked else _("The vehicle still runs.")
    return Account(
        " ".join([f"{headline}.", *(_jolt(jolt, fact.safety) for jolt in fact.jolts), state]),
        "bad",
        headline,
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
    steps = (
        Step(_("Chance"), names.explained(fact.chance)),
        *(Step(_("Shot {n}", n=number), text) for number, text in enumerate(shots, 1)),
        Step(
            _("Damage"),
            _("factor {f} against resistance {r}", f=fact.factor, r=fact.resistance),
            "muted",
        ),
        Step(_("Structure"), str(fact.structure)),
    )
    return Account(
        f"{labelled(headline, _('; ').join(shots))}. {left}", headline=headline, steps=steps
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

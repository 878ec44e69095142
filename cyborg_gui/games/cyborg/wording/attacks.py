"""Attacks, told."""

from cyborg_gui.core.language import N_, _, labelled, local, ngettext
from cyborg_gui.engine.lineup_in_words import listed
from cyborg_gui.engine.records import Who
from cyborg_gui.engine.telling import Account, Step, Tone, attack_heading, tell
from cyborg_gui.engine.totals import Total
from cyborg_gui.games.cyborg.rules.attack import Attacked, Blow, Shot
from cyborg_gui.games.cyborg.wording import injuries, names
from cyborg_gui.games.cyborg.wording.checks import against

_NO_DODGE = {
    "off_balance": N_("none: off balance"),
    "helpless": N_("none: unable to act"),
    "in_vehicle": N_("none: in a vehicle"),
    "no_skill": N_("none"),
}
WARNINGS = {
    "cannot_act": N_("unable to act"),
    "out_of_turn": N_("not this side’s phase"),
    "has_acted": N_("has already acted"),
    "ammunition": N_("not enough ammunition"),
    "two_handed": N_("two-handed weapon with a disabled arm: type a penalty"),
    "no_blast": N_("not a blast weapon, yet one roll will strike all the targets"),
    "unseen": N_("the target has not been spotted"),
    "target_gone": N_("the target is out of the fight"),
}


@tell.register
def _attacked(fact: Attacked) -> Account:
    blows = [blow for shot in fact.shots for blow in shot.blows]
    weapon = names.weapon_called(fact.weapon, fact.weapon_name)
    if fact.rounds > 1:
        weapon += ", " + ngettext("{n} round", "{n} rounds", fact.rounds)
    opening = _(
        "{attacker} attacks {targets} ({weapon})",
        attacker=local(fact.attacker.name),
        targets=listed(fact.targets),
        weapon=weapon,
    )
    told = _("; ").join(_shot_in_words(fact, shot) for shot in fact.shots)
    aftermath = [sentence for blow in blows for sentence in _aftermath(fact, blow) if sentence]
    hurt = [blow.injury for blow in blows if blow.injury]
    tone: Tone = "plain" if blows else "muted"
    if any(map(injuries.grave, hurt)):
        tone = "bad"
    sentence = " ".join([labelled(opening, told) + ".", *aftermath])
    return Account(sentence, tone, _headline(fact, blows), tuple(_steps(fact)))


def _headline(fact: Attacked, blows: list[Blow]) -> str:
    who = {"attacker": local(fact.attacker.name), "targets": listed(fact.targets)}
    if any(blow.injury for blow in blows):
        hit = list({blow.target.id: blow.target for blow in blows if blow.injury}.values())
        damage = injuries.points(sum(shot.damage for shot in fact.shots))
        if len(hit) > 1:
            damage = _("{damage} in all", damage=damage)
        return labelled(_("{attacker} hits {targets}", **who | {"targets": listed(hit)}), damage)
    if blows:
        return ngettext(
            "{targets} dodges {attacker}", "{targets} dodge {attacker}", len(fact.targets), **who
        )
    return _("{attacker} misses {targets}", **who)


def shot_result(shot: Shot) -> str:
    if shot.master_stroke:
        return _("master stroke")
    return _("hit") if shot.hit else _("miss")


def _shot_in_words(fact: Attacked, shot: Shot) -> str:
    parts = [f"{shot_result(shot)} ({against(shot.die, fact.chance.value)})"]
    for blow in shot.blows:
        if blow.injury:
            result = injuries.loss(blow.injury)
        else:
            dodged = _("master parry") if blow.master_parry else _("dodged")
            result = f"{dodged} ({against(blow.dodge_die or 0, blow.dodge)})"
        parts.append(f"{local(blow.target.name)} [{result}]" if len(fact.targets) > 1 else result)
    return ", ".join(parts)


def off_balance(who: Who) -> str:
    return labelled(local(who.name), names.states(["off_balance"], who.gender)) + "."


def _aftermath(fact: Attacked, blow: Blow) -> list[str]:
    name = local(blow.target.name)
    return [
        injuries.consequences(blow.target, blow.injury) if blow.injury else "",
        off_balance(fact.attacker) if blow.master_parry else "",
        _("{name} is poisoned ({poison}).", name=name, poison=local(blow.poison))
        if blow.poison
        else "",
    ]


def shot_step(shot: Shot, chance: Total, index: int, rounds: int) -> Step:
    """The first round of an attack also has the terms of its chance."""
    rolled = against(shot.die, chance.value)
    if index == 1 and len(chance.terms) > 1:
        rolled += f" ({names.terms(chance)})"
    label = _("Shot {n}", n=index) if rounds > 1 else _("Attack roll")
    return Step(label, shot_result(shot), "good" if shot.hit else "plain", rolled, ("attack",))


def _steps(fact: Attacked) -> list[Step]:
    steps = [attack_heading(fact.attacker, fact.targets)]
    for index, shot in enumerate(fact.shots, 1):
        steps.append(shot_step(shot, fact.chance, index, fact.rounds))
        for blow in shot.blows:
            if len(fact.targets) > 1:
                steps.append(Step(_("Target"), local(blow.target.name), "foe"))
            steps += _blow_steps(fact, shot, blow)
    if unrolled := fact.rounds - len(fact.shots):
        left = ngettext("{n} round spent, not rolled", "{n} rounds spent, not rolled", unrolled)
        steps.append(Step("", left, "muted"))
    return steps


def _blow_steps(fact: Attacked, shot: Shot, blow: Blow) -> list[Step]:
    if blow.no_dodge:
        dodge = Step(_("Dodge"), _(_NO_DODGE[blow.no_dodge], gender=blow.target.gender), "muted")
    else:
        result = _("failure") if blow.injury else _("dodged")
        if blow.master_parry:
            result = _("master parry, the attacker is off balance", gender=fact.attacker.gender)
        rolled = against(blow.dodge_die or 0, blow.dodge)
        dodge = Step(_("Dodge"), result, "plain" if blow.injury else "warning", rolled, ("dodge",))
    if blow.injury is None:
        return [dodge]
    reading = injuries.matrix_reading(fact.factor, blow.resistance, blow.cell)
    if shot.master_stroke:
        reading += f", × 2 = {blow.injury.damage}"
    poison = [Step(_("Poison"), local(blow.poison), "warning")] if blow.poison else []
    damage = Step(_("Damage"), injuries.points(blow.injury.damage), detail=reading)
    return [dodge, damage, *injuries.injury_steps(blow.target, blow.injury), *poison]

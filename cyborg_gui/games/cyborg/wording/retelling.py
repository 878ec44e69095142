"""Facts as the players are told them: with no figure of a foe's sheet, and no poison's name."""

from cyborg_gui.core.language import _, labelled, local, ngettext
from cyborg_gui.core.text import capitalised, number
from cyborg_gui.engine.lineup_in_words import EXITS, listed, side_name, tell_seen
from cyborg_gui.engine.onlooker import end_of_fight, headline_only, without_gaps
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.engine.telling import Account, tell, verdict
from cyborg_gui.games.cyborg.rules.attack import Attacked, Blow, Shot
from cyborg_gui.games.cyborg.rules.chase import ChaseSet, Manoeuvred
from cyborg_gui.games.cyborg.rules.checks import SkillRoll, StatRoll, Tested
from cyborg_gui.games.cyborg.rules.deeds import Did
from cyborg_gui.games.cyborg.rules.fight import Sighted
from cyborg_gui.games.cyborg.rules.first_aid import Treated
from cyborg_gui.games.cyborg.rules.harm import Harmed
from cyborg_gui.games.cyborg.rules.poison import Dosed, PoisonStruck
from cyborg_gui.games.cyborg.rules.pursuit import Chased, Effort
from cyborg_gui.games.cyborg.rules.turns import Fate, FightBegan, FightEnded
from cyborg_gui.games.cyborg.rules.vehicles import Crashed, ShotAtVehicle
from cyborg_gui.games.cyborg.rules.wounds import Injury
from cyborg_gui.games.cyborg.wording import injuries, names
from cyborg_gui.games.cyborg.wording.attacks import off_balance, shot_result
from cyborg_gui.games.cyborg.wording.chases import GAPS, MANOEUVRES
from cyborg_gui.games.cyborg.wording.checks import against, roll_step
from cyborg_gui.games.cyborg.wording.fights import fates_in_words


def retell(fact: Fact) -> Account | None:
    """``None`` where the GM's own words will do."""
    match fact:
        case Attacked():
            return Account(_attack(fact))
        case ShotAtVehicle():
            return Account(_shot_at_vehicle(fact))
        case Harmed() if not fact.who.player:
            return Account(_hurt(fact.who, fact.injury))
        case PoisonStruck() if not fact.who.player:
            return headline_only(fact)
        case Tested() if not fact.who.player:
            return Account(labelled(local(fact.who.name), verdict(fact.success)) + ".")
        case Treated() if not fact.healer.player:
            return Account(labelled(tell(fact).headline, verdict(fact.roll.success)) + ".")
        case Did() | Dosed():
            return without_gaps(fact)
        case Sighted():
            return tell_seen(fact)  # The GM's words add that its human shape is a disguise.
        case FightBegan():
            return Account(_beginning(fact), "accent")
        case FightEnded():
            return end_of_fight(fact.winner, fates_in_words(fact.fates, _fate))
        case ChaseSet(event="began"):
            words = _("A chase begins, with {side} in pursuit. Gap: {gap}.")
            return Account(
                words.format(side=side_name(fact.pursuer), gap=_(GAPS[fact.gap])), "accent"
            )
        case ChaseSet(event="ended"):
            return Account(_("The chase ends. Gap: {gap}.", gap=_(GAPS[fact.gap])), "accent")
        case Chased():
            return _chased(fact)
        case Manoeuvred():
            return Account(_manoeuvre(fact))
        case Crashed():
            return Account(_crash(fact))
    return None


def _sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _loss(who: Who, injury: Injury) -> str:
    return injuries.loss(injury) if who.player else injuries.points(injury.damage)


def _hurt(who: Who, injury: Injury | None) -> str:
    name = local(who.name)
    if injury is None:
        return labelled(name, _("unhurt")) + "."
    return _sentences(labelled(name, _loss(who, injury)) + ".", injuries.consequences(who, injury))


def _opening(fact: Attacked | ShotAtVehicle, targets: str) -> str:
    both = {"attacker": local(fact.attacker.name), "targets": targets}
    if not fact.attacker.player:
        return _("{attacker} attacks {targets}", **both)
    weapon = names.weapon_called(fact.weapon, fact.weapon_name)
    if isinstance(fact, Attacked) and fact.rounds > 1:
        weapon += ", " + ngettext("{n} round", "{n} rounds", fact.rounds)
    return _("{attacker} attacks {targets} ({weapon})", weapon=weapon, **both)


def _shot(fact: Attacked | ShotAtVehicle, shot: Shot) -> str:
    if fact.attacker.player:
        return f"{shot_result(shot)} ({against(shot.die, fact.chance.value)})"
    return shot_result(shot)


def _blow(blow: Blow, by_name: bool) -> str:
    if blow.injury:
        result = _loss(blow.target, blow.injury)
    else:
        result = _("master parry") if blow.master_parry else _("dodged")
    return f"{local(blow.target.name)} [{result}]" if by_name else result


def _attack(fact: Attacked) -> str:
    shots = []
    aftermath = []
    for shot in fact.shots:
        blows = (_blow(blow, by_name=len(fact.targets) > 1) for blow in shot.blows)
        shots.append(", ".join([_shot(fact, shot), *blows]))
        for blow in shot.blows:
            name = local(blow.target.name)
            if blow.injury:
                aftermath.append(injuries.consequences(blow.target, blow.injury))
            if blow.master_parry:
                aftermath.append(off_balance(fact.attacker))
            if blow.poison:
                aftermath.append(labelled(name, _("poisoned", gender=blow.target.gender)) + ".")
    opening = _opening(fact, listed(fact.targets))
    return _sentences(labelled(opening, _("; ").join(shots)) + ".", *aftermath)


def _shot_at_vehicle(fact: ShotAtVehicle) -> str:
    shots = (
        f"{_shot(fact, shot)}, {injuries.points(damage)}" if shot.hit else _shot(fact, shot)
        for shot, damage in zip(fact.shots, fact.damage, strict=True)
    )
    return labelled(_opening(fact, local(fact.vehicle)), _("; ").join(shots)) + "."


def _beginning(fact: FightBegan) -> str:
    sides = [side_name(each.side) for each in fact.order]
    if fact.surprise:
        sides[0] += f" ({_('by surprise')})"
    order = _("Order: {sides}.", sides=_(", then ").join(sides)) if len(sides) > 1 else ""
    return _sentences(_("A fight begins."), order)


def _fate(fate: Fate) -> str:
    parts = [
        names.states(fate.states, fate.who.gender),
        _(EXITS[fate.exit], gender=fate.who.gender) if fate.exit else "",
    ]
    if fate.who.player and "dead" not in fate.states:
        parts.insert(0, f"{number(fate.health)}/{fate.max_health}")
    return ", ".join(filter(None, parts))


def _roll(who: Who, roll: StatRoll | SkillRoll) -> str:
    if not who.player:
        return verdict(roll.success)
    step = roll_step(roll)
    return f"{step.label} {step.in_full}"


def _effort(effort: Effort) -> str:
    parts = [local(effort.who.name)]
    parts += [_roll(effort.who, roll) for roll in (effort.run, effort.drive) if roll]
    if effort.slip:
        slip = _("slip ({n} structure lost, {left} left)", n=effort.slip, left=effort.structure)
        parts.append(slip)
    if effort.accident:
        parts.append(_("accident"))
    return ", ".join(parts)


def _chased(fact: Chased) -> Account:
    gap = _(GAPS[fact.gap])
    if fact.gap == fact.before:
        result = _("The gap holds: {gap}", gap=gap)
    else:
        result = _("Gap: {before}, then {gap}", before=_(GAPS[fact.before]), gap=gap)
    efforts = _("; ").join(map(_effort, fact.efforts))
    is_over = fact.gap in ("caught", "escaped")
    return Account(f"{efforts}. {result}.", "accent" if is_over else "plain")


def _manoeuvre(fact: Manoeuvred) -> str:
    attempt = labelled(capitalised(_(MANOEUVRES[fact.manoeuvre])), f"{_effort(fact.effort)}.")
    return _sentences(attempt, _("Each vehicle loses {n}.", n=fact.impact) if fact.impact else "")


def _crash(fact: Crashed) -> str:
    return _sentences(
        _("Accident ({vehicle})", vehicle=local(fact.vehicle)) + ".",
        *(_hurt(jolt.who, jolt.injury) for jolt in fact.jolts),
        _("The vehicle is wrecked.") if fact.wrecked else _("The vehicle still runs."),
    )

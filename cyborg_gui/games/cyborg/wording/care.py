"""Time, poison and first aid, told."""

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import number
from cyborg_gui.engine.records import HealthLeft
from cyborg_gui.engine.telling import Account, Step, tell
from cyborg_gui.games.cyborg.rules.first_aid import Treated
from cyborg_gui.games.cyborg.rules.passing_time import StillUrgent
from cyborg_gui.games.cyborg.rules.poison import Dosed, PoisonStruck
from cyborg_gui.games.cyborg.wording import injuries, names
from cyborg_gui.games.cyborg.wording.checks import roll_step


@tell.register
def _still_urgent(fact: StillUrgent) -> Account:
    return Account(
        _("Urgent: {name} dies within hours without surgery.", name=local(fact.who.name)), "bad"
    )


@tell.register
def _dosed(fact: Dosed) -> Account:
    sentence = (
        _("{name} takes the antidote ({poison}).")
        if fact.antidote
        else _("{name} is poisoned ({poison}).")
    )
    return Account(
        sentence.format(name=local(fact.who.name), poison=local(fact.poison)),
        "good" if fact.antidote else "warning",
    )


@tell.register
def _poison_struck(fact: PoisonStruck) -> Account:
    name = local(fact.who.name)
    headline = _("Poison strikes {name}", name=name)
    losses = _("; ").join(injuries.loss(strike.injury) for strike in fact.strikes)
    steps = tuple(
        Step(local(s.poison), injuries.matrix_reading(s.factor, s.resistance, s.injury.damage))
        for s in fact.strikes
    )
    end = injuries.consequences(fact.who, fact.strikes[-1].injury)
    return Account(f"{labelled(headline, losses)}. {end}".strip(), "bad", headline, steps)


@tell.register
def _treated(fact: Treated) -> Account:
    headline = _(
        "{healer} gives first aid to {patient}",
        healer=local(fact.healer.name),
        patient=local(fact.patient.name),
    )
    if fact.healer.id == fact.patient.id:
        headline = _("{name} treats themself", name=local(fact.healer.name))
    steps = [roll_step(fact.roll, "skill")]
    sentences = [f"{headline}, {steps[0].in_full}."]
    if healed := fact.healed:
        dice = f"2D6 = {fact.rolled}"
        figures = {"n": healed.regained, "health": number(healed.health)}
        regains = _("{name} regains {n}, up to {health}", name=local(fact.patient.name), **figures)
        left = HealthLeft(fact.patient.id, healed.health)
        steps.append(Step(_("Health"), regains, "good", dice, ("healing",), (left,)))
        sentences.append(_("{dice}: regains {n}, and is at {health}.", dice=dice, **figures))
        if healed.ended:
            ended = names.states(healed.ended, fact.patient.gender)
            sentences.append(_("No longer {states}.", states=ended))
            steps.append(Step(_("State"), sentences[-1], "good"))
    if fact.again:
        sentences.append(_("A second attempt today, allowed by the GM."))
    return Account(" ".join(sentences), "good" if fact.healed else "plain", headline, tuple(steps))

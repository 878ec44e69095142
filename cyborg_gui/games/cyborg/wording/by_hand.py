"""What the GM did by hand, told."""

from cyborg_gui.core.language import N_, _, labelled, local
from cyborg_gui.core.text import Text, number
from cyborg_gui.engine.telling import Account, Step, Tone, tell
from cyborg_gui.games.cyborg.rules.corrections import Corrected, Difference
from cyborg_gui.games.cyborg.rules.harm import Harmed, Healed
from cyborg_gui.games.cyborg.wording import injuries, names
from cyborg_gui.play.manual_edits import from_to, set_by_hand

_FIELDS = {
    "name": N_("name"),
    "health": N_("health"),
    "max_health": N_("maximum health"),
    "resistance": N_("resistance"),
    "turns_left": N_("turns left to live"),
    "missions": N_("missions"),
    "dodge": N_("dodge"),
    "kills": N_("kills"),
    "followers": N_("followers"),
    "loaded": N_("ammunition"),
    "factor": N_("factor"),
    "chance": N_("chance"),
    "credit": N_("credit"),
    "adjustment": N_("adjustment"),
}


@tell.register
def _harmed(fact: Harmed) -> Account:
    name = local(fact.who.name)
    hazard = fact.hazard
    cause = hazard.cause or _(names.DAMAGE_TYPES[hazard.damage_type])
    opening = _("{name} suffers damage ({cause})", name=name, cause=cause)
    aftermath = injuries.consequences(fact.who, fact.injury)
    sentence = f"{labelled(opening, injuries.loss(fact.injury))}. {aftermath}"
    if hazard.factor:
        reading = injuries.matrix_reading(hazard.factor, fact.resistance, fact.injury.damage)
    else:
        reading = _("{n}, past the armour", n=hazard.points)
    steps = (
        Step(_("Damage"), injuries.points(fact.injury.damage), detail=reading),
        *injuries.injury_steps(fact.who, fact.injury),
    )
    tone: Tone = "bad" if injuries.grave(fact.injury) else "plain"
    return Account(
        sentence.strip(), tone, labelled(name, injuries.points(fact.injury.damage)), steps
    )


@tell.register
def _healed(fact: Healed) -> Account:
    headline = _("{name} regains {n} health", name=local(fact.who.name), n=fact.regained)
    sentence = _(
        "{headline} by the GM’s hand, and is at {health}.",
        headline=headline,
        health=number(fact.health),
    )
    if fact.ended:
        sentence += " " + _("No longer {states}.", states=names.states(fact.ended, fact.who.gender))
    sum_ = f"{number(fact.health - fact.regained)} + {fact.regained} = {number(fact.health)}"
    return Account(sentence, "good", headline, (Step(_("Health"), sum_),))


@tell.register
def _corrected(fact: Corrected) -> Account:
    return set_by_hand(fact.who, (_difference(each, fact) for each in fact.differences))


def _difference(difference: Difference, fact: Corrected) -> str:
    field = difference.field
    gained = difference.after is not None
    if field == "wound" and difference.location:
        wound = names.wound(
            difference.location, str(difference.after or difference.before), fact.humanoid
        )
        return wound if gained else _("no longer {state}", state=wound)
    if field == "state":
        state = names.states([difference.key], fact.who.gender)
        return state if gained else _("no longer {state}", state=state)
    if field in ("condition", "weapon", "owned"):
        thing = (
            names.condition(difference.condition)
            if difference.condition
            else local(difference.name)
        )
        return _("gains “{thing}”", thing=thing) if gained else _("loses “{thing}”", thing=thing)
    subject = (
        names.stat(difference.key) if difference.key in names.STATS else local(difference.name)
    )
    if field in _FIELDS:
        subject = f"{_(_FIELDS[field])} ({subject})" if subject else _(_FIELDS[field])
    return from_to(subject, _value(difference.before), _value(difference.after))


def _value(value: int | Text | None) -> str:
    return number(value or 0) if value is None or isinstance(value, int) else local(value)

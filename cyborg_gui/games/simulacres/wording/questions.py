"""What a rule is asking for, and what is at stake in it."""

from itertools import groupby

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import capitalised, dotted, number, share, signed
from cyborg_gui.engine.asking import Choice, Question, Roll
from cyborg_gui.engine.odds import chance_under
from cyborg_gui.engine.telling import Stakes
from cyborg_gui.games.simulacres.rules.book import ZONES
from cyborg_gui.games.simulacres.rules.damage import LOCATIONS
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.games.simulacres.wording.healing import CARES

_ASKED = {
    "location": N_("location"),
    "leg": N_("which leg"),
    "critical": N_("critical"),
    "margin": N_("Power"),
    "power": N_("Power"),
    "surgery": N_("life points regained"),
    "damage": N_("damage"),
}
_REMARKS = {
    "leg": N_("Even: the left. Odd: the right."),
    "critical": N_("Added to the MR"),
    "margin": N_("Added to the MR"),
    "power": N_("Added to the damage total"),
}
_FAILURES = {
    "test": N_("{name} does not manage it"),
    "attack": N_("the blow goes wide"),
    "riposte": N_("the blow goes wide"),
    "shot": N_("the shot misses"),
    "parry": N_("nothing is parried"),
    "hit": N_("{name} is hit"),
    "unparried": N_("{name} is hit"),
    "no_winner": N_("nobody wins"),
    "diagnosis": N_("the ailment goes on"),
    "therapy": N_("no EP comes back"),
    "duel": N_("{name} cannot win"),
    "beaten": N_("{name} loses"),
    "passive": N_("{name} gives way"),
    "active": N_("{name} gives way"),
    "aware": N_("{name} has one more test, less this ME"),
    "patient": N_("no EP comes back"),
    "fainting": N_("{name} is stunned for one pass"),
    "healing": N_("no PV comes back"),
    "undressed": N_("no PV comes back, and a 12 costs one"),
    "death": N_("{name} dies"),
    "patient_dies": N_("the wound is fatal"),
    "limb": N_("the limb is lost"),
    "sensing": N_("{name} stays surprised"),
    "one_attempt": N_("the zone has had its one attempt"),
}
"""By the stake of a roll, or else by its role."""


def name_question(asked: Question) -> str:
    subject = str(asked.subject)
    if isinstance(asked, Choice):
        return _("Pulled blow: {what} to deal", what=subject.upper())
    if asked.purpose == "test" and subject in CARES:
        return _(CARES[subject])
    if subject in names.ROLES:
        zone = names.zone(asked.about) if asked.about in ZONES else ""
        return dotted(capitalised(_(names.ROLES[subject])), zone)
    if asked.slot.rpartition(" ")[2] == "test":  # A test of the party puts an id before it.
        return local(asked.subject)
    if subject in names.ZONE_NAMES or subject == "ps":
        return _("Breath lost") if subject == "ps" else names.where(_("Damage"), subject)
    return capitalised(_(_ASKED[subject or asked.purpose]))


def stakes(roll: Roll) -> Stakes:
    if roll.chance is not None:
        return Stakes(remark=_against_a_success(roll, roll.chance))
    if roll.against is None:
        return Stakes(remark=_remark(roll))
    if roll.stake == "duel":
        succeeds = _("{chance} of success", chance=share(chance_under(roll) or 0))
        return Stakes(None, _failure(roll), dotted(succeeds, _goal(roll), _("the higher MR wins")))
    return Stakes(chance_under(roll), _failure(roll), _goal(roll))


def _goal(roll: Roll) -> str:
    """Why the highest total that succeeds is not the value of the test."""
    assert roll.against is not None
    if roll.against == 2:
        return _("only a 2 succeeds")
    if roll.against == 11:
        return _("only a 12 fails")
    return _("roll under the value, {n}", n=number(roll.against + 1))


def _failure(roll: Roll) -> str:
    name = local(roll.who.name) if roll.who else ""
    gender = roll.who.gender if roll.who else ""
    return _(_FAILURES[roll.stake or str(roll.subject)], gender=gender, name=name)


def _against_a_success(roll: Roll, chance: float) -> str:
    """Its goal and its chance are those of winning the duel, and not of a mere success."""
    words = _("{chance} to parry") if roll.stake == "unparried" else _("{chance} to win")
    parts = [words.format(chance=share(chance))]
    if roll.against is not None and roll.stake != "unparried":
        parts.append(_("the rival’s MR must be beaten"))
    elif roll.against is not None:
        parts.append(_("the rival’s MR must be matched"))
    elif chance:
        parts.append(_("only added dice can win"))
    if roll.cost:
        parts.append(_("a tie on {n}", n=roll.cost))
    return dotted(*parts, _("otherwise, {cost}", cost=_failure(roll)))


def _remark(roll: Roll) -> str:
    if str(roll.subject) in _REMARKS:
        return _(_REMARKS[str(roll.subject)])
    if roll.purpose == "location":
        return _locations(roll.stake)
    if roll.cost:
        return _("{n} to the total, then the damage table", n=signed(roll.cost))
    return _("The total is read in the damage table")


def _locations(line: str) -> str:
    """Such as “1 head, 2–3 torso”."""
    parts = []
    for zone, same in groupby(enumerate(LOCATIONS.get(line, ()), 1), lambda pair: pair[1]):
        first, *others = (face for face, _zone in same)
        faces = f"{first}–{others[-1]}" if others else str(first)
        parts.append(f"{faces}\u00a0{names.zone(zone) if zone else _('a leg')}")
    return ", ".join(parts)

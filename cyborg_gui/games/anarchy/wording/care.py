"""Care and rest: their names, their rules, and what came of them."""

from cyborg_gui.core.language import N_, _, enumerated, labelled, local, ngettext
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.records import HealthLeft, Who
from cyborg_gui.engine.telling import Account, Step, Tone, tell, verdict
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.care import Loss, Mended, Need, Regained, Treated
from cyborg_gui.games.anarchy.rules.fighters import Fighter
from cyborg_gui.games.anarchy.rules.rest import Recovered, StillDying
from cyborg_gui.games.anarchy.wording import names, rolls

REFUSALS = {
    "dead": N_("Nothing heals the dead."),
    "beyond_repair": N_("It is destroyed, and beyond repair."),
    "not_dying": N_("{name} is not dying."),
    "not_stabilised": N_("{name} must be stabilised first."),
    "already_treated": N_("It has been tried already: one attempt, until the next loss."),
    "no_dice": N_("No dice are left: the attempt fails unrolled."),
    "no_point": N_("No Anarchy point is left."),
}


def need_name(need: Need, machine: bool) -> str:
    if need == "stabilise":
        return _("Stabilise")
    if need == "armour":
        return _("Repair the armour")
    return labelled(_("Repair") if machine else _("First aid"), _(names.MONITOR_NAMES[need]))


def intent(need: Need, patient: Fighter) -> str:
    """“Stabilise Rivet”"""
    name = local(patient.name)
    if need == "stabilise":
        return _("Stabilise {name}", name=name)
    if need == "armour":
        return _("Repair the armour that {name} wears", name=name)
    words = _("Repair {name}") if patient.is_machine else _("First aid for {name}")
    return labelled(words.format(name=name), _(names.MONITOR_NAMES[need]))


def amount(loss: Loss, count: int) -> str:
    """“2 physical boxes”"""
    if loss == "physical":
        return ngettext("{n} physical box", "{n} physical boxes", count)
    if loss == "stun":
        return ngettext("{n} stun box", "{n} stun boxes", count)
    return ngettext("{n} point of armour", "{n} points of armour", count)


def _gets_back(who: Who, *regained: Regained) -> str:
    """“Sable gets back 2 physical boxes”"""
    what = enumerated([amount(each.loss, each.amount) for each in regained])
    if any(each.back_up for each in regained):
        return _("{name} gets back {what}, and can act again", name=local(who.name), what=what)
    return _("{name} gets back {what}", name=local(who.name), what=what)


def _health_step(who: Who, *regained: Regained) -> Step:
    """Where its monitors or its armour now stand, unless that is withheld."""
    now = []
    health = []
    for each in regained:
        if each.most and each.loss == "armour":
            now.append(_("armour back up to {n}", n=each.now))
        elif each.most:
            now.append(names.boxes_taken(each.now, each.most, each.loss))
            health.append(HealthLeft(who.id, each.now, each.loss))
    label = _("Armour") if regained[0].loss == "armour" else _("Health")
    return Step(label, _gets_back(who, *regained), "good", dotted(*now), health=tuple(health))


def _deed(fact: Treated) -> str:
    """What the healer did, or failed to do."""
    healer = fact.cast.who
    is_own = healer is not None and healer.id == fact.patient.id
    if fact.need == "stabilise":
        words = _("{healer} stabilises {name}"), _("{healer} fails to stabilise {name}")
    elif fact.need == "armour" and is_own:
        words = (
            _("{healer} repairs their own armour"),
            _("{healer} fails to repair their own armour"),
        )
    elif fact.need == "armour":
        words = (
            _("{healer} repairs the armour that {name} wears"),
            _("{healer} fails to repair the armour that {name} wears"),
        )
    elif fact.machine:
        words = _("{healer} repairs {name}"), _("{healer} fails to repair {name}")
    elif is_own:
        words = _("{healer} treats their own wounds"), _("{healer} fails to treat their own wounds")
    else:
        words = _("{healer} treats {name}"), _("{healer} fails to treat {name}")
    done, failed = words
    told = done if fact.success else failed
    return told.format(healer=local(healer.name) if healer else "", name=local(fact.patient.name))


@tell.register
def _treated(fact: Treated) -> Account:
    headline = _deed(fact)
    tone: Tone = "good" if fact.success else "bad"
    steps = rolls.steps(fact.cast)
    if fact.against:
        steps += rolls.steps(fact.against)
    steps.append(rolls.result(verdict(fact.success), tone, fact.cast, fact.against))
    sentence = f"{headline} ({rolls.score(fact.cast, fact.against)})."
    if fact.regained and fact.regained.amount:
        steps.append(_health_step(fact.patient, fact.regained))
        sentence += f" {_gets_back(fact.patient, fact.regained)}."
    sentence += rolls.asides(fact.cast)
    return Account(sentence, "good" if fact.success else "plain", headline, tuple(steps))


@tell.register
def _mended(fact: Mended) -> Account:
    headline = _gets_back(fact.patient, fact.regained)
    how = _("for an Anarchy point")
    if fact.payer.id != fact.patient.id:
        how = _("{name} pays an Anarchy point", name=local(fact.payer.name))
    steps = (_health_step(fact.patient, fact.regained),)
    return Account(f"{headline} ({how}).", "good", headline, steps)


@tell.register
def _recovered(fact: Recovered) -> Account:
    headline = _gets_back(fact.who, *fact.regained)
    return Account(labelled(_("Rest"), headline) + ".", "good", headline)


@tell.register
def _still_dying(fact: StillDying) -> Account:
    name = local(fact.who.name)
    told = _(
        "{name} is still dying, and rest does nothing for them.", name=name, gender=fact.who.gender
    )
    return Account(told, "bad")


def reminders(book: Book) -> list[str]:
    """For the Rules screen, with the campaign's own figures."""
    scale = book.care
    return [
        _(
            "Care is a task against {n} dice. In a fight it takes the healer’s action.",
            n=scale.difficulty,
        ),
        _(
            "Stabilising is Biotech or a healing spell. That turn’s dying test waits, and a "
            "success ends them all. It heals nothing, may be tried again, and is undone by new "
            "physical damage."
        ),
        _(
            "First aid (Biotech) heals 1 + net hits boxes of one monitor; a repair (Engineering), "
            "as many points of armour. One attempt each until the next loss. The dying must be "
            "stabilised first."
        ),
        _("An Anarchy point gives anyone alive 1 box or 1 point of armour back, with no test."),
        _(
            "Rest gives back {stun} an hour and {physical} a whole day, but not to the dying.",
            stun=amount("stun", scale.stun_an_hour),
            physical=amount("physical", scale.physical_a_day),
        ),
        _(
            "A player may spend Edge on a dying test. An NPC simply drops, with no such test, "
            "unless it is in the notebook or its page says otherwise."
        ),
        _(
            "A machine is disabled at a full monitor, and destroyed at twice the physical one. "
            "Engineering repairs its boxes, and rest does not."
        ),
    ]

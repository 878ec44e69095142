"""Care and recovery, told."""

from collections import Counter

from cyborg_gui.core.language import N_, _, labelled, local
from cyborg_gui.core.text import capitalised, dotted, number, signed
from cyborg_gui.engine.game_time import HOUR
from cyborg_gui.engine.records import HealthLeft, Who
from cyborg_gui.engine.telling import Account, Step, Tone, tell
from cyborg_gui.engine.time_in_words import span_in_words
from cyborg_gui.games.simulacres.rules import body
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.book import VITAL
from cyborg_gui.games.simulacres.rules.care import Care, Treated, kind_of
from cyborg_gui.games.simulacres.rules.recovery import Endured, Event
from cyborg_gui.games.simulacres.wording import blows, condition, names, rolls

CARES = {
    "first_aid": N_("First aid"),
    "surgery": N_("Surgery"),
    "diagnosis": N_("Diagnosis"),
    "therapy": N_("Therapy"),
}
_OUTCOMES = {
    "nothing": N_("no effect"),
    "dressed": N_("dressed"),
    "lost": N_("the limb is lost"),
    "dead": N_("dead"),
    "identified": N_("the ailment is known, but the remedy is missing"),
    "cured": N_("cured"),
    "eased": N_("1 EP after a day of rest"),
}
_OUTCOME_TONES: dict[str, Tone] = {"lost": "bad", "dead": "bad", "nothing": "plain"}
_EVENTS = {
    "survived": N_("holds on"),
    "lost": N_("zone lost"),
    "better": "+1 PV",
    "same": N_("no better"),
    "worse": "−1 PV",
}
_EVENT_TONES: dict[str, Tone] = {"lost": "bad", "worse": "bad", "same": "plain"}


def care_name(patient: Being, care: Care) -> str:
    if care.kind == "diagnosis":
        return dotted(_(CARES["diagnosis"]), local(patient.health.ailments[care.ailment].name))
    if care.kind == "therapy":
        return dotted(_(CARES["therapy"]), span_in_words(patient.health.ep_spent * HOUR))
    left = body.pv(patient, care.zone)
    state = f"{names.zone(care.zone)} {number(left)}/{body.max_pv(patient, care.zone)}"
    return dotted(
        _(CARES[kind_of(patient, care)]),
        state,
        condition.zone_state(patient, care.zone),
    )


@tell.register
def _treated(fact: Treated) -> Account:
    healer = fact.trials[0]
    if fact.zone:
        detail = names.zone(fact.zone)
    elif fact.hours:
        detail = span_in_words(fact.hours * HOUR)
    else:
        detail = local(fact.ailment)
    what = dotted(_(CARES[fact.kind]), detail)
    alone = healer.who.id == fact.patient.id
    words = _("{name} treats themself ({what})") if alone else _("{name} treats {other} ({what})")
    headline = words.format(
        name=local(healer.who.name),
        other=local(fact.patient.name),
        what=what,
    )
    result = [_(_OUTCOMES[fact.outcome])]
    if fact.pv:
        result.append(
            _(
                "{what} from {before} to {after}",
                what="PV",
                before=number(fact.pv[0]),
                after=number(fact.pv[1]),
            )
        )
    if fact.scarred:
        result.append(_("scar"))
    if fact.shrunk:
        result.append(_("maximum {n} lower for good", n=fact.shrunk))
    tone = _OUTCOME_TONES.get(fact.outcome, "good")
    steps = rolls.all_steps(fact.trials)
    if fact.reading:
        steps.append(blows.reading_step(_("Kit"), [fact.reading], gain=True))
    health: tuple[HealthLeft, ...] = ()
    if fact.zone and fact.taken is not None:
        health = (HealthLeft(fact.patient.id, fact.taken, fact.zone),)
    steps.append(Step(_("Outcome"), ", ".join(result), tone, health=health))
    rolled = _("; ").join(map(rolls.brief, fact.trials))
    sentence = f"{labelled(headline, rolled)}. {capitalised(', '.join(result))}."
    return Account(sentence, tone, headline, tuple(steps))


def event_step(who: Who, event: Event) -> Step:
    told = labelled(names.zone(event.zone), _(_EVENTS[event.what]))
    if event.what == "lost" and event.zone in VITAL:
        told = _("{name} dies", name=local(who.name))
    check = event.check
    return Step(
        local(who.name),
        told,
        _EVENT_TONES.get(event.what, "good"),
        rolls.against(check) if check else _("dressed"),
        ("check",) if check else (),
        () if event.taken is None else (HealthLeft(who.id, event.taken, event.zone),),
    )


def _fate(event: Event) -> str:
    """Such as “zone lost (torso, ME 2)”."""
    details = [names.zone(event.zone)]
    if event.check:
        details.append(rolls.margin(event.check.result))
    return f"{_(_EVENTS[event.what])} ({', '.join(details)})"


@tell.register
def _endured(fact: Endured) -> Account:
    counts = Counter(event.what for event in fact.events)
    gains = ((counts["better"] - counts["worse"], "PV"), (fact.ps, "PS"), (fact.ep, "EP"))
    parts = [f"{signed(n)}\u00a0{what}" for n, what in gains if n]
    fates = {event.zone: event for event in fact.events if event.what in ("survived", "lost")}
    parts += map(_fate, fates.values())
    parts += [names.states([state]) for state in fact.states]
    parts += [_("no longer {state}", state=names.states([state])) for state in fact.ended]
    steps = [] if fact.is_a_summary else [event_step(fact.who, event) for event in fact.events]
    tone: Tone
    if counts["lost"] or fact.states:
        tone = "bad"
    elif fates:
        tone = "warning"
    else:
        tone = "good" if parts else "plain"
    return Account(
        labelled(local(fact.who.name), ", ".join(parts) or _("no better")) + ".",
        tone,
        _("{name} dies", name=local(fact.who.name)) if "dead" in fact.states else "",
        tuple(steps),
    )

"""Care and recovery, told."""

from collections import Counter

from cyborg_gui.core.language import N_, _, enumerated, local
from cyborg_gui.core.text import capitalised, dotted, number
from cyborg_gui.engine.game_time import HOUR
from cyborg_gui.engine.records import HealthLeft, Who
from cyborg_gui.engine.telling import Account, Step, Tone, tell
from cyborg_gui.engine.time_in_words import span_in_words
from cyborg_gui.engine.turning_points import body_parts
from cyborg_gui.games.simulacres.rules import body
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.book import VITAL, ZONES, Zone
from cyborg_gui.games.simulacres.rules.care import Care, Treated, kind_of
from cyborg_gui.games.simulacres.rules.recovery import Endured, Event
from cyborg_gui.games.simulacres.wording import blows, condition, names, rolls

CARES = {
    "first_aid": N_("First aid"),
    "surgery": N_("Surgery"),
    "diagnosis": N_("Diagnosis"),
    "therapy": N_("Therapy"),
}
_OUTCOME_TONES: dict[str, Tone] = {"lost": "bad", "dead": "bad", "nothing": "plain"}
_EVENTS = {
    "better": N_("regains 1 PV"),
    "same": N_("regains nothing"),
    "worse": N_("loses 1 PV"),
}
_EVENT_TONES: dict[str, Tone] = {"lost": "bad", "worse": "bad", "same": "plain"}
_RECOVERED = {
    "dead": N_("comes back to life"),
    "unconscious": N_("comes round"),
    "shocked": N_("gets over the shock"),
    "stunned": N_("is no longer stunned"),
}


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


def _deed(fact: Treated) -> str:
    """Who gives what care to whom."""
    healer = fact.trials[0].who
    who = {"name": local(healer.name), "other": local(fact.patient.name)}
    if healer.id == fact.patient.id:
        told = _("{name} treats themself").format_map(who)
    else:
        told = {
            "first_aid": _("{name} gives first aid to {other}"),
            "surgery": _("{name} operates on {other}"),
            "diagnosis": _("{name} examines {other}"),
            "therapy": _("{name} holds a therapy session with {other}"),
        }[fact.kind].format_map(who)
    if fact.zone in ZONES:
        return _("{care} for a wound {where}", care=told, where=names.where("", fact.zone).strip())
    if fact.hours:
        return _("{care} for {span}", care=told, span=span_in_words(fact.hours * HOUR))
    return f"{told} ({local(fact.ailment)})" if fact.ailment else told


def _outcome(fact: Treated) -> str:
    name = local(fact.patient.name)
    match fact.outcome:
        case "dressed" if fact.pv:
            before, after = fact.pv
            points = names.where(f"{number(after)}\u00a0PV", fact.zone or "")
            if after > before:
                words = _("the wound is dressed, and {name} is back up to {points}")
            else:
                words = _("the wound is dressed, but {name} stays at {points}")
            told = words.format(name=name, points=points)
        case "dressed":
            told = _("the wound is dressed")
        case "lost" | "dead" if fact.zone:
            told = f"{name} {_loss(fact.zone)}"
        case "identified":
            told = _("the ailment is known, but the remedy is missing")
        case "cured":
            told = _("{name} is cured", gender=fact.patient.gender, name=name)
        case "eased":
            told = _("{name} will regain 1 EP after a day of rest", name=name)
        case _:
            told = _("it does no good")
    sentences = [told]
    if fact.scarred:
        sentences.append(_("it will leave a scar"))
    if fact.shrunk:
        sentences.append(_("the zone loses {n} PV for good", n=fact.shrunk))
    sentences += (f"{name} {_(_RECOVERED[s], gender=fact.patient.gender)}" for s in fact.ended)
    return _("; ").join(sentences)


@tell.register
def _treated(fact: Treated) -> Account:
    headline = _deed(fact)
    outcome = _outcome(fact)
    tone = _OUTCOME_TONES.get(fact.outcome, "good")
    steps = rolls.all_steps(fact.trials)
    if fact.reading:
        steps.append(blows.reading_step(_("Kit"), [fact.reading], gain=True))
    health: tuple[HealthLeft, ...] = ()
    if fact.zone and fact.taken is not None:
        health = (HealthLeft(fact.patient.id, fact.taken, fact.zone),)
    steps.append(Step(_("Outcome"), outcome, tone, health=health))
    rolled = _("; ").join(map(rolls.brief, fact.trials))
    return Account(f"{headline} ({rolled}). {capitalised(outcome)}.", tone, headline, tuple(steps))


def _loss(zone: Zone) -> str:
    """What losing a zone means, to follow a name."""
    if zone in VITAL:
        return names.where(_("dies of the wound"), zone)
    return _("loses {part}", part=body_parts()[zone])


def _event(event: Event) -> str:
    """To follow a name."""
    if event.what == "lost":
        return _loss(event.zone)
    if event.what == "survived":
        return names.where(_("holds on despite the wound"), event.zone)
    return names.where(_(_EVENTS[event.what]), event.zone)


def event_step(who: Who, event: Event) -> Step:
    check = event.check
    return Step(
        local(who.name),
        _event(event),
        _EVENT_TONES.get(event.what, "good"),
        rolls.against(check) if check else _("the wound is dressed"),
        ("check",) if check else (),
        () if event.taken is None else (HealthLeft(who.id, event.taken, event.zone),),
    )


def _changes(fact: Endured) -> list[str]:
    """Each to follow its name, in the order in which they befell it."""
    counts = Counter(event.what for event in fact.events)
    healed = counts["better"] - counts["worse"]
    fates = {event.zone: event for event in fact.events if event.what in ("survived", "lost")}
    told = [
        f"{_event(event)} ({rolls.brief(event.check)})" if event.check else _event(event)
        for event in fates.values()
    ]
    if healed > 0 or fact.ps > 0 or fact.ep > 0:
        gains = names.losses(max(0, healed), max(0, fact.ps), max(0, fact.ep))
        told.append(_("regains {points}", points=gains))
    if healed < 0 or fact.ps < 0:
        told.append(_("loses {points}", points=names.losses(max(0, -healed), max(0, -fact.ps))))
    has_told_death = any(event.what == "lost" and zone in VITAL for zone, event in fates.items())
    if not has_told_death:
        told += [condition.falling(state, fact.who.gender) for state in fact.states]
    return told + [_(_RECOVERED[state], gender=fact.who.gender) for state in fact.ended]


@tell.register
def _endured(fact: Endured) -> Account:
    name = local(fact.who.name)
    changes = _changes(fact)
    befell = {event.what for event in fact.events}
    steps = [] if fact.is_a_summary else [event_step(fact.who, event) for event in fact.events]
    tone: Tone
    if "lost" in befell or fact.states:
        tone = "bad"
    elif "survived" in befell:
        tone = "warning"
    else:
        tone = "good" if changes else "plain"
    return Account(
        f"{name} {enumerated(changes) or _('is no better')}.",
        tone,
        _("{name} dies", name=name) if "dead" in fact.states else "",
        tuple(steps),
    )

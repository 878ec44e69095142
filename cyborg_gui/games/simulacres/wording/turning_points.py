"""What the story of an adventure keeps of this game's facts."""

from collections.abc import Iterator, Sequence

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.nouns import in_a_sentence
from cyborg_gui.core.text import Text, number
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.engine.turning_points import (
    Deed,
    Fell,
    Maimed,
    Standing,
    Struck,
    TurningPoint,
    ambush,
    body_parts,
)
from cyborg_gui.games.simulacres.rules.book import LIMBS, VITAL, Zone
from cyborg_gui.games.simulacres.rules.care import Treated
from cyborg_gui.games.simulacres.rules.contests import Resisted
from cyborg_gui.games.simulacres.rules.damage import Aftermath, Blow, Harmed
from cyborg_gui.games.simulacres.rules.passes import Exchanged
from cyborg_gui.games.simulacres.rules.recovery import Endured
from cyborg_gui.games.simulacres.rules.surprise import Sensed, Surprised

_MANGLED = N_("has {part} mangled"), N_("mangles {part}")


def turning_points(fact: Fact) -> Iterator[TurningPoint]:
    match fact:
        case Exchanged():
            for blow in fact.blows:
                yield from _blow(blow)
        case Harmed():
            yield from _blow(fact.blow)
        case Resisted(aftermath=Aftermath() as aftermath):
            who = fact.trials[0].who
            if fact.affliction and not fact.resisted:
                yield Deed(who, _("fails to resist ({name})", name=local(fact.affliction.name)))
            yield from _aftermath(
                who, None, aftermath, fact.affliction.name if fact.affliction else ""
            )
        case Treated(outcome="dead"):
            yield from _failed_care(fact)
            yield Fell(fact.patient, "dead")
        case Treated(outcome="lost"):
            yield from _failed_care(fact)
            yield from _lost(fact.patient, fact.zone)
        case Surprised() if fact.in_pass:
            yield from _surprise(fact)
        case Sensed() if fact.trial.result.success and fact.trial.who.player:
            yield Deed(fact.trial.who, _("senses the attack coming"))
        case Endured():
            for event in fact.events:
                if event.what == "lost":
                    yield from _lost(fact.who, event.zone)
            yield from _fall(fact.who, None, fact.states)


def _surprise(fact: Surprised) -> Iterator[TurningPoint]:
    """Several who are caught as the fight opens have fallen into an ambush."""
    if fact.in_pass > 1 or len(fact.people) == 1:
        yield from (Deed(who, _("is taken by surprise", gender=who.gender)) for who in fact.people)
    else:
        yield ambush(fact.people)


def _failed_care(fact: Treated) -> Iterator[Deed]:
    healer = fact.trials[0].who
    if healer.id != fact.patient.id:
        if fact.kind == "surgery":
            words = _("operates in vain on {name}")
        else:
            words = _("gives first aid in vain to {name}")
        yield Deed(healer, words.format(name=in_a_sentence(local(fact.patient.name))), fact.patient)


def _blow(blow: Blow) -> Iterator[TurningPoint]:
    if blow.by and (blow.pv or blow.ps):
        yield Struck(blow.target, blow.by)
    cause = "" if blow.by else blow.weapon
    yield from _aftermath(blow.target, blow.by, blow.aftermath, cause)


def _aftermath(
    who: Who, by: Who | None, aftermath: Aftermath, cause: Text
) -> Iterator[TurningPoint]:
    """A zone whose clock runs is lost unless it is saved in time."""
    if "pool" in aftermath.left:
        yield Standing(who, _("at {n} PV", n=number(aftermath.left["pool"])))
    if "dead" not in aftermath.states:
        limbs = (zone for zone in LIMBS if zone in aftermath.clocks)
        yield from (Maimed(who, body_parts()[zone], *_MANGLED, by) for zone in limbs)
        if any(zone in aftermath.clocks for zone in VITAL):
            yield Fell(who, "dying", by, cause)
            return
    yield from _fall(who, by, aftermath.states, cause)


def _fall(who: Who, by: Who | None, states: Sequence[str], cause: Text = "") -> Iterator[Fell]:
    if "dead" in states:
        yield Fell(who, "dead", by, cause)
    elif "unconscious" in states:
        yield Fell(who, "down", by)


def _lost(who: Who, zone: Zone | None) -> Iterator[Maimed]:
    if zone and zone in LIMBS:
        yield Maimed(who, body_parts()[zone], N_("loses {part}"))

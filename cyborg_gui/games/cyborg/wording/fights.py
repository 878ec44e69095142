"""The course of a fight, told."""

from collections.abc import Callable, Sequence

from cyborg_gui.core.language import N_, _, labelled, local, ngettext
from cyborg_gui.core.text import dotted, number
from cyborg_gui.engine.conditions import condition_name
from cyborg_gui.engine.lineup import Finish
from cyborg_gui.engine.lineup_in_words import (
    EXITS,
    USUAL_SIDES,
    endings,
    feats,
    side_name,
    tell_mustered,
    tell_seen,
    together,
    victory,
)
from cyborg_gui.engine.records import Who
from cyborg_gui.engine.telling import Account, Step, Tone, tell
from cyborg_gui.games.cyborg.rules.deeds import Did
from cyborg_gui.games.cyborg.rules.fight import CYBORGS, Sighted
from cyborg_gui.games.cyborg.rules.service import Enrolled
from cyborg_gui.games.cyborg.rules.turns import Fate, FightBegan, FightEnded, PhaseBegan, Ticked
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.games.cyborg.wording.injuries import turns_to_live

USUAL_SIDES[CYBORGS] = N_("Cyborgs")


@tell.register
def _began(fact: FightBegan) -> Account:
    headline = _("The fight “{name}” begins", name=local(fact.name))
    speeds = [(side_name(i.side), _("speed {n}", n=i.speed)) for i in fact.order]
    if fact.surprise:
        speeds[0] = speeds[0][0], _("by surprise")
    order = _(", then ").join(f"{side} ({why})" for side, why in speeds)
    steps = tuple(Step(f"{n}. {side}", why) for n, (side, why) in enumerate(speeds, 1))
    return Account(labelled(headline, order) + ".", "accent", headline, steps)


@tell.register
def _phase(fact: PhaseBegan) -> Account:
    return Account(_("Round {n}: {side} to act.", n=fact.round, side=side_name(fact.side)), "muted")


@tell.register
def _ticked(fact: Ticked) -> Account:
    ended = [*map(local, fact.ended), *(condition_name(n, 0, True) for n in fact.ended_in_secret)]
    parts = [_("“{name}” ends", name=name) for name in ended]
    if fact.turns_left:
        parts.append(turns_to_live(fact.who, fact.turns_left))
    elif fact.turns_left == 0:
        parts.append(_("dead of suffocation", gender=fact.who.gender))
    tone: Tone = "plain" if fact.turns_left is None else "bad"
    return Account(labelled(local(fact.who.name), ", ".join(parts)) + ".", tone)


def _fate(fate: Fate) -> str:
    gone = _(EXITS[fate.exit], gender=fate.who.gender) if fate.exit else ""
    health = "" if "dead" in fate.states else f"{number(fate.health)}/{fate.max_health}"
    return ", ".join(
        part for part in (health, names.states(fate.states, fate.who.gender), gone) if part
    )


def fates_in_words(fates: Sequence[Fate], state_of: Callable[[Fate], str]) -> list[str]:
    """Those who ended alike are named together. Without a state to tell, they get a sentence."""
    alike: dict[str, list[Who]] = {}
    others = []
    for fate in fates:
        if "dead" not in fate.states and (state := state_of(fate)):
            alike.setdefault(state, []).append(fate.who)
        else:
            others.append(Finish(fate.who, fate.final_state))
    states = _("; ").join(f"{together(people)} ({state})" for state, people in alike.items())
    return [f"{states}.", *endings(others)] if states else endings(others)


@tell.register
def _ended(fact: FightEnded) -> Account:
    headline = ngettext(
        "“{name}” ends after {n} round",
        "“{name}” ends after {n} rounds",
        fact.rounds,
        name=local(fact.name),
    )
    result = victory(fact.winner)
    steps = [Step(_("Outcome"), result, "accent")]
    for fate in fact.fates:
        tone: Tone = "bad" if fate.states else "plain"
        steps.append(
            Step(local(fate.who.name), dotted(_fate(fate), feats(fate.dealt, fate.felled)), tone)
        )
    sentence = " ".join([f"{headline}.", result, *fates_in_words(fact.fates, _fate)])
    return Account(sentence, "accent", headline, tuple(steps))


@tell.register
def _did(fact: Did) -> Account:
    sentences = {
        "reload": _("{name} reloads ({thing})."),
        "pick_up": _("{name} takes a weapon from {other} ({thing})."),
        "board": _("{name} gets into a vehicle ({thing})."),
        "alight": _("{name} is now on foot."),
        "spot": _("{name} spots {other}."),
        "appear": _("{name} comes out of hiding."),
        "other": _("{name} takes another action."),
        "ready": _("{name} may act again."),
    }
    other = local(fact.other.name) if fact.other else ""
    return Account(
        sentences[fact.deed].format(name=local(fact.who.name), thing=local(fact.thing), other=other)
    )


@tell.register
def _sighted(fact: Sighted) -> Account:
    if fact.visibility == "disguised":
        return Account(_("{name} shows itself, in human shape.", name=local(fact.who.name)))
    return tell_seen(fact)


@tell.register
def _enrolled(fact: Enrolled) -> Account:
    if fact.event != "enlisted":
        return tell_mustered(fact)
    n = len(fact.people)
    who = together(fact.people)
    return Account(
        ngettext("{names} joins the Kommando.", "{names} join the Kommando.", n, names=who)
    )

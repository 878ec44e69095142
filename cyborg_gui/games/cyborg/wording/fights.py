"""The course of a fight, told."""

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.telling import Account, Step, Tone, tell
from cyborg_gui.core.text import dotted, number
from cyborg_gui.games.cyborg.rules.cast import Moved, Seen
from cyborg_gui.games.cyborg.rules.deeds import Did
from cyborg_gui.games.cyborg.rules.service import Mustered
from cyborg_gui.games.cyborg.rules.turns import Fate, FightBegan, FightEnded, PhaseBegan, Ticked
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.games.cyborg.wording.checks import labelled


@tell.register
def _began(fact: FightBegan) -> Account:
    headline = _("The fight “{name}” begins", name=local(fact.name))
    speeds = [(names.side(i.side), _("speed {n}", n=i.speed)) for i in fact.order]
    if fact.surprise:
        speeds[0] = speeds[0][0], _("by surprise")
    order = _(", then ").join(f"{side} ({why})" for side, why in speeds)
    steps = tuple(Step(f"{n}. {side}", why) for n, (side, why) in enumerate(speeds, 1))
    return Account(labelled(headline, order) + ".", "accent", headline, steps)


@tell.register
def _phase(fact: PhaseBegan) -> Account:
    return Account(
        _("Round {n}: {side} to act.", n=fact.round, side=names.side(fact.side)), "muted"
    )


@tell.register
def _ticked(fact: Ticked) -> Account:
    parts = [_("“{name}” ends", name=local(name)) for name in fact.ended]
    if fact.turns_left:
        parts.append(
            ngettext("dying, {n} turn to live", "dying, {n} turns to live", fact.turns_left)
        )
    elif fact.turns_left == 0:
        parts.append(_("dead of suffocation"))
    tone: Tone = "plain" if fact.turns_left is None else "bad"
    return Account(labelled(local(fact.who.name), ", ".join(parts)) + ".", tone)


def _fate(fate: Fate) -> str:
    gone = _(names.EXITS[fate.exit]) if fate.exit else ""
    health = "" if "dead" in fate.states else f"{number(fate.health)}/{fate.max_health}"
    return ", ".join(part for part in (health, names.states(fate.states), gone) if part)


@tell.register
def _ended(fact: FightEnded) -> Account:
    headline = ngettext(
        "“{name}” ends after {n} round",
        "“{name}” ends after {n} rounds",
        fact.rounds,
        name=local(fact.name),
    )
    result = _("Victory: {side}.", side=names.side(fact.winner)) if fact.winner else _("No victor.")
    fates = _("; ").join(f"{local(fate.who.name)} ({_fate(fate)})" for fate in fact.fates)
    steps = [Step(_("Outcome"), result, "accent")]
    for fate in fact.fates:
        dealt = _("dealt {n}", n=fate.dealt) if fate.dealt else ""
        felled = ngettext("felled {n}", "felled {n}", fate.felled) if fate.felled else ""
        tone: Tone = "bad" if fate.states else "plain"
        steps.append(Step(local(fate.who.name), dotted(_fate(fate), dealt, felled), tone))
    sentence = f"{headline}. {result} {fates}." if fates else f"{headline}. {result}"
    return Account(sentence, "accent", headline, tuple(steps))


@tell.register
def _moved(fact: Moved) -> Account:
    n = len(fact.people)
    who = {"names": names.people(fact.people), "side": names.side(fact.side) if fact.side else ""}
    sentences = {
        "joined": ngettext(
            "{names} joins the fight ({side}).", "{names} join the fight ({side}).", n, **who
        ),
        "removed": _("Taken off the fight: {names}.", **who),
        "fled": ngettext("{names} flees.", "{names} flee.", n, **who),
        "surrendered": ngettext("{names} surrenders.", "{names} surrender.", n, **who),
        "returned": ngettext(
            "{names} is back in the fight.", "{names} are back in the fight.", n, **who
        ),
        "changed_side": ngettext(
            "{names} changes side ({side}).", "{names} change side ({side}).", n, **who
        ),
        "fainted": ngettext(
            "{names} faints at the sight.", "{names} faint at the sight.", n, **who
        ),
    }
    return Account(
        sentences[fact.move], "plain" if fact.move in ("joined", "removed") else "warning"
    )


@tell.register
def _seen(fact: Seen) -> Account:
    name = local(fact.who.name)
    if fact.visibility == "hidden":
        return Account(_("{name} is now hidden.", name=name), "muted")
    if fact.visibility == "disguised":
        return Account(_("{name} shows itself, in human shape.", name=name))
    headline = _("{name} is revealed", name=name)
    return Account(f"{headline}. {local(fact.true_form)}".strip(), "warning", headline)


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
def _mustered(fact: Mustered) -> Account:
    n, who = len(fact.people), names.people(fact.people)
    sentences = {
        "enlisted": ngettext(
            "{names} joins the Kommando.", "{names} join the Kommando.", n, names=who
        ),
        "retired": _("{names} retires.", names=who),
        "recalled": _("{names} returns to service.", names=who),
        "deleted": _("The sheet of {names} is deleted.", names=who),
    }
    return Account(sentences[fact.event])

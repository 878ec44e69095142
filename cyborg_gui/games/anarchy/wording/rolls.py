"""Pools and tests, told; and what a rule is asking for."""

from cyborg_gui.core.language import N_, _, labelled, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine import telling
from cyborg_gui.engine.asking import Choice, Question
from cyborg_gui.engine.lineup_in_words import listed
from cyborg_gui.engine.telling import Account, Step, tell
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES
from cyborg_gui.games.anarchy.rules.pools import PoolRoll
from cyborg_gui.games.anarchy.rules.tests import Tested
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.store.campaign import Campaign

_ROLES = {
    "test": N_("test"),
    "difficulty": N_("difficulty"),
    "attack": N_("attack"),
    "defence": N_("defence"),
    "armour": N_("armour"),
    "strength": N_("struggle"),
    "assist": N_("help"),
    "opposition": N_("opposition"),
    "escape": N_("getting away"),
    "stealth": N_("stealth"),
    "perception": N_("perception"),
    "initiative": N_("initiative"),
    "dying": N_("clinging to life"),
    "keep_ammo": N_("a complication ends the special rounds"),
}


def name_question(asked: Question) -> str:
    role, again, _rest = asked.purpose.partition("_reroll")
    return capitalised(dotted(_(_ROLES[role]), _("reroll") if again else ""))


def name_option(_campaign: Campaign, _asked: Choice, option: str) -> str:
    return _("Keep them: 1 Anarchy point") if option == "spend" else _("Lose them")


def step(rolled: PoolRoll, by_name: bool = False) -> Step:
    """Labelled with what it was rolled for, or ``by_name`` with who rolled it."""
    again = (
        _("{n} rerolled: +{gained}", n=rolled.rerolled, gained=rolled.gained)
        if rolled.rerolled
        else ""
    )
    told = dotted(
        names.hits(rolled.hits),
        again,
        names.attribute("edge") if rolled.edge else "",
        _("complication") if rolled.complication else "",
    )
    label = (
        local(rolled.who.name) if by_name and rolled.who else capitalised(_(_ROLES[rolled.role]))
    )
    return Step(
        label,
        labelled(f"{rolled.dice.value}D ({names.terms(rolled.dice)})", told),
        "warning" if rolled.complication else "plain",
    )


def score(ours: PoolRoll, theirs: PoolRoll | None) -> str:
    """“3 successes against 2”"""
    return (
        _("{die} against {value}", die=names.hits(ours.hits), value=theirs.hits)
        if theirs
        else names.hits(ours.hits)
    )


def complications(*rolls: PoolRoll | None) -> str:
    """To follow a sentence."""
    unlucky = [rolled.who for rolled in rolls if rolled and rolled.who and rolled.complication]
    return " " + _("Complication for {names}.", names=listed(unlucky)) if unlucky else ""


def _unskilled_task(rolled: PoolRoll) -> str:
    """The fact does not name it, but only perception has a formula among its terms."""
    if any(term.key == "formula" for term in rolled.dice.terms):
        return _("Perception")
    return " + ".join(names.term(term) for term in rolled.dice.terms if term.key in ATTRIBUTES)


@tell.register
def _tested(fact: Tested) -> Account:
    rolled = fact.cast
    what = local(fact.name) or _unskilled_task(rolled)
    verdict = telling.verdict(fact.success)
    name = local(rolled.who.name) if rolled.who else ""
    rival = (
        _("against") + " " + local(fact.against.who.name)
        if fact.against and fact.against.who
        else ""
    )
    result = f"{verdict} ({score(rolled, fact.against)})" if verdict else score(rolled, None)
    sentence = (
        labelled(f"{name}, {what} {rival}".strip(), result)
        + "."
        + complications(rolled, fact.against, *fact.helpers)
    )
    steps = [
        *(step(helper, True) for helper in fact.helpers),
        step(rolled),
        *([step(fact.against, True)] if fact.against else []),
    ]
    return Account(
        sentence,
        "warning" if rolled.complication else "plain",
        labelled(name, verdict or names.hits(rolled.hits)),
        tuple(steps),
    )

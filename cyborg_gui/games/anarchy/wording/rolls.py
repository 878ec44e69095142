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


def step(cast: PoolRoll, by_name: bool = False) -> Step:
    again = (
        _("{n} rerolled: +{gained}", n=cast.rerolled, gained=cast.gained) if cast.rerolled else ""
    )
    told = dotted(
        names.hits(cast.hits),
        again,
        names.attribute("edge") if cast.edge else "",
        _("complication") if cast.complication else "",
    )
    label = local(cast.who.name) if by_name and cast.who else capitalised(_(_ROLES[cast.role]))
    return Step(
        label,
        labelled(f"{cast.dice.value}D ({names.terms(cast.dice)})", told),
        "warning" if cast.complication else "plain",
    )


def score(ours: PoolRoll, theirs: PoolRoll | None) -> str:
    return (
        _("{die} against {value}", die=names.hits(ours.hits), value=theirs.hits)
        if theirs
        else names.hits(ours.hits)
    )


def complications(*casts: PoolRoll | None) -> str:
    """To follow a sentence."""
    unlucky = [cast.who for cast in casts if cast and cast.who and cast.complication]
    return " " + _("Complication for {names}.", names=listed(unlucky)) if unlucky else ""


@tell.register
def _tested(fact: Tested) -> Account:
    cast = fact.cast
    watching = any(term.key == "formula" for term in cast.dice.terms)
    what = (
        local(fact.name)
        or _("Perception") * watching
        or " + ".join(names.term(t) for t in cast.dice.terms if t.key in ATTRIBUTES)
    )
    verdict = telling.verdict(fact.success)
    name = local(cast.who.name) if cast.who else ""
    rival = (
        _("against") + " " + local(fact.against.who.name)
        if fact.against and fact.against.who
        else ""
    )
    result = f"{verdict} ({score(cast, fact.against)})" if verdict else score(cast, None)
    sentence = (
        labelled(f"{name}, {what} {rival}".strip(), result)
        + "."
        + complications(cast, fact.against, *fact.helpers)
    )
    steps = [
        *(step(helper, True) for helper in fact.helpers),
        step(cast),
        *([step(fact.against, True)] if fact.against else []),
    ]
    return Account(
        sentence,
        "warning" if cast.complication else "plain",
        labelled(name, verdict or names.hits(cast.hits)),
        tuple(steps),
    )

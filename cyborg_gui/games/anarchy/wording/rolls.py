"""Pools and tests, told."""

from cyborg_gui.core.language import N_, _, labelled, local, ngettext
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine import telling
from cyborg_gui.engine.lineup_in_words import listed
from cyborg_gui.engine.telling import Account, Step, Tone, tell
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES
from cyborg_gui.games.anarchy.rules.pools import REROLL, PoolRoll
from cyborg_gui.games.anarchy.rules.tests import Tested
from cyborg_gui.games.anarchy.wording import names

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


def role(purpose: str) -> str:
    return capitalised(_(_ROLES[purpose]))


def steps(rolled: PoolRoll, by_name: bool = False) -> list[Step]:
    """The first throw, then any reroll. ``by_name`` labels it with who rolled, not with why."""
    first = Step(
        local(rolled.who.name) if by_name and rolled.who else role(rolled.role),
        dotted(names.hits(rolled.first_hits), _("complication") if rolled.complication else ""),
        "warning" if rolled.complication else "plain",
        dotted(
            ngettext("{n} die shows 1", "{n} dice show 1", rolled.ones) if rolled.ones else "",
            _(names.EDGES["before"]) if rolled.edge == "before" else "",
            f"{rolled.dice.value}D = {names.terms(rolled.dice)}",
        ),
        (rolled.role,) if rolled.dice.value else (),
    )
    if not rolled.rerolled:
        return [first]
    counts = {"first": rolled.first_hits, "gained": rolled.gained}
    arithmetic = ngettext(
        "{first} + {gained} on {n} die rerolled",
        "{first} + {gained} on {n} dice rerolled",
        rolled.rerolled,
        **counts,
    )
    again = Step(
        capitalised(_("reroll")),
        _("{hits} in all", hits=names.hits(rolled.hits)),
        detail=dotted(arithmetic, names.attribute("edge") if rolled.edge == "after" else ""),
        dice=(rolled.role + REROLL,),
    )
    return [first, again]


def result(text: str, tone: Tone, ours: PoolRoll, theirs: PoolRoll | None) -> Step:
    return Step(_("Result"), text, tone, score(ours, theirs))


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
    outcome = f"{verdict} ({score(rolled, fact.against)})" if verdict else score(rolled, None)
    sentence = (
        labelled(f"{name}, {what} {rival}".strip(), outcome)
        + "."
        + complications(rolled, fact.against, *fact.helpers)
    )
    told = [step for helper in fact.helpers for step in steps(helper, by_name=True)]
    told += steps(rolled, by_name=bool(fact.helpers or rival))
    if fact.against:
        told += steps(fact.against, by_name=True)
    if verdict:
        told.append(result(verdict, "good" if fact.success else "bad", rolled, fact.against))
    return Account(
        sentence,
        "warning" if rolled.complication else "plain",
        labelled(name, verdict or names.hits(rolled.hits)),
        tuple(told),
    )

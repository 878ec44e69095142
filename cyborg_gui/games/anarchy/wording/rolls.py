"""Pools and tests, told."""

from collections import Counter

from cyborg_gui.core.language import N_, _, enumerated, labelled, local, ngettext
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine import telling
from cyborg_gui.engine.dice import hits_and_ones
from cyborg_gui.engine.lineup_in_words import together
from cyborg_gui.engine.telling import Account, Step, Tone, tell
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES
from cyborg_gui.games.anarchy.rules.pools import REROLL, PoolRoll
from cyborg_gui.games.anarchy.rules.tests import Tested
from cyborg_gui.games.anarchy.wording import names

_ROLES = {
    "test": N_("test"),
    "difficulty": N_("difficulty"),
    "attack": N_("attack"),
    "spell": N_("spell"),
    "summoning": N_("summoning"),
    "covering": N_("covering fire"),
    "counter": N_("counterspell"),
    "let_through": N_("a counterspell?"),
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


def first_throw(rolled: PoolRoll) -> str:
    """“4 successes, four 1s: a complication”. The 1s of a difficulty's dice do nothing."""
    if rolled.who is None:
        return names.hits(rolled.first_hits)
    fell = hits_and_ones(rolled.first_hits, rolled.ones)
    return labelled(fell, _("complication")) if rolled.complication else fell


def steps(rolled: PoolRoll, by_name: bool = False) -> list[Step]:
    """The first throw, then any reroll. ``by_name`` labels it with who rolled, not with why."""
    label = local(rolled.who.name) if by_name and rolled.who else role(rolled.role)
    terms = names.terms(rolled.dice)
    if rolled.dice.terms[0].key == "helpless":
        return [Step(label, _("no defence"), "muted", terms)]
    pool = names.dice_count(rolled.dice.value)
    first = Step(
        label,
        first_throw(rolled),
        "warning" if rolled.complication and rolled.who else "plain",
        dotted(
            labelled(pool, terms) if rolled.who else pool,
            _(names.EDGES["before"]) if rolled.edge == "before" else "",
        ),
        (rolled.role,) if rolled.dice.value else (),
    )
    if not rolled.rerolled:
        return [first]
    arithmetic = ngettext(
        "{hits} on {n} die rerolled",
        "{hits} on {n} dice rerolled",
        rolled.rerolled,
        hits=names.hits(rolled.gained),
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
    if theirs is None:
        return names.hits(ours.hits)
    hits = ngettext("{n} success", "{n} successes", ours.hits)
    return _("{die} against {value}", die=hits, value=theirs.hits)


def asides(*rolls: PoolRoll | None) -> str:
    """Who spent Edge on these rolls, and who has a complication, to follow a sentence."""
    spenders = [rolled.who for rolled in rolls if rolled and rolled.who and rolled.edge]
    spent = Counter(local(who.name) for who in spenders)
    told = [
        ngettext(
            "{name} spends a point of Edge.",
            "{name} spends {n} points of Edge.",
            points,
            name=name,
        )
        for name, points in spent.items()
    ]
    unlucky = [rolled.who for rolled in rolls if rolled and rolled.who and rolled.complication]
    if unlucky:
        told.append(_("Complication for {names}.", names=together(unlucky)))
    return "".join(f" {sentence}" for sentence in told)


def _unskilled_task(rolled: PoolRoll) -> str:
    """The fact does not name it, but only perception has a formula among its terms."""
    if any(term.key == "formula" for term in rolled.dice.terms):
        return _("Perception")
    return enumerated([names.term(term) for term in rolled.dice.terms if term.key in ATTRIBUTES])


def _test_headline(fact: Tested) -> str:
    name = local(fact.cast.who.name) if fact.cast.who else ""
    if fact.success is None and not fact.cast.hits:
        return _("{name} gets no success", name=name)
    if fact.success is None:
        return _("{name} gets {hits}", name=name, hits=names.hits(fact.cast.hits))
    if fact.against and fact.against.who:
        words = _("{name} beats {other}") if fact.success else _("{name} loses to {other}")
        return words.format(name=name, other=local(fact.against.who.name))
    words = _("{name} passes the test") if fact.success else _("{name} fails the test")
    return words.format(name=name)


@tell.register
def _tested(fact: Tested) -> Account:
    rolled = fact.cast
    verdict = telling.verdict(fact.success)
    rival = fact.against and fact.against.who
    headline = _test_headline(fact)
    how = [local(fact.name) or _unskilled_task(rolled)]
    if verdict:
        how.append(score(rolled, fact.against))
    sentence = f"{headline} ({', '.join(filter(None, how))})."
    sentence += asides(rolled, fact.against, *fact.helpers)
    told = [step for helper in fact.helpers for step in steps(helper, by_name=True)]
    told += steps(rolled, by_name=bool(fact.helpers or rival))
    if fact.against:
        told += steps(fact.against, by_name=True)
    if verdict:
        told.append(result(verdict, "good" if fact.success else "bad", rolled, fact.against))
    return Account(
        sentence,
        "warning" if rolled.complication else "plain",
        headline,
        tuple(told),
    )

"""Counterspells and spirits, told."""

from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local, ngettext
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.telling import Account, Step, Tone, tell
from cyborg_gui.games.anarchy.rules import counterspell, deeds
from cyborg_gui.games.anarchy.rules.book import Weapon
from cyborg_gui.games.anarchy.rules.counterspell import Counterspell
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.pools import PoolRoll
from cyborg_gui.games.anarchy.rules.spirits import Departed, Served, Summoned
from cyborg_gui.games.anarchy.wording import names, rolls


def _counterer(counter: Counterspell) -> str:
    return local(counter.cast.who.name) if counter.cast.who else ""


def effect_of(counter: Counterspell, spell: PoolRoll) -> str:
    """What became of the spell."""
    name = _counterer(counter)
    if counter.cancels:
        return _("{name} cancels the spell", name=name)
    if not counter.cast.hits:
        return _("{name} fails to weaken the spell", name=name)
    left = names.hits(counter.left_of(spell).hits)
    return _("{name} weakens the spell, down to {hits}", name=name, hits=left)


def steps_as(role: str, rolled: PoolRoll) -> list[Step]:
    """Those of an attack that is a spell, or of a test that is a summoning."""
    first, *reroll = rolls.steps(rolled)
    return [replace(first, label=rolls.role(role)), *reroll]


def counter_steps(counter: Counterspell, spell: PoolRoll) -> list[Step]:
    tone: Tone = "good" if counter.cancels else "plain"
    result = rolls.result(effect_of(counter, spell), tone, counter.cast, spell)
    return [*rolls.steps(counter.cast), result]


def counter_headline(counter: Counterspell, caster: str) -> str:
    """For a spell that it cancels."""
    return _("{name} counters the spell cast by {other}", name=_counterer(counter), other=caster)


def counter_sentence(counter: Counterspell, spell: PoolRoll, caster: str, weapon: str) -> str:
    how = [rolls.score(counter.cast, spell)]
    if counter.paid:
        how.append(_("for an Anarchy point"))
    if counter.cancels:
        return f"{counter_headline(counter, caster)} ({', '.join(filter(None, [weapon, *how]))})."
    return f"{effect_of(counter, spell)} ({', '.join(how)})."


def why_no_counter(arena: Battlefield, id_: str) -> str:
    refusal = counterspell.refusal(arena, id_)
    if refusal == "cannot_interrupt":
        refusal = deeds.why_not_interrupt(arena, id_)
    return names.objection(refusal)


def spell_traits(spell: Weapon) -> str:
    """What a harmful spell meets."""
    if spell.heals:
        return ""
    defences = {
        "physical": _("physical defence, then armour"),
        "astral": _("astral defence, no armour"),
        "matrix": _("matrix defence, no armour"),
    }
    return dotted(defences[spell.defence], _("area") if spell.blast else "")


def owing(count: int) -> str:
    return _("owes {services}", services=services(count))


def services(count: int) -> str:
    return ngettext("{n} service", "{n} services", count)


def _coming(fact: Summoned) -> str:
    if fact.spirit is None:
        return _("no spirit comes")
    return _("the spirit comes, and owes {services}", services=services(fact.services))


@tell.register
def _summoned(fact: Summoned) -> Account:
    name = local(fact.who.name)
    words = _("{name} summons a spirit") if fact.spirit else _("{name} fails to summon a spirit")
    headline = words.format(name=name)
    how = f"{_('grade {n}', n=fact.grade)}, {rolls.score(fact.cast, fact.against)}"
    sentence = f"{headline} ({how})"
    if fact.services:
        sentence = labelled(sentence, _("it owes {services}", services=services(fact.services)))
    steps = [step for helper in fact.helpers for step in rolls.steps(helper, by_name=True)]
    steps += steps_as("summoning", fact.cast)
    if fact.against:
        steps += rolls.steps(fact.against)
    steps.append(
        rolls.result(_coming(fact), "good" if fact.spirit else "bad", fact.cast, fact.against)
    )
    return Account(
        f"{sentence}." + rolls.asides(fact.cast, *fact.helpers),
        "accent" if fact.spirit else "plain",
        headline,
        tuple(steps),
    )


@tell.register
def _served(fact: Served) -> Account:
    headline = _("{name} has done a service", name=local(fact.who.name))
    left = ngettext("{n} is left", "{n} are left", fact.left)
    return Account(labelled(headline, left) + ".", "plain", headline)


@tell.register
def _departed(fact: Departed) -> Account:
    sentences = {
        "served": _("{name} has done its last service, and leaves."),
        "fell": _("{name} has fallen, and does not come back."),
        "replaced": _("{name} gives way to the newcomer."),
        "run_over": _("{name} leaves, since the run is over."),
        "dismissed": _("{name} is dismissed, and leaves."),
    }
    return Account(sentences[fact.why].format(name=local(fact.who.name)), "muted")

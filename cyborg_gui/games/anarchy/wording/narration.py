"""The course of a fight, told."""

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, enumerated, gender_of_all, labelled, local, ngettext
from cyborg_gui.core.text import number
from cyborg_gui.engine.lineup_in_words import together
from cyborg_gui.engine.telling import Account, Step, tell
from cyborg_gui.games.anarchy.rules.deeds import Covered, Did
from cyborg_gui.games.anarchy.rules.downtime import Refresh, Rested
from cyborg_gui.games.anarchy.rules.turns import Ambushed, Ranked, TurnBegan
from cyborg_gui.games.anarchy.wording import names, rolls


@tell.register
def _ambushed(fact: Ambushed) -> Account:
    headline = _("Nobody is surprised")
    if fact.surprised:
        headline = ngettext(
            "{names} is taken by surprise",
            "{names} are taken by surprise",
            len(fact.surprised),
            gender=gender_of_all(who.gender for who in fact.surprised),
            names=together(fact.surprised),
        )
    clumsiest = names.hits(min((rolled.hits for rolled in fact.stealth), default=0))
    steps = [step for rolled in fact.stealth for step in rolls.steps(rolled, by_name=True)]
    for rolled in fact.perception:
        *first, last = rolls.steps(rolled, by_name=True)
        words = (
            _("{name} is surprised") if rolled.who in fact.surprised else _("{name} is on guard")
        )
        seen = words.format(name=local(rolled.who.name) if rolled.who else "")
        steps += [*first, replace(last, text=f"{last.text}. {seen}")]
    sentence = (
        _("An ambush is laid, with {hits} in stealth.", hits=clumsiest)
        + f" {headline}."
        + rolls.asides(*fact.stealth, *fact.perception)
    )
    return Account(sentence, "warning", headline, tuple(steps))


@tell.register
def _ranked(fact: Ranked) -> Account:
    scores = ", ".join(f"{local(who.name)} ({score.value})" for who, score in fact.scores)
    turn_of = {who.id: turn for (who, _score), turn in zip(fact.scores, fact.thrown, strict=False)}
    as_thrown = sorted(fact.scores, key=lambda each: turn_of.get(each[0].id, 0))
    steps = tuple(
        Step(local(who.name), number(score.value), detail=names.terms(score), dice=("initiative",))
        for who, score in as_thrown
    )
    return Account(labelled(_("Initiative"), scores) + ".", "plain", _("Initiative"), steps)


@tell.register
def _turn(fact: TurnBegan) -> Account:
    return Account(_("Turn {n}", n=fact.number) + ".", "muted")


@tell.register
def _did(fact: Did) -> Account:
    sentences = {
        "move": _("{name} moves {metres} m"),
        "act": _("{name} takes another action"),
        "prepare": _("{name} prepares a reaction"),
        "total_dodge": _("{name} goes into total dodge"),
        "interrupt": _("{name} interrupts"),
        "interrupt_dodge": _("{name} interrupts, and goes into total dodge"),
        "act_again": _("{name} may act as well"),
        "spare": _("{name} loads the spare magazine"),
        "empty": _("{name} is out of ammunition"),
        "last": _("{name} finds a last magazine"),
        "anarchy": _("{name} spends an Anarchy point"),
        "release": _("{name} is out of the melee"),
        "stabilise": _("{name} is stabilised", gender=fact.who.gender),
    }
    told = sentences[fact.deed].format(name=local(fact.who.name), metres=fact.metres)
    price = _("for an Anarchy point") if fact.paid else ""
    how = ", ".join(filter(None, [local(fact.thing), price]))
    return Account(f"{told} ({how})." if how else f"{told}.")


@tell.register
def _covered(fact: Covered) -> Account:
    shares = [f"{local(who.name)} ({names.dice_change(n)})" for who, n in fact.shares]
    return Account(_("{name} covers {them}.", name=local(fact.who.name), them=enumerated(shares)))


_WITHHELD: dict[Refresh, str] = {
    "edge": N_("Edge not restored"),
    "anarchy": N_("Anarchy points not restored"),
    "health": N_("wounds not healed"),
    "armour": N_("armour not repaired"),
    "ammunition": N_("magazines not refilled"),
}


@tell.register
def _rested(fact: Rested) -> Account:
    regained = [_(names.REFRESH_NAMES[each]) for each in fact.regained]
    withheld = [_(_WITHHELD[each]) for each in fact.withheld]
    told = ", ".join(regained + withheld) or _("nothing to recover")
    return Account(labelled(local(fact.who.name), told) + ".", "warning" if withheld else "good")

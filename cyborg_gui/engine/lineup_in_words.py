"""Who comes and goes, in a party or in a fight, told."""

from collections.abc import Iterable, Sequence

from cyborg_gui.core.language import N_, _, enumerated, gender_of_all, local, ngettext
from cyborg_gui.core.markdown.parse import without_markup
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.fight import FOES, PARTY, AnyArena, Moved, Seen, Side
from cyborg_gui.engine.lineup import Began, Ended, Finish
from cyborg_gui.engine.people import BaseOpponent, Mustered, Visibility
from cyborg_gui.engine.records import Who
from cyborg_gui.engine.telling import Account, Step, tell

USUAL_SIDES = {PARTY: N_("Party"), FOES: N_("Foes")}
"""A game whose players' side has another id adds it here."""
VISIBILITIES: dict[Visibility, str] = {
    "hidden": N_("hidden"),
    "disguised": N_("disguised"),
    "revealed": N_("revealed"),
}
EXITS = {"fled": N_("fled"), "surrendered": N_("surrendered"), "gone": N_("gone")}
FIGHT_STATUSES = {
    "prepared": N_("prepared"),
    "running": N_("in progress"),
    "paused": N_("paused"),
    "ended": N_("ended"),
}
_FINISHES = {
    "standing": N_("still standing"),
    "down": N_("down"),
    "dying": N_("dying"),
    "stabilised": N_("stabilised"),
    "dead": N_("dead"),
    "disabled": N_("disabled"),
    "destroyed": N_("destroyed"),
    **EXITS,
}


def listed(everyone: Iterable[Who]) -> str:
    """Each once: one action may roll several times for the same figure."""
    return ", ".join({who.id: local(who.name) for who in everyone}.values())


def together(everyone: Sequence[Who]) -> str:
    """As the subject of a sentence: “Ann, Bob and Cy”."""
    return enumerated(list({who.id: local(who.name) for who in everyone}.values()))


def side_name(side: Side) -> str:
    return local(side.name) or _(USUAL_SIDES.get(side.id, USUAL_SIDES[FOES]))


def victory(winner: Side | None) -> str:
    return _("Victory: {side}.", side=side_name(winner)) if winner else _("No victor.")


def feats(dealt: int, felled: int) -> str:
    """What a figure did in a fight, for its summary."""
    done = (
        ngettext("dealt {n} point of damage", "dealt {n} damage", dealt) if dealt else "",
        ngettext("felled {n} foe", "felled {n} foes", felled) if felled else "",
    )
    return enumerated([words for words in done if words])


def ambush(side: Side, sides: Sequence[Side]) -> str:
    """Who surprises whom, if this side lies in wait."""
    if len(sides) > 2 or any(each.name for each in sides):
        return _("Ambush laid by: {side}", side=side_name(side))
    if side.id == FOES:
        return _("The foes ambush the party")
    return _("The party ambushes the foes")


@tell.register
def _began(fact: Began) -> Account:
    return Account(_("The fight “{name}” begins", name=local(fact.name)) + ".", "accent")


def _ending(finish: Finish) -> str:
    """A key of ``_FINISHES``."""
    if finish.machine and finish.state in ("down", "dead"):
        return "destroyed" if finish.state == "dead" else "disabled"
    if finish.stabilised and finish.state == "down":
        return "stabilised"
    return "dying" if finish.dying and finish.state == "down" else finish.state


def _ended_so(ending: str, people: Sequence[Who]) -> str:
    n = len(people)
    who = {"names": together(people), "gender": gender_of_all(each.gender for each in people)}
    return {
        "standing": ngettext("{names} is still standing.", "{names} are still standing.", n, **who),
        "down": ngettext("{names} is down.", "{names} are down.", n, **who),
        "dying": ngettext("{names} is dying.", "{names} are dying.", n, **who),
        "stabilised": ngettext(
            "{names} is down, but stabilised.", "{names} are down, but stabilised.", n, **who
        ),
        "dead": ngettext("{names} is dead.", "{names} are dead.", n, **who),
        "disabled": ngettext("{names} is disabled.", "{names} are disabled.", n, **who),
        "destroyed": ngettext("{names} is destroyed.", "{names} are destroyed.", n, **who),
        "fled": ngettext("{names} has fled.", "{names} have fled.", n, **who),
        "surrendered": ngettext("{names} has surrendered.", "{names} have surrendered.", n, **who),
        "gone": ngettext("{names} has gone.", "{names} have gone.", n, **who),
    }[ending]


def endings(finishes: Iterable[Finish]) -> list[str]:
    """A sentence for all those who ended alike."""
    alike: dict[str, list[Who]] = {}
    for finish in finishes:
        alike.setdefault(_ending(finish), []).append(finish.who)
    return [_ended_so(ending, people) for ending, people in alike.items()]


@tell.register
def _ended(fact: Ended) -> Account:
    headline = _("“{name}” is over", name=local(fact.name))
    steps = [Step(_("Outcome"), victory(fact.winner), "accent")]
    for each in fact.finishes:
        ending = _(_FINISHES[_ending(each)], gender=each.who.gender)
        text = dotted(ending, feats(each.dealt, each.felled))
        steps.append(
            Step(local(each.who.name), text, "plain" if each.state == "standing" else "bad")
        )
    sentence = " ".join([f"{headline}.", victory(fact.winner), *endings(fact.finishes)])
    return Account(sentence, "accent", headline, tuple(steps))


@tell.register
def _moved(fact: Moved) -> Account:
    n = len(fact.people)
    who = {"names": together(fact.people), "side": side_name(fact.side) if fact.side else ""}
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
def tell_seen(fact: Seen) -> Account:
    name = local(fact.who.name)
    if fact.visibility == "hidden":
        return Account(_("{name} is now hidden.", name=name), "muted")
    if fact.visibility == "disguised":
        return Account(_("{name} comes out of hiding.", name=name))
    headline = _("{name} is revealed", name=name)
    return Account(f"{headline}. {without_markup(fact.true_form)}".strip(), "warning", headline)


@tell.register
def tell_mustered(fact: Mustered) -> Account:
    n = len(fact.people)
    who = together(fact.people)
    sentences = {
        "enlisted": ngettext("{names} joins the party.", "{names} join the party.", n, names=who),
        "retired": _("{names} retires.", names=who),
        "recalled": _("{names} returns to service.", names=who),
        "deleted": _("The sheet of {names} is deleted.", names=who),
    }
    return Account(sentences[fact.event])


def presence(arena: AnyArena, id_: str) -> list[tuple[str, str]]:
    """Badges for one who has left the fight, or is not seen for what it is."""
    left = arena.places[id_].exit
    figure = arena.figures[id_]
    words = [EXITS[left]] if left else []
    if isinstance(figure, BaseOpponent) and figure.visibility != "revealed":
        words.append(VISIBILITIES[figure.visibility])
    return [(_(word, gender=figure.gender), "muted") for word in words]

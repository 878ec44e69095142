"""What happens around the exchanges of a pass, told: its end, reloading and surprise."""

from collections.abc import Sequence

from cyborg_gui.core.language import _, enumerated, gender_of_all, local, ngettext, pgettext
from cyborg_gui.core.text import signed
from cyborg_gui.engine.lineup_in_words import together
from cyborg_gui.engine.records import Who
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.games.simulacres.rules import reloading, surprise
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.passes import PassBegan, SatOut, Stood
from cyborg_gui.games.simulacres.rules.reloading import Reloaded, SetLoaded
from cyborg_gui.games.simulacres.rules.surprise import Sensed, Surprised
from cyborg_gui.games.simulacres.wording import names, rolls

_ROOM_FOR_NAMES = 22


def readiness(now: Engagement, id_: str) -> list[tuple[str, str]]:
    """Badges for a fighter who is surprised, or whose weapon is empty."""
    arena = now.arena
    found = []
    if surprise.is_off_guard(arena, id_):
        found.append((pgettext("in a pass", "surprised", gender=arena.figures[id_].gender), "foe"))
    if (left := now.holds_empty(id_)) and arena.fight.status != "ended" and arena.able([id_]):
        if id_ in now.reloading and reloading.was_attacked(arena, id_):
            found.append((_("reload halted: {span}", span=names.passes(left)), "bad"))
        elif id_ in now.reloading and now.attackers(id_):
            found.append((_("reload threatened: {span}", span=names.passes(left)), "warning"))
        else:
            found.append((_("reload: {span}", span=names.passes(left)), "warning"))
    return found


@tell.register
def _pass(fact: PassBegan) -> Account:
    return Account(_("Pass {n}", n=fact.number) + ".", "muted", begins_round=fact.number)


def yet_to_act(people: Sequence[Who]) -> str:
    return ngettext(
        "{names} has not acted in this pass.",
        "{names} have not acted in this pass.",
        len(people),
        names=together(_players_first(people)),
    )


def _players_first(people: Sequence[Who]) -> list[Who]:
    return sorted(people, key=lambda who: not who.player)


def _shortened(name: str) -> str:
    """Its end is kept: that is where copies differ."""
    return (
        name
        if len(name) <= _ROOM_FOR_NAMES
        else f"{name[: _ROOM_FOR_NAMES - 3].rstrip()}…{name[-2:]}"
    )


def next_pass_without(people: Sequence[Who]) -> str:
    """For a button: as many of the players' characters as fit, or else one foe."""
    first, *others = _players_first(people)
    named = [_shortened(local(first.name))]
    for who in others:
        longer = [*named, local(who.name)]
        if who.player and len(", ".join(longer)) <= _ROOM_FOR_NAMES:
            named = longer
    if len(named) == len(people):
        return _("Next pass, without {name}", name=enumerated(named))
    return ngettext(
        "Next pass, without {name} and {n} other",
        "Next pass, without {name} and {n} others",
        len(people) - len(named),
        name=", ".join(named),
    )


@tell.register
def _sat_out(fact: SatOut) -> Account:
    return Account(yet_to_act(fact.people), "warning")


@tell.register
def _stood(fact: Stood) -> Account:
    count = len(fact.people)
    who = together(fact.people)
    if fact.acted:
        sentence = ngettext(
            "{names} does something other than fight in this pass.",
            "{names} do something other than fight in this pass.",
            count,
            names=who,
        )
    else:
        sentence = ngettext(
            "{names} has yet to fight in this pass.",
            "{names} have yet to fight in this pass.",
            count,
            names=who,
        )
    return Account(sentence)


@tell.register
def _reloaded(fact: Reloaded) -> Account:
    name = local(fact.who.name)
    weapon = local(fact.weapon)
    if not fact.left:
        return Account(_("{name} has reloaded ({weapon}).", name=name, weapon=weapon), "good")
    sentence = _(
        "{name} is caught in melee and cannot reload ({weapon}): it still takes {span}.",
        gender=fact.who.gender,
        name=name,
        weapon=weapon,
        span=names.passes(fact.left),
    )
    return Account(sentence, "warning")


@tell.register
def _set_loaded(fact: SetLoaded) -> Account:
    if fact.loaded:
        words = _("Set by hand: {name} has a loaded weapon ({weapon}).")
    else:
        words = _("Set by hand: {name} has an empty weapon ({weapon}).")
    return Account(words.format(name=local(fact.who.name), weapon=local(fact.weapon)), "muted")


@tell.register
def _surprised(fact: Surprised) -> Account:
    count = len(fact.people)
    who = together(fact.people)
    gender = gender_of_all(each.gender for each in fact.people)
    if not fact.in_pass:
        sentence = ngettext(
            "{names} is not surprised after all.",
            "{names} are not surprised after all.",
            count,
            gender=gender,
            names=who,
        )
        return Account(sentence)
    sentence = ngettext(
        "{names} is surprised: attackers have {bonus} in pass {number}.",
        "{names} are surprised: attackers have {bonus} in pass {number}.",
        count,
        gender=gender,
        names=who,
        bonus=signed(surprise.BONUS),
        number=fact.in_pass,
    )
    return Account(sentence, "warning")


@tell.register
def _sensed(fact: Sensed) -> Account:
    trial = fact.trial
    name = local(trial.who.name)
    if trial.result.success:
        headline = _("{name} senses the attack coming", name=name)
    else:
        headline = _("{name} sees nothing coming", name=name)
    return Account(
        f"{headline} ({rolls.brief(trial)}).",
        "good" if trial.result.success else "warning",
        headline,
        tuple(rolls.steps(trial, name)),
    )

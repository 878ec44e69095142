"""Tests, told; and what a rule is asking for."""

from collections.abc import Sequence

from cyborg_gui.core.language import N_, _, labelled, local
from cyborg_gui.core.text import capitalised, dotted, number
from cyborg_gui.engine import telling
from cyborg_gui.engine.asking import Choice, Question
from cyborg_gui.engine.records import Who
from cyborg_gui.engine.telling import Account, Step, tell
from cyborg_gui.games.simulacres.rules.advancement import Advanced, Awarded
from cyborg_gui.games.simulacres.rules.contests import Compared, Duelled, Refused, Tested
from cyborg_gui.games.simulacres.rules.trials import Result, Trial
from cyborg_gui.games.simulacres.wording import names

_ASKED = {
    "location": N_("location"),
    "leg": N_("which leg: even is left"),
    "critical": N_("critical, added to the margin"),
    "margin": N_("power, added to the margin"),
    "power": N_("power, added to the damage"),
    "surgery": N_("life points regained"),
    "damage": N_("damage"),
}


def name_question(asked: Question) -> str:
    subject = str(asked.subject)
    if isinstance(asked, Choice):
        return _("Pulled blow: {what} to deal", what=subject.upper())
    if subject in names.ROLES:
        return capitalised(_(names.ROLES[subject]))
    if subject in names.ZONE_NAMES or subject == "ps":
        return dotted(capitalised(_("damage")), "PS" if subject == "ps" else names.zone(subject))
    return capitalised(_(_ASKED[subject or asked.purpose]))


def verdict(result: Result) -> str:
    if result.critical:
        return _("critical success") if result.success else _("critical failure")
    return telling.verdict(result.success)


def margin(result: Result) -> str:
    return f"{'MR' if result.success else 'ME'}\u00a0{result.margin}"


def brief(trial: Trial) -> str:
    """“success (5 against 8, MR 3)”"""
    against = _("{die} against {value}", die=trial.result.total, value=number(trial.value.value))
    return f"{verdict(trial.result)} ({against}, {margin(trial.result)})"


def step(trial: Trial, label: str = "") -> Step:
    result = trial.result
    against = _("{die} against {value}", die=result.total, value=number(trial.value.value))
    added = f" ({result.margin - result.bonus} + {result.bonus})" if result.bonus else ""
    told = f"{verdict(result)}, {margin(result)}{added}, {_(names.QUALITY_NAMES[result.quality])}"
    text = dotted(
        labelled(f"{against} ({names.terms(trial.value)})", told), *map(names.point, trial.points)
    )
    role = "" if trial.role in ("test", "attack", "shot") else f" ({_(names.ROLES[trial.role])})"
    return Step(label or local(trial.who.name) + role, text, "good" if result.success else "muted")


def role_step(trial: Trial) -> Step:
    return step(trial, capitalised(_(names.ROLES[trial.role])))


@tell.register
def _tested(fact: Tested) -> Account:
    trial = fact.trial
    result = fact.trial.result
    parts = [
        names.term(term) for term in trial.value.terms if term.key in (*names.SCORE_NAMES, "talent")
    ]
    subject = f"{local(trial.who.name)}, {local(fact.name) or ' + '.join(parts) or _('test')}"
    quality = _(names.QUALITY_NAMES[result.quality])
    return Account(
        labelled(subject, f"{brief(trial)}, {quality}."),
        "warning" if result.critical else "plain",
        labelled(local(trial.who.name), verdict(result)),
        (role_step(trial),),
    )


@tell.register
def _refused(fact: Refused) -> Account:
    return Account(
        _(
            "No test for {name}: {why}.",
            name=local(fact.who.name),
            why=names.problems(fact.problems),
        ),
        "muted",
    )


def _winner(people: Sequence[Who], winner: int | None) -> str:
    return _("Nobody wins") if winner is None else _("{name} wins", name=local(people[winner].name))


@tell.register
def _duelled(fact: Duelled) -> Account:
    headline = _winner([trial.who for trial in fact.trials], fact.winner)
    both = _("; ").join(f"{local(trial.who.name)}, {brief(trial)}" for trial in fact.trials)
    return Account(
        labelled(_("Duel"), f"{both}. {headline}."),
        "plain",
        headline,
        tuple(map(step, fact.trials)),
    )


@tell.register
def _compared(fact: Compared) -> Account:
    headline = _winner(fact.people, fact.winner)
    sides = list(zip(fact.people, fact.values, strict=True))
    both = ", ".join(f"{local(who.name)} {number(total.value)}" for who, total in sides)
    steps = tuple(Step(local(who.name), names.explained(total)) for who, total in sides)
    return Account(
        labelled(_("Friendly contest"), f"{both}. {headline}."), "plain", headline, steps
    )


@tell.register
def _awarded(fact: Awarded) -> Account:
    why = [_("adventure accomplished") if fact.accomplished else _("adventure failed")]
    if fact.heroic:
        why.append(_("heroism"))
    headline = _(
        "{name} earns {points}",
        name=local(fact.who.name),
        points=names.adventure_points(fact.points),
    )
    return Account(f"{headline} ({', '.join(why)}).", "good", headline)


@tell.register
def _advanced(fact: Advanced) -> Account:
    what = names.advance(fact.advance, fact.name)
    cost, left = map(names.adventure_points, (fact.advance.cost, fact.purse))
    sentence = _(
        "{name} spends {cost} ({what}), and keeps {left}.",
        name=local(fact.who.name),
        cost=cost,
        what=what,
        left=left,
    )
    return Account(sentence, "good", labelled(local(fact.who.name), what))

"""Tests, told."""

from collections.abc import Iterable, Sequence

from cyborg_gui.core.language import N_, _, enumerated, labelled, local
from cyborg_gui.core.text import capitalised, dotted, number
from cyborg_gui.engine import telling
from cyborg_gui.engine.records import HealthLeft, Who
from cyborg_gui.engine.telling import Account, Step, Tone, tell
from cyborg_gui.games.simulacres.rules.advancement import Advanced, Awarded
from cyborg_gui.games.simulacres.rules.contests import Compared, Duelled, Refused, Tested
from cyborg_gui.games.simulacres.rules.trials import Result, Trial
from cyborg_gui.games.simulacres.wording import names

_GRADES = {
    "normal": N_("success"),
    "good": N_("good success"),
    "very_good": N_("very good success"),
    "excellent": N_("excellent success"),
    "almost": N_("narrow failure"),
    "bad": N_("bad failure"),
    "very_bad": N_("very bad failure"),
}
_DEEDS = {
    "normal": N_("{name} passes {test}"),
    "good": N_("{name} passes {test} well"),
    "very_good": N_("{name} passes {test} very well"),
    "excellent": N_("{name} passes {test} brilliantly"),
    "almost": N_("{name} narrowly fails {test}"),
    "bad": N_("{name} fails {test}"),
    "very_bad": N_("{name} badly fails {test}"),
}


def verdict(result: Result) -> str:
    if result.critical:
        return _("critical success") if result.success else _("critical failure")
    return telling.verdict(result.success)


def margin(result: Result) -> str:
    return f"{'MR' if result.success else 'ME'}\u00a0{result.margin}"


def brief(trial: Trial) -> str:
    """“5 against 8, MR 3”, after the word for a critical."""
    result = trial.result
    against = _("{die} against {value}", die=result.total, value=number(trial.value.value))
    told = f"{against}, {margin(result)}"
    return labelled(verdict(result), told) if result.critical else told


def _graded(result: Result) -> str:
    return f"{_(_GRADES[result.quality])} ({margin(result)})"


def against(trial: Trial) -> str:
    """The arithmetic of its 2D6."""
    told = _("{die} against {value}", die=trial.result.total, value=number(trial.value.value))
    return dotted(f"{told} ({names.terms(trial.value)})", *map(names.point, trial.points))


def steps(trial: Trial, label: str = "") -> list[Step]:
    """Its 2D6, then any dice that are added to its margin."""
    result = trial.result
    if not label:
        is_usual = trial.role in ("test", "attack", "shot")
        label = local(trial.who.name) if is_usual else capitalised(_(names.ROLES[trial.role]))
    tone: Tone = "good" if result.success else "muted"
    if result.bonus:
        told = verdict(result)
    elif result.critical:
        told = f"{verdict(result)} ({margin(result)})"
    else:
        told = _graded(result)
    paid = () if trial.ps_spent is None else (HealthLeft(trial.who.id, trial.ps_spent, "ps"),)
    found = [Step(label, told, tone, against(trial), ("test",), paid)]
    if result.bonus:
        added = _(
            "{n} added to an MR of {margin}", n=result.bonus, margin=result.margin - result.bonus
        )
        dice = ("bonus",) * len(trial.added_rolls)
        found.append(Step(_("Added dice"), _graded(result), tone, added, dice))
    return found


def all_steps(trials: Iterable[Trial]) -> list[Step]:
    return [step for trial in trials for step in steps(trial)]


def _name_of_test(fact: Tested) -> str:
    """Its own name, or else its talent, or else its three scores."""
    terms = fact.trial.value.terms
    talents = [names.term(term) for term in terms if term.key == "talent"]
    scores = [names.term(term) for term in terms if term.key in names.SCORE_NAMES]
    return local(fact.name) or enumerated(talents or scores)


@tell.register
def _tested(fact: Tested) -> Account:
    trial = fact.trial
    result = trial.result
    called = _name_of_test(fact)
    test = _("the “{name}” test", name=called) if called else _("the test")
    deed = _(_DEEDS[result.quality], name=local(trial.who.name), test=test)
    return Account(
        f"{deed} ({brief(trial)}).",
        "warning" if result.critical else "plain",
        f"{deed} ({verdict(result)})" if result.critical else deed,
        tuple(steps(trial, called)),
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


def _attempt(trial: Trial) -> str:
    words = _("{name} succeeds") if trial.result.success else _("{name} fails")
    return f"{words.format(name=local(trial.who.name))} ({brief(trial)})"


@tell.register
def _duelled(fact: Duelled) -> Account:
    headline = _winner([trial.who for trial in fact.trials], fact.winner)
    both = enumerated([_attempt(trial) for trial in fact.trials])
    return Account(
        labelled(_("Duel"), f"{both}. {headline}."),
        "plain",
        headline,
        tuple(all_steps(fact.trials)),
    )


@tell.register
def _compared(fact: Compared) -> Account:
    headline = _winner(fact.people, fact.winner)
    sides = list(zip(fact.people, fact.values, strict=True))
    both = enumerated(
        [_("{name} has {n}", name=local(who.name), n=number(total.value)) for who, total in sides]
    )
    values = tuple(Step(local(who.name), names.explained(total)) for who, total in sides)
    return Account(
        labelled(_("Friendly contest"), f"{both}. {headline}."), "plain", headline, values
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

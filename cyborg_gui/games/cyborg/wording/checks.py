"""Tests, told."""

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import number
from cyborg_gui.engine.telling import Account, Step, tell, verdict
from cyborg_gui.games.cyborg.rules.checks import SkillRoll, StatRoll, Tested
from cyborg_gui.games.cyborg.wording import names


def against(die: int | str, value: int) -> str:
    return _("{die} against {value}", die=die, value=number(value))


def stat_arithmetic(roll: StatRoll) -> str:
    if not roll.penalty:
        return against(roll.die, roll.value)
    sign = "+" if roll.penalty > 0 else "−"
    total = number(roll.die + roll.penalty)
    return against(f"{roll.die} {sign} {abs(roll.penalty)} = {total}", roll.value)


def skill_arithmetic(roll: SkillRoll) -> str:
    rolled = against(roll.die, roll.chance.value)
    return f"{rolled} ({names.terms(roll.chance)})" if len(roll.chance.terms) > 1 else rolled


def roll_step(roll: StatRoll | SkillRoll, purpose: str = "") -> Step:
    """``purpose`` is that of its die."""
    if isinstance(roll, StatRoll):
        what = names.stat(roll.stat)
        sum_ = stat_arithmetic(roll)
    else:
        what = local(roll.name)
        sum_ = skill_arithmetic(roll)
    return Step(what, verdict(roll.success), "good" if roll.success else "plain", sum_, (purpose,))


@tell.register
def _tested(fact: Tested) -> Account:
    roll = fact.stat or fact.skill
    assert roll is not None
    step = roll_step(roll, "test" if fact.stat else "skill")
    name = local(fact.who.name)
    return Account(
        _("{name} tests {what}, {result}.", name=name, what=step.label, result=step.in_full),
        "good" if roll.success else "plain",
        labelled(f"{name}, {step.label}", verdict(roll.success)),
        (step,),
    )

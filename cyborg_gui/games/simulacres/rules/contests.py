"""Tests as they are told: alone, in a duel, compared without dice, or resisting."""

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.simulacres.rules import body, damage, sheet, trials
from cyborg_gui.games.simulacres.rules.beings import Ailment, B, Being, Point, with_health
from cyborg_gui.games.simulacres.rules.book import (
    Affliction,
    Book,
    Component,
    Energy,
    Formula,
    Zone,
)
from cyborg_gui.games.simulacres.rules.damage import Aftermath
from cyborg_gui.games.simulacres.rules.trials import Attempt, Risk, Trial


class Tested(Fact, frozen=True, tag="simulacres.test"):
    TOPIC = "test"
    trial: Trial
    name: Text = ""


class Refused(Fact, frozen=True, tag="simulacres.refused"):
    TOPIC = "test"
    who: Who
    problems: tuple[str, ...]


class Duelled(Fact, frozen=True, tag="simulacres.duel"):
    TOPIC = "test"
    trials: tuple[Trial, Trial]

    @property
    def winner(self) -> int | None:
        first, second = self.trials
        if trials.beats(first, second):
            return 0
        return 1 if trials.beats(second, first) else None


class Compared(Fact, frozen=True, tag="simulacres.contest"):
    TOPIC = "test"
    people: tuple[Who, Who]
    values: tuple[Total, Total]

    @property
    def winner(self) -> int | None:
        first, second = (total.value for total in self.values)
        return None if first == second else int(second > first)


class Resisted(Fact, frozen=True, tag="simulacres.resist"):
    TOPIC = "test"
    trials: tuple[Trial, ...]
    affliction: Affliction | None = None
    aftermath: Aftermath | None = None

    @property
    def resisted(self) -> bool:
        return self.trials[-1].result.success


def take_test(book: Book, being: B, attempt: Attempt, name: Text = "") -> Rule[tuple[B, Tested]]:
    being, trial = yield from trials.take(book, being, attempt, risk=Risk("test", name))
    return being, Tested(trial, name)


def duel(
    book: Book, first: tuple[Being, Attempt], second: tuple[Being, Attempt]
) -> Rule[tuple[Being, Being, Duelled]]:
    one, ours = yield from trials.take(book, *first, risk=Risk("duel"))
    risk = Risk("no_winner")
    if ours.result.success:
        risk = trials.risk_against(book, ours, trials.stake(book, *second), "beaten")
    other, theirs = yield from trials.take(book, *second, risk=risk)
    return one, other, Duelled((ours, theirs))


def friendly_value(book: Book, being: Being, attempt: Attempt, energy: Energy) -> Total:
    """Its whole score in the energy counts, and costs nothing."""
    return trials.stake(
        book, being, attempt, Term(energy, sheet.score(being, energy)), bare=True
    ).value


def compare(
    book: Book, first: tuple[Being, Attempt], second: tuple[Being, Attempt], energy: Energy
) -> Compared:
    """A friendly contest: the higher value wins, with no dice."""
    values = friendly_value(book, *first, energy), friendly_value(book, *second, energy)
    return Compared((first[0].who, second[0].who), values)


def passive(component: Component, attack: int, energy: tuple[Point, ...] = ()) -> Attempt:
    """``attack`` is an MR, or how hard the circumstances are."""
    return Attempt(Formula(component, "resistance"), 0, energy, against=(Term("attack", -attack),))


def against(affliction: Affliction, energy: tuple[Point, ...] = ()) -> Attempt:
    """The passive resistance to a disease, a drug or a poison."""
    return replace(passive("body", 0, energy), against=(Term("virulence", -affliction.virulence),))


def cannot_pay_both(book: Book, being: Being, first: Attempt, then: Attempt) -> bool:
    """The active resistance then goes without its energy."""
    return bool(then.energy and trials.refusals(book, trials.pay(being, first), then))


def resist(
    book: Book, being: B, first: Attempt, then: Attempt | None = None
) -> Rule[tuple[B, Resisted]]:
    """``then`` is for a victim who is aware. Its energy is paid only if it comes to that."""
    if then and cannot_pay_both(book, being, first, then):
        then = replace(then, energy=())
    risk = Risk("aware" if then else "")
    being, trial = yield from trials.take(book, being, first, role="passive", risk=risk)
    if trial.result.success or then is None:
        return being, Resisted((trial,))
    failure = Term("first_failure", -trial.result.margin)
    being, second = yield from trials.take(book, being, then, failure, role="active")
    return being, Resisted((trial, second))


def afflict(
    book: Book,
    being: B,
    affliction: Affliction,
    energy: tuple[Point, ...] = (),
    secret: bool = False,
) -> Rule[tuple[B, Resisted]]:
    """Resist it, or suffer its effect in the torso, past any armour."""
    being, fact = yield from resist(book, being, against(affliction, energy))
    if fact.resisted:
        return being, replace(fact, affliction=affliction)
    if affliction.ailment:
        ailment = Ailment(affliction.name, affliction.ailment, secret)
        being = with_health(being, ailments=(*being.health.ailments, ailment))
    zone: Zone = "pool" if body.pooled(book, being) else "torso"
    being, aftermath = yield from damage.suffer(book, being, {zone: affliction.pv}, affliction.ps)
    return being, replace(fact, affliction=affliction, aftermath=aftermath)

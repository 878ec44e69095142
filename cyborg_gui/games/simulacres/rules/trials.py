"""The test: its value, its energy, its dice, its margin and its odds."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import product
from math import prod
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Roll, Rule
from cyborg_gui.engine.odds import outcomes
from cyborg_gui.engine.records import Value, Who
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.simulacres.rules import body, sheet
from cyborg_gui.games.simulacres.rules.beings import B, Being, Point, Use
from cyborg_gui.games.simulacres.rules.book import ENERGIES, Book, Energy, Formula, Means

DIFFICULTIES = (-4, -2, -1, 0, 1, 2, 4)
USES: dict[Use, tuple[Energy, ...]] = {
    "value": ENERGIES,
    "margin": ("power",),
    "damage": ("power",),
    "critical": ("precision",),
    "tie": ("speed",),
}
QUALITIES = {
    True: ((6, "excellent"), (4, "very_good"), (2, "good"), (0, "normal")),
    False: ((4, "very_bad"), (2, "bad"), (0, "almost")),
}
Role: TypeAlias = Literal[
    "test",
    "attack",
    "parry",
    "riposte",
    "shot",
    "passive",
    "active",
    "patient",
    "fainting",
    "survival",
    "healing",
    "sensing",
]


class Attempt(Value, frozen=True):
    """What is declared before a test."""

    formula: Formula = Formula()
    difficulty: int = 0
    energy: tuple[Point, ...] = ()
    long: bool = False
    against: tuple[Term, ...] = ()
    """What a resistance is up against."""


class Stake(Struct, frozen=True):
    """All that the dice of a test depend on, or break a tie."""

    value: Total
    level: int = 0
    points: tuple[Point, ...] = ()
    held: int = 0

    def count(self, use: Use) -> int:
        return sum(point.use == use for point in self.points) if self.points else 0


class ToBeat(NamedTuple):
    """What it takes to get the better of a rival who has already succeeded."""

    chance: float
    goal: int | None
    """The highest total that does it with no die added, if any does."""
    tie: int
    """The total that cancels both out, or 0."""


class Risk(NamedTuple):
    """What a failure brings, for the GM to say before the roll. By default its role tells."""

    stake: str = ""
    subject: Text = ""
    """What is attempted, where the role does not say: a kind of care, or the name of a test."""
    to_beat: ToBeat | None = None


USUAL_RISK = Risk()


class Result(Value, frozen=True):
    """``margin`` is the MR of a success, with its ``bonus`` dice, or the ME of a failure."""

    total: int
    success: bool
    margin: int
    critical: bool = False
    bonus: int = 0

    @property
    def quality(self) -> str:
        return next(name for least, name in QUALITIES[self.success] if self.margin >= least)


class Trial(Value, frozen=True):
    """A test as it was rolled."""

    who: Who
    value: Total
    result: Result
    role: Role = "test"
    points: tuple[Point, ...] = ()
    held: int = 0
    """How many of the first points were paid for an earlier roll."""
    ps_spent: int | None = None
    """All that it is short of, if it paid any PS for this roll."""

    @property
    def added_rolls(self) -> tuple[str, ...]:
        """Why dice were added to its margin: one roll for each reason."""
        if not self.result.bonus:
            return ()
        reasons = ["critical"] if self.result.critical else []
        if any(point.use == "margin" for point in self.points):
            reasons.append("margin")
        return tuple(reasons)

    @property
    def rank(self) -> tuple[int, int]:
        """The higher wins a duel."""
        return _rank(
            self.result.margin if self.result.success else None,
            sum(p.use == "tie" for p in self.points),
        )


def _rank(margin: int | None, ties: int) -> tuple[int, int]:
    """A failure is under every success."""
    return (-1, 0) if margin is None else (margin, ties)


def beats(one: Trial, other: Trial) -> bool:
    return one.rank > other.rank


def risk_against(book: Book, rival: Trial, at_stake: Stake, stake: str) -> Risk:
    """For one who rolls after a rival has succeeded. A tie is enough for a parry."""
    throw = _throw_for(book, at_stake)
    ties = at_stake.count("tie")

    def is_enough(margin: int | None) -> bool:
        rank = _rank(margin, ties)
        return rank >= rival.rank if stake == "unparried" else rank > rival.rank

    goal = None
    tie = 0
    for total in range(2, min(12, _highest_success(throw)) + 1):
        margin = max(0, throw.value - total)
        if is_enough(margin):
            goal = total
        elif _rank(margin, ties) == rival.rank and not _adds_dice(throw, total):
            tie = total
    odds = sum(share for margin, share in _margins(throw).items() if is_enough(margin))
    return Risk(stake, to_beat=ToBeat(float(odds), goal, tie))


def still_held(being: Being, formula: Formula) -> tuple[Point, ...]:
    """The energy paid in EP that still serves, if this is the same action."""
    return being.held if being.held_for == formula else ()


def stake(
    book: Book,
    being: Being,
    attempt: Attempt,
    *more: Term,
    with_shield: bool = True,
    bare: bool = False,
) -> Stake:
    """``bare``: it takes no energy, not even what is still held."""
    formula = attempt.formula
    held = () if bare else still_held(being, formula)
    points = () if bare else (*held, *attempt.energy)
    if being.quick:
        terms = [Term("quick", being.quick.value)]
    else:
        terms = [
            Term(key, sheet.score(being, key))
            for key in (formula.component, formula.means, formula.domain)
        ]
    level = sheet.level(book, being, formula.talent) or 0
    if talent := sheet.find_talent(book, being, formula.talent):
        terms.append(Term("talent", level, talent.name))
    others = (
        Term("difficulty", attempt.difficulty),
        *attempt.against,
        *more,
        Term("malaise", body.malaise(book, being)),
        Term("ailment", body.ailment(being)),
        Term("ailment", body.ailment(being, secret=True), secret=True),
        Term("hindrance", sheet.hindrance(being, formula, with_shield)),
        Term("energy", sum(point.use == "value" for point in points)),
    )
    terms += (term for term in others if term.value)
    return Stake(Total(sum(term.value for term in terms), tuple(terms)), level, points, len(held))


def refusals(book: Book, being: Being, attempt: Attempt) -> list[str]:
    """Why it cannot take this test, if it cannot."""
    found = ["talent_unusable"] if sheet.level(book, being, attempt.formula.talent) is None else []
    if attempt.energy:
        used = Counter(
            point.energy for point in (*still_held(being, attempt.formula), *attempt.energy)
        )
        paid = Counter(point.paid for point in attempt.energy)
        problems = {
            "energy_over_score": any(n > sheet.score(being, energy) for energy, n in used.items()),
            "not_enough_points": paid["ps"] > body.ps(being) or paid["ep"] > body.ep(being),
            "ps_on_long_action": attempt.long and paid["ps"],
        }
        found += [problem for problem, applies in problems.items() if applies]
    return sorted(found)


def uses(book: Book, blow: bool = False, duel: bool = False) -> list[Use]:
    """Those that can change something, in a test that may land a blow or be a duel."""
    idle = {"damage": not blow, "tie": not duel, "critical": book.rulings.criticals == "off"}
    return [use for use in USES if not idle.get(use)]


def affordable(book: Book, being: Being, attempt: Attempt) -> list[Point]:
    """Each point that could be declared on top of these."""
    offers = (
        Point(energy, use, paid)
        for use, energies in USES.items()
        for energy in energies
        for paid in ("ps", "ep")
    )
    tries = ((point, replace(attempt, energy=(*attempt.energy, point))) for point in offers)
    return [
        point for point, more in tries if not set(refusals(book, being, more)) - {"talent_unusable"}
    ]


def pay(being: B, attempt: Attempt) -> B:
    """A point paid in EP is then held, unless it adds to the margin, which serves one roll."""
    if not attempt.energy:
        return being
    paid = Counter(point.paid for point in attempt.energy)
    lasting = tuple(
        point for point in attempt.energy if point.paid == "ep" and point.use != "margin"
    )
    if lasting:
        being = replace(
            being, held=(*still_held(being, attempt.formula), *lasting), held_for=attempt.formula
        )
    return body.spend(being, paid["ps"], paid["ep"])


def action_changed(being: B) -> B:
    """Without the energy that it held for its last action."""
    return replace(being, held=(), held_for=None)


class _Throw(NamedTuple):
    """All that the dice of a test depend on, and so the key of its odds."""

    criticals: bool
    value: int
    critical_up_to: int
    critical_dice: int
    margin_dice: int


def _throw_for(book: Book, at_stake: Stake) -> _Throw:
    skill = max(0, at_stake.level)
    widest = 2 + skill + at_stake.count("critical")
    return _Throw(
        book.rulings.criticals == "on",
        at_stake.value.value,
        widest,
        1 + skill,
        at_stake.count("margin"),
    )


def _highest_success(throw: _Throw) -> int:
    """With criticals, a 2 always succeeds and a 12 always fails."""
    highest = throw.value - 1
    return max(2, min(11, highest)) if throw.criticals else highest


def _adds_dice(throw: _Throw, total: int) -> bool:
    is_critical = throw.criticals and total <= throw.critical_up_to
    return total < throw.value and (is_critical or throw.margin_dice > 0)


def _throw(
    throw: _Throw,
    purpose: str = "test",
    who: Who | None = None,
    role: str = "",
    risk: Risk = USUAL_RISK,
) -> Rule[Result]:
    highest = _highest_success(throw)
    asked = Roll(
        purpose, 6, 2, who, highest, risk.subject or role, role, summed=True, stake=risk.stake
    )
    if to_beat := risk.to_beat:
        asked = replace(asked, against=to_beat.goal, cost=to_beat.tie, chance=to_beat.chance)
    total = sum((yield asked))
    if total >= throw.value or (throw.criticals and total == 12):
        if throw.criticals and total == 2:
            return Result(total, True, 0, critical=True)
        return Result(total, False, max(0, total - throw.value), throw.criticals and total == 12)
    critical = throw.criticals and total <= throw.critical_up_to
    bonus = 0
    critical_dice = throw.critical_dice if critical else 0
    for why, dice in (("critical", critical_dice), ("margin", throw.margin_dice)):
        if dice:
            fell = yield Roll("bonus", 6, dice, who, subject=why, slot=role + why, summed=True)
            bonus += sum(fell)
    return Result(total, True, throw.value - total + bonus, critical, bonus)


def roll(
    book: Book, who: Who, at_stake: Stake, role: Role = "test", risk: Risk = USUAL_RISK
) -> Rule[Trial]:
    result = yield from _throw(_throw_for(book, at_stake), "test", who, role, risk)
    return Trial(who, at_stake.value, result, role, at_stake.points, at_stake.held)


def take(
    book: Book,
    being: B,
    attempt: Attempt,
    *more: Term,
    role: Role = "test",
    risk: Risk = USUAL_RISK,
) -> Rule[tuple[B, Trial]]:
    """Pay for a test and roll it. The caller has seen that it is not refused."""
    talent = sheet.find_talent(book, being, attempt.formula.talent)
    if talent and role == "test" and not risk.subject:
        risk = risk._replace(subject=talent.name, stake=risk.stake or role)
    trial = yield from roll(book, being.who, stake(book, being, attempt, *more), role, risk)
    paid = pay(being, attempt)
    return paid, with_ps_spent(trial, being, paid)


def with_ps_spent(trial: Trial, before: Being, paid: Being) -> Trial:
    if paid.health.ps_spent == before.health.ps_spent:
        return trial
    return replace(trial, ps_spent=paid.health.ps_spent)


def check_value(book: Book, being: Being, means: Means) -> Stake:
    """For fainting, survival and healing: Body + ``means`` + Human."""
    return stake(book, being, Attempt(Formula("body", means, "human")), bare=True)


def check(
    book: Book, who: Who, at_stake: Stake, role: Role, risk: Risk = USUAL_RISK
) -> Rule[Trial]:
    """A test that adds no dice."""
    result = yield from _throw(
        _throw_for(book, at_stake)._replace(critical_dice=0), "check", who, role, risk
    )
    return Trial(who, at_stake.value, result, role)


@lru_cache(maxsize=1000)
def _margins(throw: _Throw) -> dict[int | None, float]:
    margins: defaultdict[int | None, float] = defaultdict(float)
    for result, share in outcomes(partial(_throw, throw)).items():
        margins[result.margin if result.success else None] += share
    return margins


def chance(book: Book, at_stake: Stake, against: Stake | None = None) -> float:
    """Of a success; or, against another, of winning the duel."""
    ours = _margins(_throw_for(book, at_stake))
    theirs: Mapping[int | None, float] = (
        _margins(_throw_for(book, against)) if against else {None: 1.0}
    )
    ties = at_stake.count("tie"), against.count("tie") if against else 0
    return sum(
        share * other_share
        for (margin, share), (other, other_share) in product(ours.items(), theirs.items())
        if _rank(margin, ties[0]) > _rank(other, ties[1])
    )


def chance_of_a_blow(
    book: Book, at_stake: Stake, duelling: Sequence[Stake], unopposed: Sequence[Stake]
) -> float:
    """That at least one foe lands its blow. One roll stands against all who are ``duelling``."""
    theirs = [(_margins(_throw_for(book, foe)), foe.count("tie")) for foe in duelling]
    unhurt = 0.0
    for margin, share in _margins(_throw_for(book, at_stake)).items():
        rank = _rank(margin, at_stake.count("tie"))
        unhurt += share * prod(
            sum(part for other, part in margins.items() if _rank(other, ties) <= rank)
            for margins, ties in theirs
        )
    return 1 - unhurt * prod(1 - chance(book, foe) for foe in unopposed)

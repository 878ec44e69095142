"""What the dice already thrown have settled, while a rule waits for the others.

No rule knows of this. It is played to its end twice, with the lowest face of every missing die
and with the highest, and what both endings begin with is settled.
"""

from collections.abc import Callable, Iterable
from itertools import count, takewhile
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.engine.asking import Answer, Choice, Question, Roll, Rule
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.engine.kept_answers import Answers, Progress, replay, reuse
from cyborg_gui.engine.people import Person
from cyborg_gui.engine.records import Fact, HealthLeft, Outcome, Who
from cyborg_gui.engine.telling import Account, tell

T = TypeVar("T")
X = TypeVar("X", bound=Person)

_MOST_EXTREME_ANSWERS = 100
"""After these the dice fall by chance: a die that is rolled again on a 1 would never end."""


class SoFar(Struct, frozen=True):
    """The beginning of an outcome."""

    settled: Outcome = Outcome()
    """Its facts are whole. It has no records."""
    endings: tuple[Fact, ...] = ()
    """Two ways in which the next fact may end, if it has begun."""
    roller: Who | None = None
    """Whose die comes next, unless it is rolled in secret."""

    def accounts(self) -> list[Account]:
        """The last has steps alone: two endings may share a headline that a third one lacks."""
        accounts = [tell(fact) for fact in self.settled.facts]
        if self.endings:
            low, high = (tell(fact).steps for fact in self.endings)
            if steps := common_beginning(low, high):
                accounts.append(Account("", steps=steps))
        return accounts

    def before_any_die(self) -> "SoFar":
        """Nothing is told yet, but that a new round begins."""
        facts = tuple(fact for fact in self.settled.facts if tell(fact).begins_round)
        return SoFar(replace(self.settled, facts=facts)) if facts else SoFar()

    def round_of(self, fight: BaseFight) -> int:
        """The one in which the dice are falling, which the waiting action may have begun."""
        if self.settled.scene != fight.id:
            return fight.round
        return max([fight.round, *(tell(fact).begins_round for fact in self.settled.facts)])


NOTHING_YET = SoFar()


def settled_by(make_rule: Callable[[], Rule[Outcome]], answers: Answers) -> SoFar:
    low = _ending(make_rule(), answers, highest=False)
    high = _ending(make_rule(), answers, highest=True)
    facts = common_beginning(low.facts, high.facts)
    following = (*low.facts[len(facts) :][:1], *high.facts[len(facts) :][:1])
    begun = len(following) == 2 and type(following[0]) is type(following[1])
    settled = Outcome(facts=facts, secret=low.secret, scene=low.scene)
    return SoFar(settled, following if begun else ())


def kept_ahead(make_rule: Callable[[], Rule[Outcome]], answers: Answers) -> Answers:
    """The dice that still serve on the way to either ending, in the order of their rolls."""
    serving = {}
    for highest in (True, False):
        for asked in _played_out(make_rule(), answers, highest).answered:
            kept = answers.get(asked.key)
            if not (kept and isinstance(kept.question, Roll)):
                continue
            if reuse(asked.key, asked.question, kept).outdated is None:
                serving[asked.key] = kept
    return serving


def health_told(accounts: Iterable[Account]) -> list[HealthLeft]:
    """In the order in which it was lost or regained."""
    return [left for account in accounts for step in account.steps for left in step.health]


def previewed(figure: X, health: Iterable[HealthLeft]) -> X:
    """With the health that the dice have left it so far."""
    for left in health:
        if left.who == figure.id:
            figure = figure.with_health(left)
    return figure


def common_beginning(one: Iterable[T], other: Iterable[T]) -> tuple[T, ...]:
    pairs = takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))
    return tuple(first for first, _second in pairs)


def _ending(rule: Rule[Outcome], answers: Answers, highest: bool) -> Outcome:
    outcome = _played_out(rule, answers, highest).result
    assert outcome is not None
    return outcome


def _played_out(rule: Rule[Outcome], answers: Answers, highest: bool) -> Progress[Outcome]:
    supplied = count()
    by_chance = Dice(highest)

    def supply(question: Question) -> Answer:
        if next(supplied) >= _MOST_EXTREME_ANSWERS:
            return by_chance.answer(question)
        if isinstance(question, Choice):
            return question.options[-1 if highest else 0]
        return (question.sides if highest else 1,) * question.count

    return replay(rule, dict(answers), supply)

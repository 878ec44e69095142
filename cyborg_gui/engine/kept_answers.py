"""Playing a rule again with the dice already thrown, although its questions may have changed."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.engine.asking import Answer, Choice, Question, Roll, Rule
from cyborg_gui.engine.records import Value

T = TypeVar("T")


class Kept(Value, frozen=True):
    """An answer with its question. A roll may keep more dice than it now needs, in reserve."""

    answer: Answer
    question: Question | None = None
    """The first release did not store it."""
    invented: tuple[tuple[int, int], ...] = ()
    """The slices of the dice that stand for a typed total or count, and were never seen."""


Answers: TypeAlias = dict[str, Kept]
"""Filed by what they were for and not by their order, so one can change and leave the others."""


class Asked(Value, frozen=True):
    """A question, with the key under which its answer is filed."""

    key: str
    question: Question
    answer: Answer | None = None
    thrown: Kept | None = None
    """If the roll grew, the dice that it keeps: ``question`` then asks for the extra ones only."""
    outdated: Kept | None = None
    """A typed total or count that no longer serves, to show while it is asked again."""

    def kept(self, answer: Answer, counted: bool = False) -> Kept:
        """What to file for this answer. ``counted``: the GM typed a total or a count."""
        question = self.question
        if isinstance(question, Choice) or isinstance(answer, str):
            return Kept(answer, question)
        first = self.thrown or Kept(())
        assert isinstance(first.answer, tuple)
        dice = first.answer + answer
        invented = first.invented
        if counted:
            invented += ((len(first.answer), len(dice)),)
        return Kept(dice, replace(question, count=len(dice)), invented)


class Progress(Struct, Generic[T], frozen=True):
    """How far a rule went: it has a result, or it is waiting."""

    answered: tuple[Asked, ...] = ()
    waiting: Asked | None = None
    result: T | None = None


def without_questions(answers: Mapping[str, Answer]) -> Answers:
    """Bare answers, each of which serves only a question that it fits exactly."""
    return {key: Kept(answer) for key, answer in answers.items()}


def unanswered(_question: Question) -> None:
    """To ``replay`` with the kept answers alone."""


def replay(
    rule: Rule[T], answers: Answers, supply: Callable[[Question], Answer | None] = unanswered
) -> Progress[T]:
    """Drive a rule with the answers so far, adding to them whatever ``supply`` gives."""
    seen: Counter[str] = Counter()
    answered: list[Asked] = []
    try:
        question = next(rule)
        while True:
            key = _next_key(seen, question, question.slot)
            if isinstance(question, Roll) and question.former_slot:
                former = answers.pop(_next_key(seen, question, question.former_slot), None)
                if former:
                    answers.setdefault(key, former)
            asked = reuse(key, question, answers.get(key))
            if asked.answer is None:
                supplied = supply(asked.question)
                if supplied is None:
                    return Progress(tuple(answered), waiting=asked)
                answers[key] = asked.kept(supplied)
                asked = Asked(key, question, answers[key].answer)
            answered.append(asked)
            question = rule.send(asked.answer)
    except StopIteration as stop:
        return Progress(tuple(answered), result=stop.value)


def _next_key(seen: Counter[str], question: Question, slot: str) -> str:
    name = f"{question.purpose}/{question.who.id if question.who else ''}/{slot}"
    seen[name] += 1
    return f"{name}/{seen[name]}"


def reuse(key: str, question: Question, kept: Kept | None) -> Asked:
    """The question with as much of an earlier answer as still serves."""
    if kept is None:
        return Asked(key, question)
    if isinstance(question, Choice):
        return Asked(key, question, kept.answer if kept.answer in question.options else None)
    dice = kept.answer
    before = kept.question
    if isinstance(dice, str):
        return Asked(key, question)
    if not isinstance(before, Roll):
        fits = len(dice) == question.count and max(dice) <= question.sides
        return Asked(key, question, dice if fits else None)
    if before.sides != question.sides:
        return Asked(key, question)
    if _needs_unseen_faces(question, before, kept):
        return Asked(key, question, outdated=kept)
    if len(dice) < question.count:
        return Asked(key, replace(question, count=question.count - len(dice)), thrown=kept)
    return Asked(key, question, dice[: question.count])


def _needs_unseen_faces(roll: Roll, before: Roll, kept: Kept) -> bool:
    """A typed count says nothing of a part of its dice, nor of how many reach another face."""
    used = [stop for start, stop in kept.invented if start < roll.count]
    return any(stop > roll.count or roll.hit_on != before.hit_on for stop in used)

"""A rule is a generator that asks for dice or a choice. These are its questions and drivers."""

from collections import Counter
from collections.abc import Callable, Generator
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Value, Who

T = TypeVar("T")


class Roll(Value, frozen=True, tag="roll"):
    """Dice wanted. ``slot`` tells apart rolls of one purpose, such as the rounds of a burst."""

    purpose: str
    sides: int
    count: int = 1
    who: Who | None = None
    against: int | None = None
    subject: Text = ""
    slot: str = ""
    secret: bool = False
    summed: bool = False
    """Only the total matters, so the GM may type that."""
    hit_on: int = 0
    """If set, only how many dice reach it matters, so the GM types that."""
    ones: bool = False
    """With ``hit_on``: how many show 1 matters too."""


class Choice(Value, frozen=True, tag="choice"):
    """The first option is the one proposed."""

    purpose: str
    options: tuple[str, ...]
    who: Who | None = None
    slot: str = ""
    subject: Text = ""


Question: TypeAlias = Roll | Choice
Answer: TypeAlias = tuple[int, ...] | str
Rule: TypeAlias = Generator[Question, Any, T]
"""It is sent dice for a ``Roll`` and an option for a ``Choice``, which no single type can say."""


def adding_up_to(total: int, roll: Roll) -> tuple[int, ...]:
    """Dice for a roll of which only the total matters."""
    return tuple((total + index) // roll.count for index in range(roll.count))


def counting(hits: int, ones: int, roll: Roll) -> tuple[int, ...]:
    """Dice for a roll of which only the hits and the 1s matter."""
    return (roll.sides,) * hits + (1,) * ones + (2,) * (roll.count - hits - ones)


def one_die(roll: Roll) -> Rule[int]:
    dice: tuple[int, ...] = yield roll
    return dice[0]


def run(rule: Rule[T], answer: Callable[[Question], Answer]) -> T:
    """Drive a rule to its end with something that always answers."""
    try:
        question = next(rule)
        while True:
            question = rule.send(answer(question))
    except StopIteration as stop:
        result: T = stop.value
        return result


class Asked(Value, frozen=True):
    """A question, with the key under which its answer is filed."""

    key: str
    question: Question
    answer: Answer | None = None


class Progress(Struct, Generic[T], frozen=True):
    """How far a rule went: it has a result, or it is waiting."""

    answered: tuple[Asked, ...]
    waiting: Asked | None = None
    result: T | None = None


def replay(
    rule: Rule[T], answers: dict[str, Answer], supply: Callable[[Question], Answer | None]
) -> Progress[T]:
    """Drive a rule with the answers so far, adding to them whatever ``supply`` gives.

    Answers are filed by what they were for, not by their order, so that changing one die leaves
    each of the others where it was.
    """
    seen: Counter[str] = Counter()
    answered: list[Asked] = []
    try:
        question = next(rule)
        while True:
            name = f"{question.purpose}/{question.who.id if question.who else ''}/{question.slot}"
            seen[name] += 1
            key = f"{name}/{seen[name]}"
            answer = answers.get(key)
            if answer is None or not fits(question, answer):
                answer = supply(question)
            if answer is None:
                return Progress(tuple(answered), waiting=Asked(key, question))
            answers[key] = answer
            answered.append(Asked(key, question, answer))
            question = rule.send(answer)
    except StopIteration as stop:
        return Progress(tuple(answered), result=stop.value)


def fits(question: Question, answer: Answer) -> bool:
    """Whether an earlier answer can still serve, now that the question may have changed."""
    if isinstance(question, Choice):
        return answer in question.options
    return (
        isinstance(answer, tuple)
        and len(answer) == question.count
        and all(1 <= die <= question.sides for die in answer)
    )

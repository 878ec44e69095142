"""A rule is a generator that asks for dice or a choice. These are its questions and drivers."""

from collections.abc import Callable, Generator
from typing import Any, TypeAlias, TypeVar

from msgspec.structs import replace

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
    stake: str = ""
    """What a failure brings, as a key of the game's wording."""
    cost: int = 0
    """The figure that goes with the ``stake``, such as the damage that a failed dodge lets in.

    Of a ``summed`` roll, it is what the rule adds to the dice.
    """
    chance: float | None = None
    """Of a success, where that takes more than these dice and ``against`` to work out."""
    pause: bool = False
    """The table may speak first: if the players' dice are typed, the program waits to roll it."""
    former_slot: str = ""
    """Where an earlier version filed its answer, which still serves."""
    vital: bool = False
    """A life hangs on it, and its player has a say: the program waits, whoever types dice."""
    about: str = ""
    """What of the roller's it concerns, such as a zone of the body, as a key of the game's."""
    moment: tuple[int, int] | None = None
    """While game time passes: the seconds that have gone by, and those that are still to go."""
    by_digits: bool = False
    """Its dice are the digits of one number, as on a D66."""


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


def after_a_pause(rule: Rule[T], vital: bool = False) -> Rule[T]:
    """The same rule, in which the table may speak before the first roll, whichever that is."""
    try:
        question = next(rule)
        if isinstance(question, Roll):
            question = replace(question, pause=True, vital=vital)
        while True:
            question = rule.send((yield question))
    except StopIteration as stop:
        result: T = stop.value
        return result


def detailed(rule: Rule[T], **details: Any) -> Rule[T]:
    """The same rule, with these fields set in each of its rolls."""
    try:
        question = next(rule)
        while True:
            if isinstance(question, Roll):
                question = replace(question, **details)
            question = rule.send((yield question))
    except StopIteration as stop:
        result: T = stop.value
        return result


def run(rule: Rule[T], answer: Callable[[Question], Answer]) -> T:
    """Drive a rule to its end with something that always answers."""
    try:
        question = next(rule)
        while True:
            question = rule.send(answer(question))
    except StopIteration as stop:
        result: T = stop.value
        return result

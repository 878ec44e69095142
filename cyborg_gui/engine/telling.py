"""Putting facts into words. Each game registers how its own are told."""

from collections.abc import Iterable
from functools import singledispatch
from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import first_few
from cyborg_gui.engine.records import Fact, HealthLeft, Who

Tone: TypeAlias = Literal["plain", "muted", "good", "warning", "bad", "accent", "foe"]


class Step(Struct, frozen=True):
    """One thing that a die settles: words to say aloud, and the arithmetic beside them.

    Steps are in the order of the dice, and none depends on a die that a later one tells.
    """

    label: str
    text: str
    tone: Tone = "plain"
    detail: str = ""
    dice: tuple[str, ...] = ()
    """The purpose of each question that it answers, so that its dice are shown beside it."""
    health: tuple[HealthLeft, ...] = ()
    is_heading: bool = False
    """It says whose account this is before any die falls, until there is a headline."""

    @property
    def in_full(self) -> str:
        return labelled(self.detail, self.text) if self.detail else self.text


class Account(Struct, frozen=True):
    """A fact in words: a sentence for the log, and the arithmetic behind it."""

    sentence: str
    tone: Tone = "plain"
    headline: str = ""
    steps: tuple[Step, ...] = ()
    begins_round: int = 0
    """The round that it opens, if the action that tells it may go on rolling in that round."""
    brief: str = ""
    """Its one line among many accounts, if it has better words than its title and its steps."""

    @property
    def title(self) -> str:
        return self.headline or self.sentence.removesuffix(".")


class Stakes(Struct, frozen=True):
    """What is said of an awaited roll, beside its dice."""

    chance: float | None = None
    """Of a success, where the roll can fail."""
    failure: str = ""
    """What a failure costs, to follow “on a failure,”."""
    remark: str = ""


def attack_heading(attacker: Who, targets: Iterable[Who]) -> Step:
    """Such as “Guard 2 › Véga”."""
    aimed_at = first_few([local(who.name) for who in targets], 3)
    return Step("", " › ".join(filter(None, (local(attacker.name), aimed_at))), is_heading=True)


@singledispatch
def tell(fact: Fact) -> Account:
    """In the current language."""
    raise NotImplementedError(type(fact))


def verdict(success: bool | None) -> str:
    """Empty for a roll against nothing."""
    if success is None:
        return ""
    return _("success") if success else _("failure")

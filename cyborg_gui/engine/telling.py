"""Putting facts into words. Each game registers how its own are told."""

from functools import singledispatch
from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.core.language import _
from cyborg_gui.engine.records import Fact

Tone: TypeAlias = Literal["plain", "muted", "good", "warning", "bad", "accent", "foe"]


class Step(Struct, frozen=True):
    """One line of arithmetic."""

    label: str
    text: str
    tone: Tone = "plain"


class Account(Struct, frozen=True):
    """A fact in words: a sentence for the log, and the arithmetic behind it."""

    sentence: str
    tone: Tone = "plain"
    headline: str = ""
    steps: tuple[Step, ...] = ()

    @property
    def title(self) -> str:
        return self.headline or self.sentence.removesuffix(".")


@singledispatch
def tell(fact: Fact) -> Account:
    """In the current language."""
    raise NotImplementedError(type(fact))


def verdict(success: bool | None) -> str:
    """Empty for a roll against nothing."""
    if success is None:
        return ""
    return _("success") if success else _("failure")

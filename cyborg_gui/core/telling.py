"""Putting facts into words. Each game registers how its own are told."""

from dataclasses import dataclass
from functools import singledispatch
from typing import Literal, TypeAlias

from cyborg_gui.core.records import Fact

Tone: TypeAlias = Literal["plain", "muted", "good", "warning", "bad", "accent", "foe"]


@dataclass(frozen=True)
class Step:
    """One line of arithmetic."""

    label: str
    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Account:
    sentence: str
    tone: Tone = "plain"
    headline: str = ""
    steps: tuple[Step, ...] = ()

    @property
    def title(self) -> str:
        return self.headline or self.sentence.removesuffix(".")


@singledispatch
def tell(fact: Fact) -> Account:
    raise NotImplementedError(type(fact))

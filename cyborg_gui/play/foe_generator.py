"""What a game gives the foe generator: its kinds of foe, and a ladder of strengths."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Struct

from cyborg_gui.core.language import LANGUAGES, N_
from cyborg_gui.core.text import Gender, Text
from cyborg_gui.engine.dice import Dice
from cyborg_gui.play.bestiary import F
from cyborg_gui.store.campaign import Campaign

T = TypeVar("T")
Phrase: TypeAlias = dict[str, str]
"""In each language."""


class Noun(Struct, frozen=True):
    en: str
    fr: str
    gender: Gender = ""


class DrawnWords(Struct, frozen=True):
    name: Text
    gender: Gender
    notes: Text


class FoeWords(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A kind of foe: its ``name`` in the list, and what one of them may be called, be and do."""

    name: Text
    nouns: tuple[Noun, ...]
    looks: tuple[Phrase, ...]
    habits: tuple[Phrase, ...]

    def drawn(self, dice: Dice, epithets: Sequence[Phrase]) -> DrawnWords:
        """Only the noun has a gender: the other words must suit either."""
        noun = dice.choice(self.nouns)
        epithet = dice.choice(epithets)
        look = dice.choice(self.looks)
        habit = dice.choice(self.habits)
        return DrawnWords(
            {code: f"{getattr(noun, code)} {epithet[code]}" for code in LANGUAGES},
            noun.gender,
            {code: f"{look[code]} {habit[code]}" for code in LANGUAGES},
        )


def climbing(tiers: Sequence[T], tier: int) -> T:
    """The last one serves all the tiers above it."""
    return tiers[min(tier, len(tiers) - 1)]


class FoeRecipes(Generic[F]):
    """An empty ``kind`` stands for any. The class's texts are not yet translated."""

    TITLE: ClassVar[str] = N_("A new foe")
    KIND: ClassVar[str] = N_("Kind")
    MEASURE: ClassVar[str] = N_("For the present party: {level}")
    RUNGS: ClassVar[int]
    """The highest is no stronger than the strongest foes that come with the game."""
    RANK_AND_FILE: ClassVar[range]
    """The rungs of those who make up a band, for as long as their numbers are enough."""
    LEAD: ClassVar[int]
    """How many rungs a leader stands above its band."""
    FIRST_MENACE: ClassVar[str]

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    def menaces(self) -> Mapping[str, str]:
        """The strengths that can be asked for by name, the weakest first."""
        raise NotImplementedError

    def kinds(self) -> Mapping[str, str]:
        raise NotImplementedError

    def invent(self, dice: Dice, menace: str, kind: str) -> F:
        raise NotImplementedError

    def on_rung(self, seed: int, kind: str, rung: int) -> F:
        """The same foe for a seed, stronger as the rung goes from 1 to ``RUNGS``.

        The ladder is a run of grades that overlap, each climbed in small steps. A search so ends
        inside a grade, and not on the jump between two.
        """
        raise NotImplementedError

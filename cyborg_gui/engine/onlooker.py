"""How a game declares what its players may know, and words it. ``reports.audience`` applies it."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fight import AnyArena, Side
from cyborg_gui.engine.lineup_in_words import victory
from cyborg_gui.engine.people import Person
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.engine.totals import Term, Total

B = TypeVar("B", bound=BaseBook)
X = TypeVar("X", bound=Person)
A = TypeVar("A", bound=AnyArena)


class Public(Struct, frozen=True):
    """The fields of a record, a fact or a part of one that players may know. The rest are secret.

    Fields are named with spaces between them. A value with no public field is withheld whole.
    """

    of_anyone: str = ""
    of_characters: str = ""
    """Public only where the value is about a player's character."""
    about: str = ""
    """The field that says whom it is about. By default, the first figure that it names."""
    unless: str = ""
    """A field that the GM ticks to withhold the whole value."""


class RollSeen(Struct, frozen=True):
    """A roll as the players' screen shows it."""

    who: Who | None
    dice: str
    verdict: str = ""
    success: bool = True
    target: Who | None = None
    subject: str = ""
    """What was tested."""
    harm: str = ""
    """What its target lost, and where."""


class TrackSeen(Struct, frozen=True):
    """The gap of a chase as the players' screen shows it."""

    stops: tuple[str, ...]
    at: int
    pursuing: bool
    """Whether the party is behind."""
    picture: str


class Onlooker(Generic[B, X, A]):
    """A game as its players see it. ``retell`` and ``rolls`` get facts whose secrets are blank."""

    PUBLIC: ClassVar[Mapping[type[Struct], Public]]

    def amend(self, book: B, known: Struct, whole: Struct) -> Struct | None:
        """For what a list of fields cannot say. ``known`` is ``whole`` with its secrets blank."""
        return known

    def retell(self, fact: Fact) -> Account | None:
        """Other words, for a fact whose usual ones would show its blanks."""
        return None

    def rolls(self, fact: Fact) -> list[RollSeen]:
        raise NotImplementedError

    def each_roll(self, fact: Fact) -> list[RollSeen]:
        """While the fact waits for more dice: a line for each roll, in the order of the dice.

        No line may depend on a later die.
        """
        return self.rolls(fact)

    def health(self, book: B, character: X) -> str:
        raise NotImplementedError

    def troubles(self, book: B, character: X) -> list[str]:
        raise NotImplementedError

    def hindrances(self, arena: A, id_: str) -> list[str]:
        """A character's troubles that only the fight knows of."""
        return []

    def of_an_npc(self, arena: A, id_: str) -> str:
        """What the players know of one in a fight, besides how it looks."""
        return ""

    def vigour(self, book: B, figure: X) -> float:
        """The share of its health that it has left."""
        raise NotImplementedError

    def to_act(self, arena: A) -> list[str]:
        raise NotImplementedError

    def turn(self, arena: A, acting: Mapping[str, str]) -> str:
        """``acting`` has the names of those who are to act and can be seen."""
        return ", ".join(acting.values())

    def track(self, arena: A) -> TrackSeen | None:
        return None


def unexplained(value: int) -> Total:
    """A total without the terms that it came from."""
    return Total.of(Term("", value, "?"))


def headline_only(fact: Fact) -> Account:
    """Who did what, without the arithmetic."""
    account = tell(fact)
    return Account(f"{account.headline}.", account.tone)


def without_gaps(fact: Fact) -> Account:
    """The usual words, less the brackets or the comma that a secret name leaves behind."""
    account = tell(fact)
    return replace(account, sentence=account.sentence.replace(" ()", "").replace("(, ", "("))


def end_of_fight(winner: Side | None, fates: Sequence[str]) -> Account:
    """``fates`` are sentences. With no winner, a hidden side may have won."""
    outcome = [victory(winner)] if winner else []
    return Account(" ".join([_("The fight is over."), *outcome, *fates]), "accent")

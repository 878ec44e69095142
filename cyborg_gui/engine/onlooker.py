"""What the players may know of play. Each game says it in its own terms."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from msgspec import Struct

from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.people import Person
from cyborg_gui.engine.records import Fact, Who

B = TypeVar("B", bound=BaseBook)
X = TypeVar("X", bound=Person)
A = TypeVar("A", bound=AnyArena)


class RollSeen(Struct, frozen=True):
    """With no name of a weapon and no figure of a foe's sheet: either could give it away."""

    who: Who | None
    dice: str
    verdict: str = ""
    success: bool = True
    target: Who | None = None
    subject: str = ""
    """What was tested. It is shown only for a player's character."""


class TrackSeen(Struct, frozen=True):
    stops: tuple[str, ...]
    at: int
    pursuing: bool
    """Whether the party is behind."""
    picture: str


class Onlooker(Generic[B, X, A]):
    def health(self, book: B, character: X) -> str:
        raise NotImplementedError

    def troubles(self, book: B, character: X) -> list[str]:
        raise NotImplementedError

    def vigour(self, book: B, figure: X) -> float:
        raise NotImplementedError

    def to_act(self, arena: A) -> list[str]:
        raise NotImplementedError

    def turn(self, arena: A, acting: Mapping[str, str]) -> str:
        """``acting`` has the names of those who are to act and can be seen."""
        return ", ".join(acting.values())

    def rolls(self, fact: Fact) -> list[RollSeen]:
        raise NotImplementedError

    def track(self, arena: A) -> TrackSeen | None:
        return None

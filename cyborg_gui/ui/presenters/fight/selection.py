"""Who is selected in a tracker, and the steps by which a selection moves among figures."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.play.action import Action

A = TypeVar("A", bound=AnyArena, contravariant=True)


class Selection(Protocol[A]):
    """Each game has its own, as each has its own idea of who acts next."""

    @property
    def actors(self) -> Sequence[str]: ...

    @property
    def targets(self) -> Sequence[str]: ...

    def follow(self, arena: A) -> None:
        """The same fight, after a change."""

    def resume(self, waiting: Action) -> None:
        """Go back to an action that waits for a die, if it is an attack of this fight."""


def toggled(ids: tuple[str, ...], id_: str) -> tuple[str, ...]:
    """The last one cannot be taken out."""
    if id_ not in ids:
        return (*ids, id_)
    return tuple(other for other in ids if other != id_) or ids


def neighbour(ids: Sequence[str], current: str, step: int) -> str:
    """It wraps round, and starts from the first if ``current`` is not among them."""
    return ids[(ids.index(current) + step) % len(ids)] if current in ids else ids[0]


def in_view_order(arena: AnyArena) -> list[str]:
    return [id_ for side in arena.fight.sides for id_ in arena.members(side.id)]


def opposes(arena: AnyArena, id_: str, actors: Sequence[str]) -> bool:
    """Whether a click on this figure aims at it, as it is not on the side of those who act."""
    return bool(actors) and arena.places[id_].side != arena.places[actors[0]].side

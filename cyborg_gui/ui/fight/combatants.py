"""The sides of a fight, as cards."""

from collections.abc import Sequence
from typing import Any, Generic, Literal, TypeVar

from cyborg_gui.engine.fight import AnyArena, Side
from cyborg_gui.engine.lineup_in_words import side_name
from cyborg_gui.ui.kit.cards import CardsModel
from cyborg_gui.ui.presenters.cards import Card


class CombatantsModel(CardsModel):
    """An attack changes two or three cards; the others are not worded again."""

    def __init__(self) -> None:
        super().__init__()
        self._made: dict[str, tuple[object, Card]] = {}

    def show_sides(
        self, arena: AnyArena, sides: Sequence[Side], dealer: "CardPresenter[Any]"
    ) -> None:
        cards, known, self._made = [], self._made, {}
        for side in sides:
            tone = "accent" if side == arena.fight.sides[0] else "foe"
            cards.append(Card("", side_name(side), dealer.side_note(side), tone=tone))
            for id_ in dealer.members(side):
                inputs = arena.figures[id_], arena.places[id_], dealer.role(id_), arena.book
                fresh = id_ in known and known[id_][0] == inputs
                self._made[id_] = known[id_] if fresh else (inputs, dealer.card(id_))
                cards.append(self._made[id_][1])
        self.set_rows(cards)


A = TypeVar("A", bound=AnyArena)


class CardPresenter(Generic[A]):
    """Words one game's cards, for a field and a selection."""

    def __init__(self, arena: A, actors: Sequence[str] = (), targets: Sequence[str] = ()) -> None:
        self.arena, self.actors, self.targets = arena, actors, targets

    def members(self, side: Side) -> list[str]:
        return self.arena.members(side.id)

    def side_note(self, side: Side) -> str:
        return ""

    def mark(self, id_: str) -> Literal["", "actor", "target"]:
        return "actor" if id_ in self.actors else "target" if id_ in self.targets else ""

    def role(self, id_: str) -> object:
        """All that its card shows, but for its figure, its place and the book."""
        return self.mark(id_)

    def card(self, id_: str) -> Card:
        raise NotImplementedError

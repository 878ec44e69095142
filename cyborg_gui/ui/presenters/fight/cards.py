"""The sides of a fight, as cards."""

from collections.abc import Sequence
from typing import Generic, Literal, TypeVar

from msgspec.structs import replace

from cyborg_gui.engine.fight import AnyArena, Side
from cyborg_gui.engine.lineup_in_words import side_name
from cyborg_gui.engine.people import Person
from cyborg_gui.engine.records import HealthLeft
from cyborg_gui.engine.so_far import previewed
from cyborg_gui.ui.presenters.cards import Card

A = TypeVar("A", bound=AnyArena, covariant=True)


class CardPresenter(Generic[A]):
    """Words one game's cards, for an arena and those who are selected in it."""

    def __init__(self, arena: A, actors: Sequence[str] = (), targets: Sequence[str] = ()) -> None:
        self.arena = arena
        self.actors = actors
        self.targets = targets

    def side_note(self, side: Side) -> str:
        """What follows the side's name in its heading."""
        return ""

    def mark(self, id_: str) -> Literal["", "actor", "target"]:
        if id_ in self.actors:
            return "actor"
        return "target" if id_ in self.targets else ""

    def role(self, id_: str) -> object:
        """All that its card depends on, but for its figure, its place and the book."""
        return self.mark(id_)

    def card(self, id_: str) -> Card:
        raise NotImplementedError

    def health(self, figure: Person) -> tuple[str, float]:
        """The value and the gauge that its card would have."""
        raise NotImplementedError

    def previewing(self, card: Card, told: Sequence[HealthLeft]) -> Card:
        """With the health that the dice of a waiting action have left it so far."""
        figure = self.arena.figures.get(card.id)
        if figure is None or (after := previewed(figure, told)) == figure:
            return card
        value, gauge = self.health(after)
        before = card.value.partition(" / ")[0]
        return replace(card, value=value, gauge=gauge, before=before, gauge_before=card.gauge)


class SideCards:
    """One list of the tracker. An attack changes two or three cards: the others are kept."""

    def __init__(self) -> None:
        self._made: dict[str, tuple[object, Card]] = {}

    def cards(self, presenter: CardPresenter[AnyArena], sides: Sequence[Side]) -> list[Card]:
        """Each side's heading, then its members."""
        arena = presenter.arena
        known = self._made
        self._made = {}
        cards = []
        for side in sides:
            tone = "accent" if side == arena.fight.sides[0] else "foe"
            cards.append(Card("", side_name(side), presenter.side_note(side), tone=tone))
            for id_ in arena.members(side.id):
                inputs = arena.figures[id_], arena.places[id_], presenter.role(id_), arena.book
                unchanged = id_ in known and known[id_][0] == inputs
                self._made[id_] = known[id_] if unchanged else (inputs, presenter.card(id_))
                cards.append(self._made[id_][1])
        return cards

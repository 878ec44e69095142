"""The sides of a fight, as cards."""

from collections.abc import Sequence
from typing import Generic, Literal, TypeVar

from msgspec.structs import replace

from cyborg_gui.core.language import _, ngettext
from cyborg_gui.engine.fight import AnyArena, Side
from cyborg_gui.engine.lineup_in_words import side_name
from cyborg_gui.engine.people import Person
from cyborg_gui.engine.records import HealthLeft
from cyborg_gui.engine.so_far import previewed
from cyborg_gui.ui.presenters.cards import Badge, Card, urgent_first

A = TypeVar("A", bound=AnyArena, covariant=True)
_FOLD = "fallen:"
"""Before the id of a side, it makes that of the line which stands for its fallen."""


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

    def urgent(self, id_: str) -> Sequence[Badge]:
        """What must not be missed, gravest first: dying, a lost limb, poison, no ammunition."""
        raise NotImplementedError

    def needs_watching(self, id_: str) -> bool:
        """Whether one who is down is dying, or has something left to do."""
        raise NotImplementedError

    def may_fold(self, id_: str) -> bool:
        """Whether it is out of the fight, and nothing calls for its card."""
        arena = self.arena
        if arena.places[id_].player or arena.able([id_]) or self.mark(id_):
            return False
        return not self.needs_watching(id_)


class SideCards:
    """One list of the tracker. An attack changes two or three cards: the others are kept."""

    def __init__(self) -> None:
        self._made: dict[str, tuple[object, Card]] = {}
        self._unfolded: set[str] = set()

    def toggle_fold(self, line_id: str) -> None:
        self._unfolded ^= {line_id}

    def fold_all(self) -> None:
        self._unfolded.clear()

    def cards(self, presenter: CardPresenter[AnyArena], sides: Sequence[Side]) -> list[Card]:
        """Each side's heading, then its members. The fallen come last, under one line."""
        arena = presenter.arena
        known = self._made
        self._made = {}
        cards = []
        for side in sides:
            tone = "accent" if side == arena.fight.sides[0] else "foe"
            cards.append(Card("", side_name(side), presenter.side_note(side), tone=tone))
            fallen = []
            for id_ in arena.members(side.id):
                inputs = arena.figures[id_], arena.places[id_], presenter.role(id_), arena.book
                if id_ in known and known[id_][0] == inputs:
                    card = known[id_][1]
                else:
                    card = urgent_first(presenter.card(id_), presenter.urgent(id_))
                self._made[id_] = inputs, card
                if presenter.may_fold(id_):
                    fallen.append(card)
                else:
                    cards.append(card)
            cards += self._folded(_FOLD + side.id, fallen)
        return cards

    def _folded(self, line_id: str, fallen: Sequence[Card]) -> list[Card]:
        if not fallen:
            return []
        title = ngettext("{n} out of the fight", "{n} out of the fight", len(fallen))
        if line_id in self._unfolded:
            return [Card(line_id, title, right=_("Fold"), is_fold=True), *fallen]
        names = ", ".join(card.title for card in fallen)
        return [Card(line_id, title, right=_("Show"), more=names, is_fold=True)]

"""What can be done with the figures of any fight: leaving, hiding, changing side."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Concatenate, Generic, ParamSpec, TypeVar

from msgspec import Struct

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised
from cyborg_gui.engine import lineup
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fight import AnyArena, Arena, BaseFight, BasePlace, Side
from cyborg_gui.engine.lineup_in_words import VISIBILITIES, side_name
from cyborg_gui.engine.people import Person
from cyborg_gui.play.fights import Fights
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.presenters.menu import (
    SEPARATOR,
    FormEntry,
    Menu,
    MenuEntry,
    MenuItem,
    Submenu,
)

A = TypeVar("A", bound=AnyArena, covariant=True)
F = TypeVar("F", bound=str, covariant=True)
P = TypeVar("P", bound=BasePlace)
X = TypeVar("X", bound=Person)
Arguments = ParamSpec("Arguments")


class NewSide(Struct, frozen=True):
    """The form that names a new side."""

    proposed_name: str


class LineupMenu(Generic[A, F]):
    """Group moves apply to all the figures, the others to the first.

    ``F`` names the forms that the game's own entries open.
    """

    def __init__(
        self,
        campaign: Campaign,
        referee: Referee,
        fights: Fights[A, X],
        arena: A,
        ids: Sequence[str],
    ) -> None:
        self.campaign = campaign
        self.referee = referee
        self.arena = arena
        self.ids = tuple(ids)
        self._move = fights.move
        self._move_each = fights.move_each

    @property
    def figures(self: "LineupMenu[Arena[BaseBook, BaseFight, P, X], str]") -> list[X]:
        return [self.arena.figures[id_] for id_ in self.ids]

    @property
    def first(self: "LineupMenu[Arena[BaseBook, BaseFight, P, X], str]") -> X:
        return self.figures[0]

    @property
    def place(self: "LineupMenu[Arena[BaseBook, BaseFight, P, X], str]") -> P:
        return self.arena.places[self.ids[0]]

    def deed_items(self) -> Menu[F | Destination]:
        """The game's own, once the fight has begun."""
        raise NotImplementedError

    def body_items(self) -> Menu[F]:
        """The game's own wounds and care."""
        raise NotImplementedError

    def allows_new_side(self) -> bool:
        return True

    def items(self) -> Menu[F | Destination | NewSide]:
        items: list[MenuItem[F | Destination | NewSide]] = []
        if self.arena.fight.status != "prepared":
            items += [*self.deed_items(), *self._exits(), SEPARATOR]
        screen = ScreenId.SQUAD if self.place.player else ScreenId(self.arena.fight.screen)
        items += self.body_items()
        items += [FormEntry(_("Correct by hand…"), Destination(screen, self.first.id)), SEPARATOR]
        if not self.place.player:
            items.append(Submenu(_("Seen as"), self.visibility_items()))
        return [
            *items,
            Submenu(_("Change side"), self._sides()),
            MenuEntry(_("Take off the fight"), self.move(lineup.remove, self.ids)),
        ]

    def move(
        self,
        rule: Callable[Concatenate[A, Arguments], None],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Callable[[], None]:
        """A command that plays a rule which needs no dice."""
        return partial(self._move, self.campaign, self.arena.fight.id, rule, *args, **kwargs)

    def visibility_items(self) -> list[MenuEntry]:
        current = self.arena.foes()[self.first.id].visibility
        return [
            MenuEntry(
                capitalised(_(words)), self.move(lineup.show, self.ids, each), each == current
            )
            for each, words in VISIBILITIES.items()
        ]

    def join_new_side(self, name: str) -> None:
        side = Side(new_id(), name.strip() or self._new_side().proposed_name)
        self.move(lineup.change_side, self.ids, side)()

    def _new_side(self) -> NewSide:
        return NewSide(_("Side {n}", n=len(self.arena.fight.sides) + 1))

    def _exits(self) -> list[MenuEntry]:
        if self.place.exit:
            return [MenuEntry(_("Return to the fight"), self.move(lineup.leave, self.ids, None))]
        return [
            MenuEntry(_("Flee"), self.move(lineup.leave, self.ids, "fled")),
            MenuEntry(_("Surrender"), self.move(lineup.leave, self.ids, "surrendered")),
        ]

    def _sides(self) -> Menu[NewSide]:
        items: list[MenuItem[NewSide]] = [
            MenuEntry(side_name(side), self.move(lineup.change_side, self.ids, side))
            for side in self.arena.fight.sides
            if side.id != self.place.side
        ]
        if self.allows_new_side():
            items.append(FormEntry(_("A new side…"), self._new_side()))
        return items

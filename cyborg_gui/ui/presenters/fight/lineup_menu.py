"""The menu of a fight's figures. It has the same lines in every game, which fills its submenus."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Concatenate, Generic, Literal, ParamSpec, TypeAlias, TypeVar

from msgspec import Struct

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.text import capitalised
from cyborg_gui.engine import lineup
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fight import AnyArena, Arena, BaseFight, BasePlace, Side
from cyborg_gui.engine.lineup_in_words import VISIBILITIES, side_name
from cyborg_gui.engine.people import Person
from cyborg_gui.play.fights import Fights
from cyborg_gui.play.people import person_with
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
    tidied,
)

A = TypeVar("A", bound=AnyArena, covariant=True)
F = TypeVar("F", bound=str, covariant=True)
P = TypeVar("P", bound=BasePlace)
X = TypeVar("X", bound=Person)
Arguments = ParamSpec("Arguments")
UsualForm: TypeAlias = Literal["damage", "care", "condition"]
"""The forms that every game has."""


class NewSide(Struct, frozen=True):
    """The form that names a new side."""

    proposed_name: str


class Keeping(Struct, frozen=True):
    """The form that makes a foe a person of the notebook."""

    arena: AnyArena
    figure: str


SharedForm: TypeAlias = Destination | NewSide | Keeping | Target
"""What the shell opens by itself. A target opens beside the fight."""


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

    def set_acted(self, acted: bool) -> Callable[[], None]:
        """The command that says whether they have acted."""
        raise NotImplementedError

    def test_form(self) -> F | Destination:
        return Destination(ScreenId.TESTS, self.ids[0])

    def action_items(self) -> Menu[F]:
        """What they can do in their turn, other than an attack."""
        raise NotImplementedError

    def condition_items(self) -> Menu[F]:
        """What follows the entry that adds a condition: poisons, and those that it has."""
        raise NotImplementedError

    def state_items(self) -> Menu[F]:
        raise NotImplementedError

    def allows_new_side(self) -> bool:
        return True

    def items(self) -> Menu[F | UsualForm | SharedForm]:
        """In groups: their turn, their health, their place in the fight."""
        groups: list[MenuItem[F | UsualForm | SharedForm]] = [
            *self._turn_group(),
            SEPARATOR,
            *self._health_group(),
            SEPARATOR,
            *self._lineup_group(),
        ]
        return tidied(groups)

    def _turn_group(self) -> Menu[F | Destination]:
        if self.arena.fight.status == "prepared":
            return []
        acted = self.place.acted
        return [
            MenuEntry(_("Has acted"), self.set_acted(not acted), acted),
            FormEntry(_("Test…"), self.test_form()),
            Submenu(_("Other actions"), self.action_items()),
        ]

    def _health_group(self) -> Menu[F | UsualForm | Destination]:
        screen = ScreenId.SQUAD if self.place.player else ScreenId(self.arena.fight.screen)
        conditions: Menu[F | UsualForm] = [
            FormEntry(_("Add a condition…"), "condition"),
            *self.condition_items(),
        ]
        return [
            FormEntry(_("Damage…"), "damage"),
            FormEntry(_("Care…"), "care"),
            Submenu(_("Conditions"), conditions),
            Submenu(_("State"), self.state_items()),
            FormEntry(_("Correct by hand…"), Destination(screen, self.first.id)),
        ]

    def _lineup_group(self) -> Menu[SharedForm]:
        items: list[MenuItem[SharedForm]] = []
        if not self.place.player:
            items += [self._notebook_item(), Submenu(_("Seen as"), self.visibility_items())]
        return [*items, Submenu(_("Change side"), self._sides()), self._exit()]

    def _notebook_item(self) -> FormEntry[Keeping | Target]:
        if entry := person_with(self.campaign, self.first.id):
            return FormEntry(_("See in the notebook"), Target("entry", entry.id))
        return FormEntry(_("Keep in the notebook…"), Keeping(self.arena, self.first.id))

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

    def _exit(self) -> MenuItem[NewSide]:
        removal = MenuEntry(_("Take off the fight"), self.move(lineup.remove, self.ids))
        if self.arena.fight.status == "prepared":
            return removal
        if self.place.exit:
            back = MenuEntry(_("Return to the fight"), self.move(lineup.leave, self.ids, None))
            return Submenu(_("Out of the fight"), [back, removal])
        ways = [
            MenuEntry(_("Flee"), self.move(lineup.leave, self.ids, "fled")),
            MenuEntry(_("Surrender"), self.move(lineup.leave, self.ids, "surrendered")),
        ]
        return Submenu(_("Stop fighting"), [*ways, removal])

    def _sides(self) -> Menu[NewSide]:
        items: list[MenuItem[NewSide]] = [
            MenuEntry(side_name(side), self.move(lineup.change_side, self.ids, side))
            for side in self.arena.fight.sides
            if side.id != self.place.side
        ]
        if self.allows_new_side():
            items.append(FormEntry(_("A new side…"), self._new_side()))
        return items

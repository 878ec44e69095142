"""What can be done with the figures of any fight: leaving, hiding, changing side."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised
from cyborg_gui.engine import lineup
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fight import AnyArena, Arena, BaseFight, BasePlace, Side
from cyborg_gui.engine.lineup_in_words import VISIBILITIES, side_name
from cyborg_gui.engine.people import Person
from cyborg_gui.store.records import new_id
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import Command, entry, submenu
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.layout import titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.session import Session

A = TypeVar("A", bound=AnyArena, covariant=True)
P = TypeVar("P", bound=BasePlace)
X = TypeVar("X", bound=Person)


class LineupMenu(Generic[A]):
    """Group moves apply to all the figures; the others to the first."""

    def __init__(self, session: Session, anchor: QWidget, arena: A, ids: Sequence[str]) -> None:
        self.session, self.campaign, self.anchor = session, session.campaign, anchor
        self.arena, self.ids = arena, tuple(ids)

    @property
    def figures(self: "LineupMenu[Arena[BaseBook, BaseFight, P, X]]") -> list[X]:
        return [self.arena.figures[id_] for id_ in self.ids]

    @property
    def first(self: "LineupMenu[Arena[BaseBook, BaseFight, P, X]]") -> X:
        return self.figures[0]

    @property
    def place(self: "LineupMenu[Arena[BaseBook, BaseFight, P, X]]") -> P:
        return self.arena.places[self.ids[0]]

    def deeds(self, menu: QMenu) -> None:
        """The game's own, once the fight has begun."""

    def body(self, menu: QMenu) -> None:
        """The game's own wounds and care."""

    def fill(self, menu: QMenu) -> None:
        if self.arena.fight.status != "prepared":
            self.deeds(menu)
            if self.place.exit:
                entry(menu, _("Return to the fight"), self.move(lineup.leave, self.ids, None))
            else:
                entry(menu, _("Flee"), self.move(lineup.leave, self.ids, "fled"))
                entry(menu, _("Surrender"), self.move(lineup.leave, self.ids, "surrendered"))
            menu.addSeparator()
        self.body(menu)
        here = ScreenId.SQUAD if self.place.player else ScreenId(self.arena.fight.screen)
        entry(menu, _("Correct by hand…"), partial(self.session.go, here, self.first.id))
        menu.addSeparator()
        if not self.place.player:
            self.seen_as(submenu(menu, _("Seen as")))
        self.sides(submenu(menu, _("Change side")))
        entry(menu, _("Take off the fight"), self.move(lineup.remove, self.ids))

    def move(self, rule: Callable[..., None], *arguments: object) -> Command:
        return partial(
            self.session.game.rules.fights.move,
            self.campaign,
            self.arena.fight.id,
            rule,
            *arguments,
        )

    def seen_as(self, menu: QMenu) -> None:
        for visibility, text in VISIBILITIES.items():
            chosen = visibility == self.arena.foes()[self.first.id].visibility
            entry(menu, capitalised(_(text)), self.move(lineup.show, self.ids, visibility), chosen)

    def sides(self, menu: QMenu, new: bool = True) -> None:
        for side in self.arena.fight.sides:
            if side.id != self.place.side:
                entry(menu, side_name(side), self.move(lineup.change_side, self.ids, side))
        if new:
            entry(menu, _("A new side…"), self._ask_side)

    def _ask_side(self) -> None:
        name = LineField(_("Side {n}", n=len(self.arena.fight.sides) + 1), draft=True)

        def move() -> None:
            side = Side(new_id(), name.text().strip() or name.placeholderText())
            self.move(lineup.change_side, self.ids, side)()

        Popover(
            self.anchor,
            _("A new side"),
            titled(_("Name"), name),
            verb=_("Change side"),
            command=move,
        )

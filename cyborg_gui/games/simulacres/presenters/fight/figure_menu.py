"""All that can be done with figures in a fight, other than an exchange."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias

from cyborg_gui.core.language import _, local
from cyborg_gui.games.simulacres.play.actions import TakeTest
from cyborg_gui.games.simulacres.play.fights import MANUAL_EDITS
from cyborg_gui.games.simulacres.presenters.figure.menus import ailment_entries, state_menu
from cyborg_gui.games.simulacres.rules import passes
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.ui.presenters.fight.lineup_menu import LineupMenu
from cyborg_gui.ui.presenters.menu import SEPARATOR, FormEntry, Menu, MenuEntry

FigureForm: TypeAlias = Literal["poison"]


class FigureMenuPresenter(LineupMenu[Battlefield, FigureForm]):
    def set_acted(self, acted: bool) -> Callable[[], None]:
        return self.move(passes.set_acted, self.ids, acted)

    def action_items(self) -> Menu[FigureForm]:
        """The common tests."""
        entries = []
        for test in self.arena.book.tests.values():
            action = TakeTest(self.ids, Attempt(test.formula), test.name)
            entries.append(MenuEntry(local(test.name), partial(self.referee.start, action)))
        return entries

    def condition_items(self) -> Menu[FigureForm]:
        save = partial(MANUAL_EDITS.correct, self.campaign)
        return [FormEntry(_("Poison…"), "poison"), SEPARATOR, *ailment_entries(self.first, save)]

    def state_items(self) -> Menu[FigureForm]:
        return state_menu(self.arena.book, self.first, partial(MANUAL_EDITS.correct, self.campaign))

    def healers(self) -> list[Being]:
        return [self.arena.figures[id_] for id_ in self.arena.members(self.place.side)]

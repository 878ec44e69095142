"""All that can be done with figures in a fight, other than an exchange."""

from functools import partial
from typing import Literal, TypeAlias

from cyborg_gui.core.language import _, local
from cyborg_gui.games.simulacres.play.actions import TakeTest
from cyborg_gui.games.simulacres.play.fights import MANUAL_EDITS
from cyborg_gui.games.simulacres.presenters.figure.menus import state_menu
from cyborg_gui.games.simulacres.rules import passes
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.presenters.fight.lineup_menu import LineupMenu
from cyborg_gui.ui.presenters.menu import FormEntry, Menu, MenuEntry, MenuItem, Submenu

FigureForm: TypeAlias = Literal["harm", "care", "affliction"]


class FigureMenuPresenter(LineupMenu[Battlefield, FigureForm]):
    def deed_items(self) -> Menu[Destination]:
        tests: list[MenuItem[Destination]] = []
        for test in self.arena.book.tests.values():
            action = TakeTest(self.ids, Attempt(test.formula), test.name)
            tests.append(MenuEntry(local(test.name), partial(self.referee.start, action)))
        tests.append(FormEntry(_("Set up any test"), Destination(ScreenId.TESTS, self.first.id)))
        acted = self.place.acted
        return [
            MenuEntry(_("Has acted"), self.move(passes.set_acted, self.ids, not acted), acted),
            Submenu(_("Test"), tests),
        ]

    def body_items(self) -> Menu[FigureForm]:
        save = partial(MANUAL_EDITS.correct, self.campaign)
        return [
            FormEntry(_("Damage…"), "harm"),
            FormEntry(_("Care…"), "care"),
            FormEntry(_("Poison…"), "affliction"),
            Submenu(_("State"), state_menu(self.arena.book, self.first, save)),
        ]

    def healers(self) -> list[Being]:
        return [self.arena.figures[id_] for id_ in self.arena.members(self.place.side)]

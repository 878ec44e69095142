"""All that can be done with figures in a fight, other than an exchange."""

from functools import partial

from PySide6.QtWidgets import QMenu

from cyborg_gui.core.language import _, local
from cyborg_gui.games.simulacres.play.actions import TakeTest
from cyborg_gui.games.simulacres.play.fights import MANUAL_EDITS
from cyborg_gui.games.simulacres.presenters.figure.menus import state_menu
from cyborg_gui.games.simulacres.rules import passes
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.views.figure import popovers
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.fight.lineup_menu import LineupMenu
from cyborg_gui.ui.kit.buttons import entry, submenu
from cyborg_gui.ui.kit.menus import fill_menu


class FigureMenu(LineupMenu[Battlefield]):
    def deeds(self, menu: QMenu) -> None:
        entry(
            menu,
            _("Has acted"),
            self.move(passes.set_acted, self.ids, not self.place.acted),
            self.place.acted,
        )
        tests = submenu(menu, _("Test"))
        for test in self.arena.book.tests.values():
            entry(
                tests,
                local(test.name),
                partial(
                    self.session.referee.start, TakeTest(self.ids, Attempt(test.formula), test.name)
                ),
            )
        entry(tests, _("Set up any test"), partial(self.session.go, ScreenId.TESTS, self.first.id))

    def body(self, menu: QMenu) -> None:
        session, anchor, arena = self.session, self.anchor, self.arena
        allies = [arena.figures[id_] for id_ in arena.members(self.place.side)]
        entry(menu, _("Damage…"), partial(popovers.ask_harm, session, anchor, self.figures))
        entry(menu, _("Care…"), partial(popovers.ask_care, session, anchor, allies, self.figures))
        entry(menu, _("Poison…"), partial(popovers.ask_affliction, session, anchor, self.figures))
        save = partial(MANUAL_EDITS.correct, self.campaign)
        fill_menu(submenu(menu, _("State")), state_menu(arena.book, self.first, save))

"""The chase screen: the tracker, with a track and vehicles in place of phases."""

from cyborg_gui.core.language import N_, _
from cyborg_gui.games.cyborg.play.actions import Drive
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.rules import chase
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.views.chase.board import Board
from cyborg_gui.games.cyborg.views.fight.screen import FightScreen
from cyborg_gui.ui.kit.buttons import button_for


class ChaseScreen(FightScreen):
    SCREEN = "chase"
    WORDS = {
        "title": N_("Chases"),
        "next": N_("Roll the turn"),
        "end": N_("End the chase"),
        "pause": N_("Pause the chase"),
        "new": N_("New chase"),
    }

    def make_board(self) -> Board:
        self._fight_now = self.command(_("To the fight"), self._turn_to_fight, "Ctrl+Shift+G")
        self._fight_now.setEnabled(False)
        self.board = Board(self.session, button_for(self._fight_now))
        return self.board

    def show_board(self, arena: Battlefield) -> None:
        self.board.show_field(arena)
        self._fight_now.setEnabled(arena.fight.status == "running")

    def go_on(self) -> None:
        if chase.is_ready(self.board.arena):
            if chase.is_decided(self.board.arena):
                self.session.noticed.emit(
                    _("This chase was already decided. Ctrl+Z takes the turn back.")
                )
            self.session.referee.start(Drive(self.fight))
        else:
            self.session.noticed.emit(_("Each side needs someone in it."))

    def is_over(self, arena: Battlefield) -> bool:
        return chase.is_decided(arena)

    def _turn_to_fight(self) -> None:
        if self.fight:
            FIGHTS.move(self.campaign, self.fight, chase.turn_to_fight)

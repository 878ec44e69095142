"""This game's fight screen."""

from typing import Any

from PySide6.QtWidgets import QWidget

from cyborg_gui.games.cyborg.play import moves
from cyborg_gui.games.cyborg.rules import orders
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.views.fight.tracker import CyborgTracker
from cyborg_gui.ui.fight.screen import FightFrame
from cyborg_gui.ui.fight.tracker import Tracker


class FightScreen(FightFrame):
    """``ChaseScreen`` changes the words, the board and the move that goes on to the next round."""

    def make_tracker(self) -> Tracker:
        return CyborgTracker(self.session, self.make_board())

    def make_board(self) -> QWidget | None:
        return None

    def make_editor(self) -> Any:
        from cyborg_gui.games.cyborg.views.bestiary.foe_form import FoeForm

        return FoeForm(self.session, in_play=True)

    def go_on(self) -> None:
        moves.end_phase(self.campaign, self.fight)

    def all_done(self, arena: Battlefield) -> bool:
        return not orders.next_to_act(arena)

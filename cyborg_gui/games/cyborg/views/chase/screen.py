"""The chase screen: the tracker, with a track and vehicles in place of phases."""

from cyborg_gui.core.language import N_, _
from cyborg_gui.games.cyborg.presenters.fight.chase import ChasePresenter
from cyborg_gui.games.cyborg.views.chase.board import ChaseBoard
from cyborg_gui.games.cyborg.views.fight.screen import FightScreen
from cyborg_gui.games.cyborg.views.fight.tracker import PhaseTracker
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import button_for
from cyborg_gui.ui.presenters.fight.screen import EncounterKind


class ChaseScreen(FightScreen):
    KIND = EncounterKind(
        ScreenId.CHASE,
        title=N_("Chases"),
        go_on=N_("Roll the turn"),
        end=N_("End the chase"),
        pause=N_("Pause the chase"),
        new=N_("New chase"),
    )

    def make_tracker(self) -> PhaseTracker:
        chase = ChasePresenter(self.campaign, self.session.referee, self.session.noticed.emit)
        self._to_fight = self.command(_("To the fight"), chase.turn_to_fight, "Ctrl+Shift+G")
        self._to_fight.setEnabled(False)
        self.board = ChaseBoard(chase, button_for(self._to_fight))
        return PhaseTracker(self.session, chase, self.board)

    def refresh(self) -> None:
        super().refresh()
        self._to_fight.setEnabled(self.presenter.running)
        if self.presenter.fight:
            self.board.refresh()

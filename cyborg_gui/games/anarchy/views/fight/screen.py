"""This game's fight screen, and its tracker."""

from cyborg_gui.core.language import N_
from cyborg_gui.games.anarchy.play.fights import FIGHTS
from cyborg_gui.games.anarchy.presenters.fight.attack import AttackPresenter
from cyborg_gui.games.anarchy.presenters.fight.tracker import TurnPresenter
from cyborg_gui.games.anarchy.views.fight.action_panel import AttackPanel
from cyborg_gui.games.anarchy.views.fight.order_view import OrderView
from cyborg_gui.ui.fight.screen import FightFrame, FoeEditor
from cyborg_gui.ui.fight.tracker import Tracker
from cyborg_gui.ui.presenters.fight.screen import EncounterKind
from cyborg_gui.ui.session import Session


class FightScreen(FightFrame):
    KIND = EncounterKind(go_on=N_("Next narration"))

    def make_tracker(self) -> Tracker:
        return TurnTracker(self.session)

    def make_editor(self) -> FoeEditor:
        from cyborg_gui.games.anarchy.views.npcs import NpcForm

        form = NpcForm(self.session, in_play=True)
        return form, lambda id_: form.show_foe(self.campaign.get(FIGHTS.arena_kind.OPPONENT, id_))


class TurnTracker(Tracker):
    presenter: TurnPresenter

    def __init__(self, session: Session) -> None:
        presenter = TurnPresenter(session.campaign, session.referee)
        self.panel = AttackPanel(session, AttackPresenter(presenter))
        self.order = OrderView(presenter)
        super().__init__(session, presenter, self.panel, self.order)

    def show_panel(self) -> None:
        self.order.refresh()
        self.panel.refresh()

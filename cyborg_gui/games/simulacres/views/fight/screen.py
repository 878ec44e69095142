"""This game's fight screen, and its tracker."""

from cyborg_gui.core.language import N_, _
from cyborg_gui.games.simulacres.play.fights import FIGHTS
from cyborg_gui.games.simulacres.presenters.fight.damage_table import DamageTablePresenter
from cyborg_gui.games.simulacres.presenters.fight.exchange import ExchangePresenter
from cyborg_gui.games.simulacres.presenters.fight.tracker import PassPresenter
from cyborg_gui.games.simulacres.views.fight.action_panel import ExchangePanel
from cyborg_gui.ui.fight.screen import FightFrame, FoeEditor
from cyborg_gui.ui.fight.tracker import Tracker
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import Panel
from cyborg_gui.ui.kit.lit_table import LitTable
from cyborg_gui.ui.presenters.fight.screen import EncounterKind
from cyborg_gui.ui.session import Session


class FightScreen(FightFrame):
    KIND = EncounterKind(go_on=N_("Next pass"))

    def make_tracker(self) -> Tracker:
        return PassTracker(self.session)

    def make_editor(self) -> FoeEditor:
        from cyborg_gui.games.simulacres.views.npcs import NpcForm

        form = NpcForm(self.session, in_play=True)
        return form, lambda id_: form.show_foe(self.campaign.get(FIGHTS.arena_kind.OPPONENT, id_))


class _DamageTable(LitTable):
    """Its cells hold one digit, so more of them fit."""

    NARROWEST = 14
    SHORTEST = 12


class PassTracker(Tracker):
    presenter: PassPresenter

    def __init__(self, session: Session) -> None:
        presenter = PassPresenter(session.campaign, session.referee)
        self.panel = ExchangePanel(session, ExchangePresenter(presenter))
        self.table = _DamageTable(_("Damage table"))
        self._damage = DamageTablePresenter()
        table = Panel(heading(_("Damage table")), self.table, gap=0, margin=8)
        super().__init__(session, presenter, self.panel, table)

    def show_panel(self) -> None:
        self.panel.refresh()
        told = [entry.fact for entry in self.panel.presenter.last_told()]
        lit = self._damage.table(self.presenter.selection, told, self.presenter.referee)
        self.table.show_table(lit)

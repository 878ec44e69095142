"""This game's fight screen."""

from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.presenters.fight.tracker import PhasePresenter
from cyborg_gui.games.cyborg.views.fight.tracker import PhaseTracker
from cyborg_gui.ui.fight.screen import FightFrame, FoeEditor


class FightScreen(FightFrame):
    def make_tracker(self) -> PhaseTracker:
        return PhaseTracker(self.session, PhasePresenter(self.campaign, self.session.referee))

    def make_editor(self) -> FoeEditor:
        from cyborg_gui.games.cyborg.views.bestiary.foe_form import FoeForm

        form = FoeForm(self.session, in_play=True)
        return form, lambda id_: form.show_foe(self.campaign.get(FIGHTS.arena_kind.OPPONENT, id_))

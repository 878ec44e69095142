"""The debrief, where a cyborg that gained followers is offered their sheets."""

from cyborg_gui.games.cyborg.presenters.squad.debrief import DebriefPresenter
from cyborg_gui.games.cyborg.rules.debrief import Wishes
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.views.squad.career_panel import followers_offer
from cyborg_gui.ui.kit.layout import Item
from cyborg_gui.ui.missions.closing_screen import ClosingScreen
from cyborg_gui.ui.session import Session


class DebriefScreen(ClosingScreen[Cyborg, dict[str, Wishes]]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, DebriefPresenter(session.campaign, session.game))

    def rewards(self, character: Cyborg) -> list[Item]:
        return followers_offer(self.session, character)

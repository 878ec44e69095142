"""The end of an adventure, where each character may spend its points at once."""

from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.games.simulacres.presenters.adventure import AdventurePresenter
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.views.party.spending import fill_offers
from cyborg_gui.ui.kit.layout import Item
from cyborg_gui.ui.missions.closing_screen import ClosingScreen
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.spending import spend_button


class AdventureScreen(ClosingScreen[Hero, set[str]]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, AdventurePresenter(session.campaign, session.game))

    def rewards(self, character: Hero) -> list[Item]:
        def fill(menu: QMenu, anchor: QWidget) -> None:
            fill_offers(menu, self.session, anchor, character, self.presenter.mission)

        return [spend_button(character, fill)]

"""The end of an adventure, where each character may spend its points at once."""

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.games.simulacres.presenters.adventure import AdventurePresenter
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.views.party.spending import fill_offers
from cyborg_gui.ui.kit.buttons import button, with_menu
from cyborg_gui.ui.kit.layout import Item
from cyborg_gui.ui.missions.closing_screen import ClosingScreen
from cyborg_gui.ui.session import Session


class AdventureScreen(ClosingScreen[Hero, set[str]]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, AdventurePresenter(session.campaign, session.game))

    def rewards(self, character: Hero) -> list[Item]:
        spend = with_menu(
            button(_("Spend…"), role="outline"),
            lambda menu: fill_offers(menu, self.session, spend, character, self.presenter.mission),
        )
        spend.setAccessibleName(dotted(local(character.name), _("Spend…")))
        return [spend]

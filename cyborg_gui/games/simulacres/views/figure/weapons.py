"""A figure's weapons."""

from cyborg_gui.games.simulacres.fields.entries import WEAPON_ENTRY
from cyborg_gui.games.simulacres.presenters.figure.weapons import WeaponsPresenter
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.book import Weapon
from cyborg_gui.ui.roster.list_panels import CarriedPanel
from cyborg_gui.ui.session import Session


class WeaponsPanel(CarriedPanel[Being, Weapon]):
    def __init__(self, session: Session) -> None:
        presenter = WeaponsPresenter(session.campaign)
        super().__init__(presenter, lambda: presenter.book, lambda: WEAPON_ENTRY)

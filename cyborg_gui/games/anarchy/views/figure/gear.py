"""A figure's weapons, and its amps and qualities."""

from functools import partial

from cyborg_gui.games.anarchy.fields.entries import CARRIED_PERK, CARRIED_WEAPON
from cyborg_gui.games.anarchy.presenters.figure.gear import PerksPresenter, WeaponsPresenter
from cyborg_gui.games.anarchy.rules.book import Perk, Weapon
from cyborg_gui.games.anarchy.rules.fighters import Fighter
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.ui.roster.list_panels import CarriedPanel
from cyborg_gui.ui.session import Session


class WeaponsPanel(CarriedPanel[Fighter, Weapon]):
    def __init__(self, session: Session) -> None:
        read_book = partial(book_of, session.campaign)
        super().__init__(WeaponsPresenter(session.campaign), read_book, lambda: CARRIED_WEAPON)


class EntriesPanel(CarriedPanel[Fighter, Perk]):
    def __init__(self, session: Session) -> None:
        read_book = partial(book_of, session.campaign)
        super().__init__(PerksPresenter(session.campaign), read_book, lambda: CARRIED_PERK)

"""A figure's weapons and their ammunition."""

from functools import partial

from cyborg_gui.games.cyborg.presenters.figure.weapons import WeaponsPresenter
from cyborg_gui.games.cyborg.rules.book import Weapon
from cyborg_gui.games.cyborg.rules.fighters import Fighter
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.ui.roster.list_panels import CarriedPanel
from cyborg_gui.ui.session import Session


class WeaponsPanel(CarriedPanel[Fighter, Weapon]):
    def __init__(self, session: Session, title: str, in_play: bool = True) -> None:
        presenter = WeaponsPresenter(session.campaign, title, in_play)
        read_book = partial(book_of, session.campaign)
        super().__init__(presenter, read_book, presenter.entry_form, row_height=28)

"""This game's bestiary, with its generator of aliens."""

from PySide6.QtWidgets import QPushButton

from cyborg_gui.games.cyborg.play.alien_generator import AlienRecipes
from cyborg_gui.games.cyborg.play.bestiary import BESTIARY
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Foe
from cyborg_gui.games.cyborg.views.bestiary.foe_form import FoeForm
from cyborg_gui.ui.bestiary.screen import BestiaryFrame
from cyborg_gui.ui.session import Session


class BestiaryScreen(BestiaryFrame[Book, Foe]):
    HAS_QUICK_NPC = False

    def __init__(self, session: Session) -> None:
        super().__init__(session, BESTIARY)

    def make_form(self, *tools: QPushButton) -> FoeForm:
        return FoeForm(self.session, *tools)

    def recipes(self) -> AlienRecipes:
        return AlienRecipes(self.campaign)

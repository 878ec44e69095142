"""This game's bestiary, with its generator of aliens."""

from PySide6.QtWidgets import QPushButton, QWidget

from cyborg_gui.core.language import N_, _
from cyborg_gui.games.cyborg.play.bestiary import BESTIARY
from cyborg_gui.games.cyborg.presenters.aliens import AlienGenerator, AlienSearch
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Foe
from cyborg_gui.games.cyborg.views.bestiary.foe_form import FoeForm
from cyborg_gui.ui.bestiary.screen import BestiaryFrame
from cyborg_gui.ui.forecast.watch import Watch
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.layout import titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.session import Session


class BestiaryScreen(BestiaryFrame[Book, Foe]):
    INVENT = N_("Generate an alien…")

    def __init__(self, session: Session) -> None:
        super().__init__(session, BESTIARY)
        self._watch = Watch(self)

    def make_form(self, *tools: QPushButton) -> FoeForm:
        return FoeForm(self.session, *tools)

    def invent(self, anchor: QWidget) -> None:
        generator = AlienGenerator(self.campaign, self.session.dice)
        menace = ChoiceField(generator.menaces())
        menace.show_value(generator.FIRST_MENACE)
        body = ChoiceField(generator.bodies())

        def generate() -> None:
            made = generator.generate(menace.value(), body.value())
            if isinstance(made, AlienSearch):
                self._follow(made)
            else:
                self.add(made)

        fields = titled(_("Menace"), menace), titled(_("Kind of body"), body)
        Popover(anchor, _("A new alien"), *fields, verb=_("Generate"), command=generate)

    def _follow(self, search: AlienSearch) -> None:
        def look() -> bool:
            if not search.balance.advance():
                return False
            alien, notice = search.result()
            self.add(alien)
            self.session.noticed.emit(notice)
            return True

        self.session.noticed.emit(_("Trying it out…"))
        self._watch.follow(search.balance, look)

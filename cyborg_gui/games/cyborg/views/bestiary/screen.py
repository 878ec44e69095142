"""This game's bestiary, with its generator of aliens."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from cyborg_gui.core.language import N_, _, labelled, local
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.forecast.balance import Balance
from cyborg_gui.forecast.wording import LEVELS, chance_found
from cyborg_gui.games.cyborg.play.alien_generator import (
    RUNGS,
    invent_alien,
    on_rung,
    recipes,
    trial_fight,
)
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.views.bestiary.foe_form import FoeForm
from cyborg_gui.ui.bestiary.screen import BestiaryFrame
from cyborg_gui.ui.forecast.watch import Watch
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.layout import titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.session import Session


class BestiaryScreen(BestiaryFrame):
    INVENT = N_("Generate an alien…")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._watch = Watch(self)

    def make_form(self, *tools: QPushButton) -> QWidget:
        return FoeForm(self.session, *tools)

    def invent(self, anchor: QWidget) -> None:
        menaces = {id_: local(row.name) for id_, row in recipes().menaces.items()}
        if self._squad():
            menaces |= {
                level: _("For the present squad: {level}", level=_(name).lower())
                for level, name in LEVELS.items()
            }
        menace = ChoiceField(menaces)
        menace.show_value("threat")
        body = ChoiceField(
            {"": _("Any")} | {id_: local(row.name) for id_, row in recipes().bodies.items()}
        )

        def generate() -> None:
            book = book_of(self.campaign)
            if menace.value() in LEVELS:
                self._aim(book, menace.value(), body.value())
            else:
                self.add(invent_alien(book, self.session.dice, menace.value(), body.value()))

        fields = titled(_("Menace"), menace), titled(_("Kind of body"), body)
        Popover(anchor, _("A new alien"), *fields, verb=_("Generate"), command=generate)

    def _squad(self) -> list[Cyborg]:
        squad = ROSTER.squad_of(self.campaign, self.campaign.info.mission)
        return [cyborg for cyborg in squad if cyborg.can_act]

    def _aim(self, book: Book, level: str, kind: str) -> None:
        """Forecasts of the squad against one alien, made stronger or weaker until it fits."""
        squad, alien = (
            self._squad(),
            partial(on_rung, book, self.session.dice.getrandbits(32), kind),
        )
        balance = Balance(
            lambda rung: self.session.game.rules.tactics(
                trial_fight(book, squad, alien(rung)), Fire()
            ),
            level,
            RUNGS // 2,
            RUNGS,
        )

        def look() -> bool:
            if found := balance.advance():
                self.add(foe := alien(balance.found))
                self.session.noticed.emit(labelled(local(foe.name), chance_found(balance)))
            return found

        self.session.noticed.emit(_("Trying it out…"))
        self._watch.follow(balance, look)

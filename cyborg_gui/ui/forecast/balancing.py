"""“Balance for me”: how many of these foes make an easy, a hard or a deadly fight."""

from typing import Any

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.text import dotted, share
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.tactics import Fire, Tactics
from cyborg_gui.forecast.balance import AIMS, MOST_FOES, Balance
from cyborg_gui.forecast.numbers import Numbers
from cyborg_gui.forecast.wording import LEVELS, chance_found
from cyborg_gui.ui.forecast.watch import Watch
from cyborg_gui.ui.kit.buttons import Segments, button
from cyborg_gui.ui.kit.labels import Label, heading, shortened, tip
from cyborg_gui.ui.kit.layout import STRETCH, column, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.session import Session


class Balancing(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._watch = session, Watch(self)
        self.levels = Segments({level: _(name) for level, name in LEVELS.items()}, "chip")
        for level, way in self.levels.buttons.items():
            way.setToolTip(tip(_("the party wins about {share}", share=share(AIMS[level]))))
        self.levels.edited.connect(self._search)
        self.proposal = Label(face=font(12), wrap=True)
        self.take = button(_("Field these"), self._apply, "primary")
        self.setLayout(
            column(
                heading(_("Balance for me")),
                row(self.levels, STRETCH),
                self.proposal,
                STRETCH,
                row(self.take, STRETCH),
                gap=4,
            )
        )

    def offer(self, arena: AnyArena, fire: Fire) -> None:
        self._numbers, self._fire = Numbers(self._session.campaign, self._session.game, arena), fire
        self.levels.setEnabled(bool(self._numbers.present))
        self.cancel()

    def cancel(self) -> None:
        self._watch.cancel()
        self.levels.show_value(None)
        self._say(_("Pick a difficulty to learn how many of these foes to field."), "muted")

    def _say(self, text: str, tone: str, may_take: bool = False) -> None:
        self.proposal.setText(text)
        self.proposal.set_tone(tone)
        self.take.setVisible(may_take)

    def _search(self, level: str) -> None:
        def rung(total: int) -> Tactics[Any]:
            return self._session.game.rules.tactics(self._numbers.tried(total), self._fire)

        self._balance = Balance(rung, level, self._numbers.present, MOST_FOES)
        self._watch.follow(self._balance, self._look)
        self._look()

    def _look(self) -> bool:
        if found := self._balance.advance():
            total = self._balance.found
            foes = ", ".join(f"{n} × {local(name)}" for name, n in self._numbers.listed(total))
            same = total == self._numbers.present
            self._say(
                dotted(_("As it is") if same else shortened(foes, 90), chance_found(self._balance)),
                "plain" if self._balance.is_near else "warning",
                not same,
            )
        else:
            self._say(ngettext("Trying {n} foe…", "Trying {n} foes…", self._balance.found), "muted")
        return found

    def _apply(self) -> None:
        self._numbers.apply(self._balance.found)

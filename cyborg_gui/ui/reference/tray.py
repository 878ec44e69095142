"""The dice tray: any dice, typed or picked, and how they last fell."""

from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import CheckField, LineField
from cyborg_gui.ui.kit.labels import Label, heading
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.presenters.tray import EXAMPLE, USUAL_DICE, last_throw, throw
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.roll_panel import roll_panel


class Tray(Panel):
    def __init__(self, session: Session) -> None:
        self._session = session
        self.expression = LineField(EXAMPLE, draft=True)
        self.expression.setAccessibleName(_("Dice"))
        self.expression.returnPressed.connect(self._roll)
        self.secret = CheckField(_("Secret"))
        self.refusal = Label("", "bad", font(12), wrap=True)
        self.refusal.hide()
        self.dice = roll_panel(session, advice=_("Write dice as 3d6+2 or d100."))
        super().__init__(
            row(heading(_("Dice tray")), STRETCH, self.secret),
            row((self.expression, 1), button(_("Roll"), self._roll, "outline")),
            self.refusal,
            Flow(*(button(dice, partial(self._roll, dice), "chip") for dice in USUAL_DICE), gap=3),
            (self.dice, 1),
            gap=6,
        )

    def _roll(self, dice: str = "") -> None:
        written = dice or self.expression.text()
        self.refusal.say(throw(self._session.referee, written, self.secret.isChecked()))

    def refresh(self) -> None:
        self.dice.refresh(last_throw(self._session.campaign))

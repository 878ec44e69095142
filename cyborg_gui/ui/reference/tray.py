"""The dice tray."""

from functools import partial

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.engine.expression import parse
from cyborg_gui.play.tray import Throw
from cyborg_gui.store.log import Search
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import CheckField, LineField
from cyborg_gui.ui.kit.labels import Label, heading
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.dice_entry import DiceEntry
from cyborg_gui.ui.widgets.report import Report

_USUAL = ("d4", "d6", "2d6", "d10", "d20", "d100")


class Tray(Panel):
    def __init__(self, session: Session) -> None:
        self._session = session
        self.expression = LineField("3d6+2", draft=True)
        self.expression.setAccessibleName(_("Dice"))
        self.expression.returnPressed.connect(self._roll)
        self.secret = CheckField(_("Secret"))
        self.refusal = Label("", "bad", font(12), wrap=True)
        self.refusal.hide()
        self.dice = DiceEntry(session, "", lambda: None)
        self.report = Report(session, _("Write dice as 3d6+2 or d100."))
        super().__init__(
            row(heading(_("Dice tray")), STRETCH, self.secret),
            row((self.expression, 1), button(_("Roll"), self._roll, "outline")),
            self.refusal,
            Flow(*(button(dice, partial(self._roll, dice), "chip") for dice in _USUAL), gap=3),
            self.dice,
            (self.report, 1),
            gap=6,
        )

    def _roll(self, dice: str = "") -> None:
        written = dice or self.expression.text().strip() or self.expression.placeholderText()
        try:
            parse(written)
        except UserError as error:
            self.refusal.say(str(error))
            return
        self.refusal.hide()
        self._session.referee.start(Throw(written, self.secret.isChecked()))

    def refresh(self) -> None:
        self.dice.setVisible(bool(self._session.referee.waiting))
        self.dice.refresh()
        self.report.show_action(
            self._session.campaign.log.last_action(Search(topics=("dice",))), self.dice
        )

"""The page of any step with dice, when they are thrown at the table."""

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.presenters.wizard.rolls import StepRolls
from cyborg_gui.games.cyborg.presenters.wizard.step import DiceStep
from cyborg_gui.games.cyborg.views.figure.invent_skill import ask_new_skill
from cyborg_gui.ui.kit.buttons import action, button
from cyborg_gui.ui.kit.layout import column
from cyborg_gui.ui.roster.wizard import WizardPage
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.roll_panel import RollPanel


class RollPage(WizardPage):
    def __init__(self, session: Session, step: DiceStep) -> None:
        super().__init__()
        self._rolls = rolls = StepRolls(step, session.game, self.done.emit)
        self._invent = button(
            _("New skill…"), lambda: ask_new_skill(self._invent, rolls.invent_skill), "chip"
        )
        self.dice = RollPanel(rolls, self.refresh, tools=[self._invent])
        self.addAction(action(self, _("Correct a die"), self.dice.offer_corrections, "Ctrl+U"))
        self.setLayout(column(self.dice))
        self.setFocusProxy(self.dice)

    def refresh(self) -> None:
        self.dice.refresh()
        self._invent.setVisible(self._rolls.can_invent_a_skill)

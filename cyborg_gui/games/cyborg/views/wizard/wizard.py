"""This game's wizard: the page for each step."""

from PySide6.QtGui import QShowEvent

from cyborg_gui.games.cyborg.play.character_draft import CyborgDraft
from cyborg_gui.games.cyborg.presenters.wizard.career_step import CareerStep
from cyborg_gui.games.cyborg.presenters.wizard.dice_steps import HealthStep, SkillsStep, StatsStep
from cyborg_gui.games.cyborg.presenters.wizard.plain_steps import (
    PaperStep,
    PointsStep,
    ReviewStep,
)
from cyborg_gui.games.cyborg.presenters.wizard.step import DiceStep
from cyborg_gui.games.cyborg.presenters.wizard.wizard import CyborgWizard
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.views.wizard.career_page import CareerPage
from cyborg_gui.games.cyborg.views.wizard.dice_pages import HealthPage, SkillsPage, StatsPage
from cyborg_gui.games.cyborg.views.wizard.plain_pages import PaperPage, ReviewPage
from cyborg_gui.games.cyborg.views.wizard.points_page import PointsPage
from cyborg_gui.games.cyborg.views.wizard.roll_page import RollPage
from cyborg_gui.ui.presenters.wizard import WizardStep
from cyborg_gui.ui.roster.pages import IdentityPage
from cyborg_gui.ui.roster.wizard import WizardFrame, WizardPage
from cyborg_gui.ui.session import Session


def _has_typed_dice(session: Session) -> bool:
    """Every die of the wizard is a player's."""
    return session.referee.typist != "nobody"


class Wizard(WizardFrame[Cyborg]):
    def __init__(self, session: Session, draft: CyborgDraft) -> None:
        draft.set_dice_typed(_has_typed_dice(session))
        super().__init__(session, CyborgWizard(draft))
        self._cyborg_draft = draft
        session.changed.connect(self._follow_the_typist)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_the_typist()

    def _follow_the_typist(self) -> None:
        """Not out of sight, where a new page would take the keyboard from the screen in view."""
        if self.isVisible():
            self._cyborg_draft.set_dice_typed(_has_typed_dice(self.session))

    def make_page(self, step: WizardStep[Cyborg]) -> WizardPage:
        match step:
            case DiceStep() if step.awaits_dice:
                return RollPage(self.session, step)
            case StatsStep():
                return StatsPage(step)
            case HealthStep():
                return HealthPage(step)
            case SkillsStep():
                return SkillsPage(step)
            case PointsStep():
                return PointsPage(step)
            case CareerStep():
                return CareerPage(step)
            case PaperStep():
                return PaperPage(self.session, step)
            case ReviewStep():
                return ReviewPage(step)
        return IdentityPage(self.session, step)

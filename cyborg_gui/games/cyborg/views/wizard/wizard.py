"""This game's wizard: the page for each step."""

from cyborg_gui.games.cyborg.play.character_draft import CyborgDraft
from cyborg_gui.games.cyborg.presenters.wizard.career_step import CareerStep
from cyborg_gui.games.cyborg.presenters.wizard.dice_steps import HealthStep, SkillsStep, StatsStep
from cyborg_gui.games.cyborg.presenters.wizard.plain_steps import (
    NameStep,
    PaperStep,
    PointsStep,
    ReviewStep,
)
from cyborg_gui.games.cyborg.presenters.wizard.wizard import CyborgWizard
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.views.wizard.career_page import CareerPage
from cyborg_gui.games.cyborg.views.wizard.dice_pages import HealthPage, SkillsPage, StatsPage
from cyborg_gui.games.cyborg.views.wizard.plain_pages import NamePage, PaperPage, ReviewPage
from cyborg_gui.games.cyborg.views.wizard.points_page import PointsPage
from cyborg_gui.ui.presenters.wizard import WizardStep
from cyborg_gui.ui.roster.pages import IdentityPage
from cyborg_gui.ui.roster.wizard import WizardFrame, WizardPage
from cyborg_gui.ui.session import Session


class Wizard(WizardFrame[Cyborg]):
    def __init__(self, session: Session, draft: CyborgDraft) -> None:
        super().__init__(session, CyborgWizard(draft))

    def make_page(self, step: WizardStep[Cyborg]) -> WizardPage:
        match step:
            case NameStep():
                return NamePage(self.session, step)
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

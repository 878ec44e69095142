"""The party: its sheets, on which one click rolls a test."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QPushButton

from cyborg_gui.games.simulacres.presenters.party import PartyPresenter
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.views.party.sheet_view import SheetView
from cyborg_gui.games.simulacres.views.party.trial_panel import TrialPanel
from cyborg_gui.play.character_draft import CharacterDraft
from cyborg_gui.ui.roster.screen import RosterFrame, RosterParts
from cyborg_gui.ui.session import Session

if TYPE_CHECKING:
    from cyborg_gui.games.simulacres.rules.book import Book
    from cyborg_gui.ui.roster.skill_grid import SkillGridPage
    from cyborg_gui.ui.roster.wizard import WizardFrame


class PartyScreen(RosterFrame[Hero]):
    presenter: PartyPresenter

    def __init__(self, session: Session) -> None:
        super().__init__(session, PartyPresenter(session.campaign, session.dice))

    def make_wizard(self, draft: CharacterDraft[Hero]) -> "WizardFrame[Hero]":
        from cyborg_gui.games.simulacres.views.party.paper_copy import PaperCopy
        from cyborg_gui.games.simulacres.views.party.wizard import Wizard

        return (PaperCopy if draft.from_paper else Wizard)(self.session, draft)

    def make_grid(self) -> "SkillGridPage[Book, Hero]":
        from cyborg_gui.games.simulacres.presenters.skill_grid import PartySkills
        from cyborg_gui.ui.roster.skill_grid import SkillGridPage

        skills = PartySkills(self.campaign)

        def test(hero: Hero, subject: str) -> None:
            self.rolls.test(skills.formula(hero, subject), skills.tests[subject].name, [hero.id])

        return SkillGridPage(self.session, skills, test, self.rolls.for_all)

    def make_parts(self, *tools: QPushButton) -> RosterParts[Hero]:
        self.rolls = TrialPanel(self.session, self.presenter, self.tests_button())
        self.sheet = SheetView(self.session, *tools)
        self.sheet.tested.connect(self.rolls.test)
        return RosterParts(self.rolls, self.sheet, self.sheet.show_character)

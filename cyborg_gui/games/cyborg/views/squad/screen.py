"""The squad: a sheet, the grid of skills or the memorial."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QPushButton

from cyborg_gui.games.cyborg.play.character_draft import CyborgDraft
from cyborg_gui.games.cyborg.presenters.squad.roster import SquadPresenter
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.views.squad.check_panel import CheckPanel
from cyborg_gui.games.cyborg.views.squad.sheet_view import SheetView
from cyborg_gui.play.character_draft import CharacterDraft
from cyborg_gui.ui.roster.screen import RosterFrame, RosterParts
from cyborg_gui.ui.session import Session

if TYPE_CHECKING:
    from cyborg_gui.games.cyborg.rules.book import Book
    from cyborg_gui.games.cyborg.views.wizard.wizard import Wizard
    from cyborg_gui.ui.roster.skill_grid import SkillGridPage


class SquadScreen(RosterFrame[Cyborg]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, SquadPresenter(session.campaign, session.dice))

    def make_wizard(self, draft: CharacterDraft[Cyborg]) -> "Wizard":
        from cyborg_gui.games.cyborg.views.wizard.wizard import Wizard

        assert isinstance(draft, CyborgDraft)
        return Wizard(self.session, draft)

    def make_grid(self) -> "SkillGridPage[Book, Cyborg]":
        from cyborg_gui.games.cyborg.presenters.squad.skill_grid import SquadSkills
        from cyborg_gui.ui.roster.skill_grid import SkillGridPage

        def test(cyborg: Cyborg, subject: str) -> None:
            self.checks.test([cyborg.id], subject)

        return SkillGridPage(self.session, SquadSkills(self.campaign), test, self.checks.for_all)

    def make_parts(self, *tools: QPushButton) -> RosterParts[Cyborg]:
        self.checks = CheckPanel(self.session)
        self.sheet = SheetView(self.session, *tools)
        self.sheet.tested.connect(lambda what: self.checks.test([self.presenter.selected], what))
        return RosterParts(self.checks, self.sheet, self.sheet.show_character)

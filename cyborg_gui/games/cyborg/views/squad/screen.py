"""The squad: a sheet, the grid of skills or the memorial."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.play.character_draft import CyborgDraft
from cyborg_gui.games.cyborg.presenters.squad.roster import SquadPresenter
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.views.squad.check_panel import CheckPanel
from cyborg_gui.games.cyborg.views.squad.memorial import Memorial
from cyborg_gui.games.cyborg.views.squad.sheet_view import SheetView
from cyborg_gui.games.cyborg.views.squad.skill_grid import SkillGridPanel
from cyborg_gui.play.character_draft import CharacterDraft
from cyborg_gui.ui.roster.screen import PartyPage, RosterFrame, RosterParts
from cyborg_gui.ui.session import Session

if TYPE_CHECKING:
    from cyborg_gui.games.cyborg.views.wizard.wizard import Wizard


class SquadScreen(RosterFrame[Cyborg]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, SquadPresenter(session.campaign, session.dice))

    def make_wizard(self, draft: CharacterDraft[Cyborg]) -> "Wizard":
        from cyborg_gui.games.cyborg.views.wizard.wizard import Wizard

        assert isinstance(draft, CyborgDraft)
        return Wizard(self.session, draft)

    def more_ways_to_add(self) -> list[QAction]:
        from_paper = partial(self.begin, CyborgDraft.on_paper)
        return [self.command(_("Type one in from paper"), from_paper)]

    def make_parts(self, *tools: QPushButton) -> RosterParts[Cyborg]:
        self.checks = CheckPanel(self.session)
        self.sheet = SheetView(self.session, *tools)
        self.sheet.tested.connect(lambda what: self.checks.test([self.presenter.selected], what))
        self.grid = SkillGridPanel(self.campaign)
        self.grid.tested.connect(self.checks.test)
        self.memorial = Memorial(self.session)
        pages = {
            "grid": PartyPage(_("Skills"), self.grid, self.grid.refresh),
            "memorial": PartyPage(_("Memorial"), self.memorial, self.memorial.refresh),
        }
        return RosterParts(self.checks, self.sheet, self.sheet.show_character, pages)

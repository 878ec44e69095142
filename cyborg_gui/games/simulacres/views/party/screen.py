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
    from cyborg_gui.games.simulacres.views.party.wizard import Wizard


class PartyScreen(RosterFrame[Hero]):
    presenter: PartyPresenter

    def __init__(self, session: Session) -> None:
        super().__init__(session, PartyPresenter(session.campaign, session.dice))

    def make_wizard(self, draft: CharacterDraft[Hero]) -> "Wizard":
        from cyborg_gui.games.simulacres.views.party.wizard import Wizard

        return Wizard(self.session, draft)

    def make_parts(self, *tools: QPushButton) -> RosterParts[Hero]:
        self.rolls = TrialPanel(self.session, self.presenter, self.tests_button())
        self.sheet = SheetView(self.session, *tools)
        self.sheet.tested.connect(self.rolls.test)
        return RosterParts(self.rolls, self.sheet, self.sheet.show_character)

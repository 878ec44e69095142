"""The party: its sheets, on which one click rolls a test."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QPushButton

from cyborg_gui.core.language import _
from cyborg_gui.core.text import Text, capitalised
from cyborg_gui.games.simulacres.presenters.party import PartyPresenter
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.rules.book import Formula
from cyborg_gui.games.simulacres.views.party.sheet_view import SheetView
from cyborg_gui.play.character_draft import CharacterDraft
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField
from cyborg_gui.ui.kit.layout import row
from cyborg_gui.ui.roster.screen import RosterFrame, RosterParts
from cyborg_gui.ui.roster.sheet_parts import SheetRollPanel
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
        self.difficulty = ChoiceField(self.presenter.difficulties(), capitalised(_("difficulty")))
        self.difficulty.show_value(0)
        self.secret = CheckField(_("Secret"))
        self.rolls = SheetRollPanel(
            self.session,
            _("Click a common test or a talent to roll it."),
            row((self.difficulty, 1), self.secret, self.tests_button(), gap=4),
        )
        self.sheet = SheetView(self.session, *tools)
        self.sheet.tested.connect(self._test)
        return RosterParts(self.rolls, self.sheet, self.sheet.show_character)

    def _test(self, formula: Formula, name: Text) -> None:
        test = self.presenter.test(formula, name, self.difficulty.value(), self.secret.isChecked())
        self.difficulty.show_value(0)  # A difficulty is for one test only.
        self.rolls.start(test)

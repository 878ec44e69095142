"""The party: its sheets, on which one click rolls a test."""

from typing import Any

from PySide6.QtWidgets import QPushButton

from cyborg_gui.core.language import _
from cyborg_gui.core.text import Text, capitalised
from cyborg_gui.games.simulacres.play.actions import TakeTest
from cyborg_gui.games.simulacres.play.party import HeroDraft
from cyborg_gui.games.simulacres.presenters.cards import hero_card
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.rules.book import Formula
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.views.party.sheet_view import SheetView
from cyborg_gui.games.simulacres.views.party.wizard import Wizard
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import icon_button
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField
from cyborg_gui.ui.kit.layout import row
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.roster.screen import RosterFrame
from cyborg_gui.ui.roster.sheet_parts import RollPanel
from cyborg_gui.ui.roster.wizard import WizardFrame


class PartyScreen(RosterFrame):
    DRAFT = HeroDraft

    def make_wizard(self, draft: Any) -> WizardFrame[Any]:
        return Wizard(self.session, draft)

    def make_pages(self, *tools: QPushButton) -> tuple[RollPanel, dict[str, tuple[str, Any]]]:
        self.difficulty = ChoiceField(
            {
                n: f"{capitalised(_(name))} {names.level(n)}"
                for n, name in names.DIFFICULTY_NAMES.items()
            },
            capitalised(_("difficulty")),
        )
        self.difficulty.show_value(0)
        self.secret = CheckField(_("Secret"))
        more = icon_button(
            "more", _("Set up any test"), lambda: self.session.go(ScreenId.TESTS, self.selected)
        )
        advice = _("Click a common test or a talent to roll it.")
        self.rolls = RollPanel(
            self.session, advice, row((self.difficulty, 1), self.secret, more, gap=4)
        )
        self.sheet = SheetView(self.session, *tools)
        self.sheet.tested.connect(self._test)
        return self.rolls, {"sheet": (_("Sheet"), self.sheet)}

    def card(self, character: Hero) -> Card:
        return hero_card(book_of(self.campaign), character)

    def _test(self, formula: Formula, name: Text) -> None:
        attempt = Attempt(formula, self.difficulty.value())
        self.difficulty.show_value(0)
        self.rolls.start(TakeTest((self.selected,), attempt, name, self.secret.isChecked()))

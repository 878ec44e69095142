"""The team: its sheets, on which one click rolls a pool."""

from typing import Any

from PySide6.QtWidgets import QPushButton

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.play.actions import TakeTest
from cyborg_gui.games.anarchy.play.team import RunnerDraft
from cyborg_gui.games.anarchy.presenters.cards import runner_card
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.views.edge import EdgeAfter
from cyborg_gui.games.anarchy.views.team.sheet_view import SheetView
from cyborg_gui.games.anarchy.views.team.wizard import Wizard
from cyborg_gui.games.anarchy.views.tests import difficulty_field
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import icon_button
from cyborg_gui.ui.kit.fields import CheckField
from cyborg_gui.ui.kit.layout import STRETCH, row
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.roster.screen import RosterFrame
from cyborg_gui.ui.roster.sheet_parts import RollPanel
from cyborg_gui.ui.roster.wizard import WizardFrame


class TeamScreen(RosterFrame):
    DRAFT = RunnerDraft

    def make_wizard(self, draft: Any) -> WizardFrame[Any]:
        return Wizard(self.session, draft)

    def make_pages(self, *tools: QPushButton) -> tuple[RollPanel, dict[str, tuple[str, Any]]]:
        self.difficulty, self.secret, self.edge = (
            difficulty_field(),
            CheckField(_("Secret")),
            EdgeAfter(self.session),
        )
        more = icon_button(
            "more", _("Set up any test"), lambda: self.session.go(ScreenId.TESTS, self.selected)
        )
        self.rolls = RollPanel(
            self.session,
            _("Click a skill or an attribute to roll its pool."),
            row((self.difficulty, 1), more, gap=4),
            row(self.secret, STRETCH, self.edge),
        )
        self.sheet = SheetView(self.session, *tools)
        self.sheet.pools.clicked.connect(self._test)
        return self.rolls, {"sheet": (_("Sheet"), self.sheet)}

    def refresh(self) -> None:
        super().refresh()
        self.edge.refresh()

    def card(self, character: Runner) -> Card:
        return runner_card(book_of(self.campaign), character)

    def _test(self, task: Task) -> None:
        self.rolls.start(
            TakeTest(
                (self.selected,), task, self.difficulty.value(), secret=self.secret.isChecked()
            )
        )

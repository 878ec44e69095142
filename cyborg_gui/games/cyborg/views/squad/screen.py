"""The squad: a sheet, the grid of skills or the memorial."""

from functools import partial
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton

from cyborg_gui.core.language import N_, _
from cyborg_gui.games.cyborg.play.character_draft import CyborgDraft
from cyborg_gui.games.cyborg.presenters.catalogue import roster_card
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.views.squad.check_panel import CheckPanel
from cyborg_gui.games.cyborg.views.squad.grid_view import GridView
from cyborg_gui.games.cyborg.views.squad.memorial import Memorial
from cyborg_gui.games.cyborg.views.squad.sheet_view import SheetView
from cyborg_gui.games.cyborg.views.wizard.wizard import Wizard
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.roster.screen import RosterFrame
from cyborg_gui.ui.roster.sheet_parts import RollPanel
from cyborg_gui.ui.roster.wizard import WizardFrame


class SquadScreen(RosterFrame):
    DRAFT = CyborgDraft
    WORDS = {
        "new": N_("New cyborg"),
        "random": N_("Random cyborg"),
        "several": N_("Whole squad…"),
        "how_many": N_("How many cyborgs"),
        "empty": N_("The Kommando is waiting for its cyborgs"),
    }

    def make_wizard(self, draft: Any) -> WizardFrame[Any]:
        return Wizard(self.session, draft)

    def more_ways(self) -> list[QAction]:
        return [
            self.command(_("Type one in from paper"), partial(self.begin, CyborgDraft.on_paper))
        ]

    def make_pages(self, *tools: QPushButton) -> tuple[RollPanel, dict[str, tuple[str, Any]]]:
        self.checks, self.sheet = CheckPanel(self.session), SheetView(self.session, *tools)
        self.sheet.tested.connect(lambda what: self.checks.test([self.selected], what))
        self.grid = GridView(self.session)
        self.grid.tested.connect(self.checks.test)
        return self.checks, {
            "sheet": (_("Sheet"), self.sheet),
            "grid": (_("Skills"), self.grid),
            "memorial": (_("Memorial"), Memorial(self.session)),
        }

    def card(self, character: Cyborg) -> Card:
        return roster_card(book_of(self.campaign), character)

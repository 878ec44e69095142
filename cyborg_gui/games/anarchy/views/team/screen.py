"""The team: its sheets, on which one click rolls a pool."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu, QPushButton

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import CheckButton
from cyborg_gui.games.anarchy.presenters.declarations import Declarations
from cyborg_gui.games.anarchy.presenters.figure.role import boost_menu
from cyborg_gui.games.anarchy.presenters.team import TeamPresenter
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.views.edge import DeclarationBar
from cyborg_gui.games.anarchy.views.team.sheet_view import SheetView
from cyborg_gui.games.anarchy.views.tests import difficulty_field
from cyborg_gui.play.character_draft import CharacterDraft
from cyborg_gui.ui.kit.buttons import button, with_menu
from cyborg_gui.ui.kit.fields import CheckField
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.kit.layout import STRETCH, row
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.roster.screen import RosterFrame, RosterParts
from cyborg_gui.ui.roster.sheet_parts import SheetRollPanel
from cyborg_gui.ui.session import Session

if TYPE_CHECKING:
    from cyborg_gui.games.anarchy.rules.book import Book
    from cyborg_gui.ui.roster.skill_grid import SkillGridPage
    from cyborg_gui.ui.roster.wizard import WizardFrame


class TeamScreen(RosterFrame[Runner]):
    presenter: TeamPresenter

    def __init__(self, session: Session) -> None:
        super().__init__(session, TeamPresenter(session.campaign, session.dice))

    def make_wizard(self, draft: CharacterDraft[Runner]) -> "WizardFrame[Runner]":
        from cyborg_gui.games.anarchy.views.team.paper_copy import PaperCopy
        from cyborg_gui.games.anarchy.views.team.wizard import Wizard

        return (PaperCopy if draft.from_paper else Wizard)(self.session, draft)

    def make_grid(self) -> "SkillGridPage[Book, Runner]":
        from cyborg_gui.games.anarchy.presenters.skill_grid import TeamSkills
        from cyborg_gui.ui.roster.skill_grid import SkillGridPage

        return SkillGridPage(self.session, TeamSkills(self.campaign), self._test_one, self._check)

    def make_parts(self, *tools: QPushButton) -> RosterParts[Runner]:
        self.difficulty = difficulty_field()
        self.secret = CheckField(_("Secret"))
        self.declarations = DeclarationBar(Declarations(self.campaign, self.session.referee))
        self.boost = with_menu(button(_("Point…"), role="chip"), self._offer_boosts)
        self.boost.setToolTip(tip(_("Spend a point for dice")))
        self.rolls = SheetRollPanel(
            self.session,
            _("Click a skill or an attribute to roll its pool."),
            row((self.difficulty, 1), self.tests_button(), gap=4),
            row(self.secret, STRETCH, self.boost, self.declarations.menu_button, gap=4),
            self.declarations,
        )
        self.difficulty.edited.connect(self._change_the_roll)
        self.secret.edited.connect(self._change_the_roll)
        self.declarations.modifier.lineEdit().returnPressed.connect(self.rolls.dice.setFocus)
        self.sheet = SheetView(self.session, *tools)
        self.sheet.pools.clicked.connect(self._test)
        return RosterParts(self.rolls, self.sheet, self.sheet.show_character)

    def refresh(self) -> None:
        super().refresh()
        self.declarations.refresh()

    def _offer_boosts(self, menu: QMenu) -> None:
        fill_menu(menu, boost_menu(self.campaign, self.sheet.form.value))

    def _test(self, task: Task) -> None:
        test = self.presenter.test(task, self.difficulty.value(), self.secret.isChecked())
        self.rolls.start(test)

    def _test_one(self, runner: Runner, subject: str) -> None:
        difficulty = self.difficulty.value()
        if test := self.presenter.test_of(runner, subject, difficulty, self.secret.isChecked()):
            self.rolls.start(test)

    def _check(self, ability: str) -> CheckButton:
        return CheckButton(ability, against=self.difficulty.value(), secret=self.secret.isChecked())

    def _change_the_roll(self) -> None:
        waiting = self.rolls.waiting()
        if test := self.presenter.amended(
            waiting, self.difficulty.value(), self.secret.isChecked()
        ):
            self.session.referee.amend(test)  # “Again” must not spend its Edge a second time.
            self.rolls.dice.setFocus()

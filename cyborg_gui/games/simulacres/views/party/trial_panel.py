"""Beside the sheet: the difficulty of a test, its dice and its result."""

from collections.abc import Sequence

from PySide6.QtWidgets import QPushButton

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import CheckButton
from cyborg_gui.core.text import Text, capitalised
from cyborg_gui.games.simulacres.presenters.party import PartyPresenter
from cyborg_gui.games.simulacres.rules.book import Formula
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField
from cyborg_gui.ui.kit.layout import row
from cyborg_gui.ui.roster.sheet_parts import SheetRollPanel
from cyborg_gui.ui.session import Session


class TrialPanel(SheetRollPanel):
    def __init__(self, session: Session, presenter: PartyPresenter, more: QPushButton) -> None:
        self._presenter = presenter
        self._was_waiting = False
        self.difficulty = ChoiceField(presenter.difficulties(), capitalised(_("difficulty")))
        self.difficulty.show_value(0)
        self.secret = CheckField(_("Secret"))
        super().__init__(
            session,
            _("Click a common test or a talent to roll it."),
            row((self.difficulty, 1), self.secret, more, gap=4),
        )
        self.difficulty.edited.connect(self._change_the_roll)
        self.difficulty.closed.connect(self.dice.setFocus)
        self.secret.edited.connect(self._change_the_roll)

    def test(self, formula: Formula, name: Text, who: Sequence[str] = ()) -> None:
        secret = self.secret.isChecked()
        test = self._presenter.test(formula, name, self.difficulty.value(), secret, who)
        self.difficulty.show_value(0)
        self.start(test)

    def for_all(self, ability: str) -> CheckButton:
        check = CheckButton(ability, self.difficulty.value(), secret=self.secret.isChecked())
        self.difficulty.show_value(0)
        return check

    def refresh(self) -> None:
        super().refresh()
        waiting = self.waiting()
        if waiting or self._was_waiting:
            self.difficulty.show_value(self._presenter.difficulty_of(waiting))
        self._was_waiting = waiting is not None

    def _change_the_roll(self) -> None:
        secret = self.secret.isChecked()
        if amended := self._presenter.amended(self.waiting(), self.difficulty.value(), secret):
            self.amend(amended)
            self.dice.setFocus()

"""Tests outside a fight: a game's own forms, over the die and its result."""

from functools import partial

from PySide6.QtWidgets import QLayout

from cyborg_gui.core.language import _
from cyborg_gui.ui.destinations import Destination
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField, NumberField
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, holder, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.tests import BaseTestsPresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.dice_entry import DiceEntry
from cyborg_gui.ui.widgets.log_view import LogView
from cyborg_gui.ui.widgets.report import Report
from cyborg_gui.ui.widgets.screen import Screen


class TestsFrame(Screen):
    __test__ = False  # Its name would have pytest collect it.

    def __init__(self, session: Session, presenter: BaseTestsPresenter) -> None:
        super().__init__(session)
        self.presenter = presenter
        presenter.on_edited = self.refresh
        self.title.setText(_("Tests").upper())
        self.secret = CheckField(_("Secret"))
        self.secret.edited.connect(presenter.set_secret)
        self.dice = DiceEntry(session, _("Roll"), lambda: presenter.action)
        advice = _("Set up the test, then roll it or type its dice.")
        self.report = Report(session, advice, in_full=True)

    def lay_out_forms(self, forms: QLayout) -> None:
        rolling = holder(
            column(self.dice, row(self.secret, STRETCH, self.dice.correct_button), STRETCH)
        )
        rolling.setFixedWidth(px(290))
        self._log = LogView(self.session, brief=True)
        self._log.setMinimumHeight(px(21))
        told = column((Panel(self.report, role="card", margin=10), 3), (self._log, 2), gap=6)
        result = Panel(row(rolling, (told, 1), gap=14))
        result.setMinimumHeight(px(140))
        self.lay_out(column(forms, (result, 1), gap=10))
        for choice in self.findChildren(ChoiceField):
            choice.closed.connect(self.take_focus)
        for field in self.findChildren(NumberField):
            field.editingFinished.connect(partial(self._after_number, field))

    def _after_number(self, field: NumberField) -> None:
        """Enter goes back to the die. Tab has already taken the keyboard to the next field."""
        if field.hasFocus() and not field.refusal:
            self.take_focus()

    def show_forms(self) -> None:
        raise NotImplementedError

    def open(self, destination: Destination) -> None:
        self.presenter.set_tester(destination.record)

    def refresh(self) -> None:
        self.presenter.refresh()
        self.show_forms()
        self.dice.refresh()
        self._log.show_entries(self.presenter.recent_tests())
        self.report.show_action(self.presenter.last_test(), self.dice)

    def take_focus(self) -> None:
        self.dice.setFocus()

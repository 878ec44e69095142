"""Tests outside a fight: a game's own forms, over the die and its result."""

from functools import partial

from PySide6.QtWidgets import QLayout

from cyborg_gui.core.language import _
from cyborg_gui.ui.destinations import Destination
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField
from cyborg_gui.ui.kit.layout import Panel, column
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.tests import BaseTestsPresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.log_view import LogView
from cyborg_gui.ui.widgets.roll_panel import roll_panel
from cyborg_gui.ui.widgets.screen import Screen


class TestsFrame(Screen):
    __test__ = False  # Its name would have pytest collect it.

    def __init__(self, session: Session, presenter: BaseTestsPresenter) -> None:
        super().__init__(session)
        self.presenter = presenter
        presenter.on_edited = self._edited
        self.title.setText(_("Tests").upper())
        self.secret = CheckField(_("Secret"))
        self.secret.edited.connect(presenter.set_secret)
        advice = _("Set up the test, then roll it or type its dice.")
        self.dice = roll_panel(session, presenter.offer, advice, [self.secret], wide=True)

    def lay_out_forms(self, forms: QLayout) -> None:
        self._log = LogView(self.session, brief=True)
        self._log.setMinimumHeight(px(21))
        self._log.setMaximumHeight(px(63))
        self.dice.account_side.setStretch(0, 3)
        self.dice.account_side.addWidget(self._log, 1)
        result = Panel(self.dice, margin=8)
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
        self.presenter.follow(self.session.referee.waiting_action())
        self.presenter.refresh()
        self.show_forms()
        self.dice.refresh(self.presenter.last_test())
        self._log.show_entries(self.presenter.recent_tests())

    def _edited(self) -> None:
        self.presenter.refresh()
        self.presenter.carry_to(self.session.referee)
        self.refresh()

    def take_focus(self) -> None:
        self.dice.setFocus()

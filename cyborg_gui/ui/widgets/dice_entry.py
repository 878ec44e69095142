"""Inline dice: one field that starts an action and then takes each die it asks for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.engine.kept_answers import Asked
from cyborg_gui.play.action import Action
from cyborg_gui.ui.kit.buttons import button, entry, icon_button, pop_menu
from cyborg_gui.ui.kit.die_field import DieField
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, literal
from cyborg_gui.ui.kit.layout import Flow, Slot, column, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.dice import DicePresenter
from cyborg_gui.ui.session import Session


class DiceEntry(QWidget):
    """Enter on the empty field rolls the die. Its screen calls ``refresh`` after each change."""

    def __init__(self, session: Session, verb: str, prepare: Callable[[], Action | None]) -> None:
        super().__init__()
        self._session = session
        self._presenter = DicePresenter(session.campaign, session.game, session.referee, prepare)
        self.verb = verb
        self.caption = ElidedLabel(face=font(12))
        self.field = DieField()
        self.field.returnPressed.connect(self._submit)
        self.field.textEdited.connect(self._name_button)
        self.go = button(verb, self._clicked, "primary")
        self.go.setFixedHeight(self.field.height())
        self.go.setMinimumWidth(px(104))
        self._rest = icon_button(
            "dice", _("Roll all the dice that are left"), session.referee.roll_the_rest
        )
        self._cancel = icon_button("close", _("Cancel the roll"), self.cancel)
        self.refusal = Label("", "bad", font(12), wrap=True)
        self.refusal.hide()
        self.correct_button = button(_("Correct a die"), self.offer_corrections, "quiet")
        self._choices = Slot()
        self._choices.hide()
        controls = row(
            self.field, (self.go, 1), (self._choices, 1), self._rest, self._cancel, gap=6
        )
        self.setLayout(column(self.caption, controls, self.refusal, gap=3))
        self.setFocusProxy(self.field)

    @property
    def is_asking(self) -> bool:
        return self._presenter.awaited is not None

    def refresh(self) -> None:
        prompt = self._presenter.prompt()
        if self._choices.is_stale(prompt.choice):
            self._offer(prompt.choice)
        if prompt.is_new or prompt.is_over:
            self.field.clear()  # What was typed was meant for another question.
        if prompt.is_new:
            self.setFocus()
        self.caption.setText(prompt.caption or " ")
        self.caption.set_tone("accent" if prompt.asking else "muted")
        self.field.setAccessibleName(prompt.question or _("Die"))
        self.go.setEnabled(prompt.can_go)
        self._rest.setVisible(prompt.can_roll_the_rest)
        self._cancel.setVisible(prompt.asking)
        self.correct_button.setEnabled(prompt.can_correct)
        self.refusal.hide()
        self._name_button()

    def so_far(self) -> list[str]:
        """The dice of the action that is waiting."""
        return [words for _asked, words in self._presenter.answered()]

    def cancel(self) -> None:
        self.field.clear()
        self._presenter.cancel()
        self._session.changed.emit()

    def offer_corrections(self) -> None:
        answered = self._presenter.answered()

        def fill(menu: QMenu) -> None:
            for asked, words in answered:
                entry(menu, words, partial(self._correct, asked))

        if answered:
            pop_menu(self.correct_button, fill)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.cancel()
        else:
            super().keyPressEvent(event)

    def _offer(self, choice: Asked | None) -> None:
        """A choice takes the place of the die field. Its first option has the keyboard."""
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        options: list[QPushButton] = []
        if choice:
            for option, words in self._presenter.options(choice).items():
                options.append(button(words, partial(self._presenter.answer, choice, option)))
        self.field.setVisible(not options)
        self.go.setVisible(not options)
        self._choices.setVisible(bool(options))
        self._choices.fill(Flow(*options))
        self.setFocusProxy(options[0] if options else self.field)
        if had_focus:
            self.setFocus()

    def _name_button(self) -> None:
        if self.is_asking:
            self.go.setText(_("Confirm") if self.field.text().strip() else _("Roll"))
        else:
            self.go.setText(literal(self.verb))

    def _correct(self, asked: Asked) -> None:
        self._presenter.correcting = asked
        self._session.changed.emit()  # A screen may keep this entry out of sight until it asks.

    def _clicked(self) -> None:
        if self.field.text().strip() or not self._presenter.start():
            self._submit()
        self.setFocus()

    def _submit(self) -> None:
        try:
            submit = self._presenter.read(self.field.text().strip())
        except UserError as error:
            self.refusal.say(str(error))
            self.field.selectAll()
            return
        self.field.clear()
        submit()

"""Inline dice: one field that starts an action and then takes each die it asks for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.asking import Asked, Choice, Roll
from cyborg_gui.engine.dice import dice_in_words, read_dice, what_to_type
from cyborg_gui.play.referee import Action
from cyborg_gui.play.tray import TRAY
from cyborg_gui.ui.kit.buttons import button, entry, icon_button, pop_menu
from cyborg_gui.ui.kit.die_field import DieField
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, literal
from cyborg_gui.ui.kit.layout import Flow, Slot, column, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.session import Session


class DiceEntry(QWidget):
    """Enter on the empty field rolls the die. Its screen calls ``refresh`` after each change."""

    def __init__(self, session: Session, verb: str, prepare: Callable[[], Action | None]) -> None:
        super().__init__()
        self._session, self._referee = session, session.referee
        self.verb, self._prepare = verb, prepare
        self._asked: Asked | None = None
        self._correcting: Asked | None = None
        self.caption = ElidedLabel(face=font(12))
        self.field = DieField()
        self.field.returnPressed.connect(self._submit)
        self.field.textEdited.connect(self._name_button)
        self.go = button(verb, self._clicked, "primary")
        self.go.setFixedHeight(self.field.height())
        self.go.setMinimumWidth(px(104))
        self._rest = icon_button(
            "dice", _("Roll all the dice that are left"), self._referee.roll_the_rest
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
        return bool(self._correcting or self._referee.waiting)

    def refresh(self) -> None:
        correctable = self._referee.correctable()
        if self._correcting not in correctable:
            self._correcting = None
        under_way = self._correcting or self._referee.waiting
        action = None if under_way else self._prepare()
        asked = self._referee.first_question(action) if action else under_way
        self._offer(under_way if under_way and isinstance(under_way.question, Choice) else None)
        if under_way and under_way != self._asked:
            self.field.clear()
            self.setFocus()
        self._asked = asked
        described = self._describe(asked) if asked else " "
        self.caption.setText(_("Correct: {die}", die=described) if self._correcting else described)
        self.caption.set_tone("accent" if under_way else "muted")
        self.field.setAccessibleName(described.strip() or _("Die"))
        self.go.setEnabled(bool(under_way or action))
        self._rest.setVisible(bool(under_way and not self._correcting and self._choices.isHidden()))
        self._cancel.setVisible(bool(under_way))
        self.correct_button.setEnabled(bool(correctable))
        self.refusal.hide()
        self._name_button()

    def _offer(self, asked: Asked | None) -> None:
        """A choice takes the place of the die field. Its first option has the keyboard."""
        if not self._choices.is_stale(asked):
            return
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        options: list[QPushButton] = []
        if asked and isinstance(choice := asked.question, Choice):
            for option in choice.options:
                options.append(
                    button(self._option(choice, option), partial(self._choose, asked, option))
                )
        self.field.setVisible(not options)
        self.go.setVisible(not options)
        self._choices.setVisible(bool(options))
        self._choices.fill(Flow(*options))
        self.setFocusProxy(options[0] if options else self.field)
        if had_focus:
            self.setFocus()

    def _option(self, choice: Choice, option: str) -> str:
        return self._session.game.wording.name_option(self._session.campaign, choice, option)

    def _choose(self, asked: Asked, option: str) -> None:
        self._correcting = None
        self._referee.answer(asked.key, option)

    def so_far(self) -> list[str]:
        """The dice of the action that is waiting."""
        return [self._told(asked) for asked in self._referee.correctable()]

    def cancel(self) -> None:
        self.field.clear()
        if self._correcting:
            self._correcting = None
        elif self._referee.waiting:
            self._referee.cancel()
        self._session.changed.emit()

    def offer_corrections(self) -> None:
        def fill(menu: QMenu) -> None:
            for asked in self._referee.correctable():
                entry(menu, self._told(asked), partial(self._correct, asked))

        if self._referee.correctable():
            pop_menu(self.correct_button, fill)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.cancel()
        else:
            super().keyPressEvent(event)

    def _describe(self, asked: Asked) -> str:
        question = asked.question
        dice = what_to_type(question) if isinstance(question, Roll) else ""
        who = local(question.who.name) if question.who else ""
        what = (
            "" if question.purpose == TRAY else self._session.game.wording.name_question(question)
        )
        return dotted(who, what, dice)

    def _told(self, asked: Asked) -> str:
        question, answer = asked.question, asked.answer or ()
        if isinstance(question, Choice):
            dice = self._option(question, str(answer))
        else:
            dice = dice_in_words(tuple(map(int, answer)), question)
        return _("{label}: {text}", label=self._describe(asked), text=dice)

    def _name_button(self) -> None:
        if self.is_asking:
            self.go.setText(_("Confirm") if self.field.text().strip() else _("Roll"))
        else:
            self.go.setText(literal(self.verb))

    def _correct(self, asked: Asked) -> None:
        self._correcting = asked
        self._session.changed.emit()  # A screen may keep this entry out of sight until it asks.

    def _clicked(self) -> None:
        """With nothing typed, a click leaves the first die to whoever usually rolls it."""
        idle = not (self.is_asking or self.field.text().strip())
        if idle and (action := self._prepare()):
            self._referee.start(action)
        else:
            self._submit()
        self.setFocus()

    def _submit(self) -> None:
        under_way = self._correcting or self._referee.waiting
        action = None if under_way else self._prepare()
        asked = self._referee.first_question(action) if action else under_way
        answer = None
        if asked and isinstance(asked.question, Roll):
            typed = self.field.text().strip()
            try:
                answer = (
                    read_dice(typed, asked.question)
                    if typed
                    else self._session.dice.answer(asked.question)
                )
            except UserError as error:
                self.refusal.say(str(error))
                self.field.selectAll()
                return
        self.field.clear()
        self._correcting = None
        if action:
            self._referee.start(action, answer)
        elif asked and answer:
            self._referee.answer(asked.key, answer)

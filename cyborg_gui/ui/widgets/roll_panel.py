"""The one panel in which dice are asked for: what has fallen so far, and the awaited die."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.store.log import Entry
from cyborg_gui.ui.kit.buttons import button, entry, icon_button, pop_menu
from cyborg_gui.ui.kit.in_view import InView
from cyborg_gui.ui.kit.labels import ElidedLabel, text_width
from cyborg_gui.ui.kit.layout import Panel, column, holder, row
from cyborg_gui.ui.kit.option_list import OptionList
from cyborg_gui.ui.kit.roll_prompt import RollPrompt
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.prompt import BaseRollPresenter, Prompt
from cyborg_gui.ui.presenters.roll import Offer, RollPresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.account_view import AccountView

_ROOM_FOR_A_HINT = 470


class RollPanel(QWidget):
    """Its screen calls ``refresh`` after each change.

    The prompt stands at the foot and keeps its size, while the account takes what room is left.
    """

    def __init__(
        self,
        presenter: BaseRollPresenter,
        changed: Callable[[], None],
        advice: str = "",
        tools: Sequence[QWidget] = (),
        wide: bool = False,
    ) -> None:
        """``changed`` refreshes the screen. ``wide`` puts the account beside the prompt."""
        super().__init__()
        self.presenter = presenter
        self._changed = changed
        self._advice = advice
        self._shown = Prompt()
        self.account = AccountView()
        self.account.die_clicked.connect(self._correct)
        self.prompt = RollPrompt(self._pressed)
        self.field = self.prompt.field
        self.go = self.prompt.go
        self.field.returnPressed.connect(self._submit)
        self.prompt.stand_in.entered.connect(self._submit)
        self.field.textEdited.connect(self._show_words)
        self.refusal = ""
        self._refusal_tone = "bad"
        self._choices = OptionList()
        self.correct_button = icon_button("edit", _("Correct a die"), self.offer_corrections)
        self.correct_button.setMinimumWidth(px(32))
        self._tools = tools
        self._hint = ElidedLabel("", "muted", font(12))
        self._rest = button(_("Roll the rest"), self.roll_the_rest, "chip")
        self._give_up = button(_("Give up"), self.give_up, "chip")
        self._hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._foot = foot = holder(
            row(*tools, (self._hint, 1), self.correct_button, self._rest, self._give_up, gap=4)
        )
        foot.setFixedHeight(px(26))
        told = Panel(self.account, self._choices, role="card", gap=4, margin=6)
        self.under_the_prompt = column(gap=4)
        """Where a wide panel has room for a game's own controls."""
        self.account_side = column((told, 1), gap=4)
        """Where a screen may add to what is told."""
        if wide:
            asking = holder(column(self.prompt, foot, self.under_the_prompt, None, gap=4))
            asking.setMaximumWidth(px(500))
            self.setLayout(row((asking, 5), (self.account_side, 3), gap=10))
        else:
            self.setLayout(column((self.account_side, 1), self.prompt, foot, gap=4))
        self.setFocusProxy(self.field)
        self.always_in_view = False
        """Else the prompt is scrolled to only while a die is awaited or typed."""
        self._in_view = InView(self.prompt, self._must_be_seen, below=38)
        self.field.textEdited.connect(lambda: self._in_view.start())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_the_foot()
        self._in_view.start()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._in_view.start()

    def _fit_the_foot(self) -> None:
        """“Correct a die” keeps only its icon where a game's tools leave it no room."""
        words = f" {self.correct_button.accessibleName()}"
        taken = sum(tool.sizeHint().width() + px(4) for tool in self._tools if not tool.isHidden())
        fits = taken + text_width(words, font()) + px(42) <= self._foot.width()
        self.correct_button.setText(words if fits else "")

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit_the_foot()
        return super().event(event)

    def _must_be_seen(self) -> bool:
        return self.always_in_view or self._shown.asking or bool(self.field.text())

    def hasHeightForWidth(self) -> bool:
        """Else a screen would scroll to give the account all its height, and lose the field."""
        return False

    @property
    def is_asking(self) -> bool:
        return self.presenter.is_asking

    def refresh(self, entries: Sequence[Entry] = ()) -> None:
        """``entries`` are told while no action is in progress."""
        before = self._shown
        self._shown = prompt = self.presenter.prompt()
        self.refusal = ""
        if self._choices.slot.is_stale((prompt.options, prompt.options and prompt.subject)):
            self._offer(prompt.options)
        self._show_entry(prompt)
        lines = self.presenter.lines(entries)
        advice = prompt.hint if prompt.asking and prompt.hint != prompt.stakes else ""
        if not prompt.asking:
            advice = self._advice
        # An account that was told die by die ends on its last die. One told at once is read down.
        die_by_die = prompt.asking or before.asking or prompt.just_ended
        follow = die_by_die and not self.presenter.correcting
        self.account.show_lines(lines, advice, self.presenter.correcting, follow)
        self.prompt.whose.setText(prompt.whose)
        self.prompt.question.show_question(prompt.what, prompt.dice)
        self.prompt.light(prompt.asking)
        self.prompt.setVisible(bool(prompt.asking or prompt.verb or prompt.stakes))
        self.field.setAccessibleDescription(self.prompt.question.accessibleName())
        if prompt.subject != before.subject:
            self.field.clear()
            self._in_view.start()
            if prompt.asking:
                self.setFocus()
        self._show_words()
        has_dice = any(line.dice for line in lines)
        has_hint = has_dice and prompt.asking and self.width() > px(_ROOM_FOR_A_HINT)
        self._hint.setText(_("A click on a die corrects it.") if has_hint else "")
        self.correct_button.setVisible(has_dice and not prompt.asking)
        self._rest.setVisible(prompt.asking)
        self._rest.setEnabled(prompt.can_roll_the_rest)
        self._give_up.setVisible(prompt.asking and prompt.can_give_up)

    def roll_the_rest(self) -> None:
        self.presenter.roll_the_rest()

    def give_up(self) -> None:
        self.presenter.give_up()
        self._changed()

    def offer_corrections(self) -> None:
        """The keyboard's way to a thrown die."""
        thrown = self.presenter.thrown()

        def fill(menu: QMenu) -> None:
            for die in thrown:
                entry(menu, die.description, partial(self._correct, die.key))

        if thrown:
            pop_menu(self, fill, self.account.mapToGlobal(self.account.rect().topLeft()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.field.text() and not self.presenter.correcting:
            self.field.clear()
            self._show_words()
        else:
            self.presenter.escape()
            self._changed()

    def _offer(self, options: dict[str, str]) -> None:
        """No option has the keyboard at first, so a die that is typed by habit chooses nothing."""
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        buttons = [
            button(words, partial(self.presenter.choose, option), "lit")
            for option, words in options.items()
        ]
        self._choices.offer(buttons)
        self.setFocusProxy(self._choices.slot if buttons else self.field)
        if had_focus and buttons:
            self.setFocus()
        self.field.setEnabled(not buttons)
        if had_focus:
            self.setFocus()

    def _show_entry(self, prompt: Prompt) -> None:
        """While there is no field, its stand-in holds the keyboard."""
        stand_in = self.prompt.stand_in
        leaving = (stand_in,) if prompt.has_entry else (self.field, self.go)
        if prompt.has_entry:
            self.prompt.entry.show()
        if not prompt.options:
            self.setFocusProxy(self.field if prompt.has_entry else stand_in)
        if self.window().focusWidget() in leaving:
            self.setFocus()
        self.prompt.entry.setVisible(prompt.has_entry)

    def _show_words(self, _typed: str = "") -> None:
        prompt = self._shown
        if not self.field.hasSelectedText():
            self.refusal = ""
        tone = self._refusal_tone if self.refusal else prompt.stakes_tone
        self.prompt.show_stakes(self.refusal or prompt.stakes, tone)
        has_a_die = prompt.asking and prompt.dice and self.field.text().strip()
        verb = _("Confirm") if has_a_die else prompt.verb
        self.prompt.show_verb("" if prompt.options else verb)

    def _correct(self, key: str) -> None:
        self.presenter.correcting = key
        self._changed()  # A screen may keep this panel out of sight until it asks.
        self.setFocus()

    def _pressed(self) -> None:
        if self._shown.dice and self.field.text().strip():
            self._submit()
        else:
            self.presenter.press()
        self.setFocus()

    def _submit(self) -> None:
        try:
            submit = self.presenter.read(self.field.text().strip())
        except UserError as error:
            self.refusal = str(error)
            self._refusal_tone = self.field.turn_down(error)
            self._show_words()
            return
        self.field.clear()
        submit()


def roll_panel(
    session: Session,
    offer: Callable[[], Offer] = Offer,
    advice: str = "",
    tools: Sequence[QWidget] = (),
    wide: bool = False,
) -> RollPanel:
    """For the actions of the session's referee."""
    presenter = RollPresenter(session.campaign, session.game, session.referee, offer)
    return RollPanel(presenter, session.changed.emit, advice, tools, wide)

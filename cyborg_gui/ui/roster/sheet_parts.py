"""The frame of a live sheet, and the parts that every game's sheets and stat blocks share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fields import (
    EQUIPMENT,
    GENDER,
    NAME,
    NOTES,
    PLAYER,
    PORTRAIT,
    SECRETS,
    LongText,
    SimpleField,
)
from cyborg_gui.engine.people import BaseCharacter, Person
from cyborg_gui.play.action import Action
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry
from cyborg_gui.ui.kit.buttons import button, toggle
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, heading, tip
from cyborg_gui.ui.kit.layout import STRETCH, Item, Panel, Slot, WithAside, column, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.roll import SideRollPresenter
from cyborg_gui.ui.presenters.sheet import SheetHeading, SheetRolls
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.field_form import FieldForm
from cyborg_gui.ui.widgets.figure_forms import FigurePanel
from cyborg_gui.ui.widgets.gender import GenderChips
from cyborg_gui.ui.widgets.portrait import Portrait
from cyborg_gui.ui.widgets.roll_panel import RollPanel
from cyborg_gui.ui.widgets.writing import Writing

B = TypeVar("B", bound=BaseBook)
X = TypeVar("X", bound=Person)
C = TypeVar("C", bound=BaseCharacter)
_LEAST_HEIGHT = 76
_NO_LIMIT = 2**24 - 1
"""Qt's greatest size."""


class ByHandForm(FieldForm[B, X]):
    """Its edits are saved as the GM's corrections."""

    def __init__(self, session: Session, book_of: Callable[[Campaign], B]) -> None:
        def save(figure: X, key: str) -> None:
            merge = f"{figure.id}.{key}" if key else ""
            session.game.rules.manual_edits.correct(session.campaign, figure, merge=merge)

        super().__init__(partial(book_of, session.campaign), save)
        self._session = session

    def input(self, field: SimpleField[B, X]) -> QWidget:
        if isinstance(field, LongText):
            return self.declared(Writing(self._session, size=13, framed=True), field)
        return super().input(field)


def name_field(form: FieldForm[B, X]) -> LineField:
    name = form.declared(LineField(NAME.label, role="name", patient=True), NAME)
    name.setFont(font(29, title=True))
    return name


class SheetHead(QWidget):
    """Portrait, name and player, with the game's own line and tools."""

    def __init__(self, session: Session, form: FieldForm[B, C], *tools: QWidget) -> None:
        super().__init__()
        self.name = name_field(form)
        self.player = form.declared(LineField(PLAYER.label, role="name"), PLAYER)
        self.player.setFixedWidth(px(130))
        self.portrait = form.declared(Portrait(session, 68), PORTRAIT)
        self.gender = form.declared(GenderChips(), GENDER)
        self.standing = ElidedLabel(tone="muted")
        self.departures = Label(tone="warning", wrap=True)
        identity = column(
            row((self.name, 1), *tools, gap=5),
            row(self.player, self.standing, STRETCH, self.gender),
            gap=0,
        )
        self.setLayout(column(row(self.portrait, (identity, 1), gap=10), self.departures))
        self.setTabOrder(self.name, self.player)

    def show_heading(self, words: SheetHeading) -> None:
        self.standing.setText(words.standing)
        if words.tip:
            self.standing.setToolTip(tip(words.tip))
        self.departures.say(words.departures)


class SheetFrame(WithAside, Generic[B, C]):
    """The head over the ``scores``, then the ``lists``, with the ``body`` and the texts beside.

    “Correct” puts an editor in the place of the scores. It is made on first use, because a sheet
    is the first thing that the program paints.
    """

    ASIDE_WIDTH = 326
    GAP_UNDER_HEAD = 4
    GAP_BETWEEN_PANELS = 10

    def __init__(
        self,
        session: Session,
        book_of: Callable[[Campaign], B],
        tools: Sequence[QWidget],
        scores: QWidget,
        lists: Sequence[FigurePanel[C]],
        body: FigurePanel[C],
    ) -> None:
        self.session = session
        self.form = form = ByHandForm[B, C](session, book_of)
        self._editor_form = ByHandForm[B, C](session, book_of)
        self.correcting = toggle(_("Correct"), self.show_main, role="")
        self._tools = self.correcting, *tools
        self.head = SheetHead(session, form, *self._tools)
        self._scores = scores
        self._editor = Slot()
        main = Panel(self.head, scores, self._editor, STRETCH, gap=self.GAP_UNDER_HEAD)
        *upper, last = (form.part(each) for each in lists)
        texts = [(form.titled(field), 1) for field in (EQUIPMENT, NOTES, SECRETS)]
        super().__init__(
            column(main, *upper, (last, 1), gap=self.GAP_BETWEEN_PANELS),
            form.part(body),
            self.texts_panel(texts),
            width=self.ASIDE_WIDTH,
        )

    def texts_panel(self, texts: Sequence[Item]) -> QWidget:
        """Under the body. A game may put more there than the equipment and the notes."""
        return Panel(*texts, gap=5)

    def heading(self, book: B, character: C) -> SheetHeading:
        raise NotImplementedError

    def show_scores(self, book: B, character: C) -> None:
        raise NotImplementedError

    def make_editor(self, form: FieldForm[B, C]) -> QWidget:
        raise NotImplementedError

    def show_character(self, character: C) -> None:
        self.form.show(character)
        self.head.show_heading(self.heading(self.form.book, character))
        self.show_main()

    def show_main(self) -> None:
        """The scores, or else the editor."""
        correcting = self.correcting.isChecked()
        self._scores.setVisible(not correcting)
        if not correcting:
            self.show_scores(self.form.book, self.form.value)
        elif self._editor.is_stale(None):
            self._build_editor()
        else:
            self._editor_form.show(self.form.value)
        self._editor.setVisible(correcting)

    def _build_editor(self) -> None:
        """Qt puts what is made late at the end of the Tab order, so it is moved after the head."""
        editor = self.make_editor(self._editor_form)
        self._editor_form.show(self.form.value)
        self._editor.fill(editor)
        previous = self._tools[-1]
        for widget in editor.findChildren(QWidget):
            takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
            if takes_tab and widget.window() is self.window():
                self.setTabOrder(previous, widget)
                previous = widget


class SheetRollPanel(Panel):
    """Beside the roster: the rolls made outside a fight, under the game's own controls."""

    def __init__(self, session: Session, advice: str, *controls: Item) -> None:
        self.session = session
        self._rolls = SheetRolls(session.campaign, session.game)
        self._again = button(_("Again"), self._roll_again, "chip")
        self._result: list[Entry] = []
        presenter = SideRollPresenter(session.campaign, session.game, session.referee)
        self.dice = RollPanel(presenter, session.changed.emit, advice, [self._again])
        self.dice.account.setMinimumHeight(px(_LEAST_HEIGHT))
        self.is_in_use = False
        super().__init__(heading(_("Test")), *controls, (self.dice, 1), gap=6, margin=8)

    def start(self, action: Action) -> None:
        self._rolls.last = action
        self.session.referee.start(action)

    def waiting(self) -> Action | None:
        """The roll that was started here, while it waits for its dice."""
        waiting = self.session.referee.waiting_action()
        return waiting if type(waiting) is type(self._rolls.last) else None

    def amend(self, action: Action) -> None:
        """For a control that was changed while the roll waits."""
        self._rolls.last = action
        self.session.referee.amend(action)

    def start_afresh(self) -> None:
        self._rolls.start_afresh()
        self._result = []

    def refresh(self) -> None:
        shown = self.session.may_roll_in_place and self.session.rolls_in_place().shown()
        if shown and shown.stage == "ended":  # Its own panel tells it.
            self._rolls.start_afresh()
        else:
            self._result = self._rolls.result()
        self.dice.refresh(self._result)
        self.is_in_use = bool(self._result) or self.dice.is_asking
        # Its advice alone needs little room, which the list of characters can use.
        self.dice.account.setMaximumHeight(_NO_LIMIT if self.is_in_use else px(_LEAST_HEIGHT))
        self._again.setVisible(bool(self._rolls.again()) and not self.dice.is_asking)

    def _roll_again(self) -> None:
        if action := self._rolls.again():
            self.start(action)

"""The panel in which a roll button is played: the party's test, plain dice, or a table."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QMenu

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import CheckButton, DiceButton
from cyborg_gui.core.text import signed
from cyborg_gui.engine.records import Who
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import button, icon_button, toggle
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.in_view import InView
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, tip
from cyborg_gui.ui.kit.layout import STRETCH, Abreast, Panel, Slot, column, row
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.in_place.board import Board, BoardPresenter
from cyborg_gui.ui.presenters.in_place.character_menu import character_menu
from cyborg_gui.ui.presenters.in_place.other_test import OtherTestPresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.other_test import OtherTest
from cyborg_gui.ui.widgets.roll_tiles import RollTiles, TileField, rolls_the_rest

_LONG_TITLE = 20
"""In characters, such as three scores and a talent."""
_WIDEST_TITLE = 330
"""Up to this width, the buttons go under the title rather than cut it."""
_TILES_ABREAST = 3
"""A table's buttons go under so many tiles rather than push one onto another row."""


class _ModifierField(NumberField):
    def textFromValue(self, value: int) -> str:
        return signed(value)


class PartyCheckPanel(Panel):
    """Hidden while idle. Its screen calls ``refresh`` after each change."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._rolls = rolls = session.rolls_in_place()
        self._presenter = BoardPresenter(rolls)
        self._board: Board | None = None
        self._title = ElidedLabel(face=font(21, title=True))
        self._total = Label("", "accent", font(21, title=True))
        self.modifier = _ModifierField(*session.game.rules.checks.modifiers, _("Modifier"))
        self.modifier.setProperty("role", "modifier")
        self.modifier.setFont(font(21, title=True))
        self.modifier.setFixedSize(px(50), px(28))
        self.modifier.setToolTip(tip(_("Modifier")))
        self.modifier.edited.connect(rolls.set_modifier)
        self.modifier.editingFinished.connect(self._leave_the_modifier)
        self.against: ChoiceField[int] = ChoiceField({}, _("Difficulty"))
        self.against.edited.connect(self._set_against)
        self._outlook = Label("", "muted", font(12))
        self.secret = toggle(_("Secret"), lambda: rolls.set_secret(self.secret.isChecked()))
        self.secret.setToolTip(
            tip(_("Hidden from the players. Shift+click on a button does so at once."))
        )
        self._other = button(_("Other test…"), self.open_blank, "chip")
        close = icon_button("close", _("Close the roll"), rolls.close)
        self.tiles = RollTiles(self._fill_menu)
        self.tiles.entered.connect(self._enter)
        self._message = Label("", "muted", font(12), wrap=True)
        # Two lines whatever it says, so that the tiles never move between two dice.
        self._message.setFixedHeight(px(30))
        self._message.setMinimumWidth(px(250))
        self.lock = Label()
        self.lock.setPixmap(icon("lock", "warning").pixmap(px(14)))
        self.lock.setAccessibleName(_("Secret"))
        self.lock.setToolTip(tip(_("Secret")))
        self._until = toggle(
            _("Stop at a success"), lambda: rolls.set_until_success(self._until.isChecked())
        )
        self._finish = button("", rolls.roll_the_rest, "chip")
        self._party = button(
            _(session.game.words.party), lambda: session.go(ScreenId.SQUAD), "chip"
        )
        ends = row(STRETCH, self._party, self._until, self._finish, gap=6)
        self._foot = Abreast((row(self.lock, (self._message, 1), gap=5), 1), ends, gap=2)
        what = row(self._title, self._total, self.modifier, self.against, STRETCH, gap=6)
        self._table_tools = Slot()
        self._table_result = Slot()
        tools = row(self._outlook, STRETCH, self.secret, self._other, close, gap=6)
        head = Abreast(what, (tools, 1), gap=6)
        # Under the result, whose height varies, so that “Roll again” stays under the pointer.
        dice = Abreast((self.tiles, 1), self._table_tools, gap=6)
        self.setLayout(column(head, self._table_result, dice, self._foot, gap=6, margin=10))
        self._in_view = InView(self, lambda: bool(self._board and self._board.verb))
        self._begun = 0
        self.hide()

    @property
    def succeeded(self) -> tuple[Who, ...]:
        return self._rolls.succeeded

    @property
    def check(self) -> CheckButton | None:
        return self._rolls.check

    def open_blank(self) -> None:
        """Lets the GM choose any test."""
        session = self._session
        OtherTest(OtherTestPresenter(session.campaign, session.game), self._other, self._begin)

    def refresh(self) -> None:
        before = self._board
        self._board = board = self._presenter.board()
        if board:
            self._show_board(board)
        self.setVisible(board is not None)
        if board and (before is None or _subject(board) != _subject(before)):
            self.take_focus()
        if board and self._begun != self._rolls.begun and self.isVisible():
            self._offer_to_correct(board)
        self._begun = self._rolls.begun

    def _offer_to_correct(self, board: Board) -> None:
        if field := self.tiles.field_of(board.to_correct):
            field.setFocus()
            field.selectAll()

    def take_focus(self) -> bool:
        """Only if there is a die to type or a result to apply, and says whether there is."""
        board = self._board
        if not (board and board.verb):
            return False
        (self.tiles.field_of(board.awaited) or self._finish).setFocus()
        self._in_view.start()
        return True

    def hasHeightForWidth(self) -> bool:
        """Else a screen would scroll to give each part all its height, and lose the tiles."""
        return False

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():  # After its screen, which takes the keyboard as it comes up.
            QTimer.singleShot(0, self, self.take_focus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        field = self.focusWidget()
        if rolls_the_rest(event):
            self._rolls.roll_the_rest()
        elif event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif isinstance(field, TileField) and field.text() != field.die.face:
            field.setText(field.die.face)
            self.refresh()
        else:
            self._rolls.close()

    def _show_board(self, board: Board) -> None:
        self._title.setFont(font(15 if len(board.title) > _LONG_TITLE else 21, title=True))
        self._title.setText(board.title)
        self._title.setMinimumWidth(min(self._title.sizeHint().width(), px(_WIDEST_TITLE)))
        self._total.say(board.total)
        self.modifier.setVisible(board.modifier is not None)
        self.modifier.show_value(board.modifier or 0)
        self.against.setVisible(bool(board.against))
        usual = self._session.game.rules.checks.opposing_dice
        self.against.offer({n: _("against {n}D", n=n) for n in sorted({*usual, board.against})})
        self.against.show_value(board.against)
        self._outlook.setText(board.outlook)
        self.secret.setChecked(board.secret)
        self._show_table_result(board)
        self.tiles.show_tiles(board.tiles, board.awaited, board.can_change, board.has_menus)
        self._say(board.message, board.tone)
        self.lock.setVisible(board.recalls_a_secret)
        self._until.setVisible(board.until_success is not None)
        self._until.setChecked(bool(board.until_success))
        self._finish.setVisible(bool(board.verb))
        self._finish.setText(board.verb)
        self._party.setVisible(not (board.tiles or board.is_a_table))
        self._foot.setVisible(bool(board.message))
        for control in (self.modifier, self.against, self.secret):
            control.setEnabled(board.can_change)

    def _show_table_result(self, board: Board) -> None:
        is_a_table = board.is_a_table
        if is_a_table and self._table_result.is_stale(True):
            from cyborg_gui.ui.widgets.table_result import TableResultView

            self._result = TableResultView(self._session)
            self._table_result.fill(self._result)
            self._table_tools.fill(self._result.tools)
        has_result = is_a_table and self._result.refresh()
        self._table_result.setVisible(has_result)
        self._table_tools.setVisible(has_result)
        self.tiles.keep_room_for(min(len(board.tiles), _TILES_ABREAST) if has_result else 1)
        self.secret.setVisible(not is_a_table)
        self._other.setVisible(not is_a_table)

    def _say(self, message: str, tone: str) -> None:
        self.lock.hide()
        self._message.setText(message)
        self._message.set_tone(tone)

    def _begin(self, chosen: CheckButton | DiceButton) -> None:
        if isinstance(chosen, DiceButton):
            self._rolls.throw(chosen)
        else:
            self._rolls.test(chosen, ask_first=True)
        self.take_focus()

    def _enter(self, field: TileField) -> None:
        typed = field.text().strip()
        if typed and typed == field.die.face:  # The GM's face leaves out the 1s.
            self.take_focus()
            return
        try:
            self._rolls.enter(field.die.key, typed)
        except UserError as error:
            self._foot.show()
            self._say(str(error), field.turn_down(error))
            return
        field.setText(field.die.face)
        if field.hasFocus():  # The next digits are a correction, and must not join these.
            field.selectAll()
        self.take_focus()

    def _leave_the_modifier(self) -> None:
        if self.modifier.hasFocus():
            self.take_focus()

    def _set_against(self, dice: int) -> None:
        self._rolls.set_against(dice)
        self.take_focus()

    def _fill_menu(self, menu: QMenu, id_: str) -> None:
        fill_menu(menu, character_menu(self._rolls, id_))


def _subject(board: Board) -> tuple[str, str, str]:
    """The keyboard goes to the die whenever this changes."""
    return board.title, board.awaited, board.verb

"""An open campaign, as its screens see it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.links import CheckButton, DiceButton, Target
from cyborg_gui.core.progress import stage
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.people import BaseCharacter, BaseFoe
from cyborg_gui.play.action import Action
from cyborg_gui.play.action_in_hand import Typist
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.referee import Referee
from cyborg_gui.play.reopening import Reopening
from cyborg_gui.store.campaign import Campaign, Changed
from cyborg_gui.store.history import UndoStep
from cyborg_gui.story.records import MissionPart, NotebookEntry
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.kit.long_task import long_task
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.settings import Settings

if TYPE_CHECKING:
    from cyborg_gui.ui.presenters.in_place.rolls import RollsInPlace


class PlayersDisplay(Protocol):
    """The players' window, as the GM's screens use it."""

    blank: bool

    @property
    def exhibit_title(self) -> str: ...
    def open(self) -> None: ...
    def close(self) -> bool: ...
    def deleteLater(self) -> None: ...
    def isVisible(self) -> bool: ...
    def refresh(self) -> None: ...
    def set_blank(self, blank: bool) -> None: ...
    def show_picture(self, picture: bytes | None) -> None: ...
    def show_handout(self, handout: MissionPart) -> None: ...
    def show_entry(self, entry: NotebookEntry) -> None: ...


class OwnUndo(NamedTuple):
    title: str
    undo: Callable[[], object]


class Session(QObject):
    changed = Signal()
    """Records or the log changed, or the action that waits for dice did."""
    exhibited = Signal(str)
    """With the title of what was just put on the players' screen."""
    noticed = Signal(str)
    warned = Signal(str)
    offered = Signal(object)
    """With commands by their words: buttons to go beside the warning just given."""
    wanted = Signal(Destination)
    wanted_back = Signal()
    correction_wanted = Signal(object)
    """With the entry of the log whose action the GM wants to correct."""
    beside_wanted = Signal(Target)
    """To open it beside the screen in view, without leaving that."""
    care_wanted = Signal(object, str)
    """To open the game's form of care beside a widget, on the patient who has this id."""
    check_wanted = Signal(CheckButton)
    """To test the party in place."""
    dice_wanted = Signal(DiceButton)
    import_wanted = Signal(object)
    """With the paths of the files and folders to review."""
    players_view_changed = Signal()
    """Their window opened or closed, or may show something else."""
    paste_wanted = Signal()
    """To review the clipboard's text as a mission."""

    def __init__(
        self,
        campaign: Campaign,
        game: AnyGame,
        character_card: Callable[[BaseBook, BaseCharacter], Card],
        foe_card: Callable[[BaseBook, BaseFoe], Card],
        settings: Settings,
        referee: Referee | None = None,
    ) -> None:
        super().__init__()
        self.character_card = character_card
        self.foe_card = foe_card
        self.campaign = campaign
        self.game = game
        self.settings = settings
        self.referee = referee or Referee(campaign, Dice(), settings.now.typist)
        self.dice = self.referee.dice
        self.referee.listeners.append(self.changed.emit)
        self.own_undo: OwnUndo | None = None
        """Set by the screen in view while Ctrl+Z belongs to a draft of its own."""
        self.sent_from: ScreenId | None = None
        """The screen that asked the present one to show a record, if any."""
        self.players: PlayersDisplay | None = None
        """The players' window, once it has been opened."""
        self._rolls_in_place: RollsInPlace | None = None
        self.check_wanted.connect(self._test_the_party)
        self.dice_wanted.connect(self._throw)
        campaign.listeners.append(self._on_change)
        self.referee.before_start.append(self._before_start)

    def _before_start(self, action: Action) -> None:
        if action.is_asked_in_place:
            self.rolls_in_place().make_way_for(action)

    def _on_change(self, _changed: Changed) -> None:
        self.changed.emit()

    def rolls_in_place(self) -> "RollsInPlace":
        """What plays the roll buttons of texts."""
        if self._rolls_in_place is None:
            from cyborg_gui.ui.presenters.in_place.rolls import RollsInPlace

            self._rolls_in_place = RollsInPlace(
                self.campaign, self.game, self.referee, self.changed.emit
            )
        return self._rolls_in_place

    @property
    def may_roll_in_place(self) -> bool:
        """Until then, nothing of it needs to be loaded."""
        waiting = self.referee.waiting_action()
        return bool(waiting and waiting.is_asked_in_place) or self._rolls_in_place is not None

    def _test_the_party(self, check: CheckButton) -> None:
        """The players would see what the program rolls, so the GM may first make it secret."""
        check = replace(check, secret=check.secret or _is_shift_held())
        self.rolls_in_place().test(check, ask_first=self.players_watch and not check.secret)

    def _throw(self, dice: DiceButton) -> None:
        self.rolls_in_place().throw(dice, secret=_is_shift_held())

    @property
    def players_watch(self) -> bool:
        return bool(self.players and self.players.isVisible())

    def close_players(self) -> None:
        if self.players:
            self.players.close()
            self.players.deleteLater()
            self.players = None

    def go(self, screen: ScreenId, record: str = "", section: str = "") -> None:
        self.visit(Destination(ScreenId(screen), record, section))

    def visit(self, destination: Destination) -> None:
        self.wanted.emit(destination)

    def go_back(self) -> None:
        """From the recap or an import, to the screen that the GM was last on."""
        self.wanted_back.emit()

    def set_typist(self, typist: Typist) -> None:
        self.referee.typist = typist
        self.changed.emit()
        self.settings.set(typist=typist)

    def undo_title(self) -> str:
        if self.own_undo:
            return self.own_undo.title
        if self.referee.has_just_given_up:
            return _("giving up the roll")
        if gesture := self.referee.last_gesture:
            if gesture.rerolls:
                return _("the reroll")
            if gesture.action and not gesture.replaced:
                return _("the change to the roll")
            if gesture.corrects and not gesture.replaced:
                return _("the correction")
            return _("the last die") if gesture.replaced else _("the roll in progress")
        if reopening := self.referee.to_reopen():
            return _title_of(reopening)
        step = self.campaign.history.to_undo()
        return local(step.title) if step else ""

    def redo_title(self) -> str:
        if self.referee.can_put_back:
            return _("the last die")
        if reopening := self.referee.to_close_again():
            return _title_of(reopening)
        step = self._step_to_redo()
        return local(step.title) if step else ""

    def undo(self) -> None:
        if self.own_undo:
            self.own_undo.undo()
        elif self.referee.has_just_given_up:
            self.referee.take_up_again()
        elif self.referee.last_gesture:
            self.referee.take_back()
        elif reopening := self.referee.to_reopen():
            self.referee.reopen(reopening)
        elif (step := self.campaign.history.to_undo()) and _restore(step, self.campaign.undo):
            self.noticed.emit(_("Undone: {title}", title=local(step.title)))

    def redo(self) -> None:
        if self.referee.can_put_back:
            self.referee.put_back()
        elif self.referee.to_close_again():
            self.referee.close_again()
        elif (step := self._step_to_redo()) and _restore(step, self.campaign.redo):
            self.noticed.emit(_("Redone: {title}", title=local(step.title)))

    def _step_to_redo(self) -> UndoStep | None:
        step = self.campaign.history.to_redo()
        return None if step is None or self.referee.replaces(step) else step


def _title_of(reopening: Reopening) -> str:
    return _("the reroll") if reopening.takes_the_reroll else _("the last die")


def _is_shift_held() -> bool:
    return bool(QApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier)


def _restore(step: UndoStep, undo_or_redo: Callable[[], object]) -> bool:
    """Whether it was done. The step of an import may hold years of play, and be cancelled."""
    with long_task(QApplication.activeWindow(), local(step.title)) as task:
        stage(_("Writing into the campaign"))
        undo_or_redo()
    return not task.cancelled

"""Playing an action: what the GM does to it while it waits, and how each gesture is undone."""

from collections.abc import Callable

from msgspec.structs import replace

from cyborg_gui.engine.asking import Answer
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.kept_answers import Answers, Asked, Kept
from cyborg_gui.play.action import Action, encoded
from cyborg_gui.play.action_in_hand import ActionInHand, Typist
from cyborg_gui.play.last_roll import LastRoll
from cyborg_gui.play.reopening import Reopening, reopening
from cyborg_gui.play.waiting import Begun, Gesture
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.history import UndoStep


class Referee(ActionInHand):
    """Plays actions. One waits at a time, and it changes nothing until its last answer.

    Whatever changes meanwhile, it is played again with the dice that it kept. Only an answer or
    ``confirm`` saves it, and only ``cancel`` drops it.
    """

    IS_A_REHEARSAL = False
    """Whether it holds one action for good, so that screens offer no other."""

    def __init__(self, campaign: Campaign, dice: Dice, typist: Typist = "nobody") -> None:
        super().__init__(campaign, dice, typist)
        self._replaced_redo: UndoStep | None = None
        """It had been undone when the waiting action began, which takes its place."""
        self._reopened: Reopening | None = None
        """What undo made of that step, if the waiting action is its own."""
        self.before_start: list[Callable[[Action], None]] = []
        """Each is told of an action that is about to start."""

    def start(self, action: Action, first: Answer | None = None, counted: bool = False) -> None:
        """``first`` answers its first question. An action that was waiting is parked.

        With no die thrown it is replaced instead, if it has an objection or is of the same kind:
        the GM clicked another skill.
        """
        for listener in self.before_start:
            listener(action)
        answers: Answers = {}
        asked = self.first_question(action)
        if first is not None and asked:
            answers[asked.key] = asked.kept(first, counted)
        elif action == self.waiting_action():
            return
        tolerated = tuple(action.objections(self._campaign))
        begun = Begun(encoded(action), answers, tolerated=tolerated, step=self._top_step())
        self._replaced_redo = self._campaign.history.to_redo()
        self._reopened = None
        with self._saving():
            is_another_kind = type(action) is not type(self.waiting_action())
            if self.has_thrown or (is_another_kind and not self.objection):
                self._park()
            self._advance(action, begun, self.typist)

    def answer(self, key: str, answer: Answer, counted: bool = False) -> None:
        """Give the die that is awaited, or correct an earlier one and keep the others.

        ``counted``: the dice stand for a total or a count that the GM typed.
        """
        open_questions = (*self.correctable(), *filter(None, [self.waiting]))
        asked = next((each for each in open_questions if each.key == key), None)
        action = self.open_action()
        if not (asked and action):
            return
        kept = asked.kept(answer, counted)
        if self._waiting is None:
            self._play_last_again(action, {key: kept})
        else:
            self.answer_as(action, asked, kept)

    def answer_as(self, action: Action, asked: Asked, kept: Kept) -> None:
        """Answer the waiting action, with the arguments that make it ask this, in one gesture."""
        assert self._waiting is not None
        begun = self._waiting.begun
        key = asked.key
        is_a_correction = asked.answer is not None
        gesture = Gesture(self._top_step(), {key: begun.kept.get(key)}, corrects=is_a_correction)
        if action != self._waiting.action:
            gesture = replace(gesture, action=begun.action)
            begun = replace(begun, action=encoded(action))
        begun = replace(begun, kept=begun.kept | {key: kept}, gestures=(*begun.gestures, gesture))
        with self._saving():
            self._advance(action, begun, self.typist, may_save=not is_a_correction)

    def play_again(self, roll: LastRoll, action: Action, corrected: Answers) -> None:
        """As a correction. Until that is saved, the finished action stands.

        An action that was waiting steps aside meanwhile, with its dice.
        """
        answers = roll.played.all_answers() | corrected
        begun = Begun(encoded(action), answers, step=self._top_step(), replaces=roll.step)
        tolerated = tuple(action.objections(self._reader_for(begun)))
        with self._saving():
            self._park()
            self._advance(action, replace(begun, tolerated=tolerated), self.typist)

    def amend(self, action: Action, rerolls: bool = False) -> None:
        """Play ``open_action`` again with other arguments, keeping each die that still serves.

        ``rerolls``: the change buys a reroll.
        """
        if self._waiting is None:
            self._play_last_again(action, {})
            return
        begun = self._waiting.begun
        known = self._objections_to(self._waiting.action, begun)
        chosen = [each for each in self._objections_to(action, begun) if each not in known]
        amended = replace(
            begun,
            action=encoded(action),
            tolerated=(*begun.tolerated, *chosen),
            gestures=(
                *begun.gestures,
                Gesture(self._top_step(), action=begun.action, rerolls=rerolls),
            ),
        )
        with self._saving():
            self._advance(action, amended, self.typist, may_save=False)

    def confirm(self) -> None:
        """Save the action, once a change has left it nothing to ask."""
        self._go_on(self.typist)

    def roll_the_rest(self) -> None:
        self._go_on(None)

    def overrule(self) -> None:
        """Go on in spite of the objection."""
        if waiting := self._waiting:
            tolerated = tuple(self._objections_to(waiting.action, waiting.begun))
            begun = replace(waiting.begun, tolerated=tolerated)
            with self._saving():
                self._advance(waiting.action, begun, self.typist, may_save=False)

    @property
    def last_gesture(self) -> Gesture | None:
        """What ``take_back`` would undo. ``None`` if the campaign has changed since."""
        if self._waiting is None:
            return None
        begun = self._waiting.begun
        top = self._top_step()
        began = Gesture(top if begun.step is None else begun.step, corrects=bool(begun.replaces))
        gesture = begun.gestures[-1] if begun.gestures else began
        return gesture if top <= gesture.step else None

    def take_back(self) -> None:
        """The GM's last answer or change of arguments. The action goes with its beginning."""
        if self._waiting is None:
            return
        begun = self._waiting.begun
        if not begun.gestures:
            with self._saving(redoable=(*self._taken_back, (self._top_step(), begun))):
                self._wait(None)
                self._unpark()
            return
        with self._saving(redoable=(*self._taken_back, (self._top_step(), begun))):
            self._wait_as_it_was(begun.without_last_gesture())

    @property
    def can_put_back(self) -> bool:
        return bool(self._taken_back) and self._taken_back[-1][0] == self._top_step()

    def put_back(self) -> None:
        """Redo what ``take_back`` undid."""
        *others, (_step, begun) = self._taken_back
        with self._saving(redoable=others):
            if not begun.gestures:
                self._park()
            self._wait_as_it_was(begun)

    def to_reopen(self) -> Reopening | None:
        return reopening(self._campaign.history)

    def reopen(self, reopened: Reopening) -> None:
        """Undo the last action, which waits again with its other dice."""
        self._reopened = reopened
        with self._saving():
            self._park()
            self._replaced_redo = self._campaign.undo()
            self._wait_as_it_was(reopened.begun)

    def to_close_again(self) -> Reopening | None:
        """What ``reopen`` did, as long as redo can take that back."""
        if not (self._reopened and self._waiting):
            return None
        is_untouched = self._waiting.begun.gestures == self._reopened.begun.gestures
        undone = self._campaign.history.to_redo()
        return self._reopened if is_untouched and undone and self.replaces(undone) else None

    def close_again(self) -> None:
        with self._saving():
            self._wait(None)
            self._campaign.redo()
            self._unpark()

    def replaces(self, undone: UndoStep) -> bool:
        """Whether the waiting action was begun in its place, so that it is not to be redone."""
        return self.in_progress and undone == self._replaced_redo

    def cancel(self) -> None:
        thrown = self._waiting.begun if self._waiting and self.has_thrown else None
        with self._saving():
            self._given_up = (self._top_step(), thrown) if thrown else None
            self._wait(None)
            self._unpark()

    @property
    def has_just_given_up(self) -> bool:
        return self._given_up is not None and self._given_up[0] == self._top_step()

    def take_up_again(self) -> None:
        """Undo ``cancel``."""
        if given_up := self._given_up:
            with self._saving():
                self._park()
                self._wait_as_it_was(given_up[1])

    def park(self, forget: bool = False) -> None:
        """Make way for another action. Unless forgotten, this one comes back after it."""
        with self._saving():
            if forget:
                self._wait(None)
            self._park()

    def resume(self) -> None:
        """Bring back the parked action."""
        if self._waiting is None:
            with self._saving():
                self._unpark()

    def _go_on(self, typist: Typist | None) -> None:
        if self._waiting and not self._waiting.objection:
            with self._saving():
                self._advance(self._waiting.action, self._waiting.begun, typist)

    def _play_last_again(self, action: Action, corrected: Answers) -> None:
        if last := self._last(on_top=True):
            self.play_again(last, action, corrected)

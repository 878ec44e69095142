"""Playing an action: asking for its dice, keeping it while it waits, saving it when it ends."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Literal, TypeAlias

from msgspec.structs import astuple, replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.engine.asking import Answer, Question, Roll
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.kept_answers import Answers, Asked, Kept, replay, unanswered
from cyborg_gui.engine.objections import Objection
from cyborg_gui.engine.records import Outcome
from cyborg_gui.engine.so_far import SoFar
from cyborg_gui.play.action import Action, Reader, decoded, encoded
from cyborg_gui.play.last_roll import LastRoll, last_roll
from cyborg_gui.play.origins import Rolled
from cyborg_gui.play.parked import ParkedActions
from cyborg_gui.play.waiting import Begun, Gesture, Waiting
from cyborg_gui.store.campaign import Campaign, Changed
from cyborg_gui.store.change import Title
from cyborg_gui.store.history import UndoStep
from cyborg_gui.store.log import Entry
from cyborg_gui.store.upgrades.chain import WAITING_ACTION

if TYPE_CHECKING:
    from cyborg_gui.play.corrections.correction import Correction

Typist: TypeAlias = Literal["nobody", "players", "everybody"]
"""Whose dice are rolled at the table and typed in. The program rolls the others."""


class Referee:
    """Plays actions. One waits at a time, and it changes nothing until its last answer.

    Whatever changes meanwhile, it is played again with the dice that it kept. Only an answer or
    ``confirm`` saves it, and only ``cancel`` drops it.
    """

    IS_A_REHEARSAL = False
    """Whether it holds one action for good, so that screens offer no other."""

    def __init__(self, campaign: Campaign, dice: Dice, typist: Typist = "nobody") -> None:
        self._campaign = campaign
        self.dice = dice
        self.typist = typist
        self.listeners: list[Callable[[], None]] = []
        self._waiting: Waiting | None = None
        self._announced = False
        """Whether the campaign has told its own listeners of the transaction in hand."""
        self._parked = ParkedActions(campaign)
        self.interrupted_by = 0
        """The step of the action after which the waiting one came back, until its next die."""
        self._taken_back: list[tuple[int, Begun]] = []
        """What redo would bring back, each with the campaign's last step at the time."""
        self._given_up: tuple[int, Begun] | None = None
        """The same, for the action that was cancelled by the GM's last gesture."""
        self._replaced_redo: UndoStep | None = None
        """It had been undone when the waiting action began, which takes its place."""
        self._rerolled: tuple[UndoStep | None, Begun] | None = None
        """The step of the last action saved with a reroll, and that action without it."""
        begun = campaign.drafts.get(WAITING_ACTION, Begun)
        if begun and (action := decoded(begun.action)):
            if begun.step is None:  # The first release had no objections to tolerate.
                begun = replace(begun, tolerated=tuple(self._objections_to(action, begun)))
            # Opening a campaign rolls nothing and writes nothing.
            self._waiting = Waiting(self._reader_for(begun), action, begun, unanswered)
        campaign.listeners.insert(0, self._on_change)

    # Where it stands.

    @property
    def in_progress(self) -> bool:
        """An action has begun. It is ``waiting``, has an ``objection``, or can be confirmed."""
        return self._waiting is not None

    @property
    def waiting(self) -> Asked | None:
        if self._waiting is None or self._waiting.objection:
            return None
        return self._waiting.progress.waiting

    @property
    def objection(self) -> Objection | None:
        return self._waiting.objection if self._waiting else None

    @property
    def has_thrown(self) -> bool:
        """Whether the action in progress has any die to keep."""
        return self._waiting is not None and bool(self._waiting.begun.kept)

    @property
    def kept(self) -> Answers:
        """Every answer of the action in progress, whether it has come to it or not."""
        return self._waiting.begun.kept if self._waiting else {}

    def so_far(self) -> SoFar:
        return self._waiting.so_far if self._waiting else SoFar()

    def rewound(self) -> Reader | None:
        """While a correction of the last action waits, the records as that action found them."""
        return self._waiting.reader if self._waiting and self._waiting.begun.replaces else None

    def kept_for_later(self) -> list[Kept]:
        return self._waiting.kept_for_later if self._waiting else []

    def waiting_action(self) -> Action | None:
        return self._waiting.action if self._waiting else None

    def parked_action(self) -> Action | None:
        """The one that was interrupted last."""
        begun = self._parked.latest()
        return begun.known_action() if begun else None

    def open_action(self) -> Action | None:
        """The waiting action, or the last one if nothing has happened since."""
        if self._waiting:
            return self._waiting.action
        last = self._last(on_top=True)
        return decoded(last.played.action) if last else None

    def last_action(self) -> Action | None:
        last = self._last(on_top=False)
        return decoded(last.played.action) if last else None

    def correctable(self) -> tuple[Asked, ...]:
        """The dice and choices of ``open_action``."""
        if self._waiting:
            return self._waiting.progress.answered
        last = self._last(on_top=True)
        return last.played.answered if last else ()

    def dice_of(self, entries: Sequence[Entry]) -> tuple[Asked, ...]:
        """Those of ``correctable``, if these entries of the log tell the last action."""
        last = self._last(on_top=True)
        if last is None or not entries or entries[-1].step != last.step:
            return ()
        return self.correctable() if self._waiting else last.played.answered

    def first_question(self, action: Action) -> Asked | None:
        return replay(action.play(self._campaign), {}).waiting

    def is_typed(self, question: Question) -> bool:
        return is_typed(question, self.typist)

    # What the GM does.

    def start(self, action: Action, first: Answer | None = None, counted: bool = False) -> None:
        """``first`` answers its first question. An action that was waiting is parked.

        With no die thrown it is replaced instead, if it has an objection or is of the same kind:
        the GM clicked another skill.
        """
        answers: Answers = {}
        asked = self.first_question(action)
        if first is not None and asked:
            answers[asked.key] = asked.kept(first, counted)
        elif action == self.waiting_action():
            return
        tolerated = tuple(action.objections(self._campaign))
        begun = Begun(encoded(action), answers, tolerated=tolerated, step=self._top_step())
        self._replaced_redo = self._campaign.history.to_redo()
        self._rerolled = None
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
        last = begun.gestures[-1]
        kept = {key: each for key, each in (begun.kept | last.replaced).items() if each}
        body = last.action or begun.action
        earlier = replace(begun, action=body, kept=kept, gestures=begun.gestures[:-1])
        with self._saving(redoable=(*self._taken_back, (self._top_step(), begun))):
            self._wait_as_it_was(earlier)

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

    @property
    def can_undo_reroll(self) -> bool:
        return self._rerolled is not None and self._rerolled[0] == self._campaign.history.to_undo()

    def undo_reroll(self) -> None:
        """Undo the last action, which waits again with its other dice."""
        assert self._rerolled is not None
        with self._saving():
            self._park()
            self._replaced_redo = self._campaign.undo()
            self._wait_as_it_was(self._rerolled[1])

    @property
    def can_redo_reroll(self) -> bool:
        if not (self._rerolled and self._waiting):
            return False
        step, begun = self._rerolled
        is_untouched = self._waiting.begun.gestures == begun.gestures
        return is_untouched and step == self._replaced_redo == self._campaign.history.to_redo()

    def redo_reroll(self) -> None:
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

    # How it is done.

    def _go_on(self, typist: Typist | None) -> None:
        if self._waiting and not self._waiting.objection:
            with self._saving():
                self._advance(self._waiting.action, self._waiting.begun, typist)

    def _play_last_again(self, action: Action, corrected: Answers) -> None:
        if last := self._last(on_top=True):
            self.play_again(last, action, corrected)

    def _correction_by(self, begun: Begun) -> "Correction | None":
        """``None`` for a new action, or if the one that it corrects has been undone."""
        if not begun.replaces:
            return None
        from cyborg_gui.play.corrections.correction import Correction

        try:
            correction = Correction(self._campaign, begun.replaces, self.dice.answer)
        except LookupError:
            return None
        correction.postpone(since=begun.step or 0)
        return correction if correction.plays_of(begun.replaces) else None

    def _reader_for(self, begun: Begun) -> Reader:
        correction = self._correction_by(begun)
        return correction.state_before(begun.replaces)[0] if correction else self._campaign

    @contextmanager
    def _saving(self, redoable: Sequence[tuple[int, Begun]] = ()) -> Iterator[None]:
        """One transaction. If it fails, the action that was waiting still is, with its dice."""
        waiting = self._waiting
        parked = self._parked.all
        taken_back = self._taken_back
        self._taken_back = list(redoable)
        self._given_up = None
        self.interrupted_by = 0
        self._announced = False
        try:
            with self._campaign.transaction():
                yield
        except BaseException:
            if not self._announced:
                self._waiting = waiting
                self._parked.all = parked
                self._taken_back = taken_back
            raise
        if not self._announced:
            for listener in self.listeners:
                listener()

    def _advance(
        self, action: Action, begun: Begun, typist: Typist | None, may_save: bool = True
    ) -> None:
        """Play as far as the answers go: to a draft if it must wait, else to a change."""
        waiting = self._played(action, begun, typist)
        outcome = waiting.outcome
        if outcome is None or not may_save:
            self._wait(waiting)
            return
        self._wait(None)
        played = waiting.played
        if correction := self._correction_by(begun):
            moves = correction.plays_of(begun.replaces)[:-1]
            correction.replace_action(begun.replaces, moves, played)
            correction.apply()
        else:
            played = replace(played, action=encoded(action.pinned(self._campaign)))
            with self._campaign.change(title_of(action, outcome)) as change:
                change.apply(outcome)
                change.action = Rolled(*astuple(played))
            if earlier := waiting.begun.without_last_reroll():
                self._rerolled = self._campaign.history.to_undo(), earlier
        self._unpark()
        self.interrupted_by = self._top_step() if self._waiting else 0

    def _played(self, action: Action, begun: Begun, typist: Typist | None) -> Waiting:
        def supply(question: Question) -> Answer | None:
            return None if is_typed(question, typist) else self.dice.answer(question)

        return Waiting(self._reader_for(begun), action, begun, supply)

    def _wait(self, waiting: Waiting | None) -> None:
        self._waiting = waiting
        self._campaign.drafts.keep(WAITING_ACTION, waiting.begun if waiting else None)

    def _wait_as_it_was(self, begun: Begun) -> None:
        self._wait(Waiting(self._reader_for(begun), begun.known_action(), begun, unanswered))

    def _park(self, stopped: bool = False) -> None:
        if self._waiting:
            self._parked.add(replace(self._waiting.begun, stopped=stopped))
        self._wait(None)

    def _unpark(self) -> None:
        self._bring_back(self._parked.latest())

    def _bring_back(self, parked: Begun | None) -> None:
        if parked:
            begun = self._parked.take(parked)
            self._wait(self._played(begun.known_action(), begun, self.typist))

    def _on_change(self, _changed: Changed) -> None:
        """The campaign's own listeners refresh the screens, just after this one."""
        self._announced = True
        # The change is saved. If the drafts cannot be, they are at the next answer.
        with suppress(UserError):
            if self._waiting:
                self._wait(self._played(self._waiting.action, self._waiting.begun, self.typist))
            if self.objection and self.objection.kind == "stopped":
                with self._campaign.transaction():
                    self._park(stopped=True)
            if self._waiting is None and (woken := self._parked.woken()):
                with self._campaign.transaction():
                    self._bring_back(woken)

    def _objections_to(self, action: Action, begun: Begun) -> list[Objection]:
        try:
            return action.objections(self._reader_for(begun))
        except (LookupError, UserError):
            return []

    def _top_step(self) -> int:
        top = self._campaign.history.to_undo()
        return top.id if top else 0

    def _last(self, on_top: bool) -> LastRoll | None:
        """The last finished action; with ``on_top``, only if nothing has happened since."""
        last = last_roll(self._campaign.history)
        return last if last and (last.on_top or not on_top) else None


def title_of(action: Action, outcome: Outcome) -> Title | None:
    """``None`` leaves the step to be named after its first fact."""
    if action.title(outcome) is None:
        return None if outcome.facts else lambda: _("Edit the fight")
    return lambda: action.title(outcome) or ""


def is_typed(question: Question, typist: Typist | None) -> bool:
    """Whether the GM is asked. A choice always is. With no ``typist``, not even a vital roll is."""
    if not isinstance(question, Roll) or typist == "everybody":
        return True
    if question.vital:
        return typist is not None
    by_player = question.who is not None and question.who.player and not question.secret
    return typist == "players" and (by_player or question.pause)

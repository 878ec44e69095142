"""The action that waits: where it stands, and how it is played, kept and saved."""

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
from cyborg_gui.play.waiting import Begun, Waiting
from cyborg_gui.store.campaign import Campaign, Changed
from cyborg_gui.store.change import Title
from cyborg_gui.store.log import Entry
from cyborg_gui.store.upgrades.chain import WAITING_ACTION

if TYPE_CHECKING:
    from cyborg_gui.play.corrections.correction import Correction

Typist: TypeAlias = Literal["nobody", "players", "everybody"]
"""Whose dice are rolled at the table and typed in. The program rolls the others."""


class ActionInHand:
    """The ``Referee`` without the GM's gestures. It replays its action at each change."""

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

    def under_way(self) -> list[Begun]:
        """The waiting action, then those that it has interrupted."""
        waiting = [self._waiting.begun] if self._waiting else []
        return [*waiting, *self._parked.awake()]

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

    # How it is done.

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
            rolled = Rolled(*astuple(played))
            if any(gesture.rerolls for gesture in begun.gestures):
                rolled = replace(rolled, gestures=begun.gestures)
            with self._campaign.change(title_of(action, outcome)) as change:
                change.apply(outcome)
                change.action = rolled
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

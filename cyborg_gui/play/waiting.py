"""An action that has begun and is not saved yet: what is kept of it, and where it stands."""

from collections.abc import Callable, Sequence
from functools import cached_property

from msgspec import Raw
from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.engine.asking import Answer, Question, Roll
from cyborg_gui.engine.kept_answers import Kept, Progress, replay
from cyborg_gui.engine.objections import Objection
from cyborg_gui.engine.records import Outcome, Value
from cyborg_gui.engine.so_far import SoFar, kept_ahead, settled_by
from cyborg_gui.play.action import Action, Played, Reader, decoded


class Gesture(Value, frozen=True):
    """What the GM did to a waiting action, with what it takes to undo it."""

    step: int
    """The campaign's last undo step at the time. Any later one is undone first."""
    replaced: dict[str, Kept | None] = {}
    """The answers as they were before, by key."""
    action: Raw = Raw()
    """The arguments as they were before, if they changed."""
    corrects: bool = False
    """It typed over a die that was already thrown."""
    rerolls: bool = False
    """It bought a reroll, which undo takes back by itself even once the action is saved."""


class Begun(Played, frozen=True):
    """A waiting action, as its draft keeps it."""

    step: int | None = None
    """The campaign's last undo step when it began."""
    gestures: tuple[Gesture, ...] = ()
    replaces: int = 0
    """The step of the finished action that it corrects, which stands until this one is saved."""
    stopped: bool = False
    """It was parked because its fight stopped, and comes back by itself if that runs again."""

    def without_last_gesture(self) -> "Begun":
        last = self.gestures[-1]
        kept = {key: each for key, each in (self.kept | last.replaced).items() if each}
        action = last.action or self.action
        return replace(self, action=action, kept=kept, gestures=self.gestures[:-1])

    def known_action(self) -> Action:
        action = decoded(self.action)
        assert action is not None
        return action


class Waiting:
    """An action played as far as its answers go, on the campaign as it now is.

    It waits for an answer, or has an ``objection``, or else has a result that is yet to be saved.
    """

    def __init__(
        self,
        reader: Reader,
        action: Action,
        begun: Begun,
        supply: Callable[[Question], Answer | None],
    ) -> None:
        self.reader = reader
        self.action = action
        self.progress: Progress[Outcome] = Progress()
        self.objection: Objection | None = None
        answers = begun.all_answers()
        try:
            self.objection = first_new(action.objections(reader), begun.tolerated)
            if not (self.objection and self.objection.is_final):
                self.progress = replay(action.play(reader), answers, supply)
        except (LookupError, UserError):  # What it was about is gone.
            self.objection = Objection("absent")
        self.begun = replace(begun, kept=answers, answers={})

    @property
    def outcome(self) -> Outcome | None:
        return None if self.objection else self.progress.result

    @property
    def played(self) -> Played:
        """As a step of undo keeps it."""
        begun = self.begun
        return Played(begun.action, begun.kept, self.progress.answered, begun.tolerated)

    @cached_property
    def so_far(self) -> SoFar:
        has_begun = self.progress.answered or self.progress.result
        if self.objection or not (has_begun or self.action.cast.fight):
            return SoFar()
        settled = settled_by(lambda: self.action.play(self.reader), self.begun.kept)
        if not has_begun:
            return settled.before_any_die()
        asked = self.progress.waiting
        if asked and isinstance(asked.question, Roll) and not asked.question.secret:
            return replace(settled, roller=asked.question.who)
        return settled

    @cached_property
    def kept_for_later(self) -> list[Kept]:
        """The first dice of a roll that grew, and those of the rolls that come after it."""
        unused = self.begun.kept.keys() - {asked.key for asked in self.progress.answered}
        if self.objection or not (unused and self.progress.waiting):
            return []
        ahead = kept_ahead(lambda: self.action.play(self.reader), self.begun.kept)
        return [kept for key, kept in ahead.items() if key in unused]


def first_new(objections: Sequence[Objection], tolerated: Sequence[Objection]) -> Objection | None:
    """The gravest of those that the GM has not accepted."""
    for objection in sorted(objections, key=lambda each: not each.is_final):
        can_be_played = objection.kind not in ("absent", "refused")
        if not (can_be_played and any(map(objection.same_as, tolerated))):
            return objection
    return None

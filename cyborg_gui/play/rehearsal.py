"""An action of a correction, waiting with its dice in a scratch copy of the campaign as it was."""

from collections.abc import Callable

from cyborg_gui.engine.asking import Answer
from cyborg_gui.engine.dice import Dice
from cyborg_gui.play.action import Action, decoded
from cyborg_gui.play.action_in_hand import Typist
from cyborg_gui.play.corrections.correction import Correction
from cyborg_gui.play.origins import Moves, origin_of
from cyborg_gui.play.referee import Referee
from cyborg_gui.play.waiting import Begun, Gesture
from cyborg_gui.store.campaign import Campaign


class Rehearsal(Referee):
    """A referee that holds one action for good. The screens change it as they do any other.

    What the GM does is written into the correction. Moves, such as a lasting modifier, are put
    just before the action.
    """

    IS_A_REHEARSAL = True

    def __init__(
        self, campaign: Campaign, correction: Correction, step_id: int, dice: Dice, typist: Typist
    ) -> None:
        state, played = correction.state_before(step_id)
        self.scratch = campaign.scratch_copy(dict(state.differences()))
        super().__init__(self.scratch, dice, typist)
        self.step_id = step_id
        self.on_confirmed: Callable[[], None] = lambda: None
        self.on_given_up: Callable[[], None] = lambda: None
        self._correction = correction
        self._earlier_moves = correction.plays_of(step_id)[:-1]
        action = decoded(played.action)
        assert action is not None
        begun = Begun(played.action, played.kept, tolerated=played.tolerated, step=0)
        self._advance(action, begun, typist)
        self.listeners.append(self._write_down)
        self.scratch.listeners.append(lambda _changed: self._write_down())

    def _write_down(self) -> None:
        assert self._waiting is not None
        origins = (origin_of(body) for _step, body in self.scratch.history.since(0))
        moves = [each for origin in origins if isinstance(origin, Moves) for each in origin.plays]
        moves = [*self._earlier_moves, *moves]
        self._correction.replace_action(self.step_id, moves, self._waiting.played)

    def start(self, action: Action, first: Answer | None = None, counted: bool = False) -> None:
        """Another action of the same kind, such as another manoeuvre, takes its place."""
        if type(action) is type(self.waiting_action()):
            self.amend(action)

    def confirm(self) -> None:
        if not self.objection:
            self.on_confirmed()

    def cancel(self) -> None:
        self.on_given_up()

    def park(self, forget: bool = False) -> None:
        """Nobody else may act. The screens are told, so that they come back to this action."""
        for listener in self.listeners:
            listener()

    @property
    def last_gesture(self) -> Gesture | None:
        """Undo stops at the action as it was played."""
        return super().last_gesture if self._waiting and self._waiting.begun.gestures else None

    def _advance(
        self, action: Action, begun: Begun, typist: Typist | None, may_save: bool = True
    ) -> None:
        super()._advance(action, begun, typist, may_save=False)

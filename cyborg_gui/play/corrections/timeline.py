"""The steps that a correction plays again, as the earlier corrections have left them."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.play.action import Played, decoded
from cyborg_gui.play.origins import Corrected, Moves, Origin, Rolled, origin_of
from cyborg_gui.store.history import Edit, History, RowChange, UndoStep

_Stored = list[tuple[UndoStep, Origin | Played | None]]


class PastStep(Struct, frozen=True):
    """A step of undo that is no correction."""

    id: int
    title: Text
    rows: list[RowChange]
    """What it changed when it was first played."""
    plays: tuple[Played, ...] | None
    """Its own action comes last. ``None`` for a change by hand, which is merged instead."""
    is_a_roll: bool
    is_aside: bool = False


class Timeline:
    """From a step to the present, or from further back if a later correction began there.

    A correction is never merged like a change by hand: it is taken back with the rest, and what it
    decided is laid over the original steps.
    """

    def __init__(self, history: History, step_id: int) -> None:
        stored = _reaching_back(history, step_id)
        if stored is None:
            raise LookupError(step_id)
        self.start = stored[0][0].id
        self.rows: list[RowChange] = []
        """All that was changed since the start, in order."""
        self.decided = Corrected(self.start)
        """What the corrections since the start come to."""
        self.steps: list[PastStep] = []
        for step, origin in stored:
            rows = history.changes_of(step)
            self.rows += rows
            if isinstance(origin, Corrected):
                self.decided = _followed_by(self.decided, origin)
            else:
                is_a_roll = isinstance(origin, Played)
                is_aside = isinstance(origin, Moves | Edit) and origin.aside
                plays = _plays(origin)
                self.steps.append(PastStep(step.id, step.title, rows, plays, is_a_roll, is_aside))


def can_correct(history: History, step_id: int) -> bool:
    """Whether the step came from an action, and all that followed it can be played again."""
    origin = origin_of(history.origin(step_id))
    plays = _plays(origin)
    if not (plays and decoded(plays[-1].action)):
        return False
    return _reaching_back(history, step_id) is not None


def _reaching_back(history: History, step_id: int) -> _Stored | None:
    stored = [(step, origin_of(body)) for step, body in history.since(step_id)]
    if not stored or stored[0][0].id != step_id:  # It was undone, or is too old to be kept.
        return None
    start = min(_starts(stored), default=step_id)
    if start < step_id:
        return _reaching_back(history, start)
    # The first release did not store its moves, so none of its steps can be crossed.
    if all(isinstance(origin, Rolled | Moves | Corrected | Edit) for _step, origin in stored[1:]):
        return stored
    return None


def _starts(stored: _Stored) -> Iterator[int]:
    return (origin.start for _step, origin in stored if isinstance(origin, Corrected))


def _plays(origin: Origin | Played | None) -> tuple[Played, ...] | None:
    if isinstance(origin, Played):
        return (Played(origin.action, origin.all_answers(), origin.answered, origin.tolerated),)
    return origin.plays if isinstance(origin, Moves) else None


def _followed_by(earlier: Corrected, later: Corrected) -> Corrected:
    """The later one decides again for every step from its own start."""
    return replace(
        earlier,
        changed=earlier.changed | later.changed,
        postponed=earlier.postponed | later.postponed,
        skipped=(*(id_ for id_ in earlier.skipped if id_ < later.start), *later.skipped),
        overridden=(
            *(each for each in earlier.overridden if each.step < later.start),
            *later.overridden,
        ),
    )

"""Going forward from a rewound campaign: actions are played again, and edits are merged."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.engine.asking import Answer, Question
from cyborg_gui.engine.kept_answers import Asked
from cyborg_gui.engine.objections import Objection
from cyborg_gui.engine.records import Outcome, Record
from cyborg_gui.play.action import Played, decoded, encoded
from cyborg_gui.play.corrections.merging import Path, merged
from cyborg_gui.play.corrections.rewound import Rewound
from cyborg_gui.play.corrections.timeline import PastStep
from cyborg_gui.play.origins import EditedValue
from cyborg_gui.play.waiting import Begun, Waiting
from cyborg_gui.store.history import RowChange
from cyborg_gui.store.log import LOG
from cyborg_gui.store.records import Info

Supply: TypeAlias = Callable[[Question], Answer | None]


class Skipped(Struct, frozen=True):
    """An action that no longer makes sense."""

    step: PastStep
    objection: Objection
    in_part: bool = False
    """It was played, but without the figure that the objection is about."""


class Conflict(Struct, frozen=True):
    """A value that the GM set by hand, and that the correction changes too."""

    step: PastStep
    value: EditedValue
    before: Record
    by_hand: Record
    replayed: Record


class Wanted(Struct, frozen=True):
    """A die that an action did not need the first time."""

    step: PastStep
    asked: Asked


class Replay:
    """The steps, played until their end or until a die is ``wanted``."""

    def __init__(
        self,
        state: Rewound,
        steps: Sequence[PastStep],
        overridden: Collection[EditedValue],
        supply: Supply,
    ) -> None:
        self.state = state
        self.before: dict[int, Rewound] = {}
        """By step, like the next three: the records just before its own action."""
        self.plays: dict[int, tuple[Played, ...]] = {}
        """With the dice that were supplied on the way."""
        self.as_played: dict[int, Played] = {}
        """Its own action, less any figures that it has lost."""
        self.outcomes: dict[int, list[Outcome]] = {}
        self.skipped: list[Skipped] = []
        self.conflicts: list[Conflict] = []
        self.wanted: Wanted | None = None
        self._steps = steps
        self._overridden = overridden
        self._supply = supply
        for step in steps:
            if step.plays is None:
                self._merge(step)
                continue
            self.outcomes[step.id] = []
            self.plays[step.id] = tuple(self._play(step, played) for played in step.plays)
            if self.wanted:
                break

    def _play(self, step: PastStep, played: Played) -> Played:
        self.before[step.id] = self.state.copy()
        self.as_played[step.id] = played
        waiting = self._attempt(step, played)
        if waiting is None:
            return played
        played = replace(played, kept=waiting.begun.kept, answered=waiting.progress.answered)
        self.as_played[step.id] = replace(
            played, action=waiting.begun.action, tolerated=waiting.begun.tolerated
        )
        if waiting.outcome:
            self.state.apply(waiting.outcome)
            self.outcomes[step.id].append(waiting.outcome)
        elif waiting.progress.waiting:
            self.wanted = Wanted(step, waiting.progress.waiting)
        return played

    def _attempt(self, step: PastStep, played: Played) -> Waiting | None:
        """``None`` if it is skipped. A group goes on without those who can no longer act."""
        action = decoded(played.action)
        begun = Begun(played.action, played.kept, tolerated=played.tolerated)
        objection = Objection("absent")
        lost: list[Skipped] = []
        while action:
            waiting = Waiting(self.state, action, begun, self._supply)
            if waiting.objection is None:
                self.skipped += lost
                return waiting
            objection = waiting.objection
            if self._is_only_a_warning(objection, step):
                begun = replace(begun, tolerated=(*begun.tolerated, objection))
                continue
            if objection.about not in action.cast.actors:
                break
            if action := action.without(objection.about):
                lost.append(Skipped(step, objection, in_part=True))
                begun = replace(begun, action=encoded(action))
        self.skipped.append(Skipped(step, objection))
        return None

    def _is_only_a_warning(self, objection: Objection, step: PastStep) -> bool:
        """What was played stands, even if somebody else would now have come first."""
        if objection.kind == "standing":
            return self._story_moves_on(step)
        return objection.kind == "out_of_turn"

    def _story_moves_on(self, ending: PastStep) -> bool:
        """A fight cannot go on once another fight, or another mission, has been taken up."""
        rows = (row for step in self._steps if step.id > ending.id for row in step.rows)
        for row in rows:
            if row.kind == Info.KIND:
                old, new = (self.state.decoded(row.kind, body) for body in (row.before, row.after))
                assert isinstance(old, Info) and isinstance(new, Info)
                if (old.fight, old.mission) != (new.fight, new.mission):
                    return True
        return False

    def _merge(self, step: PastStep) -> None:
        for row in step.rows:
            if row.kind != LOG:
                self.state.records[row.kind, row.id] = self._merged(step, row)

    def _merged(self, step: PastStep, row: RowChange) -> Record | None:
        before = self.state.decoded(row.kind, row.before)
        by_hand = self.state.decoded(row.kind, row.after)
        replayed = self.state.at((row.kind, row.id))
        if before is None or by_hand is None:
            return by_hand
        if replayed is None:  # It never came into play.
            return None

        def hand_wins(path: Path) -> bool:
            value = EditedValue(step.id, row.kind, row.id, path)
            self.conflicts.append(Conflict(step, value, before, by_hand, replayed))
            return value not in self._overridden

        return merged(before, by_hand, replayed, hand_wins)

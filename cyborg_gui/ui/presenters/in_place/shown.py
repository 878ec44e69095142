"""Where a roll in place stands."""

from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.engine.kept_answers import Answers, Asked, replay
from cyborg_gui.engine.records import Fact
from cyborg_gui.play.action import Action, Reader
from cyborg_gui.play.event_firing import ApplyEvent
from cyborg_gui.play.last_roll import LastRoll
from cyborg_gui.play.party_check import PartyCheck, Verdict, is_for
from cyborg_gui.play.table_rolls import RollTable
from cyborg_gui.play.tray import Throw

InPlace: TypeAlias = PartyCheck | Throw | RollTable | ApplyEvent
Stage: TypeAlias = Literal["held", "waiting", "ended", "past"]
"""``held``: it has not begun. ``past``: something has happened since it ended."""


class Shown(Struct, frozen=True):
    action: InPlace
    stage: Stage
    dice: tuple[Asked, ...] = ()
    """Those that have fallen, and the next one of each character."""
    awaited: Asked | None = None
    facts: tuple[Fact, ...] = ()
    """Those that are settled."""
    roll: LastRoll | None = None
    """Once it is saved."""

    @property
    def verdicts(self) -> list[Verdict]:
        if not isinstance(self.action, PartyCheck):
            return []
        return list(filter(None, map(self.action.verdict, self.facts)))

    def owner_of(self, asked: Asked) -> str:
        """The character in whose test it is thrown, if any."""
        who = self.action.who if isinstance(self.action, PartyCheck) else ()
        return next((id_ for id_ in who if is_for(id_, asked.question)), "")


def in_place(action: Action | None) -> InPlace | None:
    return action if isinstance(action, InPlace) and action.is_asked_in_place else None


def dice_so_far(action: InPlace, reader: Reader, kept: Answers) -> tuple[Asked, ...]:
    if isinstance(action, PartyCheck):
        return tuple(asked for id_ in action.who for asked in action.dice_of(reader, id_, kept))
    progress = replay(action.play(reader), dict(kept))
    return (*progress.answered, *filter(None, [progress.waiting]))

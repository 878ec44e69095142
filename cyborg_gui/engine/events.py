"""An event as it is stored: a *when*, and what follows. A fight or a mission holds it.

A tag, like the name of a field, never changes.
"""

from typing import Literal, Self, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.game_time import Moment
from cyborg_gui.engine.people import Visibility
from cyborg_gui.engine.records import Value


class Group(Value, frozen=True):
    """Some figures of a fight. With nothing set, all those who face the party."""

    foe: str = ""
    """The id of an entry of the bestiary: all its copies."""
    figure: str = ""
    side: str = ""


class _When(Value, frozen=True, tag_field="kind"):
    pass


class RoundBegins(_When, frozen=True, tag="round"):
    round: int


class Fallen(_When, frozen=True, tag="fallen"):
    """So many of a group can no longer act."""

    group: Group = Group()
    count: int = 1


class HealthBelow(_When, frozen=True, tag="health"):
    """One of a group has less health than this, as its game counts it."""

    group: Group
    health: int


class ClockFills(_When, frozen=True, tag="clock"):
    clock: str


class TimeComes(_When, frozen=True, tag="time"):
    moment: Moment


class SceneEntered(_When, frozen=True, tag="scene"):
    scene: str


class ClueFound(_When, frozen=True, tag="clue"):
    clue: str


class InWords(_When, frozen=True, tag="words"):
    """Only the GM can tell when it is due."""

    text: Text = ""


class _Then(Value, frozen=True, tag_field="kind"):
    pass


class FoesArrive(_Then, frozen=True, tag="arrive"):
    """Copies of an entry of the bestiary."""

    foe: str
    count: int = 1
    side: str = ""
    """By default, that of the party's foes."""
    visibility: Visibility | None = None


class PersonArrives(_Then, frozen=True, tag="person"):
    """Someone of the notebook, with their own figures."""

    entry: str
    side: str = ""


class FoesLeave(_Then, frozen=True, tag="leave"):
    """Those of a group who can still act."""

    how: Literal["fled", "surrendered"]
    group: Group = Group()


class FoesRevealed(_Then, frozen=True, tag="reveal"):
    group: Group = Group()


class ModifierChanges(_Then, frozen=True, tag="modifier"):
    """One that lasts, such as darkness, is put on the fight or lifted."""

    modifier: str
    """The game's own id for it."""
    lifted: bool = False


class ClockMoves(_Then, frozen=True, tag="clock"):
    clock: str
    by: int = 1


class TableRolled(_Then, frozen=True, tag="table"):
    table: str


class HandoutShown(_Then, frozen=True, tag="handout"):
    handout: str


class Reminder(_Then, frozen=True, tag="reminder"):
    text: Text


When: TypeAlias = (
    RoundBegins | Fallen | HealthBelow | ClockFills | TimeComes | SceneEntered | ClueFound | InWords
)
Then: TypeAlias = (
    FoesArrive
    | PersonArrives
    | FoesLeave
    | FoesRevealed
    | ModifierChanges
    | ClockMoves
    | TableRolled
    | HandoutShown
    | Reminder
)


class Event(Value, frozen=True):
    """Its id is unique only in the fight or the mission that holds it."""

    id: str
    when: When = InWords()
    then: tuple[Then, ...] = ()
    scene: str = ""
    """Of a mission's event: the scene beside which it is listed, if not beside all."""
    fired: bool = False
    """It has had its turn: it was applied, or ``ignored``."""
    ignored: bool = False
    put_off: str = ""
    """The round or the scene in which the GM answered “Later”."""
    told: tuple[Text, ...] = ()
    """What it had to tell the GM when it fired: its reminders, and what its tables gave."""
    told_in: str = ""
    """The fight whose end puts that away."""
    told_rank: int = 0
    """The greater, the more lately it was told."""
    dismissed: bool = False
    told_round: int = 0
    """The round of ``told_in`` in which it was told."""

    @property
    def is_unread(self) -> bool:
        return self.fired and bool(self.told) and not self.dismissed

    def unplayed(self) -> Self:
        untold = replace(self, told=(), told_in="", told_rank=0, told_round=0, dismissed=False)
        return replace(untold, fired=False, ignored=False, put_off="")

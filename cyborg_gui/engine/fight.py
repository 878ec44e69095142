"""A fight as it is stored, and its arena: the working copy on which a game's rules act.

Turns are not here: each game has its own.
"""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Generic, Literal, Self, TypeAlias, TypeVar

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.events import Event
from cyborg_gui.engine.people import BaseFoe, BaseOpponent, Person, Visibility
from cyborg_gui.engine.records import Fact, Outcome, Record, Value, Who

PARTY = "party"
FOES = "foes"
FightStatus: TypeAlias = Literal["prepared", "running", "paused", "ended"]
WayOut: TypeAlias = Literal["fled", "surrendered"]
Exit: TypeAlias = Literal[WayOut, "gone"]
"""``gone`` is for one whom a rule sends away, such as a spirit that owes nothing more."""


class Side(Value, frozen=True):
    """The two usual sides have no name of their own: they are named by their ids."""

    id: str
    name: Text = ""


class BasePlace(Value, frozen=True):
    """What the fight knows of one figure. The figure itself is a record of its own."""

    id: str
    side: str
    player: bool = False
    acted: bool = False
    weapon: str = ""
    target: str = ""
    exit: Exit | None = None
    dealt: int = 0
    felled: int = 0
    began_down: bool = False
    by_event: bool = False
    """An event brought it, and will bring it again if the fight is played anew."""


class Casualty(Value, frozen=True):
    """A figure that fell and was then taken off the fight. Events still count it."""

    id: str
    side: str
    source: str = ""


class BaseFight(Record, frozen=True):
    """Each game's ``Fight`` adds to it. The first side is the players'."""

    KIND = "fight"
    name: Text
    mission: str
    status: FightStatus = "prepared"
    sides: tuple[Side, ...] = (Side(PARTY), Side(FOES))
    places: tuple[BasePlace, ...] = ()
    round: int = 0
    numbers: dict[str, int] = {}
    """The last number given to each name, so that none is given twice."""
    left_out: tuple[str, ...] = ()
    former_names: tuple[Text, ...] = ()
    """Texts that use one of them still link to it."""
    named_after_foes: bool = False
    """Its name follows its foes, until the GM gives it one."""
    events: tuple[Event, ...] = ()
    aim: str = ""
    """How hard it is meant to be, if it is to fit the party: a key of ``AIMS``, or ``SKIRMISH``."""
    fitted_for: tuple[str, ...] = ()
    """The ids of the characters to whom it was last fitted."""
    written_counts: dict[str, int] = {}
    """Its numbers of foes and of the fallen before any fitting. Each fitting starts from them."""
    fitted_counts: dict[str, int] = {}
    """The same, as the last fitting left them. If they differ now, the GM has written others."""
    cleared: tuple[Casualty, ...] = ()
    """Kept only in a fight that has events."""
    by_event: bool = False
    """It was prepared by an event, for foes who arrived while no fight was running."""

    @property
    def screen(self) -> str:
        """The id of the screen on which it is played."""
        return "fight"

    @property
    def foe_count(self) -> int:
        """The GM's figures, less the party's allies."""
        return sum(not place.player and place.side != self.sides[0].id for place in self.places)

    def unplayed(self) -> Self:
        """With no trace of its rounds. Its places are left to the caller."""
        events = tuple(event.unplayed() for event in self.events)
        return replace(self, status="prepared", round=0, left_out=(), events=events, cleared=())

    def side(self, id_: str) -> Side:
        return next(side for side in self.sides if side.id == id_)


Move: TypeAlias = Literal[
    "joined", "removed", "fled", "surrendered", "returned", "changed_side", "fainted"
]


class Moved(Fact, frozen=True, tag="moved"):
    """Figures came into the fight, left it or changed side."""

    TOPIC = "fight"
    move: Move
    people: tuple[Who, ...]
    side: Side | None = None


class Seen(Fact, frozen=True, tag="seen"):
    """The players' view of a foe changed."""

    TOPIC = "fight"
    who: Who
    visibility: Visibility
    true_form: Text = ""


# Covariant, so that shared code takes any game's arena as an ``AnyArena`` and mypy still checks it.
B = TypeVar("B", bound=BaseBook, covariant=True)
F = TypeVar("F", bound=BaseFight, covariant=True)
P = TypeVar("P", bound=BasePlace, covariant=True)
X = TypeVar("X", bound=Person, covariant=True)
Y = TypeVar("Y", bound=Person)


class Arena(Generic[B, F, P, X]):
    """A book, a fight, its places and its figures. ``outcome`` is what rules changed, and why."""

    FIGHT: ClassVar[type[BaseFight]]
    PLACE: type[P]
    OPPONENT: ClassVar[type[BaseOpponent]]
    MOVED: ClassVar[type[Moved]] = Moved
    SEEN: ClassVar[type[Seen]] = Seen

    def __init__(self, book: B, fight: F, figures: Mapping[str, X]) -> None:
        self.book = book
        self.fight = fight
        self.figures = dict(figures)
        self.places: dict[str, P] = {
            place.id: place
            for place in fight.places
            if isinstance(place, self.PLACE) and place.id in figures
        }
        self.facts: list[Fact] = []
        self.removed: list[Record] = []
        self.reserves: Mapping[str, BaseFoe] = {}
        """Those whom events may bring: foes by their ids, people by those of their entries."""
        self._stored = dict(figures)

    def copy(self) -> Self:
        """To try something on."""
        fight = replace(self.fight, places=tuple(self.places.values()))
        copy = type(self)(self.book, fight, self.figures)
        copy.reserves = self.reserves
        return copy

    def can_act(self, id_: str) -> bool:
        raise NotImplementedError

    def is_dead(self, id_: str) -> bool:
        raise NotImplementedError

    def health_points(self, id_: str) -> int:
        """What it has left, as an event counts it."""
        raise NotImplementedError

    def lasting_modifiers(self) -> dict[str, Text]:
        """The names of those that can be put on a whole fight, by their ids."""
        raise NotImplementedError

    def has_modifier(self, modifier: str) -> bool:
        raise NotImplementedError

    def set_modifier(self, modifier: str, on: bool) -> None:
        raise NotImplementedError

    def is_dying(self, id_: str) -> bool:
        """Whether it may die with no further blow, unless someone sees to it."""
        return False

    def is_stabilised(self, id_: str) -> bool:
        """Whether it was dying, and is now only down until it is treated."""
        return False

    def is_machine(self, id_: str) -> bool:
        """Whether it is said to be disabled or destroyed, and not down or dead."""
        return False

    def usual_visibility(self, foe: BaseFoe) -> Visibility:
        """How a new copy of the foe starts."""
        return "disguised" if foe.cover else "revealed"

    def add_side(self, side: Side) -> None:
        self.set(sides=(*self.fight.sides, side))

    def put(self: "Arena[B, F, P, Y]", *figures: Y) -> None:
        """Add these figures, or replace them by their new state."""
        for figure in figures:
            self.figures[figure.id] = figure

    def mark(self, id_: str, **changes: Any) -> None:
        """Change fields of a figure's place."""
        self.places[id_] = replace(self.places[id_], **changes)

    def set(self, **changes: Any) -> None:
        """Change fields of the fight."""
        self.fight = replace(self.fight, **changes)

    def foes(self) -> dict[str, BaseOpponent]:
        """The figures that are no player's character, whatever their side."""
        figures = (self.figures[id_] for id_ in self.places)
        return {figure.id: figure for figure in figures if isinstance(figure, BaseOpponent)}

    def copied_from(self, id_: str) -> str:
        """The foe that it is a mere copy of. Empty for a character or a person."""
        figure = self.figures[id_]
        return figure.source if isinstance(figure, BaseOpponent) and not figure.unique else ""

    def members(self, side: str) -> list[str]:
        return [place.id for place in self.places.values() if place.side == side]

    def able(self, ids: Iterable[str]) -> list[str]:
        """Those of them who are still in the fight and can act."""
        return [i for i in ids if not self.places[i].exit and self.can_act(i)]

    def any_able(self, ids: Iterable[str]) -> bool:
        for id_ in ids:  # noqa: SIM110 (a forecast asks it very often, and this is twice as quick)
            if self.can_act(id_) and not self.places[id_].exit:
                return True
        return False

    def enemies(self, id_: str) -> list[str]:
        """Everyone on another side, standing or not."""
        side = self.places[id_].side
        return [place.id for place in self.places.values() if place.side != side]

    def unseen(self, id_: str) -> bool:
        return self.figures[id_].who.hidden

    def in_sight(self, ids: Iterable[str]) -> list[str]:
        """Those of them who can act, leaving out the hidden if any are not."""
        able = self.able(ids)
        return [id_ for id_ in able if not self.unseen(id_)] or able

    def alike(self, id_: str) -> list[str]:
        """It, and the copies of the same foe on its side that have yet to act."""

        def likeness(other: str) -> tuple[str, bool]:
            figure = self.figures[other]
            if isinstance(figure, BaseOpponent) and not figure.unique:
                return figure.source, figure.who.hidden
            return other, figure.who.hidden

        return [
            other
            for other in self.members(self.places[id_].side)
            if other == id_
            or (
                likeness(other) == likeness(id_)
                and self.able([other])
                and not self.places[other].acted
            )
        ]

    def sides_standing(self) -> list[Side]:
        return [side for side in self.fight.sides if self.able(self.members(side.id))]

    def outcome(self) -> Outcome:
        fight = replace(self.fight, places=tuple(self.places.values()))
        changed = [f for f in self.figures.values() if f != self._stored.get(f.id)]
        return Outcome(
            records=(fight, *changed),
            facts=tuple(self.facts),
            removed=tuple(self.removed),
            scene=fight.id,
            turn=fight.round,
            mission=fight.mission,
        )


AnyArena: TypeAlias = Arena[BaseBook, BaseFight, BasePlace, Person]

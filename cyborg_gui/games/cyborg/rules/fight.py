"""A fight as it is stored, and the working copy on which its rules act."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.records import Fact, Outcome, Record, Value
from cyborg_gui.core.text import Text
from cyborg_gui.games.cyborg.rules.book import Book, Vehicle
from cyborg_gui.games.cyborg.rules.fighters import Fighter

CYBORGS, FOES = "cyborgs", "foes"

FightStatus: TypeAlias = Literal["prepared", "running", "paused", "ended"]
Exit: TypeAlias = Literal["fled", "surrendered"]
Gap: TypeAlias = Literal["caught", "alongside", "short", "medium", "long", "very_long", "escaped"]


class Side(Value, frozen=True):
    """The two usual sides have no name of their own: they are named by their ids."""

    id: str
    name: Text = ""


class Place(Value, frozen=True):
    """What the fight knows of one figure. The figure itself is a record of its own."""

    id: str
    side: str
    player: bool = False
    acted: bool = False
    weapon: str = ""
    rounds: int = 0
    target: str = ""
    modifiers: dict[str, int] = {}
    vehicle: Vehicle | None = None
    camouflaged: bool = False
    exit: Exit | None = None
    ticked: int = 0
    """The last round in which its countdowns moved."""
    dealt: int = 0
    felled: int = 0


class Crew(Value, frozen=True):
    """One side of a chase. ``leader`` drives or sets the pace; by default, whoever does it best."""

    vehicle: Vehicle
    structure: int
    leader: str = ""
    wrecked: bool = False


class Chase(Value, frozen=True):
    crews: dict[str, Crew]
    pursuer: str = CYBORGS
    gap: Gap = "medium"
    on_foot: bool = False
    narrow: bool = False


class Fight(Record, frozen=True):
    KIND = "fight"
    name: Text
    mission: str
    status: FightStatus = "prepared"
    sides: tuple[Side, ...] = (Side(CYBORGS), Side(FOES))
    places: tuple[Place, ...] = ()
    surprise: str = ""
    order: tuple[str, ...] = ()
    round: int = 0
    phase: int = 0
    modifiers: dict[str, int] = {}
    numbers: dict[str, int] = {}
    """The last number given to each name, so that none is given twice."""
    left_out: tuple[str, ...] = ()
    chase: Chase | None = None
    """Set while it is a chase, which has rounds but no phases."""

    @property
    def acting_side(self) -> str:
        return self.order[self.phase] if self.order and self.status != "ended" else ""

    def may_act(self, side: str) -> bool:
        return self.chase is not None or side == self.acting_side

    def side(self, id_: str) -> Side:
        return next(side for side in self.sides if side.id == id_)


class Battlefield:
    """A fight and its figures. Rules work on it; ``outcome`` is what they changed and why."""

    def __init__(self, book: Book, fight: Fight, figures: Mapping[str, Fighter]) -> None:
        self.book = book
        self.fight = fight
        self.figures = dict(figures)
        self.places = {place.id: place for place in fight.places if place.id in figures}
        self.facts: list[Fact] = []
        self.removed: list[Record] = []
        self._stored = dict(figures)

    def put(self, *figures: Fighter) -> None:
        self.figures.update((figure.id, figure) for figure in figures)

    def mark(self, id_: str, **changes: Any) -> None:
        self.places[id_] = replace(self.places[id_], **changes)

    def set(self, **changes: Any) -> None:
        self.fight = replace(self.fight, **changes)

    def members(self, side: str) -> list[str]:
        return [place.id for place in self.places.values() if place.side == side]

    def able(self, ids: Iterable[str]) -> list[str]:
        """Those of them who are still in the fight and can act."""
        return [i for i in ids if self.figures[i].can_act and not self.places[i].exit]

    def enemies(self, id_: str) -> list[str]:
        return [place.id for place in self.places.values() if place.side != self.places[id_].side]

    def vehicle_of(self, id_: str) -> Vehicle | None:
        chase, place = self.fight.chase, self.places[id_]
        if chase and not chase.on_foot and place.side in chase.crews:
            return chase.crews[place.side].vehicle
        return place.vehicle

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

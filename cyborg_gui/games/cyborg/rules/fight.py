"""A fight as it is stored, and the working copy on which its rules act."""

from typing import Literal, Self, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.fight import FOES, Arena, BaseFight, BasePlace, Moved, Seen, Side
from cyborg_gui.engine.people import BaseFoe, Visibility
from cyborg_gui.engine.records import Value
from cyborg_gui.games.cyborg.rules.book import Book, Vehicle
from cyborg_gui.games.cyborg.rules.fighters import Fighter, Foe, Opponent

CYBORGS = "cyborgs"

Gap: TypeAlias = Literal["caught", "alongside", "short", "medium", "long", "very_long", "escaped"]


class Place(BasePlace, frozen=True):
    rounds: int = 0
    modifiers: dict[str, int] = {}
    vehicle: Vehicle | None = None
    camouflaged: bool = False
    ticked: int = 0
    """The last round in which its countdowns moved."""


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


class Fight(BaseFight, frozen=True):
    sides: tuple[Side, ...] = (Side(CYBORGS), Side(FOES))
    places: tuple[Place, ...] = ()
    surprise: str = ""
    order: tuple[str, ...] = ()
    phase: int = 0
    modifiers: dict[str, int] = {}
    chase: Chase | None = None
    """Set while it is a chase, which has rounds but no phases."""

    @property
    def acting_side(self) -> str:
        return self.order[self.phase] if self.order and self.status != "ended" else ""

    @property
    def screen(self) -> str:
        return "chase" if self.chase else "fight"

    def unplayed(self) -> Self:
        chase = self.chase
        if chase:
            vehicles = {side: crew.vehicle for side, crew in chase.crews.items()}
            crews = {side: Crew(vehicle, vehicle.structure) for side, vehicle in vehicles.items()}
            chase = Chase(crews, chase.pursuer, on_foot=chase.on_foot, narrow=chase.narrow)
            chase = replace(chase, gap="short") if chase.on_foot else chase
        return replace(super().unplayed(), order=(), phase=0, modifiers={}, chase=chase)

    def may_act(self, side: str) -> bool:
        """In a chase both sides may act at any time."""
        return self.chase is not None or side == self.acting_side


class MovedHere(Moved, frozen=True, tag="cyborg.moved"):
    """Under the tag that this game's files have for it."""


class Sighted(Seen, frozen=True, tag="cyborg.seen"):
    """Under the tag that this game's files have for it, and told in its own words."""


class Battlefield(Arena[Book, Fight, Place, Fighter]):
    FIGHT = Fight
    PLACE = Place
    OPPONENT = Opponent
    MOVED = MovedHere
    SEEN = Sighted

    def can_act(self, id_: str) -> bool:
        figure = self.figures[id_]
        return not figure.states or figure.can_act

    def is_dead(self, id_: str) -> bool:
        return self.figures[id_].dead

    def health_points(self, id_: str) -> int:
        return self.figures[id_].health

    def lasting_modifiers(self) -> dict[str, Text]:
        modifiers = self.book.modifiers.values()
        return {each.id: each.name for each in modifiers if each.stays_on == "fight"}

    def has_modifier(self, modifier: str) -> bool:
        return modifier in self.fight.modifiers

    def set_modifier(self, modifier: str, on: bool) -> None:
        others = {key: value for key, value in self.fight.modifiers.items() if key != modifier}
        added = {modifier: self.book.modifiers[modifier].value} if on else {}
        self.set(modifiers=others | added)

    def is_dying(self, id_: str) -> bool:
        return "dying" in self.figures[id_].states

    def usual_visibility(self, foe: BaseFoe) -> Visibility:
        if isinstance(foe, Foe) and foe.kind != "alien":
            return "revealed"
        return super().usual_visibility(foe)

    def unseen(self, id_: str) -> bool:
        return super().unseen(id_) or self.places[id_].camouflaged

    def add_side(self, side: Side) -> None:
        """The order holds for the fight, so a late side acts last."""
        super().add_side(side)
        self.set(order=(*self.fight.order, side.id) if self.fight.order else ())

    def vehicle_of(self, id_: str) -> Vehicle | None:
        chase = self.fight.chase
        place = self.places[id_]
        if chase and not chase.on_foot and place.side in chase.crews:
            return chase.crews[place.side].vehicle
        return place.vehicle

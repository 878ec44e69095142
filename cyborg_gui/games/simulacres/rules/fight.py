"""A fight in passes, as it is stored, and the working copy on which its rules act."""

from typing import Literal, TypeAlias

from msgspec.structs import asdict, replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.fight import Arena, BaseFight, BasePlace
from cyborg_gui.games.simulacres.rules import body, sheet
from cyborg_gui.games.simulacres.rules.beings import Being, Health, Opponent, Point
from cyborg_gui.games.simulacres.rules.book import VITAL, Book, Weapon
from cyborg_gui.games.simulacres.rules.damage import Aim

Stance: TypeAlias = Literal["all", "single", "parry"]
Range: TypeAlias = Literal["point_blank", "near", "normal", "far", "very_far"]
RANGES: dict[Range, tuple[int, int]] = {
    "point_blank": (4, 2),
    "near": (2, 0),
    "normal": (0, 0),
    "far": (-2, -1),
    "very_far": (-4, -2),
}
"""Each one's difficulty, and how far it shifts the damage columns."""


class Place(BasePlace, frozen=True):
    """What it has declared stays from pass to pass; but for its energy, which is paid once."""

    stance: Stance = "all"
    aim: Aim = ""
    pull: bool = False
    range: Range = "normal"
    difficulty: int = 0
    energy: tuple[Point, ...] = ()
    blast: dict[str, Literal["within", "edge"]] = {}
    """Whom its next blast catches, other than its target."""
    before: Health | None = None
    """How it was when this pass began, once that has changed."""
    after: Health | None = None
    """How the rules have left it since. Any difference from that is the GM's correction."""
    attacked: str = ""
    """Whom it has already attacked in melee in this pass."""
    unloaded: dict[str, int] = {}
    """Its weapons that are empty, each with the passes that reloading still takes."""
    surprised_in: int | None = None
    """The pass in which it is surprised, or 0. With ``None`` it follows the fight's ambush."""
    tried_to_sense: bool = False
    """It has had its test against that surprise."""


class Fight(BaseFight, frozen=True):
    places: tuple[Place, ...] = ()
    surprise: str = ""
    """The side that lies in ambush: all the others are surprised in the first pass."""
    hindrances: tuple[str, ...] = ()
    """The ids of those that stay on the fight until they are lifted."""


def _corrected(before: Health, after: Health, now: Health) -> Health:
    """``before``, with whatever was changed from ``after`` to ``now``."""
    if now == after:
        return before
    ruled = asdict(after)
    changes = {key: value for key, value in asdict(now).items() if value != ruled[key]}
    wounds = {}
    for zone in before.wounds | now.wounds:
        untouched = now.wounds.get(zone) == after.wounds.get(zone)
        if wound := (before if untouched else now).wounds.get(zone):
            wounds[zone] = wound
    return replace(before, **changes | {"wounds": wounds})


class Battlefield(Arena[Book, Fight, Place, Being]):
    FIGHT = Fight
    PLACE = Place
    OPPONENT = Opponent

    def can_act(self, id_: str) -> bool:
        return body.can_act(self.book, self.figures[id_])

    def is_dead(self, id_: str) -> bool:
        return body.is_dead(self.book, self.figures[id_])

    def health_points(self, id_: str) -> int:
        """Its pool of life points, or else those of its torso."""
        being = self.figures[id_]
        return body.pv(being, "pool" if body.pooled(self.book, being) else "torso")

    def lasting_modifiers(self) -> dict[str, Text]:
        return {key: each.name for key, each in self.book.hindrances.items()}

    def has_modifier(self, modifier: str) -> bool:
        return modifier in self.fight.hindrances

    def set_modifier(self, modifier: str, on: bool) -> None:
        others = tuple(key for key in self.fight.hindrances if key != modifier)
        self.set(hindrances=(*others, modifier) if on else others)

    def is_dying(self, id_: str) -> bool:
        """A limb's clock costs the limb, and not a life."""
        return any(zone in VITAL for zone in body.clocks(self.book, self.figures[id_]))

    def at_opening(self, id_: str) -> Being:
        """A pass is simultaneous: each fights as it was when the pass began, as corrected."""
        being = self.figures[id_]
        place = self.places[id_]
        if place.before is None or place.after is None:
            return being
        return replace(being, health=_corrected(place.before, place.after, being.health))

    def change(self, being: Being) -> None:
        """Something that happens to it within the pass."""
        if being.health != self.figures[being.id].health:
            self.mark(being.id, before=self.at_opening(being.id).health, after=being.health)
        self.put(being)

    def weapon_of(self, id_: str) -> Weapon:
        arms = sheet.arms(self.book, self.figures[id_])
        return next((weapon for weapon in arms if weapon.id == self.places[id_].weapon), arms[0])

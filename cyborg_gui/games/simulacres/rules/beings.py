"""Characters and NPCs: what was chosen and suffered. ``sheet`` and ``body`` derive the rest."""

from typing import Any, Literal, Self, TypeAlias, TypeVar, cast

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.people import (
    BaseCharacter,
    BaseFoe,
    BaseOpponent,
    Person,
    Visibility,
)
from cyborg_gui.engine.records import HealthLeft, Value
from cyborg_gui.games.simulacres.rules.book import (
    Armour,
    Energy,
    Formula,
    OfferedIn,
    Quick,
    Shield,
    Talent,
    Weapon,
    Zone,
)

Use: TypeAlias = Literal["value", "margin", "damage", "critical", "tie"]
RESERVE = 4
"""The PS and the EP of a new character."""


class Point(Value, frozen=True):
    """One point of energy."""

    energy: Energy
    use: Use = "value"
    paid: Literal["ps", "ep"] = "ps"


class Wound(Value, frozen=True):
    """One zone. ``taken`` is how far it is under its present maximum."""

    taken: int = 0
    clock: int = 0
    """Seconds until its next survival check; 0 if none runs."""
    care: Literal["", "dressed", "failed"] = ""
    scarred: bool = False
    shrunk: int = 0
    lost: Literal["", "aching", "accepted"] = ""
    """A lost limb holds a malaise box while it is aching."""
    day: int = 0
    """Seconds toward its next day of healing, of which ``busy`` were not spent at rest."""
    busy: int = 0


UNHURT = Wound()


class Ailment(Value, frozen=True):
    name: Text
    penalty: int
    secret: bool = False


class Health(Value, frozen=True):
    """All that a being has suffered. ``ep_due`` are the EP that its next day of rest brings."""

    wounds: dict[Zone, Wound] = {}
    ps_spent: int = 0
    ep_spent: int = 0
    ep_due: int = 0
    ailments: tuple[Ailment, ...] = ()
    stunned: bool = False
    dead: bool = False
    rested: int = 0
    """Seconds of rest toward the next PS."""
    day: int = 0
    """Seconds toward the next day for PS and EP, of which ``busy`` were not spent at rest."""
    busy: int = 0
    rest_days: int = 0
    therapy_on: int | None = None


class Being(Person, frozen=True, kw_only=True):
    """Anyone with scores: a hero or an NPC. A ``quick`` NPC has one value and a pool."""

    stats: dict[str, int] = {}
    quick: Quick | None = None
    bought: dict[str, int] = {}
    """Talents, each with the level reached."""
    own_talents: tuple[Talent, ...] = ()
    """Those that the campaign's catalogue does not have."""
    health: Health = Health()
    armour: dict[Zone, int] = {}
    shield: Shield = ""
    weapons: tuple[Weapon, ...] = ()
    held: tuple[Point, ...] = ()
    """Energy paid in EP, which serves ``held_for`` until the action changes."""
    held_for: Formula | None = None
    notes: Text = ""

    @property
    def dead(self) -> bool:
        return self.health.dead

    def with_health(self, left: HealthLeft) -> Self:
        """The track is a zone or “ps”, and the value is how far it is under its maximum."""
        if left.track == "ps":
            return with_health(self, ps_spent=left.value)
        return with_wound(self, cast(Zone, left.track), taken=left.value)

    def wound(self, zone: Zone) -> Wound:
        return self.health.wounds.get(zone, UNHURT)

    def healed(self) -> Self:
        wounds = self.health.wounds.items()
        lost = {zone: replace(wound, clock=0) for zone, wound in wounds if wound.lost}
        return replace(self, health=Health(wounds=lost))


class Advance(Value, frozen=True):
    """Bought with adventure points, after creation. ``to`` is the figure reached."""

    kind: Literal["score", "talent", "reserve", "hobby"]
    key: str
    to: int
    cost: int


class Adventure(Value, frozen=True):
    mission: str
    title: Text
    points: int


class Hero(Being, BaseCharacter, frozen=True, kw_only=True):
    KIND = "character"
    player: str = ""
    portrait: str = ""
    profession: Text = ""
    trade: tuple[str, ...] = ()
    """The profession's talents, the one at +1 first."""
    paid_from: dict[str, int | None] = {}
    """The base that each bought talent had at the time, which set its price."""
    hobbies: tuple[Text, ...] = ()
    career: tuple[Adventure, ...] = ()
    gift: int = 0
    """Adventure points given or taken by the GM's hand."""
    advances: tuple[Advance, ...] = ()
    from_paper: bool = False
    """It was copied as it stood, with its gains mixed in: no budget applies to it."""
    equipment: Text = ""
    secrets: Text = ""
    retired: bool = False
    former_names: tuple[Text, ...] = ()


class Npc(Being, BaseFoe, frozen=True, kw_only=True):
    cover: Text = ""
    shipped: bool = False
    settings: OfferedIn = None
    most_ps: int = RESERVE
    most_ep: int = RESERVE
    all_rounder: bool = False
    """It has unlisted talents at 0, as a quick NPC has. These three serve only on a full sheet."""

    @property
    def is_armed(self) -> bool:
        return bool(self.weapons)


class Opponent(Npc, BaseOpponent, frozen=True, kw_only=True):
    """A copy of an NPC, in play."""

    KIND = "opponent"
    source: str = ""
    visibility: Visibility = "revealed"
    unique: bool = False

    def fresh(self) -> Self:
        return replace(self, health=Health(), held=(), held_for=None)


B = TypeVar("B", bound=Being)


def with_health(being: B, **changes: Any) -> B:
    return replace(being, health=replace(being.health, **changes))


def with_wound(being: B, zone: Zone, **changes: Any) -> B:
    """With these fields of one zone changed. An unhurt zone is not stored."""
    wounds = being.health.wounds | {zone: replace(being.wound(zone), **changes)}
    return with_health(being, wounds={z: wound for z, wound in wounds.items() if wound != UNHURT})


def wearing(being: B, armour: Armour) -> B:
    return replace(being, armour=being.armour | dict.fromkeys(armour.zones, armour.protection))

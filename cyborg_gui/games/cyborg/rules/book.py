"""The shape of the book's tables, and the rulings in force."""

from typing import Literal, TypeAlias, get_args

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.book import BaseBook, CarriedEntry, CatalogueEntry
from cyborg_gui.engine.records import Value

Stat: TypeAlias = Literal["strength", "constitution", "dexterity", "speed", "will", "intelligence"]
DamageType: TypeAlias = Literal[
    "tearing",
    "piercing",
    "burning_focused",
    "crushing_local",
    "explosion",
    "burning_engulfing",
    "crushing_total",
    "poison",
    "smothering",
    "strangling",
    "whip",
]
Reach: TypeAlias = Literal["melee", "thrown", "ranged"]

STATS: tuple[Stat, ...] = get_args(Stat)
DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)
COMBAT_SKILLS = ("melee", "firearms", "dodge")
AUTOMATIC_RATE = 5


class Rulings(Value, frozen=True):
    misprint: Literal["corrected", "printed"] = "corrected"
    stat_test_tie: Literal["succeeds", "fails"] = "succeeds"
    untrained_skills: Literal["base", "unusable"] = "base"
    dodge_cap: Literal["always", "creation"] = "always"
    pierced_limb: Literal["heals", "surgery"] = "heals"
    reload: Literal["action", "free"] = "action"
    failed_driving: Literal["ask", "slip", "accident"] = "ask"
    poison_resistance: Literal["current", "maximum"] = "current"


class Skill(CatalogueEntry, frozen=True):
    """Its base is the sum of its ``stats`` and ``flat``. It is drawn on its ``number``."""

    KIND = "skill"
    stats: tuple[Stat, ...] = ()
    flat: int = 0
    number: int | None = None


class Poison(CatalogueEntry, frozen=True):
    KIND = "poison"
    factor: str
    route: Literal["ingestion", "injection", "inhalation", "contact"] = "injection"
    symptoms: Text = ""


class Weapon(CarriedEntry, frozen=True):
    """In the catalogue, or a copy in someone's hands that remembers its ``source``."""

    KIND = "weapon"
    reach: Reach
    factor: str
    damage_type: DamageType
    rate: int = 1
    magazine: int | None = None
    two_handed: bool = False
    forearm: bool = False
    butt: bool = False
    poison: Poison | None = None
    source: str = ""
    spent: int = 0
    chance: int | None = None
    """A foe's given percentage. A cyborg's is always derived."""
    natural: bool = False
    """Part of its body: it cannot be picked up."""

    @property
    def skill(self) -> str:
        return "firearms" if self.reach == "ranged" else "melee"

    @property
    def loaded(self) -> int | None:
        return None if self.magazine is None else max(0, self.magazine - self.spent)

    def holding(self, rounds: int) -> "Weapon":
        """With so many rounds loaded."""
        return replace(self, spent=max(0, (self.magazine or 0) - rounds))

    @property
    def automatic(self) -> bool:
        return self.reach == "ranged" and self.rate >= AUTOMATIC_RATE

    @property
    def blast(self) -> bool:
        return self.damage_type == "explosion"


class Vehicle(CatalogueEntry, frozen=True):
    KIND = "vehicle"
    resistance: int
    structure: int
    safety: int
    skill: str


class Modifier(Value, frozen=True):
    """A situation that bears on attacks. ``stays_on`` is what keeps it from roll to roll."""

    id: str
    name: Text
    value: int
    stays_on: Literal["roll", "fight", "attacker", "target"]
    ranged_only: bool = False
    open_ended: bool = False


class Rank(Value, frozen=True):
    """Earned after so many ``missions``. The other fields are what it brings."""

    id: str
    name: Text
    missions: int
    new_skills: int = 0
    skill_bonus: int = 0
    stats: int = 0
    melee_weapons: int = 0
    firearms: int = 0
    resistance: int = 0
    vehicle: str = ""
    followers: bool = False


class Book(BaseBook, frozen=True):
    skills: dict[str, Skill]
    weapons: dict[str, Weapon]
    vehicles: dict[str, Vehicle]
    poisons: dict[str, Poison]
    modifiers: dict[str, Modifier]
    ranks: dict[str, Rank]
    rulings: Rulings

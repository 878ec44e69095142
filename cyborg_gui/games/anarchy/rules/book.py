"""The shape of the tables, and the rulings in force."""

from typing import Literal, TypeAlias, get_args

from cyborg_gui.core.text import Text
from cyborg_gui.engine.book import BaseBook, CarriedEntry, CatalogueEntry
from cyborg_gui.engine.records import Value

Attribute: TypeAlias = Literal["strength", "agility", "willpower", "logic", "charisma", "edge"]
World: TypeAlias = Literal["physical", "astral", "matrix"]
Monitor: TypeAlias = Literal["physical", "stun"]
PerkKind: TypeAlias = Literal["amp", "good", "bad"]
Ammo: TypeAlias = Literal["", "explosive", "armour_piercing", "tracer"]
Sight: TypeAlias = Literal["normal", "low_light", "thermal", "ultrasound"]
Boosted: TypeAlias = Literal[
    "", Attribute, "initiative", "armour", "physical_boxes", "stun_boxes", "ignored_wounds"
]
"""What an entry's ``bonus`` may be on."""

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
WORLDS: tuple[World, ...] = get_args(World)
MONITORS: tuple[Monitor, ...] = get_args(Monitor)
SIGHTS: tuple[Sight, ...] = get_args(Sight)
SPIRIT_BLOWS = ("spirit_blow", "spirit_astral_blow")
"""The id of the weapon that a summoned spirit is given."""


class Rulings(Value, frozen=True):
    armour_dice: Literal["absorbable", "every_point"] = "absorbable"
    zero_hits: Literal["succeeds", "fails"] = "succeeds"
    defence_penalty: Literal["uncapped", "capped"] = "uncapped"
    crossbow_long: Literal["forbidden", "allowed"] = "forbidden"


class Skill(CatalogueEntry, frozen=True):
    KIND = "skill"
    attribute: Attribute = "logic"


class WeaponType(Value, frozen=True):
    """A ranged type has a ``maximum``, in metres or in metres for each point of strength."""

    id: str
    name: Text
    skill: str
    defence: World = "physical"
    bands: dict[str, int] = {}
    maximum: int = 0
    by_strength: bool = False
    two_hands: bool = False


class Weapon(CarriedEntry, frozen=True):
    """In the catalogue, or a copy in someone's hands that remembers its ``source``."""

    KIND = "weapon"
    type: str = "melee"
    damage: int = 0
    by_strength: bool = False
    """Half the strength is added."""
    monitor: Monitor = "physical"
    blast: bool = False
    skill: str = ""
    """For a spell, with its ``defence``. Any other weapon has those of its type."""
    defence: World = "physical"
    specialised: bool = False
    ammo: Ammo = ""
    supply: Literal["full", "spare", "empty", "last"] = "full"
    source: str = ""
    heals: bool = False
    """A spell that stabilises the dying, and is no attack."""

    @property
    def is_spell(self) -> bool:
        return self.type == "spell"

    @property
    def can_be_had(self) -> bool:
        """Whether it is offered to a figure: bare hands and a spirit's blow are not."""
        return self.id not in ("unarmed", *SPIRIT_BLOWS)

    @property
    def is_spirit_blow(self) -> bool:
        """It adds the whole Strength, which is half a spirit's grade, to its ``damage``."""
        return self.id in SPIRIT_BLOWS or self.source in SPIRIT_BLOWS


class Perk(CarriedEntry, frozen=True):
    """An amp or a quality. ``on`` is a skill, ``perception``, or a defence.

    Its dice, rerolls and damage are ``on`` that. Its ``bonus`` is on something else, ``bonus_on``.
    """

    KIND = "entry"
    kind: PerkKind = "amp"
    cost: int = 0
    note: Text = ""
    on: str = ""
    dice: int = 0
    rerolls: int = 0
    damage: int = 0
    source: str = ""
    bonus_on: Boosted = ""
    bonus: int = 0


class Metatype(CatalogueEntry, frozen=True):
    """Human, elf, troll and so on. ``walk`` and ``run`` are metres in a narration."""

    KIND = "metatype"
    bonus: dict[Attribute, int] = {}
    skill_points: int = 0
    armour: int = 0
    walk: int = 10
    run: int = 25
    highest_attribute: int = 6
    """Before its bonus."""


class Level(CatalogueEntry, frozen=True):
    """What a new character has to spend, and may own."""

    KIND = "level"
    attributes: int
    skills: int
    amps: int
    weapons: int
    gear: int
    contacts: int
    highest_skill: int = 5


class Armour(CatalogueEntry, frozen=True):
    KIND = "armour"
    rating: int = 3


class KarmaScale(CatalogueEntry, frozen=True):
    """What a run pays, and the prices. A book has one, with the id ``karma``."""

    KIND = "karma_scale"
    run: int = 5
    standing_out: int = 1
    attribute: int = 2
    """Times the new value."""
    rank: int = 1
    """Times the new rank."""
    highest_rank: int = 12
    new_skill: int = 2
    specialisation: int = 2
    amp_point: int = 1
    """Times the number of each point of an amp's cost."""
    quality: int = 6
    weapon: int = 3
    gear: int = 2
    contact: int = 2


class CareScale(CatalogueEntry, frozen=True):
    """How hard care is, and how fast rest heals. A book has one, with the id ``care``."""

    KIND = "care_scale"
    difficulty: int = 8
    stun_an_hour: int = 1
    physical_a_day: int = 1


class Gloom(Value, frozen=True):
    """Poor visibility, with the dice that each kind of sight loses."""

    id: str
    name: Text
    lost: tuple[int, int, int, int]


class Book(BaseBook, frozen=True):
    skills: dict[str, Skill]
    types: dict[str, WeaponType]
    weapons: dict[str, Weapon]
    entries: dict[str, Perk]
    metatypes: dict[str, Metatype]
    levels: dict[str, Level]
    armours: dict[str, Armour]
    glooms: dict[str, Gloom]
    karma: dict[str, KarmaScale]
    cares: dict[str, CareScale]
    rulings: Rulings
    as_released: bool = False
    """Only to replay an action of the first release.

    Everyone fell as a runner then, and rolled physical initiative. A spell took no cover and no
    visibility, needed no training, and waited for no counterspell.
    """

    @property
    def care(self) -> CareScale:
        return self.cares["care"]

    @property
    def scale(self) -> KarmaScale:
        return self.karma["karma"]

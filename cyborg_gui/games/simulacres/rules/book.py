"""The shape of the book's tables, and the rulings in force.

The book's French initials are kept: PV are life points, PS breath, EP psychic balance, and MR and
ME the margins of success and of failure.
"""

from typing import Literal, TypeAlias, get_args

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.book import BaseBook, CarriedEntry, CatalogueEntry
from cyborg_gui.engine.records import Record, Value

Component: TypeAlias = Literal["body", "instincts", "heart", "mind"]
Means: TypeAlias = Literal["perception", "action", "desire", "resistance"]
Domain: TypeAlias = Literal["mineral", "plant", "animal", "human", "material"]
Energy: TypeAlias = Literal["power", "speed", "precision"]
Zone: TypeAlias = Literal["head", "torso", "left_arm", "right_arm", "left_leg", "right_leg", "pool"]
WeaponKind: TypeAlias = Literal["edged", "blunt", "two_hands", "animal", "shot", "blast"]
Shield: TypeAlias = Literal["", "small", "large"]
Setting: TypeAlias = Literal[
    "fantasy", "swashbuckling", "twenties", "contemporary", "science_fiction"
]
OfferedIn: TypeAlias = tuple[Setting, ...] | None
"""The settings that the GM ticked for an entry or an NPC. ``None`` leaves it to the defaults."""

SETTINGS: tuple[Setting, ...] = get_args(Setting)
COMPONENTS: tuple[Component, ...] = get_args(Component)
MEANS: tuple[Means, ...] = get_args(Means)
DOMAINS: tuple[Domain, ...] = get_args(Domain)
ENERGIES: tuple[Energy, ...] = get_args(Energy)
SCORES: tuple[str, ...] = (*COMPONENTS, *MEANS, *DOMAINS, *ENERGIES)
ZONES: tuple[Zone, ...] = get_args(Zone)[:-1]
VITAL: tuple[Zone, ...] = ZONES[:2]
LIMBS: tuple[Zone, ...] = ZONES[2:]
LEVELS = (-4, -2, 0, 1, 2, 3)
"""Under them is X, which is stored as ``None``: the talent cannot be used."""


class Rulings(Value, frozen=True):
    criticals: Literal["on", "off"] = "on"
    wounds: Literal["zones", "pooled"] = "zones"
    empty_pool: Literal["dead", "coma"] = "dead"
    range_damage: Literal["shifts", "fixed"] = "shifts"
    setting: Setting | Literal["none"] = "none"


class Formula(Value, frozen=True):
    """The three scores, and maybe a talent, that add up to the value of a test."""

    component: Component = "body"
    means: Means = "action"
    domain: Domain = "human"
    talent: str = ""


class Talent(CatalogueEntry, frozen=True):
    """``usual`` is the test that the program proposes for it."""

    KIND = "talent"
    base: int | None = None
    usual: Formula = Formula()
    weapons: tuple[str, ...] = ()
    """The one weapon of the catalogue, or the family, that it serves. Most talents name none."""
    settings: OfferedIn = None

    @property
    def formula(self) -> Formula:
        return replace(self.usual, talent=self.id)


class CommonTest(CatalogueEntry, frozen=True):
    KIND = "test"
    formula: Formula = Formula()


class Weapon(CarriedEntry, frozen=True):
    """In the catalogue, or a copy in someone's hands that remembers its ``source``."""

    KIND = "weapon"
    kind: WeaponKind = "edged"
    pv: str = ""
    """A column of the damage table, such as ``D`` or ``A-3``; empty if it deals none."""
    ps: str = ""
    talent: str = ""
    bare: bool = False
    """It is fought with in the human domain, not the material one."""
    edge: str = ""
    """The weapon of the catalogue that strikes those at the edge of its blast."""
    source: str = ""
    reload: int | None = None
    """In whole passes. With none of its own, ``reloading.passes_for`` finds the catalogue's."""
    settings: OfferedIn = None

    @property
    def model(self) -> str:
        """The id of the catalogue's entry that it is, or is a copy of."""
        return self.source or self.id

    @property
    def ranged(self) -> bool:
        return self.kind in ("shot", "blast")


class Armour(CatalogueEntry, frozen=True):
    KIND = "armour"
    protection: int = 1
    zones: tuple[Zone, ...] = ("torso",)
    settings: OfferedIn = None


class Affliction(CatalogueEntry, frozen=True):
    """A disease, a drug or a poison, and what a failed resistance costs."""

    KIND = "affliction"
    kind: Literal["disease", "drug", "poison"] = "poison"
    virulence: int = 0
    pv: int = 0
    ps: int = 0
    ailment: int = 0


class SurgicalKit(CatalogueEntry, frozen=True):
    """Its id is the column of the damage table in which it heals."""

    KIND = "kit"
    settings: OfferedIn = None


class Outfit(Value, frozen=True):
    """What a profession brings beside its weapon. The first three are ids of the catalogues."""

    second_weapon: str = ""
    armour: str = ""
    helmet: str = ""
    shield: Shield = ""
    equipment: Text = ""


class Profession(CatalogueEntry, frozen=True):
    KIND = "profession"
    talents: tuple[str, ...] = ()
    weapon: str = ""
    settings: OfferedIn = None
    feminine: Text = ""
    """Its name for a woman, if that differs."""
    outfit: Outfit | None = None


class Quick(Value, frozen=True):
    """A quick NPC: one value in place of component, means and domain, and a pool."""

    value: int
    pv: int
    ps: int
    ep: int


class DamageTable(Value, frozen=True):
    columns: str
    lowest: tuple[int, ...]
    """The total at which each row begins."""
    rows: tuple[tuple[int, ...], ...]
    last: int
    beyond: tuple[int, ...]
    """What each four points begun past ``last`` add."""


class Hindrance(Value, frozen=True):
    """A difficulty, such as darkness, that stays on every blow, shot and parry of a fight."""

    id: str
    name: Text
    difficulty: int


class Book(BaseBook, frozen=True):
    talents: dict[str, Talent]
    weapons: dict[str, Weapon]
    armours: dict[str, Armour]
    afflictions: dict[str, Affliction]
    tests: dict[str, CommonTest]
    professions: dict[str, Profession]
    printed_professions: dict[str, Profession]
    """As they came, before any edit of the GM's."""
    kits: dict[str, SurgicalKit]
    hindrances: dict[str, Hindrance]
    grades: dict[str, Quick]
    reloads: dict[str, int]
    """The passes that each slow weapon takes to reload, unless the GM says otherwise."""
    damage: DamageTable
    rulings: Rulings
    default_settings: dict[str, dict[str, tuple[Setting, ...]]]
    """By kind of record, then by id. What it does not name is in every setting."""

    def settings_of(self, thing: Record) -> tuple[Setting, ...]:
        ticked: OfferedIn = getattr(thing, "settings", None)
        if ticked is not None:
            return ticked
        if isinstance(thing, Talent) and thing.weapons:
            served = [self.weapons[id_] for id_ in thing.weapons if id_ in self.weapons]
            found = {setting for weapon in served for setting in self.settings_of(weapon)}
            return tuple(setting for setting in SETTINGS if setting in found or not served)
        return self.default_settings.get(thing.KIND, {}).get(thing.id, SETTINGS)

    def offers(self, thing: Record) -> bool:
        setting = self.rulings.setting
        return setting == "none" or thing.KIND == "opponent" or setting in self.settings_of(thing)

"""Runners and NPCs: what was chosen and suffered. ``sheet`` derives the rest."""

from collections.abc import Collection
from typing import Literal, Self, TypeAlias, TypeVar

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.people import (
    BaseCharacter,
    BaseFoe,
    BaseOpponent,
    Person,
    Visibility,
)
from cyborg_gui.engine.records import HealthLeft, Record, Value
from cyborg_gui.games.anarchy.rules.book import (
    Attribute,
    Monitor,
    Perk,
    Sight,
    Skill,
    Weapon,
    World,
)

STARTING_ANARCHY = 3
MOST_ANARCHY = 5
Treatment: TypeAlias = Literal["first_aid", "repair"]
RELEASED_WORLDS: dict[str, World] = {"spirit": "astral", "spider": "matrix"}
"""The first release shipped these two foes, and stored no world for them or their copies."""
_RELEASED_MACHINE = "drone"
"""The id of the one machine that was shipped before an NPC could say that it is one."""
PurchaseKind: TypeAlias = Literal[
    "attribute",
    "skill",
    "specialisation",
    "amp",
    "upgrade",
    "quality",
    "riddance",
    "weapon",
    "gear",
    "contact",
]


class Specialisation(Value, frozen=True):
    skill: str
    name: Text = ""


class Condition(Value, frozen=True):
    """Named by the GM. Its dice count in every pool, as wounds do, until it is lifted."""

    name: Text
    dice: int = 0
    secret: bool = False


class Boost(Value, frozen=True):
    """Dice that an Anarchy point bought for the next test, which ``ground`` fits."""

    ground: Text
    dice: int


class Purchase(Value, frozen=True):
    """One thing that karma buys. ``advancement`` makes each kind, and says what it is."""

    kind: PurchaseKind
    price: int
    key: str = ""
    """The attribute, the skill, or the id of the entry or the weapon on the sheet."""
    name: Text = ""
    to: int = 0
    """The value, the rank or the amp's cost that is reached."""
    perk: Perk | None = None
    """The entry that is offered; or, as it was before, the one that is raised or lost."""
    weapon: Weapon | None = None
    """The weapon that is offered."""
    improved: Perk | None = None
    """What the amp that is raised becomes."""
    fits: tuple[str, ...] = ()
    """The ids of the weapons on the sheet that a specialisation covers."""


class Fighter(Person, frozen=True, kw_only=True):
    metatype: str = "human"
    points: dict[Attribute, int] = {}
    """What each attribute has over 1 and its metatype's bonus."""
    skills: dict[str, int] = {}
    own_skills: tuple[Skill, ...] = ()
    """Copies of the GM's skills, so that its sheet can travel."""
    specialisations: tuple[Specialisation, ...] = ()
    entries: tuple[Perk, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    armour: int = 0
    wear: int = 0
    natural_armour: int = 0
    """Over its metatype's."""
    firewall: int = 0
    sight: Sight = "normal"
    world: World | None = None
    """Whose initiative it rolls, if that was ever said. Read it with ``sheet.world_of``."""
    physical: int = 0
    stun: int = 0
    dead: bool = False
    stabilised: bool = False
    dying_tests: int = 0
    edge_spent: int = 0
    notes: Text = ""
    conditions: tuple[Condition, ...] = ()
    boost: Boost | None = None
    treated: tuple[Treatment, ...] = ()
    """What has been tried since its last loss: on its monitors, and on its armour."""
    rested: int = 0
    """Seconds of unbroken rest, toward its next hour and its next whole day."""
    machine: bool | None = None
    """As the GM set it, if ever. Rules read ``is_machine``."""
    summoned: str = ""
    """The id of the last spirit that it summoned, which may have left since."""

    @property
    def is_machine(self) -> bool:
        """It is disabled or destroyed, and it is repaired, never healed."""
        return bool(self.machine)

    @property
    def simply_drops(self) -> bool:
        """A full physical monitor puts it out of the fight, and it makes no dying test."""
        return False

    def damage_on(self, monitor: Monitor) -> int:
        """The boxes that are filled."""
        return self.physical if monitor == "physical" else self.stun

    def with_health(self, left: HealthLeft) -> Self:
        """Its ``track`` is a monitor, and its value the boxes that are filled."""
        return replace(self, **{left.track: left.value})

    def healed(self) -> Self:
        return replace(
            self, physical=0, stun=0, stabilised=False, dying_tests=0, treated=(), rested=0
        )


class Runner(Fighter, BaseCharacter, frozen=True, kw_only=True):
    KIND = "character"
    player: str = ""
    portrait: str = ""
    level: str = "runner"
    anarchy: int = STARTING_ANARCHY
    runs: tuple[str, ...] = ()
    """The missions that were closed with it, and a made-up id for each run before those."""
    from_paper: bool = False
    """It was copied as it stood, with its gains mixed in: no budget applies to it."""
    equipment: Text = ""
    secrets: Text = ""
    retired: bool = False
    former_names: tuple[Text, ...] = ()
    karma: int = 0
    """What is left to spend. Under 0, the GM has let it run into debt."""
    karma_total: int = 0
    purchases: tuple[Purchase, ...] = ()
    """What karma bought, in order. The other fields have it already."""
    keywords: tuple[Text, ...] = ()
    behaviours: tuple[Text, ...] = ()
    cues: tuple[Text, ...] = ()
    contacts: tuple[Text, ...] = ()
    archetype: str = ""
    """The id of the one that it was built on, if any."""

    def with_earlier_runs(self, count: int) -> Self:
        """They were played before this campaign, so no mission has their ids."""
        return replace(self, runs=tuple(f"earlier-{number + 1}" for number in range(count)))


class Npc(Fighter, BaseFoe, frozen=True, kw_only=True):
    cover: Text = ""
    shipped: bool = False
    drops: bool | None = None
    """As the GM set it, if ever. Rules read ``simply_drops``."""
    bodiless: bool | None = None
    """A spirit or a program, as the GM set it, if ever. Read it with ``kinds.kind_of``."""

    @property
    def is_machine(self) -> bool:
        return self.id == _RELEASED_MACHINE if self.machine is None else self.machine

    def under_id(self, id_: str) -> Self:
        """What the first release's foes owe to their ids is written out."""
        world = self.world or RELEASED_WORLDS.get(self.id)
        return replace(self, id=id_, world=world, machine=self.is_machine or self.machine)

    @property
    def simply_drops(self) -> bool:
        return self.drops is not False

    @property
    def is_armed(self) -> bool:
        return bool(self.weapons)


class Opponent(Npc, BaseOpponent, frozen=True, kw_only=True):
    """A copy of an NPC, in play."""

    KIND = "opponent"
    source: str = ""
    visibility: Visibility = "revealed"
    unique: bool = False
    summoner: str = ""
    """For a summoned spirit, the id of the figure that it serves."""
    services: int = 0
    """Those that it still owes."""

    @property
    def follows_someone(self) -> bool:
        return self.services > 0

    @property
    def is_machine(self) -> bool:
        return self.source == _RELEASED_MACHINE if self.machine is None else self.machine

    @property
    def simply_drops(self) -> bool:
        """A person of the notebook is worth its dying tests, unless the GM says otherwise."""
        return not self.unique if self.drops is None else self.drops

    def fresh(self) -> Self:
        weapons = tuple(replace(weapon, supply="full") for weapon in self.weapons)
        return replace(
            self.healed(),
            dead=False,
            wear=0,
            edge_spent=0,
            conditions=(),
            boost=None,
            summoned="",
            services=0,
            weapons=weapons,
        )


class Pot(Record, frozen=True):
    """The GM's Anarchy points. A campaign has at most one, with the id ``gm``."""

    KIND = "pot"
    points: int = 1


F = TypeVar("F", bound=Fighter)


def with_specialised(fighter: F, weapon_ids: Collection[str], specialised: bool = True) -> F:
    """A specialisation now fits these weapons, or no longer does."""
    weapons = (
        replace(each, specialised=specialised) if each.id in weapon_ids else each
        for each in fighter.weapons
    )
    return replace(fighter, weapons=tuple(weapons))


def with_weapon(fighter: F, weapon: Weapon) -> F:
    """The same weapon, in its new state."""
    return replace(
        fighter, weapons=tuple(weapon if held.id == weapon.id else held for held in fighter.weapons)
    )

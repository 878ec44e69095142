"""Cyborgs and foes: what was rolled, chosen and suffered. ``sheet`` derives the rest."""

from typing import Literal, Self, TypeAlias, TypeVar, get_args

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.book import with_copy
from cyborg_gui.engine.people import (
    BaseCharacter,
    BaseFoe,
    BaseOpponent,
    Person,
    Visibility,
)
from cyborg_gui.engine.records import HealthLeft, Value
from cyborg_gui.games.cyborg.rules.book import Poison, Skill, Stat, Weapon

Wound: TypeAlias = Literal["severed", "pierced", "burnt", "broken", "crushed"]
State: TypeAlias = Literal[
    "off_balance",
    "dying",
    "needs_surgery",
    "unconscious",
    "paralysed",
    "coma",
    "out_of_service",
    "out",
    "dead",
    "eliminated",
]
Affects: TypeAlias = Literal["percentages", "attacks", "dodge", "attackers", "stats"]
Role: TypeAlias = Literal["limb", "trunk", "head"]
Ending: TypeAlias = Literal["fallen", "poisoned", "surgery", "sacrificed", "eliminated"]

STATES: tuple[State, ...] = get_args(State)
STILL_ACTING = frozenset({"off_balance", "dying", "needs_surgery"})
CYBORG_RESISTANCE = 7


class Condition(Value, frozen=True):
    """Named by the GM. ``turns`` counts the figure's own phases; ``None`` lasts until lifted."""

    name: Text
    modifier: int = 0
    affects: Affects = "percentages"
    turns: int | None = None
    poison: str = ""
    """The poison whose symptoms these are: they end with it."""
    secret: bool = False


class Dose(Value, frozen=True):
    """A poison at work in a body."""

    poison: Poison
    elapsed: int = 0
    """Seconds since it was taken, or since it last struck."""


class Location(Value, frozen=True):
    """One face of the location die. Faces with the same id are the same part."""

    id: str
    role: Role
    name: Text = ""


class Fighter(Person, frozen=True, kw_only=True):
    stats: dict[Stat, int]
    health: int
    max_health: int
    resistance: int
    wounds: dict[str, Wound] = {}
    states: tuple[State, ...] = ()
    turns_left: int | None = None
    conditions: tuple[Condition, ...] = ()
    doses: tuple[Dose, ...] = ()
    treated_on: int | None = None
    """The game day of its last first aid."""
    weapons: tuple[Weapon, ...] = ()
    notes: Text = ""

    @property
    def can_act(self) -> bool:
        return STILL_ACTING.issuperset(self.states)

    @property
    def dead(self) -> bool:
        return "dead" in self.states or "eliminated" in self.states

    @property
    def vigour(self) -> float:
        """From 0 to 1."""
        return 0 if self.dead else max(0, min(1, self.health / max(1, self.max_health)))

    @property
    def down_for_good(self) -> bool:
        """Dead, or a foe that has simply dropped: nothing more is rolled against it."""
        return self.dead or "out" in self.states

    @property
    def humanoid(self) -> bool:
        return True

    def with_health(self, left: HealthLeft) -> Self:
        return replace(self, health=left.value)

    def weapon(self, id_: str) -> Weapon | None:
        for weapon in self.weapons:
            if weapon.id == id_:
                return weapon
        return None

    def healed(self) -> Self:
        return replace(
            self,
            health=self.max_health,
            wounds={part: wound for part, wound in self.wounds.items() if wound == "severed"},
            states=(),
            turns_left=None,
            conditions=tuple(each for each in self.conditions if not each.poison),
            doses=(),
        )


class Promotion(Value, frozen=True):
    rank: str
    stats: tuple[Stat, ...] = ()
    skills: tuple[str, ...] = ()
    """Those owned at the time, which took the rank's bonus."""


class Chapter(Value, frozen=True):
    """One mission of a career. Those of a veteran's past have no title."""

    mission: str
    title: Text
    accomplished: bool
    kills: int = 0
    wounds: dict[str, Wound] = {}
    grafts: tuple[Stat, ...] = ()
    rank: str = ""
    ending: Ending | None = None


class Cyborg(Fighter, BaseCharacter, frozen=True, kw_only=True):
    KIND = "cyborg"
    player: str = ""
    portrait: str = ""
    owned: tuple[str, ...] = ()
    invented: tuple[Skill, ...] = ()
    credit: dict[str, int] = {}
    adjustments: dict[str, int] = {}
    """The GM's own, by stat or skill."""
    missions: int = 0
    paper_missions: int = 0
    """Those it had when it was typed in: their promotions are mixed into its scores."""
    promotions: tuple[Promotion, ...] = ()
    grafts: tuple[Stat, ...] = ()
    lost: tuple[str, ...] = ()
    """Limbs that surgery failed to restore."""
    kills: int = 0
    career: tuple[Chapter, ...] = ()
    followers: int = 0
    leader: str = ""
    """The cyborg that it follows."""
    equipment: Text = ""
    secrets: Text = ""
    retired: bool = False
    former_names: tuple[Text, ...] = ()

    def healed(self) -> Self:
        """Surgery gives its limbs back, but for those on which it has already failed."""
        wounds = {part: wound for part, wound in self.wounds.items() if part in self.lost}
        return replace(super().healed(), wounds=wounds)


class Foe(Fighter, BaseFoe, frozen=True, kw_only=True):
    """An entry of the bestiary. Its percentages are given, not derived."""

    kind: Literal["alien", "human"] = "alien"
    cover: Text = ""
    true_form: Text = ""
    dodge: int = 0
    skills: dict[str, int] = {}
    body: Literal["humanoid", "non_humanoid", "custom"] = "humanoid"
    locations: tuple[Location, ...] = ()
    breathes: bool = True
    drops_at_zero: bool = False
    shipped: bool = False
    """One of the program's inventions: the book gives no scores for foes."""

    @property
    def humanoid(self) -> bool:
        return self.body == "humanoid"

    def revealed_as(self) -> Text:
        return self.true_form

    @property
    def passes_for_human(self) -> bool:
        return self.kind == "alien"

    @property
    def is_armed(self) -> bool:
        return bool(self.weapons)


class Opponent(Foe, BaseOpponent, frozen=True, kw_only=True):
    """A copy of a foe, in play."""

    KIND = "opponent"
    source: str = ""
    visibility: Visibility = "revealed"
    unique: bool = False

    def fresh(self) -> Self:
        weapons = tuple(replace(weapon, spent=0) for weapon in self.weapons)
        return replace(self.healed(), wounds={}, conditions=(), treated_on=None, weapons=weapons)


F = TypeVar("F", bound=Fighter)


def with_states(fighter: F, *added: State, without: tuple[State, ...] = ()) -> F:
    """Death replaces every other state, and only the dying have a countdown."""
    states = {*fighter.states, *added}.difference(without)
    for final in ("eliminated", "dead"):
        if final in states:
            states &= {final}
    turns_left = (fighter.turns_left or 1) if "dying" in states else None
    return replace(fighter, states=tuple(sorted(states)), turns_left=turns_left)


def with_state_toggled(fighter: F, state: State) -> F:
    """Any state set by hand on the dead brings them back to life."""
    if state in fighter.states:
        return with_states(fighter, without=(state,))
    return with_states(with_states(fighter, without=("dead", "eliminated")), state)


def with_condition(fighter: F, new: Condition | None, instead_of: Condition | None = None) -> F:
    kept = [condition for condition in fighter.conditions if condition not in (instead_of, new)]
    return replace(fighter, conditions=(*kept, new) if new else tuple(kept))


def with_weapon(fighter: F, weapon: Weapon) -> F:
    """The same weapon, in its new state. A fist or a butt has no state to keep."""
    weapons = tuple([weapon if held.id == weapon.id else held for held in fighter.weapons])
    return replace(fighter, weapons=weapons)


def without_weapon(fighter: F, weapon: Weapon) -> F:
    return replace(fighter, weapons=tuple(w for w in fighter.weapons if w.id != weapon.id))


def armed_with(fighter: F, weapon: Weapon) -> F:
    """With its own copy. A cyborg uses its own skill, not a foe's given chance."""
    chance = weapon.chance if isinstance(fighter, Foe) else None
    return replace(fighter, weapons=with_copy(fighter.weapons, replace(weapon, chance=chance)))

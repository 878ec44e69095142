"""Losing and regaining health, and the table at 0 health or less."""

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Roll, Rule, one_die
from cyborg_gui.engine.records import Value
from cyborg_gui.games.cyborg.rules.book import Book, DamageType
from cyborg_gui.games.cyborg.rules.checks import StatRoll, roll_stat
from cyborg_gui.games.cyborg.rules.fighters import (
    Cyborg,
    F,
    Fighter,
    Foe,
    Location,
    Role,
    State,
    Wound,
    with_states,
)

LOCATIONS = (
    Location("right_arm", "limb"),
    Location("left_arm", "limb"),
    Location("right_leg", "limb"),
    Location("left_leg", "limb"),
    Location("trunk", "trunk"),
    Location("head", "head"),
)
_GRAVITY: dict[Wound, int] = {"severed": 4, "pierced": 3, "burnt": 2, "broken": 1, "crushed": 1}


class Located(Value, frozen=True):
    """A row of the table, for the damage types that strike one place."""

    limb: Wound
    limb_test: bool
    trunk: Wound
    trunk_penalty: int
    trunk_state: State


LOCATED: dict[DamageType, Located] = {
    "tearing": Located("severed", True, "severed", 4, "out_of_service"),
    "piercing": Located("pierced", True, "pierced", 2, "paralysed"),
    "burning_focused": Located("burnt", True, "burnt", 2, "paralysed"),
    "crushing_local": Located("broken", False, "crushed", 2, "coma"),
}
WHOLE_BODY: dict[DamageType, State] = {
    "explosion": "dead",
    "burning_engulfing": "dead",
    "crushing_total": "dead",
    "poison": "dead",
    "smothering": "dead",
    "strangling": "dying",
    "whip": "unconscious",
}
NEED_BREATH = ("smothering", "strangling")


class Injury(Value, frozen=True):
    """What a loss of health did."""

    damage: int
    health: int
    """What is left."""
    location_dice: tuple[int, ...] = ()
    location: Location | None = None
    humanoid: bool = True
    wound: Wound | None = None
    test: StatRoll | None = None
    states: tuple[State, ...] = ()
    turns: int | None = None


def location_table(fighter: Fighter) -> tuple[Location, ...]:
    custom = fighter.locations if isinstance(fighter, Foe) and fighter.body == "custom" else ()
    return custom or LOCATIONS


def own_table(faces: list[tuple[Text, Role]]) -> tuple[Location, ...]:
    """A location table from its six faces. Faces with the same name and role are one part."""
    return tuple(
        Location(f"part_{faces.index(face) + 1 if face[0] else n}", face[1], face[0])
        for n, face in enumerate(faces, 1)
    )


def wounds_possible(location: Location) -> tuple[Wound, ...]:
    on_limb = location.role == "limb"
    kinds = (row.limb if on_limb else row.trunk for row in LOCATED.values())
    return () if location.role == "head" else tuple(kinds)


def with_wound(fighter: F, location: str, wound: Wound | None) -> F:
    wounds = {place: kind for place, kind in fighter.wounds.items() if place != location}
    if isinstance(fighter, Cyborg) and wound != fighter.wounds.get(location):
        fighter = replace(fighter, lost=tuple(limb for limb in fighter.lost if limb != location))
    return replace(fighter, wounds=wounds | ({location: wound} if wound else {}))


def suffer(
    book: Book, fighter: F, damage: int, damage_type: DamageType, slot: str = ""
) -> Rule[tuple[F, Injury]]:
    """A loss of health. At 0 or less, the damage type says what becomes of the figure."""
    hurt, injury = suffer_whole(fighter, damage)
    if damage <= 0 or hurt.health > 0 or hurt.down_for_good:
        return hurt, injury
    if damage_type in LOCATED:
        return (yield from _wound(book, hurt, injury, LOCATED[damage_type], slot))
    if damage_type in NEED_BREATH and isinstance(fighter, Foe) and not fighter.breathes:
        return hurt, injury
    state = WHOLE_BODY[damage_type]
    if state == "dying" and state not in hurt.states:
        turns = yield from one_die(Roll("turns", 6, who=hurt.who, slot=slot))
        hurt = replace(hurt, turns_left=turns)
        injury = replace(injury, turns=turns)
    return _left_in_states(hurt, injury, state)


def suffer_whole(fighter: F, damage: int, *at_zero: State) -> tuple[F, Injury]:
    """A loss that needs no die. A foe that simply drops is spared ``at_zero``."""
    hurt = replace(fighter, health=fighter.health - damage)
    injury = Injury(damage, hurt.health)
    if damage <= 0 or hurt.health > 0 or hurt.dead:
        return hurt, injury
    drops = isinstance(fighter, Foe) and fighter.drops_at_zero
    return (
        _left_in_states(hurt, injury, "out") if drops else _left_in_states(hurt, injury, *at_zero)
    )


def _left_in_states(fighter: F, injury: Injury, *states: State) -> tuple[F, Injury]:
    gained = tuple(state for state in states if state not in fighter.states)
    return with_states(fighter, *states), replace(injury, states=gained)


def _wound(
    book: Book, fighter: F, injury: Injury, row: Located, slot: str
) -> Rule[tuple[F, Injury]]:
    location, dice = yield from _locate(fighter, slot)
    injury = replace(injury, location_dice=dice, location=location, humanoid=fighter.humanoid)
    if location.role == "head":
        return _left_in_states(fighter, injury, "dead")
    on_trunk = location.role == "trunk"
    wound = row.trunk if on_trunk else row.limb
    test = None
    if on_trunk or row.limb_test:
        penalty = row.trunk_penalty if on_trunk else 0
        stake = "death" if on_trunk else "fainting"
        test = yield from roll_stat(
            book, fighter, "constitution", penalty, "constitution", slot, stake=stake
        )
    failed = test is not None and not test.success
    if on_trunk and failed:
        return _left_in_states(fighter, replace(injury, test=test), "dead")
    states: list[State] = []
    if on_trunk or failed:
        states.append(row.trunk_state if on_trunk else "unconscious")
    if on_trunk and wound != "crushed" and isinstance(fighter, Foe) and fighter.kind == "human":
        states.append("needs_surgery")
    worst = max(fighter.wounds.get(location.id, wound), wound, key=_GRAVITY.__getitem__)
    wounded = with_wound(fighter, location.id, worst)
    return _left_in_states(wounded, replace(injury, wound=wound, test=test), *states)


def _locate(fighter: Fighter, slot: str) -> Rule[tuple[Location, tuple[int, ...]]]:
    """A severed limb cannot be hit, so the die is rolled again."""
    table = location_table(fighter)
    gone = [place.role == "limb" and fighter.wounds.get(place.id) == "severed" for place in table]
    if all(gone):  # A table of limbs alone, all lost: only the middle is left to hit.
        return Location("trunk", "trunk"), ()
    dice: list[int] = []
    while not dice or gone[dice[-1] - 1]:
        dice.append((yield from one_die(Roll("location", len(table), who=fighter.who, slot=slot))))
    return table[dice[-1] - 1], tuple(dice)


def heal(fighter: F, amount: int) -> F:
    """Any gain ends paralysis; waking takes more than 0 health."""
    if fighter.dead:
        return fighter
    health = max(fighter.health, min(fighter.max_health, fighter.health + amount))
    ended: tuple[State, ...] = ("paralysed",) if health > fighter.health else ()
    if health > 0:
        ended += ("unconscious", "out")
    return with_states(replace(fighter, health=health), without=ended)

"""What happens to vehicles and to those inside: shots, slips and accidents."""

from collections.abc import Mapping, Sequence

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Roll, Rule, one_die
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.engine.totals import Total
from cyborg_gui.games.cyborg.rules import matrix
from cyborg_gui.games.cyborg.rules.attack import Shot, attack_chance, dealt, fire, roll_to_hit
from cyborg_gui.games.cyborg.rules.book import Book, Vehicle, Weapon
from cyborg_gui.games.cyborg.rules.fighters import Fighter
from cyborg_gui.games.cyborg.rules.wounds import Injury, suffer


class ShotAtVehicle(Fact, frozen=True, tag="cyborg.shot_at_vehicle"):
    TOPIC = "chase"
    attacker: Who
    vehicle: Text
    weapon: str
    weapon_name: Text
    factor: str
    resistance: int
    chance: Total
    shots: tuple[Shot, ...]
    damage: tuple[int, ...]
    structure: int


class Jolt(Value, frozen=True):
    """One occupant in an accident. With no injury, the vehicle's safety saved it."""

    who: Who
    safety_die: int | None
    damage_die: int = 0
    injury: Injury | None = None


class Crashed(Fact, frozen=True, tag="cyborg.accident"):
    TOPIC = "chase"
    vehicle: Text
    safety: int
    jolts: tuple[Jolt, ...]
    wrecked: bool = False


def worn(structure: int, loss: int) -> int:
    """At 0 the vehicle has an accident."""
    return max(0, structure - loss)


def shoot_vehicle(
    book: Book,
    attacker: Fighter,
    weapon: Weapon,
    vehicle: Vehicle,
    structure: int,
    rounds: int,
    modifiers: Mapping[str, int],
) -> Rule[tuple[Fighter, ShotAtVehicle, bool]]:
    """The attacker afterwards, the account, and whether the vehicle has an accident."""
    chance = attack_chance(book, attacker, weapon, rounds, modifiers)
    cell = matrix.damage(weapon.factor, vehicle.resistance, book.rulings)
    shots: list[Shot] = []
    damage: list[int] = []
    accident = False
    while len(shots) < rounds and not accident:
        shots.append(shot := (yield from roll_to_hit(attacker.who, chance, str(len(shots)))))
        damage.append(dealt(cell, shot.master_stroke) if shot.hit else 0)
        structure = worn(structure, damage[-1])
        accident = bool(damage[-1]) and not structure
    used = weapon.id, weapon.name, weapon.factor
    fact = ShotAtVehicle(
        attacker.who,
        vehicle.name,
        *used,
        vehicle.resistance,
        chance,
        tuple(shots),
        tuple(damage),
        structure,
    )
    return fire(attacker, weapon, rounds), fact, accident


def accident(
    book: Book, vehicle: Vehicle, occupants: Sequence[Fighter]
) -> Rule[tuple[list[Fighter], Crashed]]:
    """Each occupant rolls for safety, or else suffers D100 ÷ 4 past its armour."""
    after = []
    jolts = []
    for occupant in occupants:
        who = occupant.who
        die = None
        if vehicle.safety:
            die = yield from one_die(Roll("safety", 6, who=who, against=vehicle.safety))
        if die is not None and die <= vehicle.safety:
            jolts.append(Jolt(who, die))
        else:
            blow = yield from one_die(Roll("damage", 100, who=who))
            occupant, injury = yield from suffer(
                book, occupant, blow // 4, "crushing_local", "accident"
            )
            jolts.append(Jolt(who, die, blow, injury))
        after.append(occupant)
    return after, Crashed(vehicle.name, vehicle.safety, tuple(jolts))

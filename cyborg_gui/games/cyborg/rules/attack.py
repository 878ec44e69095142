"""One attack, from the roll to the wound table."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Roll, Rule
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.cyborg.rules import matrix, sheet
from cyborg_gui.games.cyborg.rules.book import Book, Weapon
from cyborg_gui.games.cyborg.rules.checks import skill_chance
from cyborg_gui.games.cyborg.rules.fighters import F, Fighter, with_states, with_weapon
from cyborg_gui.games.cyborg.rules.memory import remembered
from cyborg_gui.games.cyborg.rules.poison import poisoned
from cyborg_gui.games.cyborg.rules.wounds import Injury, suffer

BURST_ROUNDS = 3
BURST_BONUS = 5

NoDodge: TypeAlias = Literal["off_balance", "helpless", "in_vehicle", "no_skill"]


class Target(Struct, frozen=True):
    fighter: Fighter
    shelter: int | None = None
    """The resistance of the vehicle that it rides in; ``None`` on foot."""


class Blow(Value, frozen=True):
    """What one hit did to one figure. With no injury, it was dodged."""

    target: Who
    dodge: int = 0
    dodge_die: int | None = None
    no_dodge: NoDodge | None = None
    master_parry: bool = False
    resistance: int = 0
    cell: int = 0
    injury: Injury | None = None
    poison: Text = ""


class Shot(Value, frozen=True):
    """One round of an attack, with a blow for each target if it hit."""

    die: int
    hit: bool
    master_stroke: bool = False
    blows: tuple[Blow, ...] = ()

    @property
    def damage(self) -> int:
        return sum(blow.injury.damage for blow in self.blows if blow.injury)


class Attacked(Fact, frozen=True, tag="cyborg.attack"):
    TOPIC = "fight"
    attacker: Who
    targets: tuple[Who, ...]
    weapon: str
    weapon_name: Text
    factor: str
    chance: Total
    shots: tuple[Shot, ...]
    rounds: int = 1


def ends_in_zero(die: int) -> bool:
    """Such a hit is a master stroke, and such a dodge in melee a master parry."""
    return die % 10 == 0


def master_strokes(chance: int) -> list[int]:
    """The faces of the D100 that give one."""
    return [die for die in range(1, min(chance, 100) + 1) if ends_in_zero(die)]


def dealt(cell: int, master_stroke: bool) -> int:
    """The damage of a hit, from its ``cell`` of the matrix."""
    return cell * 2 if master_stroke else cell


def attack_chance(
    book: Book,
    attacker: Fighter,
    weapon: Weapon,
    rounds: int,
    modifiers: Mapping[str, int],
    target: Fighter | None = None,
) -> Total:
    burst = rounds >= BURST_ROUNDS and weapon.automatic
    known = remembered(book, attacker).attack_chances
    key = (weapon.reach, weapon.chance, burst, *modifiers.items())
    if (chance := known.get(key)) is None:
        chance = known[key] = Total.of(
            Term(weapon.skill, sheet.weapon_skill(book, attacker, weapon).value),
            Term("burst", BURST_BONUS if burst else 0),
            *(Term(name, value) for name, value in modifiers.items()),
            *sheet.condition_terms(attacker, "percentages", "attacks"),
        )
    if target and target.conditions:
        return chance.plus(*sheet.condition_terms(target, "attackers"))
    return chance


def _defences(book: Book, fighter: Fighter) -> tuple[int, int]:
    """Its dodge and its resistance."""
    known = remembered(book, fighter)
    if known.defences is None:
        dodge = skill_chance(book, fighter, "dodge").value
        known.defences = dodge, sheet.resistance(book, fighter).value
    return known.defences


def cell_against(book: Book, weapon: Weapon, target: Target) -> int:
    """What the matrix gives for a plain hit."""
    _dodge, armour = _defences(book, target.fighter)
    return matrix.damage_through(weapon.factor, armour, target.shelter, book.rulings)


def fire(attacker: F, weapon: Weapon, rounds: int) -> F:
    """All the declared rounds leave the magazine, which stops at empty."""
    if weapon.magazine is None:
        return attacker
    return with_weapon(attacker, replace(weapon, spent=min(weapon.magazine, weapon.spent + rounds)))


def roll_to_hit(attacker: Who, chance: Total, slot: str) -> Rule[Shot]:
    (die,) = yield Roll("attack", 100, 1, attacker, chance.value, slot=slot)
    hit = die <= chance.value
    return Shot(die, hit, hit and ends_in_zero(die))


def resolve_attack(
    book: Book,
    attacker: Fighter,
    weapon: Weapon,
    targets: Sequence[Target],
    rounds: int = 1,
    modifiers: Mapping[str, int] | None = None,
) -> Rule[tuple[dict[str, Fighter], Attacked]]:
    """The figures afterwards, by id, and the account. Several targets share each attack roll."""
    chance = attack_chance(book, attacker, weapon, rounds, modifiers or {}, targets[0].fighter)
    who = attacker.who
    figures = {}
    aimed_at = []
    for target in targets:
        figures[target.fighter.id] = target.fighter
        aimed_at.append(target.fighter.who)
    figures[attacker.id] = fire(attacker, weapon, rounds)
    shots = []
    standing = targets
    for number in range(rounds):
        shot = yield from roll_to_hit(who, chance, str(number))
        for target in standing if shot.hit else ():
            struck = Target(figures[target.fighter.id], target.shelter)
            slot = f"{attacker.id}.{number}"
            figures[struck.fighter.id], blow = yield from _strike(book, weapon, shot, struck, slot)
            shot = replace(shot, blows=(*shot.blows, blow))
            if blow.master_parry:
                figures[attacker.id] = with_states(figures[attacker.id], "off_balance")
        shots.append(shot)
        if number + 1 < rounds and (shot.hit or not number):
            standing = [t for t in standing if not figures[t.fighter.id].down_for_good]
            if not standing:
                break
    return figures, Attacked(
        who, tuple(aimed_at), weapon.id, weapon.name, weapon.factor, chance, tuple(shots), rounds
    )


def dodge_against(book: Book, target: Target) -> tuple[int, NoDodge | None]:
    """Its chance to dodge, or why it has none."""
    if not target.fighter.can_act:
        return 0, "helpless"
    if "off_balance" in target.fighter.states:
        return 0, "off_balance"
    if target.shelter is not None:
        return 0, "in_vehicle"
    chance, _resistance = _defences(book, target.fighter)
    return (chance, None) if chance > 0 else (0, "no_skill")


def _strike(
    book: Book, weapon: Weapon, shot: Shot, target: Target, slot: str
) -> Rule[tuple[Fighter, Blow]]:
    fighter = target.fighter
    who = target.fighter.who
    dodge, no_dodge = dodge_against(book, target)
    _dodge, armour = _defences(book, fighter)
    cell = matrix.damage_through(weapon.factor, armour, target.shelter, book.rulings)
    damage = dealt(cell, shot.master_stroke)
    die = None
    if no_dodge is None:
        (die,) = yield Roll("dodge", 100, 1, who, dodge, slot=slot, cost=damage)
        if die <= dodge:
            parry = weapon.reach == "melee" and ends_in_zero(die)
            return fighter, Blow(who, dodge, die, master_parry=parry)
    resistance = armour + (target.shelter or 0)
    fighter, injury = yield from suffer(book, fighter, damage, weapon.damage_type, slot)
    blow = Blow(who, dodge, die, no_dodge, False, resistance, cell, injury)
    # Venom needs a wound: a blow that the armour stops carries none.
    if weapon.poison and damage and (dosed := poisoned(fighter, weapon.poison)) != fighter:
        return dosed, replace(blow, poison=weapon.poison.name)
    return fighter, blow

"""A blow: where it lands, what the table gives, and what it does to a body."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Choice, Roll, Rule, one_die
from cyborg_gui.engine.odds import outcomes
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.simulacres.rules import body, trials
from cyborg_gui.games.simulacres.rules.beings import B, Being, with_health
from cyborg_gui.games.simulacres.rules.body import State
from cyborg_gui.games.simulacres.rules.book import LIMBS, ZONES, Book, DamageTable, Weapon, Zone
from cyborg_gui.games.simulacres.rules.trials import Trial

Aim: TypeAlias = Literal[
    "", "upper", "legs", "head", "torso", "left_arm", "right_arm", "left_leg", "right_leg"
]
Loss: TypeAlias = Literal["pv", "ps"]
LOCATIONS: dict[str, tuple[Zone | None, ...]] = {
    "melee": ("head", "torso", "torso", "left_arm", "right_arm", None),
    "shot": ZONES,
    "upper": ("left_arm", "left_arm", "torso", "torso", "right_arm", "right_arm"),
    "legs": ("left_leg", "left_leg", "left_leg", "right_leg", "right_leg", "right_leg"),
}
"""``None`` is a leg: another die says which."""
BLAST_SHIFT = -2
COLUMN = re.compile(r"([A-K])([-+][0-9]{1,2})?")


class Strike(Struct, frozen=True):
    """A blow on its way. ``dice`` are those that energy adds."""

    weapon: Weapon
    by: Who | None = None
    margin: int = 0
    aim: Aim = ""
    shift: int = 0
    dice: int = 0
    pull: bool = False
    at_its_target: bool = False
    """It is the attacker's own blow, and not one on a bystander or with no attacker."""


class Reading(Value, frozen=True):
    """One look at the table."""

    what: Loss
    zone: Zone
    total: Total
    column: str
    amount: int


class Aftermath(Value, frozen=True):
    """``left``: the PV of each zone that lost any. ``states``: those that are new."""

    left: dict[Zone, int]
    ps: int
    malaise: int = 0
    states: tuple[State, ...] = ()
    clocks: dict[Zone, int] = {}
    fainting: Trial | None = None
    missing: dict[str, int] = {}
    """How far those zones, and its “ps”, now are under their maximum."""
    spared: dict[Zone, int] = {}
    """If no zone lost any, the PV of those that were struck."""


class Blow(Value, frozen=True):
    by: Who | None
    target: Who
    weapon: Text
    zone: Zone | Literal["all"]
    pv: int
    ps: int
    readings: tuple[Reading, ...]
    aftermath: Aftermath
    ep: int = 0
    location_dice: int = 0
    """How many were rolled: none for an aimed blow, a pool or a blast, and two for a leg."""
    pulled: bool = False


class Harmed(Fact, frozen=True, tag="simulacres.harm"):
    TOPIC = "fight"
    blow: Blow


def aim_penalty(aim: Aim, ranged: bool, on_a_pool: bool) -> int:
    if aim in ("", "upper", "legs"):
        return -2 if aim else 0
    return -4 if ranged or on_a_pool or aim == "head" or aim.endswith("arm") else -3


def aim_bonus(aim: Aim) -> int:
    """What aiming adds to the damage total on a pool."""
    if not aim:
        return 0
    return 4 if aim in ("upper", "legs") else 8


def row_of(table: DamageTable, total: int) -> int:
    return max(0, bisect_right(table.lowest, total) - 1)


def cell(table: DamageTable, column: str, total: int) -> int:
    across = table.columns.index(column)
    past = -(-max(0, total - table.last) // 4)
    return table.rows[row_of(table, total)][across] + past * table.beyond[across]


def reaching(table: DamageTable, total: int) -> DamageTable:
    """With as many more rows as it takes to hold this total."""
    lowest = range(table.last + 1, total + 1, 4)
    rows = (tuple(cell(table, column, low) for column in table.columns) for low in lowest)
    return replace(
        table,
        lowest=(*table.lowest, *lowest),
        rows=(*table.rows, *rows),
        last=table.last + 4 * len(lowest),
    )


def shifted(table: DamageTable, written: str, shift: int = 0) -> tuple[str, int]:
    """The column that is read, and what is added to the total."""
    across = table.columns.index(written[0]) + shift
    column = table.columns[max(0, min(across, len(table.columns) - 1))]
    # Each shift to the left of A takes 1 off the total instead.
    return column, int(written[1:] or 0) + min(0, across)


def read(book: Book, what: Loss, zone: Zone, written: str, total: Total, shift: int = 0) -> Reading:
    """Look a total up in a weapon's column, as it is ``written`` and shifted."""
    column, added = shifted(book.damage, written, shift)
    total = total.plus(Term("weapon", added)) if added else total
    return Reading(what, zone, total, column, cell(book.damage, column, total.value))


class _Location(NamedTuple):
    zone: Zone
    dice: int = 0


def _locate(book: Book, target: Being, strike: Strike) -> Rule[_Location]:
    """A blow at a limb that is lost lands on the torso."""
    if body.pooled(book, target):
        return _Location("pool")
    match strike.aim:
        case "" | "upper" | "legs":
            where = yield from _roll_location(target, strike)
        case _:
            where = _Location(strike.aim)
    return _Location("torso", where.dice) if target.wound(where.zone).lost else where


def _filed(roll: Roll, target: Being, strike: Strike) -> Roll:
    """The dice of an attacker's own blow are its own: they still serve if its target changes."""
    for_the_victim = target.id + roll.slot
    if strike.at_its_target:
        return replace(roll, former_slot=for_the_victim)
    return replace(roll, slot=for_the_victim)


def _roll_location(target: Being, strike: Strike) -> Rule[_Location]:
    line = strike.aim or ("shot" if strike.weapon.ranged or not strike.by else "melee")
    roll = _filed(Roll("location", 6, who=strike.by, stake=line), target, strike)
    if zone := LOCATIONS[line][(yield from one_die(roll)) - 1]:
        return _Location(zone, 1)
    die = yield from one_die(replace(roll, subject="leg"))
    return _Location("right_leg" if die % 2 else "left_leg", 2)


def _total(target: Being, strike: Strike, zone: Zone, subject: str = "") -> Rule[Total]:
    """``subject`` names one roll among the several of a blast, to which energy adds nothing."""
    aim = aim_bonus(strike.aim) if zone == "pool" and strike.weapon.kind != "blast" else 0
    armour = target.armour.get("torso" if zone == "pool" else zone, 0)
    added = strike.margin + aim - armour
    roll = Roll("damage", 6, 2, strike.by, subject=subject, slot=subject, summed=True, cost=added)
    terms = [Term("dice", sum((yield _filed(roll, target, strike)))), Term("margin", strike.margin)]
    if strike.dice and not subject:
        power = replace(roll, count=strike.dice, subject="power", slot="+")
        dice = yield _filed(power, target, strike)
        terms.append(Term("power", sum(dice)))
    return Total.of(*terms, Term("aim", aim), Term("armour", -armour))


def _readings(
    book: Book, target: Being, strike: Strike
) -> Rule[tuple[_Location | None, list[Reading]]]:
    """Where the blow lands, and each look at the table. A blast strikes every zone."""
    weapon = strike.weapon
    readings = []
    if weapon.kind == "blast" and not body.pooled(book, target):
        for zone in body.zones(book, target) if weapon.pv else ():
            total = yield from _total(target, strike, zone, zone)
            readings.append(read(book, "pv", zone, weapon.pv, total, BLAST_SHIFT))
        if weapon.ps:
            total = yield from _total(target, strike, "torso", "ps")
            readings.append(read(book, "ps", "torso", weapon.ps, total))
        return None, readings
    where = yield from _locate(book, target, strike)
    total = yield from _total(target, strike, where.zone)
    shift = 0 if weapon.kind == "blast" else strike.shift
    columns: tuple[tuple[Loss, str], ...] = ("pv", weapon.pv), ("ps", weapon.ps)
    return where, [
        read(book, what, where.zone, written, total, shift) for what, written in columns if written
    ]


def mean_loss(book: Book, target: Being, strike: Strike) -> float:
    """Of PV and PS together, from a blow to the torso. A blast is counted on that zone alone."""
    weapon = replace(strike.weapon, kind="shot")

    def loss() -> Rule[int]:
        _where, readings = yield from _readings(
            book, target, Strike(weapon, None, strike.margin, aim)
        )
        return sum(reading.amount for reading in readings)

    aim: Aim = "" if body.pooled(book, target) else "torso"
    return sum(amount * share for amount, share in outcomes(loss).items())


def land(book: Book, target: B, strike: Strike) -> Rule[tuple[B, Blow]]:
    """A blow that has hit. Who pulls it chooses how much of it to deal."""
    where, readings = yield from _readings(book, target, strike)
    dealt = {what: sum(r.amount for r in readings if r.what == what) for what in ("pv", "ps")}
    for what, most in dealt.items():
        if strike.pull and most:
            options = tuple(map(str, range(most, -1, -1)))
            dealt[what] = int((yield Choice("pull", options, strike.by, target.id + what, what)))
    losses = {}
    left = dealt["pv"]
    for reading in (reading for reading in readings if reading.what == "pv"):
        losses[reading.zone] = min(left, reading.amount)
        left -= losses[reading.zone]
    hurt, aftermath = yield from suffer(book, target, losses, dealt["ps"])
    return hurt, Blow(
        strike.by,
        target.who,
        strike.weapon.name,
        where.zone if where else "all",
        dealt["pv"],
        dealt["ps"],
        tuple(readings),
        aftermath,
        location_dice=where.dice if where else 0,
        pulled=strike.pull,
    )


def suffer(
    book: Book, before: B, losses: Mapping[Zone, int], breath: int = 0, balance: int = 0
) -> Rule[tuple[B, Aftermath]]:
    """Points that are past any armour."""
    being = body.spend(before, breath, balance)
    fainting = None
    for zone, points in losses.items():
        being = body.lose(book, being, zone, points)
    left = {zone: body.pv(being, zone) for zone, points in losses.items() if points}
    awake = not {"dead", "unconscious", "stunned"}.intersection(body.states(book, being))
    if awake and any(zone in LIMBS and points == 0 for zone, points in left.items()):
        fainting = yield from trials.check(
            book, being.who, trials.check_value(book, being, "resistance"), "fainting"
        )
        being = with_health(being, stunned=not fainting.result.success)
    known = body.states(book, before)
    running = body.clocks(book, before)
    states = tuple(state for state in body.states(book, being) if state not in known)
    clocks = {zone: span for zone, span in body.clocks(book, being).items() if zone not in running}
    missing: dict[str, int] = {zone: being.wound(zone).taken for zone in left}
    missing["ps"] = being.health.ps_spent
    spared = {} if left else {zone: body.pv(being, zone) for zone in losses}
    return being, Aftermath(
        left, body.ps(being), body.malaise(book, being), states, clocks, fainting, missing, spared
    )


class Hazard(Value, frozen=True):
    """Harm with no attacker: a weapon's columns, or plain points. With no zone, it is rolled."""

    cause: Text = ""
    weapon: Weapon | None = None
    margin: int = 0
    zone: Aim = ""
    pv: int = 0
    ps: int = 0
    ep: int = 0


def expose(book: Book, target: B, hazard: Hazard) -> Rule[tuple[B, Harmed]]:
    weapon = hazard.weapon or Weapon("", "")
    strike = Strike(
        replace(weapon, name=hazard.cause or weapon.name),
        None,
        hazard.margin,
        "" if body.pooled(book, target) else hazard.zone,
    )
    if hazard.weapon:
        hurt, blow = yield from land(book, target, strike)
        return hurt, Harmed(blow)
    zone, dice = (yield from _locate(book, target, strike)) if hazard.pv else _Location("pool")
    hurt, aftermath = yield from suffer(book, target, {zone: hazard.pv}, hazard.ps, hazard.ep)
    return hurt, Harmed(
        Blow(
            None,
            target.who,
            hazard.cause,
            zone,
            hazard.pv,
            hazard.ps,
            (),
            aftermath,
            hazard.ep,
            dice,
        )
    )


def bands(table: DamageTable) -> tuple[str, ...]:
    """The heads of its rows."""
    lowest = table.lowest
    ends = (*(low - 1 for low in lowest[1:]), table.last)
    spans = [
        str(low) if low == end else f"{low}–{end}" for low, end in zip(lowest, ends, strict=True)
    ]
    return (f"≤ {ends[0]}", *spans[1:])

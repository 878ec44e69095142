"""A chase: a fight whose two sides are on the move. Shots use the fight's own rules."""

from typing import Any, Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Choice, Roll, Rule, one_die
from cyborg_gui.engine.fight import FOES, Side
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.cyborg.rules import orders, pursuit, sheet, turns, vehicles
from cyborg_gui.games.cyborg.rules.book import Vehicle
from cyborg_gui.games.cyborg.rules.checks import roll_skill
from cyborg_gui.games.cyborg.rules.fight import CYBORGS, Battlefield, Chase, Crew, Gap
from cyborg_gui.games.cyborg.rules.pursuit import Driver, Effort

Manoeuvre: TypeAlias = Literal["u_turn", "tight_turn", "stunt", "force_off", "ram"]


class ChaseSet(Fact, frozen=True, tag="cyborg.chase"):
    """It began, ended, or was set by hand."""

    TOPIC = "chase"
    event: Literal["began", "ended", "gap", "on_foot", "structure"]
    name: Text
    pursuer: Side
    gap: Gap
    structure: int = 0


class Manoeuvred(Fact, frozen=True, tag="cyborg.manoeuvre"):
    TOPIC = "chase"
    manoeuvre: Manoeuvre
    effort: Effort
    impact: int = 0
    """What ramming cost each vehicle."""


class TookTheLead(Fact, frozen=True, tag="cyborg.lead"):
    TOPIC = "chase"
    who: Who
    vehicle: Text = ""


def new_chase(ours: Vehicle, theirs: Vehicle) -> Chase:
    return Chase({CYBORGS: Crew(ours, ours.structure), FOES: Crew(theirs, theirs.structure)})


def _chase(field: Battlefield) -> Chase:
    assert field.fight.chase is not None
    return field.fight.chase


def other_side(side: str) -> str:
    return FOES if side == CYBORGS else CYBORGS


def _set(field: Battlefield, **changes: Any) -> None:
    field.set(chase=replace(_chase(field), **changes))


def _set_crew(field: Battlefield, side: str, **changes: Any) -> None:
    crews = _chase(field).crews
    _set(field, crews=crews | {side: replace(crews[side], **changes)})


def _report(field: Battlefield, event: Any, name: Text = "", structure: int = 0) -> None:
    if field.fight.status != "prepared":
        chase = _chase(field)
        pursuer = field.fight.side(chase.pursuer)
        field.facts.append(ChaseSet(event, name or field.fight.name, pursuer, chase.gap, structure))


def begin(field: Battlefield) -> None:
    field.set(status="running", round=1)
    _report(field, "began")


def end(field: Battlefield) -> None:
    _report(field, "ended")
    field.set(status="ended")


def turn_to_fight(field: Battlefield) -> None:
    """Everyone gets out, with the wounds and the ammunition that they have."""
    _report(field, "ended")
    for id_ in field.places:
        field.mark(id_, acted=False, ticked=0)
    field.set(chase=None, surprise="")
    turns.begin(field)


def set_gap(field: Battlefield, gap: Gap) -> None:
    _set(field, gap=gap)
    _report(field, "gap")


def set_on_foot(field: Battlefield, on_foot: bool) -> None:
    gap = _chase(field).gap
    _set(field, on_foot=on_foot, gap=gap if gap in pursuit.track(on_foot) else "short")
    if on_foot:
        _report(field, "on_foot")


def set_road(field: Battlefield, narrow: bool) -> None:
    _set(field, narrow=narrow)


def swap_roles(field: Battlefield) -> None:
    _set(field, pursuer=other_side(_chase(field).pursuer))


def set_vehicle(field: Battlefield, side: str, vehicle: Vehicle) -> None:
    _set_crew(field, side, vehicle=vehicle, structure=vehicle.structure, wrecked=False)
    _report(field, "structure", vehicle.name, vehicle.structure)


def set_structure(field: Battlefield, side: str, structure: int) -> None:
    _set_crew(field, side, structure=structure, wrecked=False)
    _report(field, "structure", _chase(field).crews[side].vehicle.name, structure)


def set_leader(field: Battlefield, side: str, id_: str) -> None:
    _set_crew(field, side, leader=id_)
    if field.fight.status != "prepared":
        vehicle = field.vehicle_of(id_)
        field.facts.append(TookTheLead(field.figures[id_].who, vehicle.name if vehicle else ""))


def is_ready(field: Battlefield) -> bool:
    return all(orders.leader(field, side) for side in _chase(field).crews)


def is_decided(field: Battlefield) -> bool:
    chase = _chase(field)
    wrecked = not chase.on_foot and any(crew.wrecked for crew in chase.crews.values())
    return wrecked or chase.gap in ("caught", "escaped") or len(field.sides_standing()) < 2


def _driver(field: Battlefield, side: str) -> Driver:
    crew = _chase(field).crews[side]
    return Driver(field.figures[orders.leader(field, side)], crew.vehicle, crew.structure)


def play_turn(field: Battlefield) -> Rule[None]:
    chase = _chase(field)
    sides = chase.pursuer, other_side(chase.pursuer)
    pursuer, quarry = (_driver(field, side) for side in sides)
    if chase.on_foot:
        fact = yield from pursuit.foot_turn(field.book, chase.gap, pursuer.fighter, quarry.fighter)
    else:
        fact = yield from pursuit.vehicle_turn(field.book, chase.gap, pursuer, quarry)
    _set(field, gap=fact.gap)
    field.facts.append(fact)
    for side, effort in zip(sides, fact.efforts, strict=True):
        if effort.drive:
            yield from _take(field, side, effort.structure, effort.accident)
    turns.end_round(field)


def _take(field: Battlefield, side: str, structure: int, accident: bool) -> Rule[None]:
    _set_crew(field, side, structure=structure)
    if accident:
        yield from crash(field, side)


def crash(field: Battlefield, side: str) -> Rule[None]:
    crew = _chase(field).crews[side]
    aboard = [field.figures[i] for i in field.members(side) if not field.places[i].exit]
    hurt, fact = yield from vehicles.accident(
        field.book, crew.vehicle, [f for f in aboard if not f.dead]
    )
    field.put(*hurt)
    ends = ("runs", "wrecked") if crew.structure else ("wrecked", "runs")
    wrecked = (yield Choice("wreck", ends, slot=side, subject=crew.vehicle.name)) == "wrecked"
    _set_crew(field, side, wrecked=wrecked)
    field.facts.append(replace(fact, wrecked=wrecked))


def irregular(field: Battlefield, side: str, manoeuvre: Manoeuvre) -> str:
    """Why the rules would not allow it now, if they would not."""
    chase = _chase(field)
    if manoeuvre in ("force_off", "ram") and chase.gap != "alongside":
        return "too_far"
    if manoeuvre == "force_off" and chase.narrow:
        return "narrow"
    if manoeuvre == "ram" and (not chase.narrow or side != chase.pursuer):
        return "wide" if side == chase.pursuer else "quarry"
    return "has_acted" if field.places[orders.leader(field, side)].acted else ""


def attempt(field: Battlefield, side: str, manoeuvre: Manoeuvre) -> Rule[None]:
    driver, other = _driver(field, side), other_side(side)
    roll = yield from roll_skill(field.book, driver.fighter, driver.vehicle.skill)
    effort = yield from pursuit.handle(field.book, driver, roll, "nothing")
    rammed = roll.success and manoeuvre == "ram"
    impact = (yield from one_die(Roll("impact", 10, who=driver.fighter.who))) if rammed else 0
    field.mark(driver.fighter.id, acted=True)
    field.facts.append(Manoeuvred(manoeuvre, effort, impact))
    yield from _take(field, side, effort.structure, effort.accident)
    for each in (side, other) if rammed else ():
        structure = vehicles.worn(_chase(field).crews[each].structure, impact)
        yield from _take(field, each, structure, not structure)
    if roll.success and manoeuvre == "force_off":
        yield from crash(field, other)


def shoot_vehicle(field: Battlefield, order: orders.Order) -> Rule[None]:
    """The vehicle is the first target's. Once it has crashed, the others keep their action."""
    side = field.places[order.targets[0]].side
    for id_ in order.attackers:
        crew, weapon = _chase(field).crews[side], orders.weapon_of(field, id_, order.weapon)
        rounds, modifiers = (
            min(order.rounds, weapon.rate),
            orders.modifiers_of(field, order, id_, order.targets[0], weapon),
        )
        attacker, fact, accident = yield from vehicles.shoot_vehicle(
            field.book, field.figures[id_], weapon, crew.vehicle, crew.structure, rounds, modifiers
        )
        field.put(attacker)
        field.facts.append(fact)
        field.mark(id_, acted=True, weapon=weapon.id, rounds=rounds)
        yield from _take(field, side, fact.structure, accident)
        if accident:
            break


def leading_chance(field: Battlefield, side: str) -> int:
    """What the side rolls under each turn."""
    driver = _driver(field, side)
    what = "speed" if _chase(field).on_foot else driver.vehicle.skill
    return sheet.stat_or_skill(field.book, driver.fighter, what).value

"""A chase: a fight whose two sides are on the move. Shots use the fight's own rules."""

from typing import Literal, TypeAlias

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

ChaseEvent: TypeAlias = Literal["began", "ended", "gap", "on_foot", "structure"]
Manoeuvre: TypeAlias = Literal["u_turn", "tight_turn", "stunt", "force_off", "ram"]


class ChaseSet(Fact, frozen=True, tag="cyborg.chase"):
    """It began, ended, or was set by hand."""

    TOPIC = "chase"
    event: ChaseEvent
    name: Text
    pursuer: Side
    gap: Gap
    structure: int = 0
    round: int = 0
    """In which it ended. The fight that it may turn into begins again at round 1."""
    fates: tuple[turns.Fate, ...] = ()

    @property
    def own_turn(self) -> int:
        return self.round

    @property
    def names_its_fight(self) -> bool:
        return self.event != "structure"  # That one names a vehicle.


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


def _chase(arena: Battlefield) -> Chase:
    assert arena.fight.chase is not None
    return arena.fight.chase


def other_side(side: str) -> str:
    return FOES if side == CYBORGS else CYBORGS


def _crew(arena: Battlefield, side: str) -> Crew:
    return _chase(arena).crews[side]


def _put_crew(arena: Battlefield, side: str, crew: Crew) -> None:
    chase = _chase(arena)
    arena.set(chase=replace(chase, crews=chase.crews | {side: crew}))


def _report(arena: Battlefield, event: ChaseEvent, name: Text = "", structure: int = 0) -> None:
    """Preparation is not part of the story."""
    if arena.fight.status != "prepared":
        chase = _chase(arena)
        pursuer = arena.fight.side(chase.pursuer)
        arena.facts.append(ChaseSet(event, name or arena.fight.name, pursuer, chase.gap, structure))


def _report_end(arena: Battlefield, fates: tuple[turns.Fate, ...] = ()) -> None:
    fight = arena.fight
    chase = _chase(arena)
    ended = ChaseSet("ended", fight.name, fight.side(chase.pursuer), chase.gap)
    arena.facts.append(replace(ended, round=fight.round, fates=fates))


def begin(arena: Battlefield) -> None:
    arena.set(status="running", round=1)
    _report(arena, "began")


def end(arena: Battlefield) -> None:
    _report_end(arena, turns.fates(arena))
    arena.set(status="ended")


def turn_to_fight(arena: Battlefield) -> None:
    """Everyone gets out, with the wounds and the ammunition that they have."""
    _report_end(arena)
    for id_ in arena.places:
        arena.mark(id_, acted=False, ticked=0)
    arena.set(chase=None, surprise="")
    turns.begin(arena)


def set_gap(arena: Battlefield, gap: Gap) -> None:
    arena.set(chase=replace(_chase(arena), gap=gap))
    _report(arena, "gap")


def set_on_foot(arena: Battlefield, on_foot: bool) -> None:
    gap = _chase(arena).gap
    arena.set(
        chase=replace(
            _chase(arena), on_foot=on_foot, gap=gap if gap in pursuit.track(on_foot) else "short"
        )
    )
    if on_foot:
        _report(arena, "on_foot")


def set_road(arena: Battlefield, narrow: bool) -> None:
    arena.set(chase=replace(_chase(arena), narrow=narrow))


def swap_roles(arena: Battlefield) -> None:
    arena.set(chase=replace(_chase(arena), pursuer=other_side(_chase(arena).pursuer)))


def set_vehicle(arena: Battlefield, side: str, vehicle: Vehicle) -> None:
    _put_crew(
        arena,
        side,
        replace(_crew(arena, side), vehicle=vehicle, structure=vehicle.structure, wrecked=False),
    )
    _report(arena, "structure", vehicle.name, vehicle.structure)


def set_structure(arena: Battlefield, side: str, structure: int) -> None:
    _put_crew(arena, side, replace(_crew(arena, side), structure=structure, wrecked=False))
    _report(arena, "structure", _crew(arena, side).vehicle.name, structure)


def set_leader(arena: Battlefield, side: str, id_: str) -> None:
    _put_crew(arena, side, replace(_crew(arena, side), leader=id_))
    if arena.fight.status != "prepared":
        vehicle = arena.vehicle_of(id_)
        arena.facts.append(TookTheLead(arena.figures[id_].who, vehicle.name if vehicle else ""))


def is_ready(arena: Battlefield) -> bool:
    """Whether each side has someone to lead it."""
    return all(orders.leader(arena, side) for side in _chase(arena).crews)


def is_decided(arena: Battlefield) -> bool:
    """Whether there is no reason to roll another turn."""
    chase = _chase(arena)
    wrecked = not chase.on_foot and any(crew.wrecked for crew in chase.crews.values())
    return wrecked or chase.gap in ("caught", "escaped") or len(arena.sides_standing()) < 2


def _driver(arena: Battlefield, side: str) -> Driver:
    crew = _crew(arena, side)
    return Driver(arena.figures[orders.leader(arena, side)], crew.vehicle, crew.structure)


def play_turn(arena: Battlefield) -> Rule[None]:
    chase = _chase(arena)
    sides = chase.pursuer, other_side(chase.pursuer)
    pursuer, quarry = (_driver(arena, side) for side in sides)
    if chase.on_foot:
        fact = yield from pursuit.foot_turn(arena.book, chase.gap, pursuer.fighter, quarry.fighter)
    else:
        fact = yield from pursuit.vehicle_turn(arena.book, chase.gap, pursuer, quarry)
    arena.set(chase=replace(_chase(arena), gap=fact.gap))
    arena.facts.append(fact)
    for side, effort in zip(sides, fact.efforts, strict=True):
        if effort.drive:
            yield from _take_damage(arena, side, effort.structure, effort.accident)
    turns.end_round(arena)


def _take_damage(arena: Battlefield, side: str, structure: int, accident: bool) -> Rule[None]:
    """Leave the side's vehicle with this ``structure``, and play any accident."""
    _put_crew(arena, side, replace(_crew(arena, side), structure=structure))
    if accident:
        yield from crash(arena, side)


def crash(arena: Battlefield, side: str) -> Rule[None]:
    """An accident for all aboard. The GM then says whether the vehicle still runs."""
    crew = _crew(arena, side)
    aboard = [arena.figures[i] for i in arena.members(side) if not arena.places[i].exit]
    hurt, fact = yield from vehicles.accident(
        arena.book, crew.vehicle, [f for f in aboard if not f.dead]
    )
    arena.put(*hurt)
    ends = ("runs", "wrecked") if crew.structure else ("wrecked", "runs")
    wrecked = (yield Choice("wreck", ends, slot=side, subject=crew.vehicle.name)) == "wrecked"
    _put_crew(arena, side, replace(_crew(arena, side), wrecked=wrecked))
    arena.facts.append(replace(fact, wrecked=wrecked))


def irregular(arena: Battlefield, side: str, manoeuvre: Manoeuvre) -> str:
    """Why the rules would not allow it now, if they would not."""
    chase = _chase(arena)
    if manoeuvre in ("force_off", "ram") and chase.gap != "alongside":
        return "too_far"
    if manoeuvre == "force_off" and chase.narrow:
        return "narrow"
    if manoeuvre == "ram" and (not chase.narrow or side != chase.pursuer):
        return "wide" if side == chase.pursuer else "quarry"
    return "has_acted" if arena.places[orders.leader(arena, side)].acted else ""


def attempt(arena: Battlefield, side: str, manoeuvre: Manoeuvre) -> Rule[None]:
    """A manoeuvre by the side's driver, which takes its action."""
    driver = _driver(arena, side)
    other = other_side(side)
    roll = yield from roll_skill(arena.book, driver.fighter, driver.vehicle.skill)
    effort = yield from pursuit.handle(arena.book, driver, roll, "nothing")
    rammed = roll.success and manoeuvre == "ram"
    impact = (yield from one_die(Roll("impact", 10, who=driver.fighter.who))) if rammed else 0
    arena.mark(driver.fighter.id, acted=True)
    arena.facts.append(Manoeuvred(manoeuvre, effort, impact))
    yield from _take_damage(arena, side, effort.structure, effort.accident)
    for each in (side, other) if rammed else ():
        structure = vehicles.worn(_crew(arena, each).structure, impact)
        yield from _take_damage(arena, each, structure, not structure)
    if roll.success and manoeuvre == "force_off":
        yield from crash(arena, other)


def shoot_vehicle(arena: Battlefield, order: orders.Order) -> Rule[None]:
    """The vehicle is the first target's. Once it has crashed, the others keep their action."""
    side = arena.places[order.targets[0]].side
    for id_ in order.attackers:
        crew = _crew(arena, side)
        weapon = orders.weapon_of(arena, id_, order.weapon)
        rounds = min(order.rounds, weapon.rate)
        modifiers = orders.modifiers_of(arena, order, id_, order.targets[0], weapon)
        attacker, fact, accident = yield from vehicles.shoot_vehicle(
            arena.book, arena.figures[id_], weapon, crew.vehicle, crew.structure, rounds, modifiers
        )
        arena.put(attacker)
        arena.facts.append(fact)
        arena.mark(id_, acted=True, weapon=weapon.id, rounds=rounds)
        yield from _take_damage(arena, side, fact.structure, accident)
        if accident:
            break


def leading_chance(arena: Battlefield, side: str) -> int:
    """What the side rolls under each turn."""
    driver = _driver(arena, side)
    what = "speed" if _chase(arena).on_foot else driver.vehicle.skill
    return sheet.stat_or_skill(arena.book, driver.fighter, what).value

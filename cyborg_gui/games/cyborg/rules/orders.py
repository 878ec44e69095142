"""Attacks in a fight: who strikes whom, with what, under which modifiers."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.fight import FOES
from cyborg_gui.engine.records import Value
from cyborg_gui.engine.totals import Total
from cyborg_gui.games.cyborg.rules import matrix, sheet
from cyborg_gui.games.cyborg.rules.attack import (
    Target,
    attack_chance,
    cell_against,
    resolve_attack,
)
from cyborg_gui.games.cyborg.rules.book import Weapon
from cyborg_gui.games.cyborg.rules.fight import CYBORGS, Battlefield
from cyborg_gui.games.cyborg.rules.fighters import Cyborg


class Order(Value, frozen=True):
    """One attacker hits all its targets with one roll; several share the targets out."""

    attackers: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    weapon: str = ""
    rounds: int = 1
    modifiers: dict[str, int] = {}
    """Those of this roll alone. The lasting ones are read from the fight."""
    at_vehicle: bool = False
    """In a chase: at the target's vehicle, not at the target."""


class AttackPreview(Struct, frozen=True):
    """An attack before it is rolled. With no target, it has no resistance or damage."""

    weapon: Weapon
    chance: Total
    resistance: int | None
    damage: int | None


def weapon_of(arena: Battlefield, id_: str, wanted: str = "") -> Weapon:
    """The weapon asked for; failing that the last one used, or the first at hand."""
    if carried := arena.figures[id_].weapon(wanted):
        return carried
    at_hand = {weapon.id: weapon for weapon in sheet.attacks(arena.book, arena.figures[id_])}
    last = at_hand.get(arena.places[id_].weapon)
    if arena.fight.chase and last is None:
        last = next((weapon for weapon in at_hand.values() if weapon.reach != "melee"), None)
    return at_hand.get(wanted) or last or next(iter(at_hand.values()))


def usual_rounds(arena: Battlefield, id_: str, weapon: Weapon) -> int:
    """As many as last time, or a whole burst; never more than are loaded."""
    place = arena.places[id_]
    by_default = weapon.rate if weapon.automatic else 1
    wanted = place.rounds if place.weapon == weapon.id else by_default
    return max(1, min(wanted, weapon.rate, weapon.rate if weapon.loaded is None else weapon.loaded))


def next_to_act(arena: Battlefield) -> str | None:
    places = sorted(arena.places.values(), key=lambda place: place.side != CYBORGS)
    waiting = arena.in_sight([p.id for p in places if arena.fight.may_act(p.side) and not p.acted])
    return waiting[0] if waiting else None


def ambush_modifiers(arena: Battlefield, side: str) -> dict[str, int]:
    """The bonus of surprise lasts for the ambushers' first phase."""
    ambush = arena.fight.round == 1 and arena.fight.surprise == arena.fight.acting_side == side
    return {"surprise": arena.book.modifiers["surprise"].value} if ambush else {}


def usual_order(arena: Battlefield, attackers: Sequence[str]) -> Order:
    """What they would do if the GM said nothing: the same as last time."""
    first = attackers[0]
    weapon = weapon_of(arena, first)
    enemies = arena.enemies(first)
    last = arena.places[first].target
    targets = [last] if last in arena.able(enemies) else arena.in_sight(enemies) or enemies
    fight = arena.fight
    modifiers = ambush_modifiers(arena, arena.places[first].side)
    rounds = usual_rounds(arena, first, weapon)
    # The book sends shots at a vehicle of no resistance to its rider.
    vehicle = arena.vehicle_of(targets[0]) if fight.chase and targets else None
    at_vehicle = bool(vehicle and vehicle.resistance)
    return Order(tuple(attackers), tuple(targets[:1]), weapon.id, rounds, modifiers, at_vehicle)


def leader(arena: Battlefield, side: str) -> str:
    """Who drives, or sets the pace, for a side of a chase. Nobody, if the side is empty."""
    chase = arena.fight.chase
    members = arena.members(side)
    if chase is None or side not in chase.crews or not members:
        return ""
    able = arena.able(members) or members
    if chase.crews[side].leader in able:
        return chase.crews[side].leader
    what = "speed" if chase.on_foot else chase.crews[side].vehicle.skill
    return max(
        able, key=lambda id_: sheet.stat_or_skill(arena.book, arena.figures[id_], what).value
    )


def on_the_move(arena: Battlefield, attacker: str) -> tuple[str, ...]:
    """The modifiers that a chase puts on every shot."""
    if arena.fight.chase is None:
        return ()
    if arena.fight.chase.on_foot:
        return ("running",)
    at_the_wheel = attacker == leader(arena, arena.places[attacker].side)
    return ("attacker_in_vehicle", "target_in_vehicle", *(["driving"] if at_the_wheel else []))


def aims_at_vehicle(arena: Battlefield, order: Order) -> bool:
    chase = arena.fight.chase
    driving = chase is not None and not chase.on_foot and bool(order.targets)
    return driving and order.at_vehicle and arena.places[order.targets[0]].side in (CYBORGS, FOES)


def lasting_modifiers(arena: Battlefield, attacker: str, target: str | None) -> dict[str, int]:
    """Those that stay on the fight, the attacker and the target."""
    found = arena.fight.modifiers | {
        key: arena.book.modifiers[key].value for key in on_the_move(arena, attacker)
    }
    for id_, role in ((attacker, "attacker"), (target, "target")):
        held = arena.places[id_].modifiers if id_ else {}
        found |= {k: value for k, value in held.items() if arena.book.modifiers[k].stays_on == role}
    return found


def applies(arena: Battlefield, modifier: str, weapon: Weapon) -> bool:
    """Some modifiers mean nothing in melee."""
    known = arena.book.modifiers.get(modifier)
    return not (known and known.ranged_only and weapon.reach == "melee")


def set_lasting(arena: Battlefield, order: Order, modifier: str, value: int) -> None:
    """Put a modifier where it stays: on the fight, the attackers or the targets. 0 lifts it."""

    def changed(held: Mapping[str, int]) -> dict[str, int]:
        return {key: n for key, n in {**held, modifier: value}.items() if n}

    stays_on = arena.book.modifiers[modifier].stays_on
    if stays_on == "fight":
        arena.set(modifiers=changed(arena.fight.modifiers))
        return
    for id_ in order.attackers if stays_on == "attacker" else order.targets:
        arena.mark(id_, modifiers=changed(arena.places[id_].modifiers))
        if modifier == "target_in_vehicle" and not value:
            arena.mark(id_, vehicle=None)


def target_of(arena: Battlefield, id_: str) -> Target:
    """The figure, with the shelter of any vehicle that it rides in."""
    if vehicle := arena.vehicle_of(id_):
        return Target(arena.figures[id_], vehicle.resistance)
    return Target(
        arena.figures[id_], 0 if "target_in_vehicle" in arena.places[id_].modifiers else None
    )


def modifiers_of(
    arena: Battlefield, order: Order, attacker: str, target: str | None, weapon: Weapon
) -> dict[str, int]:
    """All that bear on one attack: the lasting ones, then the order's own."""
    found = lasting_modifiers(arena, attacker, target) | order.modifiers
    return {key: value for key, value in found.items() if applies(arena, key, weapon)}


def preview(arena: Battlefield, order: Order) -> AttackPreview:
    """The first attacker's chance and damage against the first target."""
    attacker = order.attackers[0]
    weapon = weapon_of(arena, attacker, order.weapon)
    aimed = order.targets[0] if order.targets else None
    target = target_of(arena, aimed) if aimed else None
    modifiers = modifiers_of(arena, order, attacker, aimed, weapon)
    chance = attack_chance(
        arena.book,
        arena.figures[attacker],
        weapon,
        order.rounds,
        modifiers,
        target.fighter if target else None,
    )
    if target is None:
        return AttackPreview(weapon, chance, None, None)
    armour = (
        0 if aims_at_vehicle(arena, order) else sheet.resistance(arena.book, target.fighter).value
    )
    return AttackPreview(
        weapon, chance, armour + (target.shelter or 0), plain_damage(arena, order, weapon)
    )


def plain_damage(arena: Battlefield, order: Order, weapon: Weapon) -> int:
    """What a hit with this weapon would deal to the first target."""
    target = target_of(arena, order.targets[0])
    if aims_at_vehicle(arena, order):
        return matrix.damage(weapon.factor, target.shelter or 0, arena.book.rulings)
    return cell_against(arena.book, weapon, target)


def warnings(arena: Battlefield, order: Order) -> Iterator[str]:
    """What is irregular about the order. Nothing here forbids it."""
    for id_ in order.attackers:
        place = arena.places[id_]
        figure = arena.figures[id_]
        weapon = weapon_of(arena, id_, order.weapon)
        maimed = figure.humanoid and {"right_arm", "left_arm"} & figure.wounds.keys()
        found = {
            "cannot_act": not arena.able([id_]),
            "out_of_turn": not arena.fight.may_act(place.side),
            "has_acted": place.acted and arena.fight.may_act(place.side),
            "ammunition": weapon.loaded is not None and weapon.loaded < order.rounds,
            "two_handed": weapon.two_handed and maimed,
            "no_blast": len(order.attackers) == 1 and len(order.targets) > 1 and not weapon.blast,
        }
        yield from (warning for warning, present in found.items() if present)
    for id_ in order.targets:
        place = arena.places[id_]
        figure = arena.figures[id_]
        if place.camouflaged or figure.who.hidden:
            yield "unseen"
        if figure.down_for_good or place.exit:
            yield "target_gone"


def carry_out(arena: Battlefield, order: Order) -> Rule[None]:
    """Each attacker in turn, until no target is left standing."""
    alone = len(order.attackers) == 1
    for turn, id_ in enumerate(order.attackers):
        standing = [t for t in order.targets if not arena.figures[t].down_for_good]
        if turn and not standing:
            break  # The others keep their action.
        shared = standing or order.targets
        aimed = order.targets if alone else (shared[turn % len(shared)],)
        weapon = weapon_of(arena, id_, order.weapon)
        rounds = min(order.rounds, weapon.rate)
        were_able = set(arena.able(aimed))
        figures, fact = yield from resolve_attack(
            arena.book,
            arena.figures[id_],
            weapon,
            [target_of(arena, target) for target in aimed],
            rounds,
            modifiers_of(arena, order, id_, aimed[0], weapon),
        )
        slain = [
            i
            for i in aimed
            if figures[i].down_for_good
            and not arena.figures[i].down_for_good
            and not arena.places[i].player
        ]
        arena.put(*figures.values())
        if isinstance(killer := figures[id_], Cyborg) and slain:
            arena.put(replace(killer, kills=killer.kills + len(slain)))
        arena.facts.append(fact)
        place = arena.places[id_]
        arena.mark(
            id_,
            acted=True,
            weapon=weapon.id,
            rounds=rounds,
            target=aimed[0],
            dealt=place.dealt + sum(shot.damage for shot in fact.shots),
            felled=place.felled + len(were_able.difference(arena.able(aimed))),
        )

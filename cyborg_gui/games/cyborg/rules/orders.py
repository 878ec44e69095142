"""Attacks in a fight: who strikes whom, with what, under which modifiers."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from cyborg_gui.core.asking import Rule
from cyborg_gui.core.figures import Figure
from cyborg_gui.core.records import Value
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.attack import (
    Target,
    attack_chance,
    cell_against,
    dodge_against,
    resolve_attack,
)
from cyborg_gui.games.cyborg.rules.book import Weapon
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.fighters import Opponent


class Order(Value, frozen=True):
    """One attacker hits all its targets with one roll; several share the targets out."""

    attackers: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    weapon: str = ""
    rounds: int = 1
    modifiers: dict[str, int] = {}
    """Those of this roll alone. The lasting ones are read from the fight."""


class Preview(Struct, frozen=True):
    weapon: Weapon
    chance: Figure
    resistance: int | None
    damage: int | None
    dodge: int


def weapon_of(field: Battlefield, id_: str, wanted: str = "") -> Weapon:
    """The weapon asked for; failing that the last one used, or the first at hand."""
    at_hand = {weapon.id: weapon for weapon in sheet.attacks(field.book, field.figures[id_])}
    last = at_hand.get(field.places[id_].weapon)
    return at_hand.get(wanted) or last or next(iter(at_hand.values()))


def usual_rounds(field: Battlefield, id_: str, weapon: Weapon) -> int:
    """As many as last time, or a whole burst; never more than are loaded."""
    place = field.places[id_]
    wanted = place.rounds if place.weapon == weapon.id else weapon.rate if weapon.automatic else 1
    return max(1, min(wanted, weapon.rate, weapon.rate if weapon.loaded is None else weapon.loaded))


def in_sight(field: Battlefield, ids: Sequence[str]) -> list[str]:
    """Those of them who can act, leaving out the hidden if any are not."""
    able = field.able(ids)
    seen = [i for i in able if not (field.figures[i].who.hidden or field.places[i].camouflaged)]
    return seen or able


def next_to_act(field: Battlefield) -> str | None:
    members = field.members(field.fight.acting_side)
    waiting = in_sight(field, [id_ for id_ in members if not field.places[id_].acted])
    return waiting[0] if waiting else None


def usual_order(field: Battlefield, attackers: Sequence[str]) -> Order:
    """What they would do if the GM said nothing: the same as last time."""
    first = attackers[0]
    weapon = weapon_of(field, first)
    enemies = field.enemies(first)
    last = field.places[first].target
    targets = [last] if last in field.able(enemies) else in_sight(field, enemies) or enemies
    fight = field.fight
    ambush = fight.round == 1 and fight.surprise == fight.acting_side == field.places[first].side
    modifiers = {"surprise": field.book.modifiers["surprise"].value} if ambush else {}
    rounds = usual_rounds(field, first, weapon)
    return Order(tuple(attackers), tuple(targets[:1]), weapon.id, rounds, modifiers)


def alike(field: Battlefield, id_: str) -> list[str]:
    """It, and the copies of the same foe on its side that have yet to act."""
    foe = field.figures[id_]
    return [
        other
        for other in field.members(field.places[id_].side)
        if other == id_
        or (
            isinstance(foe, Opponent)
            and isinstance(twin := field.figures[other], Opponent)
            and (twin.source, twin.who.hidden) == (foe.source, foe.who.hidden)
            and field.able([other])
            and not field.places[other].acted
        )
    ]


def lasting_modifiers(field: Battlefield, attacker: str, target: str | None) -> dict[str, int]:
    found = dict(field.fight.modifiers)
    for id_, role in ((attacker, "attacker"), (target, "target")):
        held = field.places[id_].modifiers if id_ else {}
        found |= {k: value for k, value in held.items() if field.book.modifiers[k].stays_on == role}
    return found


def applies(field: Battlefield, modifier: str, weapon: Weapon) -> bool:
    known = field.book.modifiers.get(modifier)
    return not (known and known.ranged_only and weapon.reach == "melee")


def set_lasting(field: Battlefield, order: Order, modifier: str, value: int) -> None:
    """Put a modifier where it stays: on the fight, the attackers or the targets. 0 lifts it."""

    def changed(held: Mapping[str, int]) -> dict[str, int]:
        return {key: n for key, n in {**held, modifier: value}.items() if n}

    stays_on = field.book.modifiers[modifier].stays_on
    if stays_on == "fight":
        field.set(modifiers=changed(field.fight.modifiers))
        return
    for id_ in order.attackers if stays_on == "attacker" else order.targets:
        field.mark(id_, modifiers=changed(field.places[id_].modifiers))
        if modifier == "target_in_vehicle" and not value:
            field.mark(id_, vehicle=None)


def target_of(field: Battlefield, id_: str) -> Target:
    place = field.places[id_]
    if place.vehicle:
        return Target(field.figures[id_], place.vehicle.resistance)
    return Target(field.figures[id_], 0 if "target_in_vehicle" in place.modifiers else None)


def _modifiers(
    field: Battlefield, order: Order, attacker: str, target: str | None, weapon: Weapon
) -> dict[str, int]:
    found = lasting_modifiers(field, attacker, target) | order.modifiers
    return {key: value for key, value in found.items() if applies(field, key, weapon)}


def preview(field: Battlefield, order: Order) -> Preview:
    """The first attacker's chance and damage against the first target."""
    attacker = order.attackers[0]
    weapon = weapon_of(field, attacker, order.weapon)
    aimed = order.targets[0] if order.targets else None
    target = target_of(field, aimed) if aimed else None
    modifiers = _modifiers(field, order, attacker, aimed, weapon)
    chance = attack_chance(
        field.book,
        field.figures[attacker],
        weapon,
        order.rounds,
        modifiers,
        target.fighter if target else None,
    )
    if target is None:
        return Preview(weapon, chance, None, None, 0)
    resistance = sheet.resistance(field.book, target.fighter).value + (target.shelter or 0)
    cell = cell_against(field.book, weapon, target)
    return Preview(weapon, chance, resistance, cell, dodge_against(field.book, target)[0])


def warnings(field: Battlefield, order: Order) -> Iterator[str]:
    """What is irregular about the order. Nothing here forbids it."""
    for id_ in order.attackers:
        place, figure = field.places[id_], field.figures[id_]
        weapon = weapon_of(field, id_, order.weapon)
        maimed = figure.humanoid and {"right_arm", "left_arm"} & figure.wounds.keys()
        found = {
            "cannot_act": not field.able([id_]),
            "out_of_turn": place.side != field.fight.acting_side,
            "has_acted": place.acted and place.side == field.fight.acting_side,
            "ammunition": weapon.loaded is not None and weapon.loaded < order.rounds,
            "two_handed": weapon.two_handed and maimed,
            "no_blast": len(order.attackers) == 1 and len(order.targets) > 1 and not weapon.blast,
        }
        yield from (warning for warning, present in found.items() if present)
    for id_ in order.targets:
        place, figure = field.places[id_], field.figures[id_]
        if place.camouflaged or figure.who.hidden:
            yield "unseen"
        if figure.down_for_good or place.exit:
            yield "target_gone"


def carry_out(field: Battlefield, order: Order) -> Rule[None]:
    alone = len(order.attackers) == 1
    for turn, id_ in enumerate(order.attackers):
        standing = [t for t in order.targets if not field.figures[t].down_for_good]
        if turn and not standing:
            break  # The others keep their action.
        shared = standing or order.targets
        aimed = order.targets if alone else (shared[turn % len(shared)],)
        weapon = weapon_of(field, id_, order.weapon)
        rounds = min(order.rounds, weapon.rate)
        were_able = set(field.able(aimed))
        figures, fact = yield from resolve_attack(
            field.book,
            field.figures[id_],
            weapon,
            [target_of(field, target) for target in aimed],
            rounds,
            _modifiers(field, order, id_, aimed[0], weapon),
        )
        field.put(*figures.values())
        field.facts.append(fact)
        place = field.places[id_]
        field.mark(
            id_,
            acted=True,
            weapon=weapon.id,
            rounds=rounds,
            target=aimed[0],
            dealt=place.dealt + sum(shot.damage for shot in fact.shots),
            felled=place.felled + len(were_able.difference(field.able(aimed))),
        )

"""An attack as the GM orders it: by one or by many, with what the fight remembers filled in."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.records import Value
from cyborg_gui.games.anarchy.rules import attack, deeds, sheet, striking, tests, turns
from cyborg_gui.games.anarchy.rules.attack import Declared, Purpose, Situation
from cyborg_gui.games.anarchy.rules.book import SIGHTS, Book, Weapon
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.pools import Edge, Pool

HANDS = MAIN_HAND, OFF_HAND = "0", "1"
"""The slots of one figure's attacks."""


class Order(Value, frozen=True):
    """``chosen`` overrides the fields of the ``Situation`` that the fight would give."""

    attackers: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    weapon: str = ""
    second: str = ""
    """The weapon in the off hand, if there are two."""
    chosen: dict[str, int | bool | str] = {}
    edge_against: tuple[str, ...] = ()
    """As the first release declared Edge: the attackers against whom the target rerolls."""
    declared: Declared = Declared()

    def with_edge(self, key: str, edge: Edge) -> Self:
        """On one roll, given by its ``roll_key``."""
        edges = {roll: when for roll, when in (self.declared.edge | {key: edge}).items() if when}
        return replace(self, declared=replace(self.declared, edge=edges))

    def with_counter(self, caster: str, by: str) -> Self:
        """One a spell. With no ``by``, nobody counters it."""
        counters = {key: id_ for key, id_ in (self.declared.counters | {caster: by}).items() if id_}
        return replace(self, declared=replace(self.declared, counters=counters))

    def with_dodge(self, key: str, dodging: bool) -> Self:
        others = tuple(each for each in self.declared.dodges if each != key)
        dodges = (*others, key) if dodging else others
        return replace(self, declared=replace(self.declared, dodges=dodges))


class Shot(Struct, frozen=True):
    """One attack, before it is rolled."""

    weapon: Weapon
    how: Situation
    pool: Pool
    refusal: str
    defence: Pool | None


def weapon_of(arena: Battlefield, id_: str, wanted: str = "") -> Weapon:
    """The one wanted, or else the one that it last used, or else its first."""
    arms = sheet.arms(arena.book, arena.figures[id_])
    known = (
        weapon for key in (wanted, arena.places[id_].weapon) for weapon in arms if weapon.id == key
    )
    return next(known, arms[0])


def usual_order(arena: Battlefield, attackers: Sequence[str]) -> Order:
    """What they would do if the GM said nothing: the same as last time."""
    first = attackers[0]
    enemies = arena.in_sight(arena.enemies(first))
    preferred = (arena.places[first].target, *arena.at_close_quarters(first), *enemies)
    target = next((id_ for id_ in preferred if id_ in enemies), None)
    return Order(tuple(attackers), (target,) if target else (), weapon_of(arena, first).id)


def purposes(book: Book, weapon: Weapon) -> tuple[Purpose, ...]:
    """What the weapon can be used for."""
    if weapon.type == "melee":
        return "strike", "touch", "grapple"
    return ("strike", "covering") if sheet.is_ranged(book, weapon) else ("strike",)


def can_pair(book: Book, weapon: Weapon) -> bool:
    """Whether it can be one of two weapons: spells and the like cannot."""
    return len(purposes(book, weapon)) > 1


def situation(
    arena: Battlefield, order: Order, id_: str, weapon: Weapon, target: str = ""
) -> Situation:
    """What the fight gives, then what the GM has chosen instead."""
    place = arena.places[id_]
    gloom = arena.book.glooms.get(arena.fight.gloom)
    # After its first blow the attacker is at close quarters too, but it is not its own ally.
    allies = sum(
        other != id_ and arena.places[other].side == place.side
        for other in (arena.at_close_quarters(target) if target else ())
    )
    usual = Situation(
        distance=place.distance,
        visibility=gloom.lost[SIGHTS.index(arena.figures[id_].sight)] if gloom else 0,
        allies=allies,
        specialised=weapon.specialised,
        engaged=bool(arena.at_close_quarters(id_)),
        weapon_changed=place.weapon not in ("", weapon.id, order.weapon if order.second else ""),
        declared=order.declared,
    )
    how = replace(usual, **order.chosen) if order.chosen else usual
    if id_ in order.edge_against:
        how = replace(how, defence_edge="after")
    purpose = how.purpose if how.purpose in purposes(arena.book, weapon) else "strike"
    cover = arena.places[target].cover if target and purpose != "covering" else 0
    return replace(how, purpose=purpose, cover=cover)


def attacks_in(
    arena: Battlefield, order: Order, index: int = 0
) -> list[tuple[Weapon, Situation, tuple[str, ...]]]:
    """Those of one attacker: two with a pair of weapons. A group takes the targets in turn."""
    id_ = order.attackers[index]
    book = arena.book
    weapon = weapon_of(arena, id_, order.weapon)
    standing = arena.able(order.targets) or order.targets
    targets = order.targets if weapon.blast or not standing else (standing[index % len(standing)],)
    how = situation(arena, order, id_, weapon, *targets[:1])
    how = replace(how, edge=order.declared.edge.get(attack.roll_key(id_, MAIN_HAND), how.edge))
    other = next(
        (w for w in sheet.arms(book, arena.figures[id_]) if w.id == order.second != weapon.id), None
    )
    if not (other and how.purpose == "strike" and can_pair(book, weapon) and can_pair(book, other)):
        return [(weapon, how, targets)]
    off_hand = replace(
        situation(arena, order, id_, other, *targets[:1]),
        two_weapons=True,
        off_hand=True,
        edge=order.declared.edge.get(attack.roll_key(id_, OFF_HAND), ""),
        defence_edge="",
        weapon_changed=how.weapon_changed,
    )
    last = order.targets[-1:] if len(order.attackers) == 1 and not other.blast else targets
    return [
        (weapon, replace(how, two_weapons=True, off_hand=False), targets),
        (other, off_hand, last),
    ]


def shots(arena: Battlefield, order: Order) -> list[Shot]:
    """Those of the first attacker."""
    arena = arena.copy()  # A first shot wears down the defence against the second.
    id_ = order.attackers[0]
    turns.end_spent_cover(arena)
    turns.come_to(arena, id_)
    found = []
    for hand, (weapon, how, targets) in zip(HANDS, attacks_in(arena, order), strict=False):
        pool = attack.attack_pool(arena, id_, weapon, how)
        defence = None
        if targets and how.purpose != "covering":
            slot = attack.defence_slot(id_, hand)
            defence = attack.defence_pool(arena, targets[0], weapon, how, slot)
            tests.count_defence(arena, targets[0])
        found.append(
            Shot(weapon, how, pool, attack.refusal(arena, id_, weapon, how, pool), defence)
        )
    return found


def carry_out(arena: Battlefield, order: Order, is_watched: bool = True) -> Rule[None]:
    """A group stops when its last target falls, and the rest keep their action."""
    stood = arena.able(order.targets)
    turns.end_spent_cover(arena)
    for index, id_ in enumerate(order.attackers):
        if stood and not arena.able(stood):
            break
        planned = attacks_in(arena, order, index)
        struck = False
        turns.come_to(arena, id_)
        for hand, (weapon, how, targets) in zip(HANDS, planned, strict=False):
            fact = yield from striking.resolve_attack(
                arena, id_, targets, weapon, how, hand, is_watched
            )
            arena.facts.append(fact)
            struck = struck or not fact.refused
        weapon, how, targets = planned[0]
        if struck:
            deeds.take_action(arena, id_)
            arena.mark(
                id_, weapon=weapon.id, target="".join(targets[:1]), distance=int(how.distance)
            )
        if struck and how.purpose == "covering":
            deeds.share_cover(arena, id_, deeds.even_shares(arena, id_))

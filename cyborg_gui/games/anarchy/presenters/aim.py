"""The attack that is being set up, and how it follows the fight."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.games.anarchy.rules import attack, orders, sheet, tests, turns
from cyborg_gui.games.anarchy.rules.attack import Situation
from cyborg_gui.games.anarchy.rules.book import Weapon
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.orders import Order
from cyborg_gui.games.anarchy.rules.pools import Pool

_FOR_ONE_ROLL = ("edge", "defence_edge")


def again(order: Order) -> Order:
    lasting = {key: value for key, value in order.chosen.items() if key not in _FOR_ONE_ROLL}
    return replace(order, chosen=lasting, edge_against=())


class Shot(Struct, frozen=True):
    """One attack, before it is rolled."""

    weapon: Weapon
    how: Situation
    pool: Pool
    refusal: str
    defence: Pool | None


class Aim:
    def __init__(self, arena: Battlefield) -> None:
        self.arena, self.order = arena, Order()
        self.by_hand = False
        """The GM has touched it since the fight last moved on."""
        self._select_next()

    def follow(self, arena: Battlefield) -> None:
        """Whoever is next to act is selected each time that the fight moves on."""
        before, self.arena = self.arena, arena
        present = arena.places.keys() >= {*self.order.attackers, *self.order.targets}
        if not (present and self.order.attackers) or self._progress(before) != self._progress(
            arena
        ):
            self._select_next()
        elif not arena.able(self.order.targets) and before.able(
            i for i in self.order.targets if i in before.places
        ):
            self.select(self.order.attackers)

    @staticmethod
    def _progress(arena: Battlefield) -> object:
        return (
            arena.fight.round,
            turns.next_to_act(arena),
            [p.id for p in arena.places.values() if p.acted],
        )

    def _select_next(self) -> None:
        arena, self.by_hand = self.arena, False
        upcoming = [
            turns.next_to_act(arena),
            *arena.able(turns.order(arena) or arena.places),
            *arena.places,
        ]
        self.select([id_ for id_ in upcoming if id_][:1])

    def select(self, ids: Sequence[str]) -> None:
        self.order = orders.usual_order(self.arena, ids) if ids else Order()

    def join(self, ids: Sequence[str]) -> None:
        """Other attackers, for the same attack. They go in the order of initiative."""
        ranked = dict.fromkeys([*(i for i in turns.order(self.arena) if i in ids), *ids])
        self.order = replace(again(self.order), attackers=tuple(ranked))

    def change(self, **changes: Any) -> None:
        self.order = replace(self.order, **changes)

    def choose(self, key: str, value: Any) -> None:
        self.change(chosen=self.order.chosen | {key: value})

    def forget(self, key: str) -> None:
        self.change(chosen={k: v for k, v in self.order.chosen.items() if k != key})

    def shots(self) -> list[Shot]:
        """Those of the first attacker."""
        arena, id_, shots = self.arena.copy(), self.order.attackers[0], []
        for weapon, how, targets in orders.attacks_in(arena, self.order):
            pool, defence = attack.attack_pool(arena, id_, weapon, how), None
            if targets and how.purpose != "covering":
                world = sheet.defence_against(arena.book, weapon)
                defence = tests.defence_pool(
                    arena, targets[0], world, how.defence_modifier, how.defence_edge
                )
                tests.count_defence(arena, targets[0])
            shots.append(
                Shot(weapon, how, pool, attack.refusal(arena, id_, weapon, how, pool), defence)
            )
        return shots

"""The attack that is being set up, and how it follows the fight."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.games.anarchy.play.actions import Attack
from cyborg_gui.games.anarchy.rules import attack, orders, sheet, tests, turns
from cyborg_gui.games.anarchy.rules.attack import Situation
from cyborg_gui.games.anarchy.rules.book import Weapon
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.orders import Order
from cyborg_gui.games.anarchy.rules.pools import Pool
from cyborg_gui.play.action import Action
from cyborg_gui.ui.presenters.fight.selection import opposes, toggled

_FOR_ONE_ROLL = ("edge", "defence_edge")


def again(order: Order) -> Order:
    """The same attack once more, without the Edge that was spent on it."""
    lasting = {key: value for key, value in order.chosen.items() if key not in _FOR_ONE_ROLL}
    return replace(order, chosen=lasting, edge_against=())


def _progress(arena: Battlefield) -> tuple[int, str | None, list[str]]:
    acted = [place.id for place in arena.places.values() if place.acted]
    return arena.fight.round, turns.next_to_act(arena), acted


class Shot(Struct, frozen=True):
    """One attack, before it is rolled."""

    weapon: Weapon
    how: Situation
    pool: Pool
    refusal: str
    defence: Pool | None


class Aim:
    """``order`` is the attack that Enter would make."""

    def __init__(self, arena: Battlefield) -> None:
        self.arena = arena
        self.order = Order()
        self.by_hand = False
        """The GM has touched it since the fight last moved on."""
        self._select_next()

    @property
    def actors(self) -> tuple[str, ...]:
        return self.order.attackers

    @property
    def targets(self) -> tuple[str, ...]:
        return self.order.targets

    def resume(self, waiting: Action) -> None:
        if isinstance(waiting, Attack) and waiting.fight == self.arena.fight.id:
            self.order = waiting.order

    def follow(self, arena: Battlefield) -> None:
        """Whoever is next to act is selected each time that the fight moves on."""
        before = self.arena
        self.arena = arena
        present = arena.places.keys() >= {*self.actors, *self.targets}
        if not (present and self.actors) or _progress(before) != _progress(arena):
            self._select_next()
            return
        were_standing = before.able(id_ for id_ in self.targets if id_ in before.places)
        if were_standing and not arena.able(self.targets):
            self.select(self.actors)

    def _select_next(self) -> None:
        arena = self.arena
        self.by_hand = False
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

    def click(self, id_: str, adding: bool) -> None:
        """On the side that acts a click chooses who does; on any other, the target."""
        if opposes(self.arena, id_, self.actors):
            self.aim_at(id_, adding)
        elif adding:
            self.join(toggled(self.actors, id_))
            self.by_hand = True
        else:
            self.act_with(id_)

    def act_with(self, id_: str) -> None:
        self.select([id_])
        self.by_hand = True

    def aim_at(self, id_: str, adding: bool = False) -> None:
        if id_ not in self.actors:
            self.change(targets=toggled(self.targets, id_) if adding else (id_,))
            self.by_hand = True

    def change(self, **changes: str | tuple[str, ...]) -> None:
        """Its weapons or its targets."""
        self.order = replace(self.order, **changes)

    def choose(self, key: str, value: int | bool | str) -> None:
        """Overrule one part of the situation that the fight would give."""
        self.order = replace(self.order, chosen=self.order.chosen | {key: value})

    def forget(self, key: str) -> None:
        kept = {other: value for other, value in self.order.chosen.items() if other != key}
        self.order = replace(self.order, chosen=kept)

    def shots(self) -> list[Shot]:
        """Those of the first attacker."""
        arena = self.arena.copy()  # A first shot wears down the defence against the second.
        id_ = self.actors[0]
        shots = []
        for weapon, how, targets in orders.attacks_in(arena, self.order):
            pool = attack.attack_pool(arena, id_, weapon, how)
            defence = None
            if targets and how.purpose != "covering":
                world = sheet.defence_against(arena.book, weapon)
                defence = tests.defence_pool(
                    arena, targets[0], world, how.defence_modifier, how.defence_edge
                )
                tests.count_defence(arena, targets[0])
            refusal = attack.refusal(arena, id_, weapon, how, pool)
            shots.append(Shot(weapon, how, pool, refusal, defence))
        return shots

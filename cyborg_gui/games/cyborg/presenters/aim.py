"""Who is selected in the tracker, and how the selection follows the fight."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.games.cyborg.play.actions import Attack
from cyborg_gui.games.cyborg.rules import orders
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.orders import Order
from cyborg_gui.play.action import Action
from cyborg_gui.ui.presenters.fight.selection import in_view_order, neighbour, opposes, toggled


class Aim:
    """``order`` is the attack that Enter would make."""

    def __init__(self, arena: Battlefield) -> None:
        self.arena = arena
        self.order = Order()
        self._played = Order()
        """The last one that was made, to come back to if it is undone."""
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
        """The next to act is selected after an action; after its undo, the action is back."""
        before = self.arena
        self.arena = arena
        acted = _acted(arena)
        had_acted = _acted(before)
        if _moment(arena) != _moment(before):
            self.order = Order()
        elif (acted - had_acted) & set(self.order.attackers):
            self._played = self.order
            self.order = replace(self.order, modifiers={})
            self._select_next()
        elif taken_back := [i for i in arena.places if i in had_acted - acted]:
            if taken_back[0] in self._played.attackers:
                self.order = self._played
            else:
                self.select(taken_back)
        self._keep_possible(before)

    def _keep_possible(self, before: Battlefield) -> None:
        """Replace an attacker who left, a weapon that is gone, and targets that have all fallen."""
        arena = self.arena
        attackers = tuple(i for i in self.order.attackers if i in arena.places)
        targets = tuple(i for i in self.order.targets if i in arena.places)
        self.order = replace(self.order, attackers=attackers, targets=targets)
        if not attackers:
            self._select_next()
            return
        weapon = orders.weapon_of(arena, attackers[0], self.order.weapon)
        if weapon.id != self.order.weapon:
            self.arm(weapon.id)
        fell = before.able(i for i in targets if i in before.places) and not arena.able(targets)
        if fell or not targets:
            self.order = replace(self.order, targets=orders.usual_order(arena, attackers).targets)

    def _select_next(self) -> None:
        arena = self.arena
        if upcoming := orders.next_to_act(arena):
            self.select([upcoming])
        elif not self.order.attackers:
            self.select((arena.members(arena.fight.acting_side) or list(arena.places))[:1])

    def select(self, attackers: Sequence[str]) -> None:
        self.order = orders.usual_order(self.arena, attackers) if attackers else Order()

    def click(self, id_: str, adding: bool) -> None:
        """On the attacker's side a click chooses who acts; on any other, at whom."""
        order = self.order
        if opposes(self.arena, id_, order.attackers):
            self.target(id_, adding)
        elif adding and order.attackers:
            self.order = replace(order, attackers=toggled(order.attackers, id_))
        elif order.attackers != (id_,):
            self.select([id_])

    def target(self, id_: str, adding: bool = False) -> None:
        targets = toggled(self.order.targets, id_) if adding else (id_,)
        self.order = replace(self.order, targets=targets)

    def arm(self, wanted: str) -> None:
        first = self.order.attackers[0]
        weapon = orders.weapon_of(self.arena, first, wanted)
        rounds = orders.usual_rounds(self.arena, first, weapon)
        self.order = replace(self.order, weapon=weapon.id, rounds=rounds)

    def set_rounds(self, rounds: int) -> None:
        self.order = replace(self.order, rounds=rounds)

    def toggle_vehicle(self) -> None:
        self.order = replace(self.order, at_vehicle=not self.order.at_vehicle)

    def set_modifier(self, key: str, value: int) -> None:
        modifiers = {k: n for k, n in {**self.order.modifiers, key: value}.items() if n}
        self.order = replace(self.order, modifiers=modifiers)

    def alike(self) -> list[str]:
        return self.arena.alike(self.order.attackers[0]) if self.order.attackers else []

    def toggle_alike(self) -> None:
        group = self.order.attackers[:1] if len(self.order.attackers) > 1 else self.alike()
        self.order = replace(self.order, attackers=tuple(group))

    def toggle_spread(self) -> None:
        """Every enemy in sight, or back to one."""
        if self.order.attackers:
            everyone = self.arena.in_sight(self.arena.enemies(self.order.attackers[0]))
            targets = self.order.targets[:1] if len(self.order.targets) > 1 else everyone
            self.order = replace(self.order, targets=tuple(targets or self.order.targets))

    def swap(self) -> None:
        """The target acts, against its attacker."""
        if self.order.targets:
            attacker = self.order.attackers[0]
            self.select(self.order.targets[:1])
            self.target(attacker)

    def step_attacker(self, step: int) -> None:
        if self.order.attackers:
            self.select([neighbour(in_view_order(self.arena), self.order.attackers[0], step)])

    def step_target(self, step: int, adding: bool = False) -> None:
        if self.order.attackers and (enemies := self.arena.enemies(self.order.attackers[0])):
            listed = [id_ for id_ in in_view_order(self.arena) if id_ in enemies]
            self.target(neighbour(listed, "".join(self.order.targets[-1:]), step), adding)


def _moment(arena: Battlefield) -> tuple[int, int]:
    return arena.fight.round, arena.fight.phase


def _acted(arena: Battlefield) -> set[str]:
    return {place.id for place in arena.places.values() if place.acted}

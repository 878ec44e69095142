"""The attack that is being set up in the tracker."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.games.cyborg.play.actions import Attack
from cyborg_gui.games.cyborg.rules import orders
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.orders import Order
from cyborg_gui.play.action import Action
from cyborg_gui.ui.presenters.fight.selection import Selection


class Aim(Selection[Battlefield]):
    """``order`` is the attack that Enter would make."""

    ATTACK = Attack

    def __init__(self, arena: Battlefield) -> None:
        self.order = Order()
        super().__init__(arena)

    @property
    def actors(self) -> tuple[str, ...]:
        return self.order.attackers

    @property
    def targets(self) -> tuple[str, ...]:
        return self.order.targets

    def select(self, actors: Sequence[str]) -> None:
        self.order = orders.usual_order(self.arena, actors) if actors else Order()

    def join(self, actors: Sequence[str]) -> None:
        self.order = replace(self.order, attackers=tuple(actors))

    def aim(self, targets: Sequence[str]) -> None:
        self.order = replace(self.order, targets=tuple(targets))

    def aim_as_usual(self) -> None:
        self.aim(orders.usual_order(self.arena, self.actors).targets)

    def next_to_act(self) -> str | None:
        return orders.next_to_act(self.arena)

    def action(self) -> Attack | None:
        return Attack(self.arena.fight.id, self.order) if self.actors and self.targets else None

    def take_up(self, attack: Action) -> None:
        assert isinstance(attack, Attack)
        self.order = attack.order

    def moment(self, arena: Battlefield) -> tuple[int, int]:
        return arena.fight.round, arena.fight.phase

    def select_next(self) -> None:
        """Once all have acted the attack stays, less the modifiers that were for one roll."""
        if self.next_to_act() or not self.actors or self.actors[0] not in self.arena.places:
            super().select_next()
        else:
            self.order = replace(self.order, modifiers={})

    def keep_possible(self, before: Battlefield) -> None:
        """A weapon may be gone too."""
        super().keep_possible(before)
        if self.actors:
            weapon = orders.weapon_of(self.arena, self.actors[0], self.order.weapon)
            if weapon.id != self.order.weapon:
                self.arm(weapon.id)

    def arm(self, wanted: str) -> None:
        first = self.actors[0]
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

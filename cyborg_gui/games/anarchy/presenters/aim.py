"""The attack that is being set up, and how it follows the fight."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.games.anarchy.play.actions import Attack
from cyborg_gui.games.anarchy.rules import orders, turns
from cyborg_gui.games.anarchy.rules.attack import Declared
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.orders import Order
from cyborg_gui.play.action import Action
from cyborg_gui.ui.presenters.fight.selection import Selection

_FOR_ONE_ROLL = ("edge", "defence_edge")
_FOR_ONE_WEAPON = ("specialised", "forced", "weapon_changed")


def again(order: Order) -> Order:
    """The same attack once more, without what was spent on it."""
    lasting = {key: value for key, value in order.chosen.items() if key not in _FOR_ONE_ROLL}
    return replace(order, chosen=lasting, edge_against=(), declared=Declared())


class Aim(Selection[Battlefield]):
    """``order`` is the attack that Enter would make."""

    ATTACK = Attack

    def __init__(self, arena: Battlefield) -> None:
        self.order = Order()
        self.by_hand = False
        """The GM has touched it since the fight last moved on."""
        super().__init__(arena)

    @property
    def actors(self) -> tuple[str, ...]:
        return self.order.attackers

    @property
    def targets(self) -> tuple[str, ...]:
        return self.order.targets

    @property
    def is_idle(self) -> bool:
        """All have acted, and the GM has set up no further attack."""
        return not (self.next_to_act() or self.by_hand)

    def select(self, actors: Sequence[str]) -> None:
        self.order = orders.usual_order(self.arena, actors) if actors else Order()

    def join(self, actors: Sequence[str]) -> None:
        """They go in the order of initiative."""
        ranked = dict.fromkeys([*(i for i in turns.order(self.arena) if i in actors), *actors])
        self.order = replace(self.order, attackers=tuple(ranked))

    def aim(self, targets: Sequence[str]) -> None:
        if set(targets).isdisjoint(self.actors):
            self.order = replace(self.order, targets=tuple(targets))

    def aim_as_usual(self) -> None:
        self.aim(orders.usual_order(self.arena, self.actors).targets)

    def next_to_act(self) -> str | None:
        return turns.next_to_act(self.arena)

    def action(self) -> Attack | None:
        if not self.actors:
            return None
        _weapon, how, targets = orders.attacks_in(self.arena, self.order)[0]
        is_aimed = targets or how.purpose == "covering"
        return Attack(self.arena.fight.id, self.order) if is_aimed else None

    def take_up(self, attack: Action) -> None:
        assert isinstance(attack, Attack)
        self.order = attack.order
        self.by_hand = True

    def follow(self, arena: Battlefield) -> None:
        """An interruption or a narration that ends moves the selection too."""
        before = self.arena
        super().follow(arena)
        upcoming = self.next_to_act()
        if upcoming != turns.next_to_act(before) and upcoming not in self.actors:
            self.select_next()

    def click(self, id_: str, adding: bool) -> None:
        """Once all have acted no attack is shown, so a first click chooses who acts."""
        if self.is_idle:
            self.select([id_])
        else:
            super().click(id_, adding)

    def select_next(self) -> None:
        """Once all have acted, the first of the order is shown."""
        arena = self.arena
        self.by_hand = False
        upcoming = [
            self.next_to_act(),
            *arena.able(turns.order(arena) or arena.places),
            *arena.places,
        ]
        self.select([id_ for id_ in upcoming if id_][:1])

    def keep_only_edge_before(self) -> None:
        """The other declarations answer dice, and go with them."""
        edges = self.order.declared.edge
        self.order = replace(
            self.order,
            declared=Declared({key: when for key, when in edges.items() if when == "before"}),
        )

    def arm(self, weapon: str) -> None:
        self.forget(*_FOR_ONE_WEAPON)
        self.order = replace(self.order, weapon=weapon, second="")

    def pair_with(self, weapon: str) -> None:
        self.order = replace(self.order, second=weapon)

    def choose(self, key: str, value: int | bool | str) -> None:
        """Overrule one part of the situation that the fight would give."""
        self.order = replace(self.order, chosen=self.order.chosen | {key: value})

    def forget(self, *keys: str) -> None:
        kept = {key: value for key, value in self.order.chosen.items() if key not in keys}
        self.order = replace(self.order, chosen=kept)

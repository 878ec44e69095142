"""Who acts in a tracker and on whom, and how that follows the fight."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.play.action import Action

A = TypeVar("A", bound=AnyArena)


class Selection(Generic[A]):
    """The gestures are the same in every game. A game's subclass holds the attack that they set up.

    It names its ``ATTACK``, and fills in the methods that raise ``NotImplementedError``.
    """

    ATTACK: type[Action]

    def __init__(self, arena: A) -> None:
        self.arena = arena
        self._played: Action | None = None
        """The last attack that was made, to come back to if it is undone."""
        self._is_aimed_by_hand = False
        """Since a side last fell or rose."""
        self.select_next()

    @property
    def actors(self) -> tuple[str, ...]:
        raise NotImplementedError

    @property
    def targets(self) -> tuple[str, ...]:
        raise NotImplementedError

    @property
    def has_nobody_to_fight(self) -> bool:
        """One side alone stands, and the GM has not pointed at one of the fallen since."""
        return len(self.arena.sides_standing()) < 2 and not self._is_aimed_by_hand

    def select(self, actors: Sequence[str]) -> None:
        """They act, with their usual weapon and target. It may be nobody."""
        raise NotImplementedError

    def join(self, actors: Sequence[str]) -> None:
        """They make the attack that is set up."""
        raise NotImplementedError

    def aim(self, targets: Sequence[str]) -> None:
        raise NotImplementedError

    def next_to_act(self) -> str | None:
        raise NotImplementedError

    def action(self) -> Action | None:
        """The attack that is set up, even if the rules would refuse it."""
        raise NotImplementedError

    def take_up(self, attack: Action) -> None:
        """Show an ``ATTACK`` that is waiting, or was undone. All its cast is in the fight."""
        raise NotImplementedError

    def moment(self, arena: A) -> object:
        """When this changes the fight has moved on, and the selection starts afresh."""
        return arena.fight.round

    def owns(self, action: Action) -> bool:
        """Whether it is an attack of this fight."""
        return isinstance(action, self.ATTACK) and action.cast.fight == self.arena.fight.id

    def continues(self, attack: Action) -> bool:
        """Whether what is selected is a change to this attack, and not another one."""
        return not set(self.actors).isdisjoint(attack.cast.actors)

    def amended(self, attack: Action) -> Action:
        """The attack that it ``continues``, as it is now set up."""
        return self.action() or attack

    def resume(self, waiting: Action) -> None:
        if self.can_take_up(waiting):
            self.take_up(waiting)

    def can_take_up(self, action: Action) -> bool:
        cast = action.cast
        return self.owns(action) and self.arena.places.keys() >= {*cast.actors, *cast.targets}

    # Following the fight.

    def follow(self, arena: A) -> None:
        """The next to act is selected after an action; after its undo, the action is back."""
        before = self.arena
        self.arena = arena
        if arena.sides_standing() != before.sides_standing():
            self._is_aimed_by_hand = False
        acted = _acted(arena)
        had_acted = _acted(before)
        if self.moment(arena) != self.moment(before):
            self.select([])
        elif not (acted - had_acted).isdisjoint(self.actors):
            self._played = self.action()
            self.select_next()
        elif taken_back := [id_ for id_ in arena.places if id_ in had_acted - acted]:
            self._come_back_to(taken_back)
        self.keep_possible(before)

    def select_next(self) -> None:
        """With nobody left to act, those who are selected stay."""
        arena = self.arena
        upcoming = self.next_to_act()
        staying = [id_ for id_ in self.actors if id_ in arena.places]
        anyone = arena.able(arena.places) or list(arena.places)
        self.select([upcoming] if upcoming else staying or anyone[:1])

    def keep_possible(self, before: A) -> None:
        """Replace actors who can no longer act, and targets that have left or all fallen."""
        arena = self.arena
        stopped = self._stopped_since(before)
        actors = [id_ for id_ in self.actors if id_ in arena.places and id_ not in stopped]
        if not actors:
            self.select([])
            self.select_next()
            return
        if len(actors) < len(self.actors):
            self.join(actors)
        left = {id_ for id_ in stopped if arena.places[id_].exit}
        targets = [id_ for id_ in self.targets if id_ in arena.places and id_ not in left]
        if not targets or (stopped.intersection(self.targets) and not arena.able(targets)):
            self.aim_as_usual()
        elif len(targets) < len(self.targets):
            self.aim(targets)

    def _stopped_since(self, before: A) -> set[str]:
        """Those who have just fallen, fled or surrendered."""
        places = self.arena.places
        return (set(before.able(before.places)) & places.keys()) - set(self.arena.able(places))

    def aim_as_usual(self) -> None:
        self.select(self.actors)

    def _come_back_to(self, actors: Sequence[str]) -> None:
        played = self._played
        if played and actors[0] in played.cast.actors and self.can_take_up(played):
            self.take_up(played)
        else:
            self.select(actors)

    # The GM's gestures.

    def click(self, id_: str, adding: bool) -> None:
        """On the side that acts a click chooses who does; on any other, at whom."""
        if self.opposes(id_):
            self.aim_at(id_, adding)
        elif adding and self.actors:
            self.join(toggled(self.actors, id_))
        elif self.actors != (id_,):
            self.select([id_])

    def opposes(self, id_: str) -> bool:
        places = self.arena.places
        return bool(self.actors) and places[id_].side != places[self.actors[0]].side

    def aim_at(self, id_: str, adding: bool = False) -> None:
        self._is_aimed_by_hand = True
        self.aim(toggled(self.targets, id_) if adding else (id_,))

    def alike(self) -> list[str]:
        return self.arena.alike(self.actors[0]) if self.actors else []

    def toggle_alike(self) -> None:
        self.join(self.actors[:1] if len(self.actors) > 1 else self.alike())

    def toggle_spread(self) -> None:
        """Every enemy in sight, or back to one."""
        everyone = self.arena.in_sight(self.arena.enemies(self.actors[0]))
        self.aim(self.targets[:1] if len(self.targets) > 1 else everyone or self.targets)

    def swap(self) -> None:
        """The target acts, against its attacker."""
        if self.targets:
            attacker = self.actors[0]
            self.select(self.targets[:1])
            self.aim_at(attacker)

    def step_actor(self, step: int) -> None:
        self.select([neighbour(in_view_order(self.arena), self.actors[0], step)])

    def step_target(self, step: int, adding: bool = False) -> None:
        """Among the enemies who stand, if any do."""
        arena = self.arena
        enemies = [id_ for id_ in in_view_order(arena) if self.opposes(id_)]
        if enemies:
            current = "".join(self.targets[-1:])
            self.aim_at(neighbour(arena.able(enemies) or enemies, current, step), adding)


def toggled(ids: tuple[str, ...], id_: str) -> tuple[str, ...]:
    """The last one cannot be taken out."""
    if id_ not in ids:
        return (*ids, id_)
    return tuple(other for other in ids if other != id_) or ids


def neighbour(ids: Sequence[str], current: str, step: int) -> str:
    """It wraps round, and starts from the first if ``current`` is not among them."""
    return ids[(ids.index(current) + step) % len(ids)] if current in ids else ids[0]


def in_view_order(arena: AnyArena) -> list[str]:
    return [id_ for side in arena.fight.sides for id_ in arena.members(side.id)]


def _acted(arena: AnyArena) -> set[str]:
    return {place.id for place in arena.places.values() if place.acted}

"""Who is selected in the tracker, and how the selection follows the fight."""

from collections.abc import Callable, Sequence
from functools import partial

from cyborg_gui.games.simulacres.play.actions import PlayExchanges
from cyborg_gui.games.simulacres.rules import surprise, turns
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.play.action import Action
from cyborg_gui.ui.presenters.fight.selection import Selection


class Focus(Selection[Battlefield]):
    """``now`` is the pass as it stands. ``scene`` is the one in which the selected would fight.

    Whom a figure faces is a declaration, stored with the fight: ``face`` makes it.
    """

    ATTACK = PlayExchanges

    def __init__(self, arena: Battlefield, face: Callable[[str], None]) -> None:
        self.now = Engagement(arena)
        self._face = face
        self._actors: tuple[str, ...] = ()
        self._left: tuple[str, ...] = ()
        """Those who were selected before the last exchange, to come back to if it is undone."""
        self._scenes: dict[tuple[str, ...], Engagement] = {}
        self._striker = ""
        super().__init__(arena)

    @property
    def actors(self) -> tuple[str, ...]:
        return self._actors

    @property
    def targets(self) -> tuple[str, ...]:
        chosen = (self.scene.targets.get(id_) for id_ in self.actors)
        return tuple(dict.fromkeys(filter(None, chosen)))

    @property
    def scene(self) -> Engagement:
        return self.scene_for(self.actors)

    @property
    def has_fought(self) -> bool:
        return turns.has_fought(self.now, self.actors)

    def scene_for(self, leads: tuple[str, ...]) -> Engagement:
        if leads not in self._scenes:
            self._scenes[leads] = turns.scene_for(self.now, leads)
        return self._scenes[leads]

    def fighters(self, leads: tuple[str, ...]) -> list[str]:
        """All who would roll in their exchanges; with none named, in the rest of the pass."""
        return self.scene_for(leads).fighters(leads)

    def select(self, actors: Sequence[str]) -> None:
        self._actors = tuple(actors)

    def join(self, actors: Sequence[str]) -> None:
        self.select(actors)

    def aim(self, targets: Sequence[str]) -> None:
        """Each faces one foe: the last of these."""
        if targets and targets[-1] not in self.actors:
            self._face(targets[-1])

    def toggle_spread(self) -> None:
        """With no target declared, they pair off evenly."""
        self._face(self.targets[0] if len(self.targets) > 1 else "")

    def swap(self) -> None:
        """The target keeps the foe that it faces."""
        self.select(self.targets[:1] or self.actors)

    def next_to_act(self) -> str | None:
        """Ambushers come before those whom they surprise."""
        waiting = self.fighters(()) or self.now.upright
        return min(
            waiting, key=partial(surprise.is_surprised, self.scene_for(()).arena), default=None
        )

    def action(self) -> PlayExchanges | None:
        if self.actors and self.fighters(self.actors):
            return PlayExchanges(self.arena.fight.id, self.actors)
        return None

    def take_up(self, attack: Action) -> None:
        if not self.continues(attack):
            self.select(attack.cast.actors or self.fighters(())[:1] or self.actors)

    def follow_the_dice(self, striker: str) -> None:
        """As the dice reach another exchange, it is selected. The GM may then select any other."""
        has_moved_on = striker != self._striker
        self._striker = striker
        is_elsewhere = striker in self.arena.places and striker not in self.fighters(self.actors)
        if has_moved_on and is_elsewhere:
            self.select([striker])

    def continues(self, attack: Action) -> bool:
        """Anyone in the exchange may be selected, to change what it declared."""
        leads = attack.cast.actors
        if not self.can_take_up(attack):
            return False
        return not set(self.actors).isdisjoint((*leads, *self.fighters(leads)))

    def amended(self, attack: Action) -> Action:
        """It changes only if a group that holds one of its leads grows or shrinks."""
        leads = attack.cast.actors
        if set(self.actors).isdisjoint(leads):
            return attack
        if set(self.fighters(self.actors)) == set(self.fighters(leads)):
            return attack
        return super().amended(attack)

    def follow(self, arena: Battlefield) -> None:
        """The next to fight is selected after an exchange; after its undo, the exchange is back."""
        before = self.arena.fight.round
        had_to = set(self.now.ready)
        stood = self.arena.able(self.actors)
        self.arena = arena
        self.now = Engagement(arena)
        self._scenes = {}
        self.select([id_ for id_ in self.actors if id_ in arena.places])
        has_to = set(self.now.ready)
        if self._left and arena.fight.round <= before and has_to - had_to >= set(self._left):
            self.select(self._left)
        elif arena.fight.round != before or not self.actors or (had_to - has_to) & set(self.actors):
            self._left = self.actors
            self.select_next()
        if stood and set(self.actors) <= set(stood) and not arena.able(self.actors):
            self.select([])
            self.select_next()

"""How figures behave in a forecast."""

from collections.abc import Mapping, Sequence

from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.fight import BasePlace
from cyborg_gui.engine.people import Person
from cyborg_gui.engine.tactics import Fire, WeaponTactics
from cyborg_gui.games.simulacres.rules import (
    body,
    damage,
    passes,
    reloading,
    respite,
    sheet,
    trials,
)
from cyborg_gui.games.simulacres.rules.book import Weapon
from cyborg_gui.games.simulacres.rules.engagement import Engagement, formula_of
from cyborg_gui.games.simulacres.rules.fight import Battlefield, Place
from cyborg_gui.games.simulacres.rules.trials import Attempt


class SimulacresTactics(WeaponTactics[Battlefield, Weapon]):
    def __init__(self, arena: Battlefield, fire: Fire) -> None:
        super().__init__(arena, fire)
        self._rated: dict[tuple[str, str], list[tuple[float, Weapon]]] = {}
        passes.declare(
            self.start, list(arena.places), stance="all", aim="", pull=False, energy=(), blast={}
        )

    def arms(self, id_: str) -> Sequence[Weapon]:
        return sheet.arms(self.start.book, self.everyone.figures[id_])

    def expected_damage(self, id_: str, weapon: Weapon, target: str) -> float:
        """PV and PS alike, as either can end a fight."""
        book = self.start.book
        being = self.everyone.figures[id_]
        attempt = Attempt(formula_of(book, being, weapon))
        if trials.refusals(book, being, attempt):
            return 0
        stake = trials.stake(book, being, attempt)
        strike = damage.Strike(weapon, margin=max(0, stake.value.value - 6))
        return trials.chance(book, stake) * damage.mean_loss(
            book, self.everyone.figures[target], strike
        )

    def health(self, arena: Battlefield, id_: str) -> float:
        return body.vigour(arena.book, arena.figures[id_])

    def is_maimed(self, arena: Battlefield, id_: str) -> bool:
        being = arena.figures[id_]
        before = self.start.figures[id_]
        return any(
            (wound.lost and not before.wound(zone).lost)
            or (
                not wound.lost
                and body.pv(being, zone) <= 0
                and wound.taken > before.wound(zone).taken
            )
            for zone, wound in being.health.wounds.items()
        )

    def conclude(self, arena: Battlefield) -> None:
        passes.end_fight(arena)

    def tend(self, camp: Battlefield, day: int) -> Rule[None]:
        return respite.tend(camp, day)

    def rest(self, camp: Battlefield, seconds: int) -> Rule[None]:
        return respite.rest(camp, seconds)

    def entered_by(
        self, figures: Mapping[str, Person], places: Mapping[str, BasePlace]
    ) -> Battlefield:
        """A weapon that nobody had time to reload is still empty."""
        arena = super().entered_by(figures, places)
        for id_ in arena.places:
            if isinstance(last := places.get(id_), Place) and last.unloaded:
                arena.mark(id_, unloaded=last.unloaded)
        return arena

    def step(self, arena: Battlefield) -> Rule[None]:
        """Those who spread their blows pair off as in the tracker."""
        standing = [id_ for id_ in arena.able(arena.places) if not arena.places[id_].acted]
        for id_ in filter(self.focuses, standing):
            arena.mark(id_, target=self.choose_target(arena, id_, 0))
        for id_, target in Engagement(arena).targets.items():
            if id_ in standing and (weapon := self.best_weapon(id_, target)):
                arena.mark(id_, target=target, weapon=weapon.id)
        if emptied := [id_ for id_ in standing if arena.places[id_].unloaded]:
            self._reload_or_draw(arena, emptied)
        yield from passes.fight(arena)
        if not self.verdict(arena):
            yield from passes.end_pass(arena)

    def _reload_or_draw(self, arena: Battlefield, ids: Sequence[str]) -> None:
        """A second round of choices serves those whom the first one brought into melee."""
        for _round in range(2):
            now = Engagement(arena)
            for id_ in ids:
                if id_ in now.targets:
                    arena.mark(id_, weapon=self._best_at_hand(now, id_).id)

    def _best_at_hand(self, now: Engagement, id_: str) -> Weapon:
        """An empty weapon's damage is spread over the wait, and is worth nothing in melee.

        Nobody drops a gun for their fists unless they are attacked.
        """
        target = now.targets[id_]
        if (id_, target) not in self._rated:
            arms = self.arms(id_)
            self._rated[id_, target] = [(self.expected_damage(id_, w, target), w) for w in arms]
        is_attacked = bool(now.attackers(id_))

        def worth(rated: tuple[float, Weapon]) -> float:
            expected, weapon = rated
            if wait := reloading.passes_left(now.arena, id_, weapon):
                return -1 if is_attacked else expected / (wait + 1)
            return expected if is_attacked or weapon in now.beings[id_].weapons else -1

        return max(self._rated[id_, target], key=worth)[1]

"""How figures behave in a forecast."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.fight import BasePlace
from cyborg_gui.engine.people import Person
from cyborg_gui.engine.tactics import Fire, WeaponTactics
from cyborg_gui.games.cyborg.rules import attack, deeds, orders, respite, sheet, turns
from cyborg_gui.games.cyborg.rules.book import Weapon
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.orders import Order


class CyborgTactics(WeaponTactics[Battlefield, Weapon]):
    def __init__(self, arena: Battlefield, fire: Fire) -> None:
        super().__init__(arena, fire)
        if not self.start.fight.order:
            turns.begin(self.start)
        self._modifiers: dict[tuple[str, str, bool, tuple[str, ...]], dict[str, int]] = {}

    def arms(self, id_: str) -> Sequence[Weapon]:
        return sheet.attacks(self.start.book, self.everyone.figures[id_])

    def expected_damage(self, id_: str, weapon: Weapon, target: str) -> float:
        arena = self.everyone
        rounds = _most_rounds(replace(weapon, spent=0))
        preview = orders.preview(arena, Order((id_,), (target,), weapon.id, rounds))
        chance = max(0, min(100, preview.chance.value))
        cell = preview.damage or 0
        masters = len(attack.master_strokes(chance))
        damage = (chance - masters) * cell + masters * attack.dealt(cell, True)
        dodge, _why_not = attack.dodge_against(arena.book, orders.target_of(arena, target))
        # One who dodges everything now may yet be caught off balance.
        return rounds * damage / 100 * max(1, 100 - dodge) / 100

    def health(self, arena: Battlefield, id_: str) -> float:
        return arena.figures[id_].vigour

    def is_maimed(self, arena: Battlefield, id_: str) -> bool:
        figure = arena.figures[id_]
        before = self.start.figures[id_]
        return figure.wounds != before.wounds or "dying" in figure.states

    def conclude(self, arena: Battlefield) -> None:
        turns.end_fight(arena)

    def tend(self, camp: Battlefield, day: int) -> Rule[None]:
        return respite.tend(camp, day)

    def rest(self, camp: Battlefield, seconds: int) -> Rule[None]:
        respite.rest(camp, seconds)
        yield from ()

    def entered_by(
        self, figures: Mapping[str, Person], places: Mapping[str, BasePlace]
    ) -> Battlefield:
        """The initiative goes by the speed of those who still stand."""
        arena = super().entered_by(figures, places)
        if self.is_fresh:
            turns.begin(arena)
        return arena

    def step(self, arena: Battlefield) -> Rule[None]:
        book = arena.book
        figures = arena.figures
        fight = arena.fight
        ambush = orders.ambush_modifiers(arena, fight.acting_side)
        lasting = tuple(fight.modifiers)
        for turn, id_ in enumerate(arena.able(arena.members(fight.acting_side)), fight.round):
            place = arena.places[id_]
            if place.acted or place.exit or not (target := self.choose_target(arena, id_, turn)):
                continue
            weapon = self.best_weapon(id_, target)
            assert weapon is not None  # Or it would not have chosen this target.
            if weapon.magazine is not None:
                weapon = orders.weapon_of(arena, id_, weapon.id)
                if not weapon.loaded:
                    deeds.reload(arena, [id_], weapon.id)
                    weapon = orders.weapon_of(arena, id_, weapon.id)
                    if arena.places[id_].acted:
                        continue
            if (key := (id_, target, bool(ambush), lasting)) not in self._modifiers:
                order = Order(modifiers=ambush)
                self._modifiers[key] = orders.modifiers_of(arena, order, id_, target, weapon)
            after, _fact = yield from attack.resolve_attack(
                book,
                figures[id_],
                weapon,
                (orders.target_of(arena, target),),
                _most_rounds(weapon),
                self._modifiers[key],
            )
            figures.update(after)
            if self.events:  # A phase is long: one who is to flee must not wait for its end.
                self.fire_events(arena)
                lasting = tuple(arena.fight.modifiers)
        if not self.verdict(arena):
            turns.end_phase(arena)


def _most_rounds(weapon: Weapon) -> int:
    return weapon.rate if weapon.magazine is None else min(weapon.rate, weapon.loaded or 1)

"""How figures behave in a forecast."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.fight import BasePlace
from cyborg_gui.engine.people import Person
from cyborg_gui.engine.tactics import WeaponTactics
from cyborg_gui.games.anarchy.rules import (
    attack,
    deeds,
    orders,
    pools,
    respite,
    sheet,
    spirits,
    tests,
    turns,
)
from cyborg_gui.games.anarchy.rules.attack import Attacked
from cyborg_gui.games.anarchy.rules.book import Weapon
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.orders import Order


class AnarchyTactics(WeaponTactics[Battlefield, Weapon]):
    HAS_MAIMING = False

    def arms(self, id_: str) -> Sequence[Weapon]:
        """One whose first weapon is a spell is a mage, and keeps to spells if it can cast any."""
        arena = self.everyone
        arms = sheet.arms(arena.book, arena.figures[id_])
        if not arms[0].is_spell:
            return arms
        return [each for each in arms if each.is_spell and self._can_use(id_, each)] or arms

    def _can_use(self, id_: str, weapon: Weapon) -> bool:
        how = orders.situation(self.everyone, Order(), id_, weapon)
        pool = attack.attack_pool(self.everyone, id_, weapon, how)
        return not attack.refusal(self.everyone, id_, weapon, how, pool)

    def expected_damage(self, id_: str, weapon: Weapon, target: str) -> float:
        arena = self.everyone
        book = self.everyone.book
        how = replace(orders.situation(arena, Order(), id_, weapon, target), weapon_changed=False)
        pool = attack.attack_pool(arena, id_, weapon, how)
        if attack.refusal(arena, id_, weapon, how, pool):
            return 0
        defence = tests.defence_pool(arena, target, sheet.defence_against(book, weapon))
        net = max(1, pools.mean_hits(pool) - pools.mean_hits(defence))
        base = attack.base_damage(book, arena.figures[id_], weapon).value
        points = base + net
        if sheet.defence_against(book, weapon) == "physical":
            # Armour stops a point in two of those that it meets, and many spells pass it by.
            armour = sheet.worn(arena.figures[target]) + sheet.natural(book, arena.figures[target])
            points -= min(points, armour) / 2
        return pools.chance(book, pool, defence) * points

    def health(self, arena: Battlefield, id_: str) -> float:
        return sheet.vigour(arena.book, arena.figures[id_])

    def is_maimed(self, arena: Battlefield, id_: str) -> bool:
        """The rules have no lasting injury, so this is their worst state short of death."""
        return "dying" in sheet.states(arena.book, arena.figures[id_])

    def conclude(self, arena: Battlefield) -> None:
        turns.end_fight(arena)
        spirits.count_the_fight(arena)

    def tend(self, camp: Battlefield, day: int) -> Rule[None]:
        return respite.tend(camp)

    def rest(self, camp: Battlefield, seconds: int) -> Rule[None]:
        respite.rest(camp, seconds)
        yield from ()

    def entered_by(
        self, figures: Mapping[str, Person], places: Mapping[str, BasePlace]
    ) -> Battlefield:
        """A spirit that has done its last service is gone."""
        arena = super().entered_by(figures, places)
        for id_ in self.followers:
            if not spirits.owed_by(arena.figures[id_]):
                arena.mark(id_, exit="gone")
        return arena

    def step(self, arena: Battlefield) -> Rule[None]:
        if turns.unranked(arena):
            yield from turns.open_fight(arena)
        elif not (id_ := turns.next_to_act(arena)):
            yield from turns.end_turn(arena)
        else:
            turn = arena.members(arena.places[id_].side).index(id_)
            target = self.choose_target(arena, id_, turn)
            if target and (weapon := self.best_weapon(id_, target)):
                order = Order((id_,), (target,), weapon.id)
                yield from orders.carry_out(arena, order, is_watched=False)
            refused = any(isinstance(fact, Attacked) and fact.refused for fact in arena.facts)
            if refused or not target:  # It must spend its action, or the turn would never end.
                deeds.act(arena, id_)

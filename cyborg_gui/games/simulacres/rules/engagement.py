"""Who faces whom in a pass, and the value at which each of them fights."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from cyborg_gui.engine.totals import Term
from cyborg_gui.games.simulacres.rules import (
    body,
    damage,
    reloading,
    sheet,
    surprise,
    trials,
    weapon_talents,
)
from cyborg_gui.games.simulacres.rules.beings import Being, Use
from cyborg_gui.games.simulacres.rules.book import Book, Formula, Weapon
from cyborg_gui.games.simulacres.rules.damage import Aim
from cyborg_gui.games.simulacres.rules.fight import RANGES, Battlefield
from cyborg_gui.games.simulacres.rules.trials import Attempt, Role, Stake

MOST_DUELLED = 3


class Engagement:
    """Who fights whom, read from an arena. It does not follow later changes.

    Whoever holds an empty weapon reloads it, unless the GM names it among those ``firing``.
    """

    def __init__(self, arena: Battlefield, firing: Collection[str] = ()) -> None:
        self.arena = arena
        self.book = arena.book
        self.beings = {id_: arena.at_opening(id_) for id_ in arena.places}
        self.weapons = {id_: arena.weapon_of(id_) for id_ in arena.places}
        states = {
            i: body.states(self.book, being)
            for i, being in self.beings.items()
            if not arena.places[i].exit
        }
        self.upright = [id_ for id_, its in states.items() if its in ((), ("stunned",))]
        self.targets = self._pair_off({i for i, its in states.items() if its != ("dead",)})
        self.ready = [i for i in self.upright if not (states[i] or arena.places[i].acted)]
        self.reloading = [i for i in self.ready if i not in firing and self.holds_empty(i)]
        self.waiting = [i for i in self.ready if i in self.targets and i not in self.reloading]
        """Those who have yet to fight in this pass, and have someone to fight."""
        self._melee = {id_ for id_ in self.waiting if self._is_in_melee(id_)}
        self._attackers: defaultdict[str, list[str]] = defaultdict(list)
        for id_ in self.waiting:
            if id_ in self._melee and not self.parries(id_):
                self._attackers[self.targets[id_]].append(id_)

    def _is_in_melee(self, id_: str) -> bool:
        return self.parries(id_) or not self.weapons[id_].ranged

    def _pair_off(self, present: Collection[str]) -> dict[str, str]:
        """One with no target answers an attacker, or else takes on the enemy who has fewest.

        The hidden neither choose nor are chosen.
        """
        arena = self.arena
        places = self.arena.places
        targets = {i: places[i].target for i in self.upright if places[i].target in present}
        seen = [id_ for id_ in self.upright if not arena.unseen(id_)]
        load = Counter(targets.values())
        for id_ in (id_ for id_ in seen if id_ not in targets):
            if enemies := [other for other in seen if places[other].side != places[id_].side]:
                targets[id_] = min(
                    enemies,
                    key=lambda e: (not (targets.get(e) == id_ and self._is_in_melee(e)), load[e]),
                )
                load[targets[id_]] += 1
        return targets

    def parries(self, id_: str) -> bool:
        return self.arena.places[id_].stance == "parry"

    def holds_empty(self, id_: str) -> int:
        """The passes that the weapon in its hands still needs, unless it parries instead."""
        if not self.arena.places[id_].unloaded or self.parries(id_):
            return 0
        return reloading.passes_left(self.arena, id_, self.weapons[id_])

    def attackers(self, id_: str) -> list[str]:
        """Those who have yet to attack it in melee in this pass."""
        return self._attackers[id_]

    def opponents(self, id_: str) -> list[str]:
        """Those whom it has on its hands in melee. It can strike only the first."""
        attackers = self._attackers[id_]
        if id_ not in self._melee:
            return attackers
        first = self.targets[id_]
        if self.parries(id_) and attackers and first not in attackers:
            return attackers
        return [first, *(other for other in attackers if other != first)]

    def beset_by(self, id_: str) -> set[str]:
        """Its opponents, and those who have already attacked it in this pass."""
        earlier = (place.id for place in self.arena.places.values() if place.attacked == id_)
        return {*self.opponents(id_), *earlier}

    def duelled(self, id_: str) -> list[str]:
        """The opponents who must beat its roll. The others need only succeed."""
        most = 1 if self.arena.places[id_].stance == "single" else MOST_DUELLED
        return self.opponents(id_)[:most] if id_ in self._melee else []

    def must_beat(self, id_: str) -> str | None:
        """Its target, if its blow is a duel."""
        target = self.targets[id_]
        return target if id_ in self._attackers[target] and id_ in self.duelled(target) else None

    def exchange(self, id_: str) -> list[str]:
        """It first, then all whose rolls bear on its own or on each other's."""
        if id_ not in self._melee:
            return [id_] if id_ in self.waiting else []
        found = {id_}
        fresh = [id_]
        while fresh:
            each = fresh.pop()
            linked = self._attackers[each] if self.parries(each) else self.opponents(each)
            joined = self._melee.intersection(linked) - found
            found |= joined
            fresh += joined
        return [id_, *(other for other in self.waiting if other in found and other != id_)]

    def fighters(self, leads: Sequence[str]) -> list[str]:
        """All who roll in the exchanges of these; with none named, in the rest of the pass."""
        if not leads:
            return self.waiting
        return list(dict.fromkeys(each for id_ in leads for each in self.exchange(id_)))

    def role(self, id_: str) -> Role:
        if self.parries(id_):
            return "parry"
        return "shot" if self.weapons[id_].ranged else "attack"

    def attempt(self, id_: str, riposte: bool = False) -> Attempt:
        weapon = self.weapons[id_]
        place = self.arena.places[id_]
        if self.parries(id_) and not riposte:
            formula = Formula("body", "action", "material", "shield")
        else:
            formula = formula_of(self.book, self.beings[id_], weapon)
        return Attempt(formula, place.difficulty, place.energy)

    def uses(self, id_: str) -> list[Use]:
        """What energy can do for it in this pass."""
        caught = [self.targets.get(id_, ""), *self.arena.places[id_].blast]
        takes_dice = self.weapons[id_].kind != "blast" or any(
            body.pooled(self.book, self.beings[i]) for i in caught if i in self.beings
        )
        return trials.uses(self.book, takes_dice and not self.parries(id_), id_ in self._melee)

    def refusals(self, id_: str) -> list[str]:
        return trials.refusals(self.book, self.beings[id_], self.attempt(id_))

    def stake(self, id_: str) -> Stake:
        """Its test in this pass, with numbers, range, aim and the target's shield."""
        place = self.arena.places[id_]
        role = self.role(id_)
        terms = self._hindrances()
        target = self.targets.get(id_)
        if id_ in self._melee and place.stance != "single":
            terms.append(Term("outnumbered", -min(2, len(self.opponents(id_)) - 1)))
        if role == "shot":
            terms.append(Term("range", RANGES[place.range][0]))
        if target and role == "attack" and len(theirs := self.beset_by(target)) > 1:
            faces_one = self.arena.places[target].stance == "single"
            singled_out = faces_one and self.duelled(target) == [id_]
            terms.append(Term("numbers", int(id_ in theirs and not singled_out)))
        if target and role != "parry":
            terms += self._blow_terms(id_, target)
        return trials.stake(
            self.book, self.beings[id_], self.attempt(id_), *terms, with_shield=role != "parry"
        )

    def riposte(self, id_: str) -> Stake | None:
        """With a weapon in its other hand, at its first opponent."""
        being = self.beings[id_]
        weapon = self.weapons[id_]
        attempt = self.attempt(id_, riposte=True)
        if (
            not self._attackers[id_]
            or weapon.ranged
            or weapon not in being.weapons
            or sheet.level(self.book, being, attempt.formula.talent) is None
        ):
            return None
        terms = [*self._hindrances(), *self._blow_terms(id_, self.opponents(id_)[0])]
        return trials.stake(self.book, being, attempt, *terms, with_shield=False, bare=True)

    def aim(self, id_: str) -> Aim:
        return "" if self.weapons[id_].kind == "blast" else self.arena.places[id_].aim

    def _hindrances(self) -> list[Term]:
        known = filter(None, map(self.book.hindrances.get, self.arena.fight.hindrances))
        return [Term(each.id, each.difficulty, each.name) for each in known]

    def _blow_terms(self, id_: str, target: str) -> list[Term]:
        ranged = self.weapons[id_].ranged
        bearer = self.beings[target]
        size = sheet.SHIELDS[bearer.shield]
        if size:
            skill = sheet.level(self.book, bearer, "shield")
            wielded = self.parries(target) or (skill is not None and skill >= 0)
            # In melee a shield stands in the way of as many opponents as its size.
            if not (wielded and (ranged or id_ in self.duelled(target)[:size])):
                size = 0
        return [
            Term("aim", damage.aim_penalty(self.aim(id_), ranged, body.pooled(self.book, bearer))),
            Term("pull", -self.arena.places[id_].pull),
            Term("shield", -size),
            Term("surprise", surprise.BONUS if surprise.is_surprised(self.arena, target) else 0),
        ]

    def shift(self, id_: str) -> int:
        """How many columns of the damage table the range moves its shot."""
        shifts = self.weapons[id_].kind == "shot" and self.book.rulings.range_damage == "shifts"
        return RANGES[self.arena.places[id_].range][1] if shifts else 0

    def chance(self, id_: str) -> float:
        """Of landing its blow; for one who parries, of keeping off its first opponent."""
        if self.parries(id_):
            first = self.opponents(id_)[0]
            return 1 - self.chance(first) if first in self._attackers[id_] else 1
        rival = self.must_beat(id_)
        return trials.chance(self.book, self.stake(id_), self.stake(rival) if rival else None)

    def risk(self, id_: str) -> float:
        """Of taking a blow in its own exchange, from any of those who attack it."""
        attackers = self._attackers[id_]
        if id_ not in self._melee or not attackers:
            return 0
        duelling = [self.stake(other) for other in attackers if self.must_beat(other)]
        unopposed = [self.stake(other) for other in attackers if not self.must_beat(other)]
        return trials.chance_of_a_blow(self.book, self.stake(id_), duelling, unopposed)


def formula_of(book: Book, being: Being, weapon: Weapon) -> Formula:
    """The test with which this figure uses a weapon."""
    usual = weapon_talents.usual_test(weapon)
    return replace(usual, talent=sheet.talent_for(book, being, weapon))

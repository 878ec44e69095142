"""The Cyborg cases: build the program's own objects, call its rule, read the result."""

from collections import deque

import msgspec
from msgspec.structs import replace

from cyborg_gui.core.text import fold
from cyborg_gui.engine import lineup
from cyborg_gui.engine.asking import run
from cyborg_gui.engine.fight import FOES
from cyborg_gui.engine.game_time import HOUR
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.forecast.simulation import simulate
from cyborg_gui.games.cyborg.rules import (
    attack,
    checks,
    creation,
    matrix,
    pursuit,
    sheet,
    turns,
    vehicles,
)
from cyborg_gui.games.cyborg.rules.book import COMBAT_SKILLS, STATS, Rulings, Weapon
from cyborg_gui.games.cyborg.rules.debrief import debrief
from cyborg_gui.games.cyborg.rules.fight import CYBORGS, Battlefield, Fight
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe, armed_with
from cyborg_gui.games.cyborg.rules.first_aid import first_aid
from cyborg_gui.games.cyborg.rules.poison import endure, poisoned
from cyborg_gui.games.cyborg.rules.tactics import CyborgTactics
from cyborg_gui.games.cyborg.tables import printed_book


def by_name(table, name):
    return next(row for row in table.values() if fold(row.name["fr"]) == fold(name))


def _body(health=None, max_health=None, wounds=None, states=()):
    either = next(figure for figure in (health, max_health, 30) if figure is not None)
    maximum = either if max_health is None else max_health
    return {
        "health": either,
        "max_health": maximum,
        "wounds": wounds or {},
        "states": tuple(states),
    }


class Cases:
    """One method a rule; an unknown key of ``given`` is an unknown argument."""

    def __init__(self, rulings, script):
        assert set(rulings) <= set(Rulings.__struct_fields__), rulings
        self._book = replace(printed_book(), rulings=msgspec.convert(rulings, Rulings))
        self._script = script

    def _run(self, rule):
        return run(rule, self._script)

    def _cyborg(self, id_="cyborg", /, stats=None, credit=None, **body):
        assert set(stats or ()) <= set(STATS), stats
        blank, credit = creation.blank_cyborg(self._book, id_, id_), credit or {}
        owned = tuple(dict.fromkeys([*COMBAT_SKILLS, *credit]))
        return replace(
            blank, stats=blank.stats | (stats or {}), credit=credit, owned=owned, **_body(**body)
        )

    def _foe(
        self,
        id_="foe",
        /,
        kind="alien",
        resistance=1,
        dodge=0,
        constitution=10,
        breathes=True,
        drops_at_zero=False,
        **body,
    ):
        return Foe(
            id=id_,
            name=id_,
            kind=kind,
            stats=dict.fromkeys(STATS, 10) | {"constitution": constitution},
            resistance=resistance,
            dodge=dodge,
            breathes=breathes,
            drops_at_zero=drops_at_zero,
            **_body(**body),
        )

    def _read(self, fighter):
        book = self._book
        read = {
            key: getattr(fighter, key) for key in ("health", "max_health", "wounds", "turns_left")
        }
        read["states"] = sorted(fighter.states)
        if isinstance(fighter, Cyborg):
            read |= {
                "stats": {stat: sheet.stat(fighter, stat).value for stat in STATS},
                "skills": {id_: sheet.skill(book, fighter, id_).value for id_ in book.skills},
                "owned": sorted(fighter.owned),
                "resistance": sheet.resistance(book, fighter).value,
                "punch": sheet.punch(fighter),
                "missions": fighter.missions,
                "followers": fighter.followers,
                "rank": sheet.rank(book, fighter).id,
            }
        return read

    def _attacker(self, chance, weapon):
        def described(factor, type, melee):
            return Weapon("weapon", "weapon", "melee" if melee else "ranged", factor, type)

        held = (
            by_name(self._book.weapons, weapon) if isinstance(weapon, str) else described(**weapon)
        )
        return armed_with(self._foe("attacker"), replace(held, chance=chance))

    def _modifiers(self, listed):
        return {key: self._book.modifiers[key].value for key in listed}

    def damage(self, factor, resistance):
        return {"damage": matrix.damage(factor, resistance, self._book.rulings)}

    def stat_test(self, stat, penalty=0):
        cyborg = self._cyborg(stats={"strength": stat})
        return {
            "success": self._run(checks.take_test(self._book, cyborg, "strength", -penalty)).success
        }

    def create(self, credit):
        blank = creation.blank_cyborg(self._book, "cyborg")
        cyborg = replace(self._run(creation.roll_cyborg(self._book, blank))[0], credit=credit)
        return {
            "cyborg": self._read(cyborg),
            "problems": sorted(creation.problems(self._book, cyborg)),
        }

    def sheet(self, cyborg):
        return {"cyborg": self._read(self._cyborg(**cyborg))}

    def initiative(self, cyborgs, foes, surprise=None):
        arena = Battlefield(self._book, Fight("fight", "", "", surprise=surprise or ""), {})
        for side, build, speeds in ((CYBORGS, self._cyborg, cyborgs), (FOES, self._foe, foes)):
            for number, speed in enumerate(speeds):
                figure = build(f"{side}{number}")
                lineup.join(arena, [replace(figure, stats=figure.stats | {"speed": speed})], side)
        turns.begin(arena)
        return {"first": arena.fight.acting_side}

    def attack(
        self, chance, weapon, rounds=1, modifiers=(), target=None, target_cyborg=None, vehicle=None
    ):
        attacker = self._attacker(chance, weapon)
        victim = (
            self._foe(**target or {}) if target_cyborg is None else self._cyborg(**target_cyborg)
        )
        shelter = by_name(self._book.vehicles, vehicle).resistance if vehicle else None
        aimed = [attack.Target(victim, shelter)]
        figures, fact = self._run(
            attack.resolve_attack(
                self._book, attacker, attacker.weapons[0], aimed, rounds, self._modifiers(modifiers)
            )
        )
        return {
            "chance": fact.chance.value,
            "damage": [shot.damage for shot in fact.shots],
            "magazine": figures[attacker.id].weapons[0].loaded,
            "attacker_states": sorted(figures[attacker.id].states),
            "target": self._read(figures[victim.id]),
        }

    def shoot_vehicle(self, chance, weapon, vehicle, rounds=1, modifiers=(), structure=None):
        attacker, driver = (
            self._attacker(chance, weapon),
            self._driver("target", 0, vehicle, structure),
        )
        aim = driver.vehicle, driver.structure, rounds, self._modifiers(modifiers)
        _attacker, fact, accident = self._run(
            vehicles.shoot_vehicle(self._book, attacker, attacker.weapons[0], *aim)
        )
        return {"damage": list(fact.damage), "structure": fact.structure, "accident": accident}

    def first_aid(self, chance, patient):
        healer = replace(self._foe("healer"), skills={"first_aid": chance})
        return {
            "patient": self._read(
                self._run(first_aid(self._book, healer, self._cyborg(**patient), 1))[0]
            )
        }

    def poison(self, poison, hours, victim):
        dosed = poisoned(self._cyborg(**victim), by_name(self._book.poisons, poison))
        after, strikes = endure(self._book, dosed, hours * HOUR)
        return {"damage": [strike.injury.damage for strike in strikes], "victim": self._read(after)}

    def foot_chase(self, gap, pursuer, quarry):
        runners = (
            self._cyborg("pursuer", stats={"speed": pursuer}),
            self._cyborg("quarry", stats={"speed": quarry}),
        )
        return {"gap": self._run(pursuit.foot_turn(self._book, gap, *runners)).gap}

    def _driver(self, id_, chance, vehicle, structure=None):
        driven = by_name(self._book.vehicles, vehicle)
        fighter = replace(self._foe(id_), skills={driven.skill: chance})
        return pursuit.Driver(fighter, driven, driven.structure if structure is None else structure)

    def vehicle_chase(self, gap, pursuer, quarry):
        drivers = self._driver("pursuer", **pursuer), self._driver("quarry", **quarry)
        fact = self._run(pursuit.vehicle_turn(self._book, gap, *drivers))
        return {
            "gap": fact.gap,
            "structure": [effort.structure for effort in fact.efforts],
            "accidents": [effort.who.id for effort in fact.efforts if effort.accident],
        }

    def accident(self, vehicle, occupants):
        aboard = [self._cyborg(f"cyborg{n}", **each) for n, each in enumerate(occupants)]
        after, _fact = self._run(
            vehicles.accident(self._book, by_name(self._book.vehicles, vehicle), aboard)
        )
        return {"occupants": [self._read(occupant) for occupant in after]}

    def debrief(self, cyborg, times=1, accomplished=True):
        named = self._script.answers.get("weapon", ())
        self._script.answers["weapon"] = deque(
            by_name(self._book.weapons, name).id for name in named
        )
        veteran = self._cyborg(**cyborg)
        for mission in range(times):
            veteran, _fact = self._run(debrief(self._book, veteran, str(mission), "", accomplished))
        return {"cyborg": self._read(veteran)}

    def forecast(self, first, second, fights):
        def duellist(id_, chance, weapon, **body):
            held = replace(by_name(self._book.weapons, weapon), chance=chance)
            return armed_with(self._foe(id_, **body), held)

        arena = Battlefield(self._book, Fight("", "", "", order=(CYBORGS, FOES)), {})
        lineup.join(arena, [duellist("first", **first)])
        lineup.join(arena, [duellist("second", **second)], FOES)
        return {"first_wins": simulate(CyborgTactics(arena, Fire()), range(fights)).mean("won")}

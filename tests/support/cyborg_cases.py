"""The Cyborg cases: build the figures, play the window's own actions, read what was stored."""

from collections import deque

from msgspec.structs import replace

from cyborg_gui.core.text import fold
from cyborg_gui.engine.fight import FOES
from cyborg_gui.engine.game_time import HOUR
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.forecast.simulation import simulate
from cyborg_gui.games.cyborg.play import by_hand, moves
from cyborg_gui.games.cyborg.play.actions import Attack, Check, Drive, FirstAid, Harm
from cyborg_gui.games.cyborg.play.character_draft import CyborgDraft
from cyborg_gui.games.cyborg.play.debriefing import Debrief
from cyborg_gui.games.cyborg.rules import chase, creation, deeds, orders, sheet
from cyborg_gui.games.cyborg.rules.attack import Attacked
from cyborg_gui.games.cyborg.rules.book import COMBAT_SKILLS, STATS, Weapon
from cyborg_gui.games.cyborg.rules.checks import Tested
from cyborg_gui.games.cyborg.rules.fight import CYBORGS
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Opponent, armed_with
from cyborg_gui.games.cyborg.rules.harm import Harmed, Hazard
from cyborg_gui.games.cyborg.rules.poison import PoisonStruck
from cyborg_gui.games.cyborg.rules.vehicles import Crashed, ShotAtVehicle
from cyborg_gui.story.missions import add_mission
from tests.support.case_campaign import FIGHT, CaseCampaign

ACCIDENT = ("safety", "damage", "wreck")
"""What the window goes on to ask where a case stops at reporting an accident."""
OF_A_CHASE = ("attacker_in_vehicle", "target_in_vehicle", "driving")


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


def _foe(
    id_,
    /,
    kind="alien",
    resistance=1,
    dodge=0,
    constitution=10,
    breathes=True,
    drops_at_zero=False,
    **body,
):
    return Opponent(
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


class CyborgCases:
    """One method a rule; an unknown key of ``given`` is an unknown argument."""

    def __init__(self, rulings, script):
        self._case = CaseCampaign("cyborg", rulings, script)
        self._book = self._case.book

    def _cyborg(self, id_, /, stats=(), credit=(), **body):
        assert set(stats) <= set(STATS), stats
        blank = creation.blank_cyborg(self._book, id_, id_)
        return replace(
            blank,
            stats=blank.stats | dict(stats),
            credit=dict(credit),
            owned=tuple(dict.fromkeys([*COMBAT_SKILLS, *credit])),
            **_body(**body),
        )

    def _read(self, id_):
        book = self._book
        fighter = self._case.figure(id_)
        read = {
            "health": fighter.health,
            "max_health": fighter.max_health,
            "wounds": fighter.wounds,
            "turns_left": fighter.turns_left,
            "states": sorted(fighter.states),
        }
        if isinstance(fighter, Cyborg):
            read |= {
                "stats": {stat: sheet.stat(fighter, stat).value for stat in STATS},
                "skills": {key: sheet.skill(book, fighter, key).value for key in book.skills},
                "owned": sorted(fighter.owned),
                "resistance": sheet.resistance(book, fighter).value,
                "punch": sheet.punch(fighter),
                "missions": fighter.missions,
                "followers": fighter.followers,
                "rank": sheet.rank(book, fighter).id,
            }
        return read

    def _armed(self, id_, chance, weapon, rounds=1, **body):
        def described(factor, type, melee):
            return Weapon("weapon", "weapon", "melee" if melee else "ranged", factor, type, rounds)

        if isinstance(weapon, str):
            held = by_name(self._book.weapons, weapon)
        else:
            held = described(**weapon)
        return armed_with(_foe(id_, **body), replace(held, chance=chance))

    def _order(self, rounds, modifiers, implied=()):
        """What the attack panel proposes, once the GM has set each modifier where it belongs.

        A case lists all that apply, so those ``implied`` by a vehicle are otherwise set to 0.
        """
        usual = orders.usual_order(self._case.arena, ["attacker"])
        order = replace(usual, targets=("target",), rounds=rounds)
        for_this_roll = {key: 0 for key in implied if key not in modifiers}
        for key in modifiers:
            modifier = self._book.modifiers[key]
            if key in implied or key == "surprise":
                continue  # The fight must supply it.
            if modifier.stays_on == "roll" or key == "target_in_vehicle":
                for_this_roll[key] = modifier.value
            else:
                moves.set_lasting(self._case.campaign, FIGHT, order, key, modifier.value)
        return replace(order, modifiers=usual.modifiers | for_this_roll)

    def damage(self, factor, resistance):
        self._case.put(_foe("target", resistance=resistance, health=1000))
        self._case.play(Harm(("target",), Hazard("piercing", factor)))
        (fact,) = self._case.logged(Harmed)
        return {"damage": fact.injury.damage}

    def stat_test(self, stat, penalty=0):
        self._case.put(self._cyborg("cyborg", stats={"strength": stat}))
        self._case.play(Check(("cyborg",), "strength", -penalty))
        (fact,) = self._case.logged(Tested)
        return {"success": fact.success}

    def create(self, credit):
        draft = CyborgDraft.begin(self._case.campaign, self._case.dice)
        for skill, points in credit.items():
            draft.spend(skill, points)
        made = draft.finish()
        # The wizard has no field for a skill that is not owned: such points come from a file.
        misplaced = {skill: n for skill, n in credit.items() if skill not in made.owned}
        self._case.put(replace(made, credit=made.credit | misplaced))
        problems = creation.problems(self._book, self._case.figure(made.id))
        return {"cyborg": self._read(made.id), "problems": sorted(problems)}

    def sheet(self, cyborg):
        self._case.put(self._cyborg("cyborg", **cyborg))
        return {"cyborg": self._read("cyborg")}

    def initiative(self, cyborgs, foes, surprise=None):
        def at_speeds(build, side, speeds):
            for number, speed in enumerate(speeds):
                figure = build(f"{side} {number}")
                yield replace(figure, stats=figure.stats | {"speed": speed})

        sides = {
            CYBORGS: list(at_speeds(self._cyborg, CYBORGS, cyborgs)),
            FOES: list(at_speeds(_foe, FOES, foes)),
        }
        self._case.start_fight(sides, surprise=surprise or "")
        return {"first": self._case.arena.fight.acting_side}

    def attack(
        self, chance, weapon, rounds=1, modifiers=(), target=None, target_cyborg=None, vehicle=None
    ):
        if target_cyborg is None:
            victim = _foe("target", **target or {})
        else:
            victim = self._cyborg("target", **target_cyborg)
        self._case.start_fight(
            {CYBORGS: [victim], FOES: [self._armed("attacker", chance, weapon, rounds)]},
            surprise=FOES if "surprise" in modifiers else "",
        )
        if vehicle:
            self._case.move(deeds.board, ["target"], by_name(self._book.vehicles, vehicle))
        order = self._order(rounds, modifiers, ["target_in_vehicle"] if vehicle else [])
        self._case.play(Attack(FIGHT, order))
        (fact,) = self._case.logged(Attacked)
        attacker = self._case.figure("attacker")
        return {
            "chance": fact.chance.value,
            "damage": [shot.damage for shot in fact.shots],
            "magazine": attacker.weapons[0].loaded,
            "attacker_states": sorted(attacker.states),
            "target": self._read("target"),
        }

    def _start_chase(self, pursuers, quarries, **settings):
        """The cyborgs' side pursues. Both are in a car until the case says otherwise."""
        car = self._book.vehicles["car"]
        sides = {CYBORGS: pursuers, FOES: quarries}
        self._case.start_fight(sides, chase=chase.new_chase(car, car), **settings)

    def _drive(self, side, vehicle, structure=None):
        self._case.move(chase.set_vehicle, side, by_name(self._book.vehicles, vehicle))
        if structure is not None:
            self._case.move(chase.set_structure, side, structure)

    def shoot_vehicle(self, chance, weapon, vehicle, rounds=1, modifiers=(), structure=None):
        self._start_chase([self._armed("attacker", chance, weapon, rounds)], [_foe("target")])
        self._drive(FOES, vehicle, structure)
        order = replace(self._order(rounds, modifiers, OF_A_CHASE), at_vehicle=True)
        if "surprise" in modifiers:  # A chase has no ambush.
            surprise = {"surprise": self._book.modifiers["surprise"].value}
            order = replace(order, modifiers=order.modifiers | surprise)
        self._case.play(Attack(FIGHT, order), past_the_case=ACCIDENT)
        (fact,) = self._case.logged(ShotAtVehicle)
        return {
            "damage": list(fact.damage),
            "structure": self._case.arena.fight.chase.crews[FOES].structure,
            "accident": bool(self._case.logged(Crashed)),
        }

    def first_aid(self, chance, patient):
        healer = replace(_foe("healer"), skills={"first_aid": chance})
        self._case.put(healer, self._cyborg("patient", **patient))
        self._case.play(FirstAid("healer", "patient"))
        return {"patient": self._read("patient")}

    def poison(self, poison, hours, victim):
        cyborg = self._cyborg("victim", **victim)
        self._case.put(cyborg)
        by_hand.poison(self._case.campaign, [cyborg], by_name(self._book.poisons, poison), 0)
        self._case.pass_time(hours * HOUR)
        strikes = [strike for fact in self._case.logged(PoisonStruck) for strike in fact.strikes]
        return {
            "damage": [strike.injury.damage for strike in strikes],
            "victim": self._read("victim"),
        }

    def foot_chase(self, gap, pursuer, quarry):
        self._start_chase(
            [self._cyborg("pursuer", stats={"speed": pursuer})],
            [self._cyborg("quarry", stats={"speed": quarry})],
        )
        self._case.move(chase.set_on_foot, True)
        self._case.move(chase.set_gap, gap)
        self._case.play(Drive(FIGHT))
        return {"gap": self._case.arena.fight.chase.gap}

    def vehicle_chase(self, gap, pursuer, quarry):
        def driver(id_, chance, vehicle, structure=None):
            skill = by_name(self._book.vehicles, vehicle).skill
            return replace(_foe(id_), skills={skill: chance})

        self._start_chase([driver("pursuer", **pursuer)], [driver("quarry", **quarry)])
        self._drive(CYBORGS, pursuer["vehicle"], pursuer.get("structure"))
        self._drive(FOES, quarry["vehicle"], quarry.get("structure"))
        self._case.move(chase.set_gap, gap)
        self._case.play(Drive(FIGHT), past_the_case=ACCIDENT)
        after = self._case.arena.fight.chase
        return {
            "gap": after.gap,
            "structure": [after.crews[side].structure for side in (CYBORGS, FOES)],
            "accidents": [fact.jolts[0].who.id for fact in self._case.logged(Crashed)],
        }

    def accident(self, vehicle, occupants):
        aboard = [self._cyborg(f"cyborg {n}", **each) for n, each in enumerate(occupants)]
        self._start_chase(aboard, [_foe("quarry")])
        self._drive(CYBORGS, vehicle)
        self._case.play(Drive(FIGHT, CYBORGS), past_the_case=["wreck"])
        return {"occupants": [self._read(occupant.id) for occupant in aboard]}

    def debrief(self, cyborg, times=1, accomplished=True):
        answers = self._case.script.answers
        named = answers.get("weapon", ())
        answers["weapon"] = deque(by_name(self._book.weapons, name).id for name in named)
        self._case.put(self._cyborg("cyborg", **cyborg))
        for _mission in range(times):
            mission = add_mission(self._case.campaign, ("cyborg",))
            self._case.play(Debrief(mission.id, accomplished))
        return {"cyborg": self._read("cyborg")}

    def forecast(self, first, second, fights):
        """They are equally fast, which gives the first phase to the cyborgs' side."""
        self._case.prepare_fight(
            {CYBORGS: [self._armed("first", **first)], FOES: [self._armed("second", **second)]}
        )
        tactics = self._case.rules.tactics(self._case.arena, Fire())
        return {"first_wins": simulate(tactics, range(fights)).mean("won")}

"""Builds this game's objects from a case, calls the rule that the window calls, and reads back."""

import msgspec
from msgspec.structs import asdict, replace

from cyborg_gui.engine.asking import Choice, run
from cyborg_gui.engine.game_time import DAY, HOUR, TURN
from cyborg_gui.games.simulacres.rules import (
    body,
    care,
    contests,
    creation,
    damage,
    passes,
    recovery,
    sheet,
    trials,
)
from cyborg_gui.games.simulacres.rules.beings import (
    Ailment,
    Hero,
    Opponent,
    Point,
    with_health,
    with_wound,
)
from cyborg_gui.games.simulacres.rules.book import (
    COMPONENTS,
    DOMAINS,
    MEANS,
    ZONES,
    Affliction,
    Formula,
    Rulings,
    Weapon,
)
from cyborg_gui.games.simulacres.rules.care import Care
from cyborg_gui.games.simulacres.rules.damage import Hazard
from cyborg_gui.games.simulacres.rules.fight import Battlefield, Fight, Place
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.tables import printed_book

USUAL = dict.fromkeys(COMPONENTS, 4) | dict.fromkeys(MEANS, 2) | dict.fromkeys(DOMAINS, 1)
DECLARED = ("test", "talent", "difficulty", "energy", "weapon", "aim", "pull")


def _rolls(every):
    def read(trial):
        result = trial.result
        return {"value": trial.value.value, "quality": result.quality} | asdict(result)

    is_check = ("fainting", "survival", "healing")
    every = [trial for trial in every if trial]
    return {
        "rolls": [read(t) for t in every if t.role not in is_check],
        "checks": [t.value.value for t in every if t.role in is_check],
    }


def _blow(blow):
    return {"zone": blow.zone, "pv": blow.pv, "ps": blow.ps}


def _points(energy):
    return tuple(Point(*point) for point in energy)


class SimulacresCases:
    def __init__(self, rulings, script):
        assert rulings.keys() <= set(Rulings.__struct_fields__), "unknown ruling"
        self._book = replace(printed_book(), rulings=msgspec.convert(rulings, Rulings))
        self._script = lambda question: (
            str(script(replace(question, options=tuple(map(int, question.options)))))
            if isinstance(question, Choice)
            else script(question)
        )

    def _run(self, rule):
        return run(rule, self._script)

    def _figure(
        self,
        id_,
        /,
        npc=None,
        stats=(),
        talents=(),
        pv=(),
        ps=None,
        ep=None,
        ep_due=0,
        ailment=0,
        armour=(),
        shield="",
        lost=(),
        dressed=(),
    ):
        common = {
            "id": id_,
            "name": id_,
            "stats": USUAL | dict(stats),
            "bought": dict(talents),
            "armour": dict(armour),
            "shield": shield or "",
        }
        being = Opponent(**common, quick=self._book.grades[npc]) if npc else Hero(**common)
        for key, left in (dict(pv) | {"ps": ps, "ep": ep}).items():
            being = being if left is None else body.with_points(being, key, left)
        for zone in lost:
            being = body.lose_zone(being, zone)
        being = with_health(being, ep_due=ep_due, ailments=(Ailment("", ailment),) * bool(ailment))
        being = body.settled(self._book, being)
        for zone in dressed:
            being = with_wound(being, zone, care="dressed", clock=0)
        return being

    def _weapon(self, weapon, talent=""):
        if isinstance(weapon, str):
            return replace(self._book.weapons[weapon], talent=talent or "")
        assert weapon.keys() <= {"pv", "ps", "blast"}
        return Weapon(
            "given",
            "",
            "blast" if weapon.get("blast") else "edged",
            weapon.get("pv") or "",
            weapon.get("ps") or "",
            talent or "",
        )

    def _actor(self, id_, given):
        being = self._figure(
            id_, **{key: value for key, value in given.items() if key not in DECLARED}
        )
        formula = Formula(
            *given.get("test", ("body", "action", "human")), given.get("talent") or ""
        )
        return being, Attempt(formula, given.get("difficulty", 0), _points(given.get("energy", ())))

    def _read(self, being):
        book = self._book
        zones = body.zones(book, being)
        read = {
            "pv": {zone: body.pv(being, zone) for zone in zones},
            "max_pv": {zone: body.max_pv(being, zone) for zone in zones},
            "ps": body.ps(being),
            "ep": body.ep(being),
            "ep_due": being.health.ep_due,
            "ailment": body.ailment(being),
            "malaise": body.malaise(book, being),
            "lost": [zone for zone in ZONES if being.wound(zone).lost],
            "scars": [zone for zone in ZONES if being.wound(zone).scarred],
            "states": list(body.states(book, being)),
        }
        clocks = {zone: body.clocks(book, being).get(zone, 0) // TURN for zone in ZONES}
        return read if body.pooled(book, being) else read | {"clocks": clocks}

    def create(self, stats=(), profession=(), bought=(), hobbies=0):
        hero = replace(
            self._figure("hero", stats=stats, talents=bought),
            profession="given",
            trade=tuple(profession),
            hobbies=("hobby",) * hobbies,
        )
        levels = {key: sheet.level(self._book, hero, key) for key in self._book.talents}
        return {
            "spent": creation.spent(self._book, hero),
            "problems": creation.problems(self._book, hero),
            "build": sheet.build(hero).id,
            "talents": {key: "X" if level is None else level for key, level in levels.items()},
            "figure": self._read(hero),
        }

    def test(self, actor, long=False, times=1):
        being, attempt = self._actor("actor", actor)
        attempt, rolled = replace(attempt, long=long), []
        problems = trials.refusals(self._book, being, attempt)
        for _time in range(0 if problems else times):
            being, fact = self._run(contests.take_test(self._book, being, attempt))
            attempt = replace(attempt, energy=())
            rolled.append(fact.trial)
        return {"problems": problems, "actor": self._read(being), **_rolls(rolled)}

    def duel(self, first, second, friendly=None):
        sides = self._actor("first", first), self._actor("second", second)
        if friendly:
            fact, beings, rolled = (
                contests.compare(self._book, *sides, friendly),
                [side[0] for side in sides],
                (),
            )
            values = fact.values
        else:
            *beings, fact = self._run(contests.duel(self._book, *sides))
            rolled, values = fact.trials, [trial.value for trial in fact.trials]
        winner = None if fact.winner is None else beings[fact.winner].id
        return {
            "values": [v.value for v in values],
            "winner": winner,
            **{b.id: self._read(b) for b in beings},
            **_rolls(rolled),
        }

    def resist(self, figure, component, attack=0, active=None, effect=None):
        being = self._figure("figure", **figure)
        if effect is not None:
            rule = contests.afflict(
                self._book, being, Affliction("", "", virulence=attack, **effect)
            )
        else:
            then = (
                None
                if active is None
                else contests.active(
                    **{"component": component}
                    | active
                    | {"energy": _points(active.get("energy", ()))}
                )
            )
            rule = contests.resist(self._book, being, contests.passive(component, attack), then)
        being, fact = self._run(rule)
        return {"resisted": fact.resisted, "figure": self._read(being), **_rolls(fact.trials)}

    def damage(self, weapon, margin=0, zone="", target=None):
        being = self._figure("target", **({"npc": "average"} if target is None else target))
        hazard = Hazard("", self._weapon(weapon), margin, "" if zone in ("pool", None) else zone)
        being, fact = self._run(damage.expose(self._book, being, hazard))
        return {
            "blow": _blow(fact.blow),
            "target": self._read(being),
            **_rolls([fact.blow.aftermath.fainting]),
        }

    def _fighter(self, id_, given, side, target, ranged=False, **declared):
        being, attempt = self._actor(id_, given)
        if "weapon" in given:
            weapon = self._weapon(given["weapon"], given.get("talent"))
            if weapon.ranged != ranged:
                weapon = replace(weapon, kind="shot" if ranged else "edged")
            being = replace(being, weapons=(weapon,))
        chosen = {
            "aim": given.get("aim") or "",
            "pull": given.get("pull", False),
            "difficulty": attempt.difficulty,
            "energy": attempt.energy,
        }
        return being, Place(id_, side, target=target, **chosen, **declared)

    def _fight(self, *fighters):
        beings, places = zip(*fighters, strict=True)
        arena = Battlefield(
            self._book,
            Fight("", "", "", "running", places=places),
            {being.id: being for being in beings},
        )
        self._run(passes.fight(arena, [beings[0].id]))
        (fact,) = arena.facts
        return (
            fact.blows,
            [self._read(being) for being in arena.figures.values()],
            _rolls([*fact.trials, *(b.aftermath.fainting for b in fact.blows)]),
        )

    def shoot(self, actor, target=None, range="normal"):
        shooter = self._fighter("0", actor, "party", "1", True, range=range)
        mark = (
            self._figure("1", **({"npc": "average"} if target is None else target)),
            Place("1", "foes"),
        )
        blows, (after, struck), rolled = self._fight(shooter, mark)
        return {
            "blow": _blow(blows[0]) if blows else None,
            "actor": after,
            "target": struck,
            **rolled,
        }

    def melee(self, actor, foes, stance="all"):
        others = (self._fighter(str(n), foe, "foes", "0") for n, foe in enumerate(foes, 1))
        blows, (after, *theirs), rolled = self._fight(
            self._fighter("0", actor, "party", "1", stance=stance), *others
        )
        return {
            "blows": [_blow(blow) | {"by": int(blow.by.id)} for blow in blows],
            "actor": after,
            "foes": theirs,
            **rolled,
        }

    def treat(self, actor, patient, **given):
        assert given.keys() <= {"care", "zone", "kit", "remedy"}, "unknown key"
        (healer, attempt), patient = self._actor("actor", actor), self._figure("patient", **patient)
        plan = Care(
            given.pop("care"),
            talent=attempt.formula.talent,
            difficulty=attempt.difficulty,
            energy=attempt.energy,
            **given,
        )
        problems, rolled, hours = care.care_refusals(self._book, healer, patient, plan), (), 0
        if not problems:
            healer, patient, fact = self._run(care.treat(self._book, healer, patient, plan, 1))
            rolled, hours = fact.trials, fact.hours
        return {
            "problems": problems,
            "hours": hours,
            "actor": self._read(healer),
            "patient": self._read(patient),
            **_rolls(rolled),
        }

    def time(self, figure, passes=0, hours=0, days=0, active=False):
        being, busy = self._figure("figure", **figure), ["figure"] if active or passes else []
        after, _gone, facts = self._run(
            recovery.live_through(
                self._book, [being], passes * TURN + hours * HOUR + days * DAY, busy
            )
        )
        return {
            "figure": self._read((*after, being)[0]),
            **_rolls(event.check for fact in facts for event in fact.events),
        }

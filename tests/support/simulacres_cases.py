"""The SimulacreS cases: build the figures, play the window's own actions, read what was stored."""

from functools import partial

from msgspec.structs import asdict, replace

from cyborg_gui.engine.asking import Choice
from cyborg_gui.engine.book import with_copy
from cyborg_gui.engine.fight import FOES, PARTY
from cyborg_gui.engine.game_time import DAY, HOUR, TURN
from cyborg_gui.games.simulacres.play.actions import (
    Duel,
    EndPass,
    Harm,
    PlayExchanges,
    Resist,
    SenseSurprise,
    TakeTest,
    Treat,
)
from cyborg_gui.games.simulacres.play.fights import FIGHTS, declare
from cyborg_gui.games.simulacres.play.party import HeroDraft
from cyborg_gui.games.simulacres.rules import body, contests, creation, sheet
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
    Weapon,
)
from cyborg_gui.games.simulacres.rules.care import Care, Treated
from cyborg_gui.games.simulacres.rules.contests import Compared, Duelled, Resisted, Tested
from cyborg_gui.games.simulacres.rules.damage import Harmed, Hazard
from cyborg_gui.games.simulacres.rules.passes import Exchanged
from cyborg_gui.games.simulacres.rules.recovery import Endured
from cyborg_gui.games.simulacres.rules.surprise import Sensed
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.wording.names import PROBLEMS
from tests.support.case_campaign import FIGHT, CaseCampaign

USUAL = dict.fromkeys(COMPONENTS, 4) | dict.fromkeys(MEANS, 2) | dict.fromkeys(DOMAINS, 1)
DECLARED = ("test", "talent", "difficulty", "energy", "weapon", "aim", "pull")
USUAL_TARGET = {"npc": "average"}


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


def _answer(script, question):
    """A case gives the points of a pulled blow as numbers, where the window offers text."""
    if isinstance(question, Choice):
        return str(script(replace(question, options=tuple(map(int, question.options)))))
    return script(question)


class SimulacresCases:
    """One method a rule; an unknown key of ``given`` is an unknown argument."""

    def __init__(self, rulings, script):
        self._case = CaseCampaign("simulacres", rulings, partial(_answer, script))
        self._book = self._case.book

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

    def _read(self, id_):
        book = self._book
        being = self._case.figure(id_)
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

    def _try(self, action):
        """Play it. Gives the problems that the GM is told of, if it is refused."""
        told = " ".join(each.in_words() for each in action.objections(self._case.campaign))
        self._case.play(action)
        return sorted(key for key, words in PROBLEMS.items() if words in told)

    def create(self, stats=(), profession=(), bought=(), hobbies=0):
        draft = HeroDraft.begin(self._case.campaign, self._case.dice)
        typed = replace(
            draft.character,
            stats=USUAL | dict(stats),
            bought=dict(bought),
            profession="given",
            trade=tuple(profession),
            hobbies=("hobby",) * hobbies,
        )
        draft.become(typed)
        hero = self._case.figure(draft.finish().id)
        levels = {
            key: sheet.level(self._book, hero, key) for key in sheet.talents_of(self._book, hero)
        }
        return {
            "spent": creation.spent(self._book, hero),
            "problems": creation.problems(self._book, hero),
            "build": sheet.build(hero).id,
            "talents": {key: "X" if level is None else level for key, level in levels.items()},
            "figure": self._read(hero.id),
        }

    def test(self, actor, long=False, times=1):
        """The energy is declared for the first roll alone."""
        being, attempt = self._actor("actor", actor)
        self._case.put(being)
        problems = self._try(TakeTest(("actor",), replace(attempt, long=long)))
        for _time in range(0 if problems else times - 1):
            self._case.play(TakeTest(("actor",), replace(attempt, long=long, energy=())))
        rolled = [fact.trial for fact in self._case.logged(Tested)]
        return {"problems": problems, "actor": self._read("actor"), **_rolls(rolled)}

    def duel(self, first, second, friendly=None):
        ids = "first", "second"
        beings, attempts = zip(*map(self._actor, ids, (first, second)), strict=True)
        self._case.put(*beings)
        self._case.play(Duel(ids, attempts, friendly))
        (fact,) = self._case.logged(Compared | Duelled)
        rolled = () if friendly else fact.trials
        values = fact.values if friendly else [trial.value for trial in rolled]
        return {
            "values": [total.value for total in values],
            "winner": None if fact.winner is None else ids[fact.winner],
            **{id_: self._read(id_) for id_ in ids},
            **_rolls(rolled),
        }

    def resist(self, figure, component, attack=0, active=None, effect=None):
        def aware(component=component, difficulty=0, energy=()):
            return Attempt(Formula(component, "desire"), difficulty, _points(energy))

        self._case.put(self._figure("figure", **figure))
        if effect is None:
            then = None if active is None else aware(**active)
            self._case.play(Resist(("figure",), contests.passive(component, attack), then))
        else:
            affliction = Affliction("", "", virulence=attack, **effect)
            self._case.play(Resist(("figure",), affliction=affliction))
        (fact,) = self._case.logged(Resisted)
        return {"resisted": fact.resisted, "figure": self._read("figure"), **_rolls(fact.trials)}

    def damage(self, weapon, margin=0, zone="", target=USUAL_TARGET):
        self._case.put(self._figure("target", **target))
        hazard = Hazard("", self._weapon(weapon), margin, "" if zone in ("pool", None) else zone)
        self._case.play(Harm(("target",), hazard))
        (fact,) = self._case.logged(Harmed)
        return {
            "blow": _blow(fact.blow),
            "target": self._read("target"),
            **_rolls([fact.blow.aftermath.fainting]),
        }

    def _fighter(self, id_, given, ranged=False):
        being, _attempt = self._actor(id_, given)
        if "weapon" not in given:
            return being
        weapon = self._weapon(given["weapon"], given.get("talent"))
        if weapon.ranged != ranged:
            weapon = replace(weapon, kind="shot" if ranged else "edged")
        return replace(being, weapons=(weapon,))

    def _declare(self, id_, given, **more):
        declare(
            self._case.campaign,
            FIGHT,
            [id_],
            aim=given.get("aim") or "",
            pull=given.get("pull", False),
            difficulty=given.get("difficulty", 0),
            energy=_points(given.get("energy", ())),
            **more,
        )

    def _exchange(self):
        """That of the actor: its blows, and its rolls as a case reads them."""
        self._case.play(PlayExchanges(FIGHT, ("0",)))
        (fact,) = self._case.logged(Exchanged)
        return fact.blows, _rolls([*fact.trials, *(b.aftermath.fainting for b in fact.blows)])

    def shoot(self, actor, target=USUAL_TARGET, range="normal"):
        shooter = self._fighter("0", actor, ranged=True)
        self._case.start_fight({PARTY: [shooter], FOES: [self._figure("1", **target)]})
        self._declare("0", actor, range=range)
        blows, rolled = self._exchange()
        return {
            "blow": _blow(blows[0]) if blows else None,
            "actor": self._read("0"),
            "target": self._read("1"),
            **rolled,
        }

    def melee(self, actor, foes, stance="all"):
        """Nobody names a target: the tracker pairs them off."""
        foes = {str(number): foe for number, foe in enumerate(foes, 1)}
        others = [self._fighter(id_, foe) for id_, foe in foes.items()]
        self._case.start_fight({PARTY: [self._fighter("0", actor)], FOES: others})
        self._declare("0", actor, stance=stance)
        for id_, foe in foes.items():
            self._declare(id_, foe)
        blows, rolled = self._exchange()
        return {
            "blows": [_blow(blow) | {"by": int(blow.by.id)} for blow in blows],
            "actor": self._read("0"),
            "foes": [self._read(id_) for id_ in foes],
            **rolled,
        }

    def _armed(self, id_, given):
        """With the catalogue's own weapons, and so their talents and their times to reload."""
        being = self._figure(id_, **{key: v for key, v in given.items() if key != "weapons"})
        weapons = ()
        for weapon in given.get("weapons", ()):
            weapons = with_copy(weapons, self._book.weapons[weapon])
        return replace(being, weapons=weapons)

    def skirmish(self, actor, foe, steps, ambush=""):
        """One against one. Each step is something that the GM does in the tracker."""
        ids = "actor", "foe"
        campaign = self._case.campaign
        armed = list(map(self._armed, ids, (actor, foe)))
        self._case.start_fight({PARTY: armed[:1], FOES: armed[1:]})
        FIGHTS.edit(campaign, FIGHT, "surprise", ambush)
        for step in steps:
            match step.split():
                case ["pass"]:
                    self._case.play(PlayExchanges(FIGHT))
                case ["end"]:
                    self._case.play(EndPass(FIGHT))
                case ["act", id_]:
                    self._case.play(PlayExchanges(FIGHT, (id_,)))
                case ["sense", id_]:
                    self._case.play(SenseSurprise(FIGHT, (id_,)))
                case ["draw", id_, weapon]:
                    declare(campaign, FIGHT, [id_], weapon=weapon)
                case _:
                    raise AssertionError(f"unknown step {step}")
        arena = FIGHTS.load(campaign, FIGHT)
        exchanges = self._case.logged(Exchanged)
        sensed = [fact.trial for fact in self._case.logged(Sensed)]
        rolled = [*sensed, *(trial for fact in exchanges for trial in fact.trials)]
        return {
            "pass": arena.fight.round,
            "values": {i: [t.value.value for t in rolled if t.who.id == i] for i in ids},
            "to_reload": {i: sum(arena.places[i].unloaded.values()) for i in ids},
            "fired_empty": sum(fact.unloaded for fact in exchanges),
        }

    def treat(self, actor, patient, care, **given):
        assert given.keys() <= {"zone", "kit", "remedy"}, "unknown key"
        healer, attempt = self._actor("actor", actor)
        self._case.put(healer, self._figure("patient", **patient))
        plan = Care(
            care,
            talent=attempt.formula.talent,
            difficulty=attempt.difficulty,
            energy=attempt.energy,
            **given,
        )
        problems = self._try(Treat("actor", "patient", plan))
        done = self._case.logged(Treated)
        return {
            "problems": problems,
            "hours": sum(fact.hours for fact in done),
            "actor": self._read("actor"),
            "patient": self._read("patient"),
            **_rolls(trial for fact in done for trial in fact.trials),
        }

    def time(self, figure, passes=0, hours=0, days=0, active=False):
        """Passes go by in the tracker, and hours and days on the game clock."""
        self._case.start_fight({PARTY: [self._figure("figure", **figure)]})
        for _pass in range(passes):
            self._case.play(EndPass(FIGHT))
        if seconds := hours * HOUR + days * DAY:
            self._case.pass_time(seconds, ["figure"] if active else [])
        checks = (event.check for fact in self._case.logged(Endured) for event in fact.events)
        return {"figure": self._read("figure"), **_rolls(checks)}

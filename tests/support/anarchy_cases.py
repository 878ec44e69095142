"""The Anarchy cases: build the figures, play the window's own actions, read what was stored."""

from msgspec.structs import asdict, replace

from cyborg_gui.engine.fight import FOES, PARTY
from cyborg_gui.games.anarchy.play.actions import Attack, Escape, GoOn, Harm, TakeTest
from cyborg_gui.games.anarchy.play.fights import arena_for
from cyborg_gui.games.anarchy.play.team import RunnerDraft
from cyborg_gui.games.anarchy.rules import attack, creation, deeds, orders, sheet, tests, turns
from cyborg_gui.games.anarchy.rules.attack import Attacked, Impact
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, MONITORS, SIGHTS, WORLDS, Perk, Weapon
from cyborg_gui.games.anarchy.rules.damage import Bled, Harmed
from cyborg_gui.games.anarchy.rules.escape import Escaped
from cyborg_gui.games.anarchy.rules.fighters import Runner, Specialisation
from cyborg_gui.games.anarchy.rules.tests import Task, Tested
from tests.support.anarchy_care_cases import CareCases
from tests.support.anarchy_karma_cases import KarmaCases
from tests.support.anarchy_magic_cases import MagicCases
from tests.support.case_campaign import FIGHT, CaseCampaign

IN_PLACE = ("defences", "surprised", "total_dodge", "covered")
"""The keys of a figure that the fight keeps, and not its sheet."""
USUAL_ATTRIBUTES = dict.fromkeys(ATTRIBUTES, 3) | {"edge": 1}


def _roll(rolled):
    if rolled is None:
        return None
    return {"pool": rolled.dice.value, "hits": rolled.hits, "complication": rolled.complication}


def _numbered(figures):
    return {str(position): figure for position, figure in enumerate(figures)}


def _entry(id_, on="", bonus=0, **figures):
    """A case says with one ``on`` what its dice or its bonus bear on."""
    if bonus:
        return Perk(id_, "", bonus_on=on, bonus=bonus)
    return Perk(id_, "", on=on, **figures)


def _with_shooter(figures):
    """Covering fire comes from someone in the fight, whose narration is the last."""
    is_covered = any("covered" in given for given in figures.values())
    return figures | {"shooter": {}} if is_covered else figures


class AnarchyCases(CareCases, KarmaCases, MagicCases):
    """One method a rule; an unknown key of ``given`` is an unknown argument."""

    def __init__(self, rulings, script):
        self._case = CaseCampaign("anarchy", rulings, script)

    def _figure(
        self,
        id_,
        /,
        attributes=(),
        skills=(),
        entries=(),
        firewall=0,
        armour=0,
        natural_armour=0,
        physical=0,
        stun=0,
        anarchy=0,
    ):
        runner = Runner(
            id=id_,
            name=id_,
            metatype="",
            skills=dict(skills),
            entries=tuple(_entry(key, **entry) for key, entry in _numbered(entries).items()),
            firewall=firewall,
            armour=armour,
            natural_armour=natural_armour,
            physical=physical,
            stun=stun,
            anarchy=anarchy,
        )
        for key, value in (USUAL_ATTRIBUTES | dict(attributes)).items():
            runner = sheet.with_attribute(self._case.book, runner, key, value)
        return runner

    def _enlist(self, id_, given):
        """As a sheet that the GM has just typed in."""
        typed = self._figure(id_, **{key: n for key, n in given.items() if key not in IN_PLACE})
        self._case.put(typed)
        self._case.rules.manual_edits.correct(self._case.campaign, typed)
        return self._case.figure(id_)

    def _start(self, figures, foes=(), **settings):
        """A running fight with no initiative yet. ``figures`` go by id, and so do the ``foes``."""
        figures = _with_shooter(figures)
        runners = [self._enlist(id_, given) for id_, given in figures.items()]
        self._case.start_fight({PARTY: runners}, **settings)
        self._case.move(deeds.set_marks, foes, side=FOES)
        for id_, given in figures.items():
            marks = {key: given[key] for key in IN_PLACE if key in given}
            if "covered" in marks:
                marks["covered"] = {"shooter": marks["covered"]}
            self._case.move(deeds.set_marks, [id_], **marks)

    def _start_in_order(self, figures, foes=()):
        self._start(figures, foes)
        for position, id_ in enumerate(_with_shooter(figures)):
            self._case.move(deeds.set_initiative, id_, -position)
        self._case.move(turns.catch_up)

    def _read(self, id_):
        arena = arena_for(self._case.campaign, [id_])
        runner = arena.figures[id_]
        return {
            "physical": runner.physical,
            "stun": runner.stun,
            "armour": sheet.worn(runner),
            "wound_penalty": sheet.wound_penalty(arena.book, runner),
            "states": list(sheet.states(arena.book, runner)),
            "defences": arena.places[id_].defences,
            "anarchy": runner.anarchy,
            "total_dodge": arena.places[id_].total_dodge,
        }

    def test(self, pool, modifiers=(), rerolls=0, edge=None, difficulty=None):
        """The first modifier is the GM's own, and each of the others comes from an amp."""
        free, *others = modifiers or [0]
        amps = [{"on": "stealth", "dice": dice} for dice in others]
        entries = [*amps, {"on": "stealth", "rerolls": rerolls}]
        self._enlist(
            "0", {"attributes": {"agility": 0}, "skills": {"stealth": pool}, "entries": entries}
        )
        task = Task("stealth", modifier=free, edge=edge or "")
        self._case.play(TakeTest(("0",), task, difficulty or 0))
        (fact,) = self._case.logged(Tested)
        return {"roll": _roll(fact.cast), "success": fact.success}

    def create(
        self, level="runner", metatype="human", points=(), skills=(), specialisations=(), amps=()
    ):
        book = self._case.book
        draft = RunnerDraft.begin(self._case.campaign, self._case.dice)
        typed = replace(
            draft.character,
            level=level,
            metatype=metatype,
            points=dict(points),
            skills=dict(skills),
            specialisations=tuple(map(Specialisation, specialisations)),
            entries=tuple(Perk(key, "", cost=cost) for key, cost in _numbered(amps).items()),
        )
        draft.become(typed)
        runner = self._case.figure(draft.finish().id)
        arena = arena_for(self._case.campaign, [runner.id])
        pools = {f"{w}_defence": tests.defence_pool(arena, runner.id, w) for w in WORLDS}
        pools["perception"] = tests.task_pool(arena, runner.id, Task("perception"))
        return {
            "attributes": {key: sheet.attribute(book, runner, key) for key in ATTRIBUTES},
            "boxes": {monitor: sheet.boxes(book, runner, monitor) for monitor in MONITORS},
            "natural_armour": sheet.natural(book, runner),
            "pools": {key: pool.dice.value for key, pool in pools.items()},
            "problems": creation.problems(book, runner),
        }

    def initiative(self, figures, worlds=(), ambushers=(), targets=(), turn=1):
        figures = _numbered(figures)
        self._start(figures, foes=[*map(str, targets)], surprise=PARTY if ambushers else "")
        for id_, world in zip(figures, worlds, strict=False):
            self._case.move(deeds.set_marks, [id_], world=world)
        if ambushers:
            absent = [id_ for id_ in figures if int(id_) not in (*ambushers, *targets)]
            self._case.move(deeds.set_marks, absent, exit="fled")
        self._case.play(GoOn(FIGHT))
        surprised = [int(id_) for id_, place in self._case.arena.places.items() if place.surprised]
        for _turn in range(turn - 1):
            self._case.play(GoOn(FIGHT, whole_turn=True))
        arena = self._case.arena
        return {
            "surprised": surprised,
            "scores": [place.initiative.value for place in arena.places.values()],
            "order": [*map(int, turns.order(arena))],
        }

    def turns(self, figures, steps):
        self._start_in_order(_numbered(figures))
        allowed = [self._step(*step) for step in steps]
        arena = self._case.arena
        return {
            "allowed": allowed,
            "turn": arena.fight.round,
            "current": int(arena.fight.narrator),
            "gm_anarchy": arena.pot.points,
            "figures": [self._read(id_) for id_ in arena.places],
        }

    def _step(self, step, *given):
        """A case ends each narration itself, while the tracker passes over one who has acted.

        Until the case has caught up, its gestures are played without the tracker's jump ahead.
        """
        arena = self._case.arena
        narrator = arena.fight.narrator
        behind = turns.caught_up(arena).fight.narrator != narrator
        match step:
            case "next" if behind:
                self._case.move(turns.hand_over)
                return True
            case "next":
                self._case.play(GoOn(FIGHT))
                return True
            case "move":
                return self._unless(deeds.why_not_move, deeds.move, narrator, *given)
            case "act":
                return self._unless(deeds.why_not_act, deeds.act, narrator)
            case "prepare":
                return self._unless(deeds.why_not_act, deeds.prepare, narrator, reaction="any")
            case "total_dodge":
                return self._unless(deeds.why_not_dodge, deeds.total_dodge, narrator)
            case "interrupt" | "interrupt_dodge":
                deed = deeds.interrupt if behind else deeds.break_in
                to_dodge = step == "interrupt_dodge"
                return self._unless(deeds.why_not_interrupt, deed, str(*given), to_dodge)
        raise AssertionError(f"unknown step {step}")

    def _unless(self, objection, deed, *arguments, **more):
        """Do it unless the window warns against it, and say whether it was done."""
        if objection(self._case.arena, *arguments):
            return False
        self._case.move(deed, *arguments, **more)
        return True

    def _arm(self, weapon, **changes):
        self._case.put(replace(self._case.figure("0"), weapons=(weapon,), **changes))

    def _order(self, **chosen):
        """What the attack panel proposes, with what the GM then ticks or types."""
        usual = orders.usual_order(self._case.arena, ["0"])
        return replace(usual, targets=("1",), chosen=chosen)

    def range(self, type, distance, strength=3):
        self._start_in_order({"0": {"attributes": {"strength": strength}}, "1": {}}, foes=["1"])
        self._arm(Weapon("weapon", "", type))
        arena = self._case.arena
        order = self._order(distance=distance, one_hand=True)
        ((weapon, how, _targets),) = orders.attacks_in(arena, order)
        pool = attack.attack_pool(arena, "0", weapon, how)
        refusal = attack.refusal(arena, "0", weapon, how, pool)
        reach = attack.reach_of(arena, "0", weapon, how.distance)
        return asdict(reach) | {"two_hands": refusal == "needs_two_hands"}

    def _stage_attack(
        self,
        attacker,
        target,
        weapon,
        cover=0,
        visibility=0,
        allies=0,
        specialised=False,
        engaged=False,
        weapon_changed=False,
        other=None,
        **chosen,
    ):
        """Set up the fight so that it gives the situation. Returns what only the GM can say."""
        case = self._case
        friends = {f"ally {number}": {} for number in range(allies)}
        self._start_in_order(
            {"0": attacker, "1": target, "other": other or {}} | friends, ["1", "other"]
        )
        case.move(deeds.set_marks, ["1"], cover=cover)
        case.move(deeds.set_marks, ["0"], weapon="another" if weapon_changed else weapon.id)
        for id_ in friends:
            case.move(deeds.engage, id_, "1")
        if weapon.type == "melee":  # As after a first blow: neither of these two is an ally.
            case.move(deeds.engage, "0", "1")
            case.move(deeds.engage, "other", "1")
        if engaged:
            case.move(deeds.engage, "0", "other")
        glooms = {
            lost: (gloom.id, sight)
            for gloom in case.book.glooms.values()
            for sight, lost in zip(SIGHTS, gloom.lost, strict=True)
        }
        if visibility not in glooms:
            chosen["visibility"] = visibility
        gloom, sight = glooms.get(visibility, ("", "normal"))
        case.rules.fights.edit(case.campaign, FIGHT, "gloom", gloom)
        self._arm(replace(weapon, specialised=specialised), sight=sight)
        return chosen

    def attack(
        self,
        attacker,
        weapon,
        target=None,
        purpose="strike",
        distance=5,
        ammo=None,
        situation=(),
        edge=None,
        defence_edge=None,
    ):
        assert weapon.keys() <= {"type", "damage", "kind"}, "unknown key"
        armed = Weapon(
            "weapon",
            "",
            weapon["type"],
            weapon.get("damage", 0),
            monitor=weapon.get("kind", "physical"),
            ammo=ammo or "",
        )
        chosen = self._stage_attack(attacker, target or {}, armed, **dict(situation))
        order = self._order(
            purpose=purpose,
            distance=distance,
            edge=edge or "",
            defence_edge=defence_edge or "",
            **chosen,
        )
        order = replace(order, weapon=armed.id)
        self._case.play(Attack(FIGHT, order))
        # The referee holds back an attack that the rules refuse, and logs nothing.
        refused = Attacked(None, "", refused=orders.shots(self._case.arena, order)[0].refusal)
        (fact,) = self._case.logged(Attacked) or [refused]
        impact = next(iter(fact.impacts), Impact(None, None))
        return {
            "refused": fact.refused or None,
            "attack": _roll(fact.cast),
            "defence": _roll(impact.defence),
            "strength": _roll(impact.struggle),
            "hit": impact.hit,
            "net": impact.net,
            "damage": impact.injury.damage.value if impact.injury else 0,
            "absorbed": impact.injury.absorbed if impact.injury else 0,
            "held": bool(self._case.arena.holders("1")),
            "ammo_lost": self._case.figure("0").weapons[0].ammo != armed.ammo,
            "attacker": self._read("0"),
            "target": self._read("1"),
        }

    def damage(self, target, damage, kind="physical"):
        self._start_in_order({"0": target})
        self._case.play(Harm(("0",), damage, kind))
        (fact,) = self._case.logged(Harmed)
        return {"absorbed": fact.injury.absorbed, "target": self._read("0")}

    def escape(self, how, figure, opponents, spend=None):
        figures = _numbered([figure, *opponents])
        others = tuple(figures)[1:]
        self._start_in_order(figures, foes=others)
        if how == "break_free":
            self._case.move(deeds.set_marks, ["0"], held_by=others)
        for other in others:
            self._case.move(deeds.engage, other, "0")
        self._case.play(Escape(FIGHT, "0", how, paid=spend == "skip_test"))
        if spend == "then_act":
            self._unless(deeds.why_not_act_again, deeds.act_again, "0")
        (fact,) = self._case.logged(Escaped)
        return {
            "free": fact.free,
            "may_act": not deeds.why_not_act(self._case.arena, "0"),
            "opposition": _roll(fact.against),
            "escape": _roll(fact.cast),
            "figure": self._read("0"),
        }

    def dying(self, figure, turns):
        self._start_in_order({"0": figure})
        for _turn in range(turns):
            self._case.play(GoOn(FIGHT, whole_turn=True))
        return {
            "pools": [fact.cast.dice.value for fact in self._case.logged(Bled)],
            "figure": self._read("0"),
        }

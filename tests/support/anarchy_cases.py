"""Builds this game's objects from a case, calls the rule that the window calls, and reads back."""

from functools import partial

import msgspec
from msgspec.structs import asdict, replace

from cyborg_gui.engine.asking import run
from cyborg_gui.engine.fight import PARTY
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.anarchy.rules import (
    attack,
    creation,
    damage,
    deeds,
    escape,
    pools,
    ranges,
    sheet,
    tests,
    turns,
)
from cyborg_gui.games.anarchy.rules.attack import Impact, Situation
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, MONITORS, WORLDS, Perk, Rulings, Weapon
from cyborg_gui.games.anarchy.rules.damage import Bled
from cyborg_gui.games.anarchy.rules.fight import Battlefield, Fight, Place, aside
from cyborg_gui.games.anarchy.rules.fighters import Runner, Specialisation
from cyborg_gui.games.anarchy.rules.pools import Pool
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.tables import printed_book

IN_PLACE = ("defences", "surprised", "total_dodge")


def _roll(cast):
    return cast and {"pool": cast.dice.value, "hits": cast.hits, "complication": cast.complication}


class AnarchyCases:
    def __init__(self, rulings, script):
        assert rulings.keys() <= set(Rulings.__struct_fields__), "unknown ruling"
        self._book = replace(printed_book(), rulings=msgspec.convert(rulings, Rulings))
        self._run = partial(run, answer=script)

    def _figure(
        self,
        id_,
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
            entries=tuple(Perk("", "", **entry) for entry in entries),
            firewall=firewall,
            armour=armour,
            natural_armour=natural_armour,
            physical=physical,
            stun=stun,
            anarchy=anarchy,
        )
        for key, value in (dict.fromkeys(ATTRIBUTES, 3) | {"edge": 1} | dict(attributes)).items():
            runner = sheet.with_attribute(self._book, runner, key, value)
        return sheet.settled(self._book, runner)

    def _arena(self, *figures):
        ids, runners, places = [str(n) for n in range(len(figures))], {}, []
        for id_, figure in zip(ids, figures, strict=True):
            covered = {"someone": figure["covered"]} if figure.get("covered") else {}
            places.append(
                Place(
                    id_,
                    PARTY,
                    covered=covered,
                    **{key: figure[key] for key in IN_PLACE if key in figure},
                )
            )
            runners[id_] = self._figure(
                id_, **{key: n for key, n in figure.items() if key not in (*IN_PLACE, "covered")}
            )
        return Battlefield(
            self._book, Fight("", "", "", "running", places=tuple(places), round=1), runners
        )

    def _read(self, arena, id_):
        runner, place = arena.figures[id_], arena.places[id_]
        return {
            "physical": runner.physical,
            "stun": runner.stun,
            "armour": sheet.worn(runner),
            "wound_penalty": sheet.wound_penalty(self._book, runner),
            "states": list(sheet.states(self._book, runner)),
            "defences": place.defences,
            "anarchy": runner.anarchy,
            "total_dodge": place.total_dodge,
        }

    def test(self, pool, modifiers=(), rerolls=0, edge=None, difficulty=None):
        dice = pools.build([Term("skill", pool)], [Term("modifier", n) for n in modifiers])
        cast = self._run(pools.roll(Pool(dice, rerolls, edge or ""), "test"))
        against = None if difficulty is None else pools.roll(pools.plain(difficulty), "difficulty")
        return {
            "roll": _roll(cast),
            "success": self._run(tests.oppose(self._book, cast, against))[1],
        }

    def create(
        self, level="runner", metatype="human", points=(), skills=(), specialisations=(), amps=()
    ):
        book = self._book
        runner = Runner(
            id="0",
            name="",
            level=level,
            metatype=metatype,
            points=dict(points),
            skills=dict(skills),
            specialisations=tuple(map(Specialisation, specialisations)),
            entries=tuple(Perk("", "", cost=cost) for cost in amps),
        )
        arena = aside(book, [runner])
        defences = {
            f"{world}_defence": tests.defence_pool(arena, "0", world).dice.value for world in WORLDS
        }
        return {
            "attributes": {key: sheet.attribute(book, runner, key) for key in ATTRIBUTES},
            "boxes": {monitor: sheet.boxes(book, runner, monitor) for monitor in MONITORS},
            "natural_armour": sheet.natural(book, runner),
            "pools": defences
            | {"perception": tests.task_pool(arena, "0", Task("perception")).dice.value},
            "problems": creation.problems(book, runner),
        }

    def initiative(self, figures, worlds=(), ambushers=(), targets=(), turn=1):
        arena = self._arena(*figures)
        for id_, world in zip(list(arena.places), worlds, strict=False):
            arena.mark(id_, world=world)
        if ambushers:
            self._run(turns.surprise(arena, [*map(str, ambushers)], [*map(str, targets)]))
        self._run(turns.open_fight(arena))
        surprised = [int(id_) for id_, place in arena.places.items() if place.surprised]
        for _turn in range(turn - 1):
            self._run(turns.end_turn(arena))
        return {
            "surprised": surprised,
            "scores": [place.initiative.value for place in arena.places.values()],
            "order": [*map(int, turns.order(arena))],
        }

    def turns(self, figures, steps):
        arena, allowed = self._arena(*figures), []
        for id_ in arena.places:
            arena.mark(id_, initiative=Total(-int(id_), ()))
        self._run(turns.next_narration(arena))
        narrators = {
            "move": (deeds.why_not_move, deeds.move),
            "act": (deeds.why_not_act, deeds.act),
            "prepare": (deeds.why_not_act, partial(deeds.prepare, reaction="anything")),
            "total_dodge": (deeds.why_not_dodge, deeds.total_dodge),
            "next": (
                lambda _arena, _id: "",
                lambda _arena, _id: self._run(turns.next_narration(arena)),
            ),
        }
        for step, *given in steps:
            if step in ("interrupt", "interrupt_dodge"):
                (objection, deed), given = (
                    (deeds.why_not_interrupt, deeds.interrupt),
                    (str(*given), step == "interrupt_dodge"),
                )
            else:
                (objection, deed), given = narrators[step], (arena.fight.narrator, *given)
            allowed.append(not objection(arena, *given))
            if allowed[-1]:
                deed(arena, *given)
        read = [self._read(arena, id_) for id_ in arena.places]
        return {
            "allowed": allowed,
            "turn": arena.fight.round,
            "current": int(arena.fight.narrator),
            "gm_anarchy": arena.pot.points,
            "figures": read,
        }

    def range(self, type, distance, strength=3):
        kind = self._book.types[type]
        return asdict(ranges.reach(self._book, kind, distance, strength)) | {
            "two_hands": ranges.needs_two_hands(kind, strength)
        }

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
        arena = self._arena(attacker, target or {})
        armed = Weapon(
            "weapon",
            "",
            weapon["type"],
            weapon.get("damage", 0),
            monitor=weapon.get("kind", "physical"),
            ammo=ammo or "",
        )
        arena.put(replace(arena.figures["0"], weapons=(armed,)))
        how = Situation(
            purpose, distance, edge=edge or "", defence_edge=defence_edge or "", **dict(situation)
        )
        fact = self._run(attack.resolve_attack(arena, "0", ["1"], armed, how))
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
            "held": bool(arena.holders("1")),
            "ammo_lost": arena.figures["0"].weapons[0].ammo != armed.ammo,
            "attacker": self._read(arena, "0"),
            "target": self._read(arena, "1"),
        }

    def damage(self, target, kind="physical", **given):
        arena, points = self._arena(target), given.pop("damage")
        assert not given, "unknown key"
        hurt, fact = self._run(damage.expose(self._book, arena.figures["0"], points, kind))
        arena.put(hurt)
        return {"absorbed": fact.injury.absorbed, "target": self._read(arena, "0")}

    def escape(self, how, figure, opponents, spend=None):
        arena = self._arena(figure, *opponents)
        arena.mark("0", **{"held_by" if how == "break_free" else "melee": tuple(arena.places)[1:]})
        self._run(escape.get_away(arena, "0", how, spend == "skip_test"))
        (fact,) = arena.facts
        if spend == "then_act" and arena.places["0"].broke_away and arena.anarchy("0"):
            deeds.act_again(arena, "0")
        rolled = {"opposition": _roll(fact.against), "escape": _roll(fact.cast)}
        return {
            "free": fact.free,
            "may_act": not arena.places["0"].acted,
            "figure": self._read(arena, "0"),
            **rolled,
        }

    def dying(self, figure, **given):
        arena = self._arena(figure)
        for _turn in range(given.pop("turns")):
            self._run(turns.end_turn(arena))
        assert not given, "unknown key"
        return {
            "pools": [fact.cast.dice.value for fact in arena.facts if isinstance(fact, Bled)],
            "figure": self._read(arena, "0"),
        }

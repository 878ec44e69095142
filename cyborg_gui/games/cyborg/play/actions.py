"""The GM's actions that may ask for dice. The referee plays them."""

from typing import Self

from msgspec.structs import replace

from cyborg_gui.core.language import ngettext
from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.game_time import day_of
from cyborg_gui.engine.objections import Cast, Objection, objections_in
from cyborg_gui.engine.records import Fact, Outcome, Record
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.rules import chase, deeds, harm, orders
from cyborg_gui.games.cyborg.rules.attack import Attacked
from cyborg_gui.games.cyborg.rules.checks import take_test
from cyborg_gui.games.cyborg.rules.first_aid import first_aid
from cyborg_gui.games.cyborg.rules.vehicles import ShotAtVehicle
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.play.action import Action, Reader
from cyborg_gui.store.records import Info


class Attack(Action, frozen=True, tag="cyborg.attack"):
    fight: str
    order: orders.Order

    def play(self, reader: Reader) -> Rule[Outcome]:
        arena = FIGHTS.load(reader, self.fight)
        at_vehicle = orders.aims_at_vehicle(arena, self.order)
        yield from (chase.shoot_vehicle if at_vehicle else orders.carry_out)(arena, self.order)
        return arena.outcome()

    def title(self, outcome: Outcome) -> str | None:
        count = sum(isinstance(fact, Attacked | ShotAtVehicle) for fact in outcome.facts)
        return ngettext("{n} attack", "{n} attacks", count) if count > 1 else None

    @property
    def cast(self) -> Cast:
        return Cast(self.fight, self.order.attackers, self.order.targets)

    def objections(self, reader: Reader) -> list[Objection]:
        arena = FIGHTS.load(reader, self.fight)
        found = objections_in(arena, self.cast)
        for id_ in self.order.attackers:
            if id_ in arena.places and not arena.fight.may_act(arena.places[id_].side):
                found.append(Objection("out_of_turn", id_, arena.figures[id_].name))
        return found

    def without(self, actor: str) -> Self | None:
        others = tuple(id_ for id_ in self.order.attackers if id_ != actor)
        return replace(self, order=replace(self.order, attackers=others)) if others else None


class Check(Action, frozen=True, tag="cyborg.test"):
    """A stat or a skill, tested by one figure or by many."""

    who: tuple[str, ...]
    what: str
    modifier: int = 0
    secret: bool = False
    fight: str = ""

    def play(self, reader: Reader) -> Rule[Outcome]:
        if self.fight:
            arena = FIGHTS.load(reader, self.fight)
            for id_ in self.who:
                yield from deeds.test(arena, id_, self.what, self.modifier)
            return arena.outcome()
        book = book_of(reader)
        facts = []
        for fighter in [FIGHTS.figure(reader, id_) for id_ in self.who]:
            facts.append(
                (yield from take_test(book, fighter, self.what, self.modifier, self.secret))
            )
        return Outcome(facts=tuple(facts), secret=self.secret)

    def title(self, outcome: Outcome) -> str | None:
        return ngettext("{n} test", "{n} tests", len(self.who)) if len(self.who) > 1 else None

    @property
    def cast(self) -> Cast:
        return Cast(self.fight, self.who)

    def objections(self, reader: Reader) -> list[Objection]:
        if not self.fight:
            return []
        return objections_in(FIGHTS.load(reader, self.fight), self.cast, takes_a_turn=False)


class Harm(Action, frozen=True, tag="cyborg.harm"):
    """Damage with no attacker."""

    who: tuple[str, ...]
    hazard: harm.Hazard

    def play(self, reader: Reader) -> Rule[Outcome]:
        book = book_of(reader)
        scene = FIGHTS.scene_of(reader, self.who)
        records: list[Record] = []
        facts: list[Fact] = []
        for fighter in [FIGHTS.figure(reader, id_) for id_ in self.who]:
            hurt, fact = yield from harm.expose(book, fighter, self.hazard)
            records.append(hurt)
            facts.append(fact)
        return replace(scene, records=tuple(records), facts=tuple(facts))


class FirstAid(Action, frozen=True, tag="cyborg.first_aid"):
    """In a fight it takes the healer's action."""

    healer: str
    patient: str
    modifier: int = 0
    on_top: bool = False
    """The healer was in the middle of a roll, which keeps that action."""

    def play(self, reader: Reader) -> Rule[Outcome]:
        scene = FIGHTS.scene_of(reader, (self.healer,))
        day = day_of(reader.get(Info, "info").time)
        arena = FIGHTS.load(reader, scene.scene) if scene.scene else None
        healer = FIGHTS.figure(reader, self.healer)
        patient = FIGHTS.figure(reader, self.patient)
        patient, fact = yield from first_aid(book_of(reader), healer, patient, day, self.modifier)
        if arena is None:
            return Outcome((patient,), (fact,))
        arena.put(patient)
        if not self.on_top:
            arena.mark(self.healer, acted=True)
        arena.facts.append(fact)
        return arena.outcome()


class Drive(Action, frozen=True, tag="cyborg.drive"):
    """A turn of a chase; with a side, its manoeuvre, or else an accident that the GM calls."""

    fight: str
    side: str = ""
    manoeuvre: chase.Manoeuvre | None = None

    def play(self, reader: Reader) -> Rule[Outcome]:
        arena = FIGHTS.load(reader, self.fight)
        turn = arena.fight.round
        if self.manoeuvre:
            yield from chase.attempt(arena, self.side, self.manoeuvre)
        else:
            yield from chase.crash(arena, self.side) if self.side else chase.play_turn(arena)
        return replace(arena.outcome(), turn=turn)

    @property
    def cast(self) -> Cast:
        return Cast(self.fight)

    def objections(self, reader: Reader) -> list[Objection]:
        arena = FIGHTS.load(reader, self.fight)
        if arena.fight.chase is None:
            return [Objection("stopped")]
        if not chase.is_ready(arena):
            return [Objection("absent")]
        return objections_in(arena, self.cast)

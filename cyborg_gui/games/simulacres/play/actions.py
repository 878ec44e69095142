"""The GM's actions that may ask for dice. The referee plays them."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Self

from msgspec.structs import replace

from cyborg_gui.core.language import _, in_every_language, labelled, local, ngettext
from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.game_time import day_of
from cyborg_gui.engine.objections import Cast, Objection, objections_in
from cyborg_gui.engine.records import Fact, Outcome
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.simulacres.play.fights import FIGHTS
from cyborg_gui.games.simulacres.rules import (
    body,
    contests,
    damage,
    passes,
    recovery,
    surprise,
    trials,
    turns,
)
from cyborg_gui.games.simulacres.rules.beings import Being, Npc
from cyborg_gui.games.simulacres.rules.book import Affliction, Energy
from cyborg_gui.games.simulacres.rules.care import Care, care_refusals, treat
from cyborg_gui.games.simulacres.rules.contests import Refused
from cyborg_gui.games.simulacres.rules.damage import Hazard
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.rules.passes import Exchanged
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.games.simulacres.wording.clock import ClockStopped, TimeWent
from cyborg_gui.play.action import Action, Reader
from cyborg_gui.play.clock import deadlines_passed
from cyborg_gui.store.records import Info


class _Participants:
    """The figures of an action, in the running fight or outside any.

    An NPC of the bestiary may be tested, but its entry never changes.
    """

    def __init__(self, reader: Reader, ids: Sequence[str]) -> None:
        self.book = book_of(reader)
        self._scene = FIGHTS.scene_of(reader, ids)
        self.arena = FIGHTS.load(reader, self._scene.scene) if self._scene.scene else None
        self.beings: dict[str, Being] = {
            i: reader.find(Npc, i) or FIGHTS.figure(reader, i) for i in ids
        }
        self.facts: list[Fact] = []

    def record(self, fact: Fact, *changed: Being) -> None:
        self.facts.append(fact)
        for being in changed:
            self.beings[being.id] = being
            if self.arena and being.id in self.arena.places:
                self.arena.change(being)

    def outcome(self, secret: bool = False) -> Outcome:
        in_play = [being for being in self.beings.values() if type(being) is not Npc]
        fight = self.arena.outcome().records if self.arena else ()
        return replace(
            self._scene,
            records=(*fight, *in_play),
            facts=tuple(self.facts),
            secret=secret or self._scene.secret,
        )


def _refusal(being: Being, problems: Sequence[str]) -> list[Objection]:
    """One objection if there is any problem."""
    if not problems:
        return []
    words = in_every_language(lambda: labelled(local(being.name), names.problems(problems)))
    return [Objection("refused", being.id, words)]


def _refusals(reader: Reader, attempts: Sequence[tuple[str, Attempt]]) -> list[Objection]:
    """One for each of these figures who cannot make its attempt."""
    people = _Participants(reader, [id_ for id_, _attempt in attempts])
    found = []
    for id_, attempt in attempts:
        being = people.beings[id_]
        found += _refusal(being, trials.refusals(people.book, being, attempt))
    return found


class TakeTest(Action, frozen=True, tag="simulacres.test"):
    """By one figure or by many. Those for whom it is refused sit it out."""

    who: tuple[str, ...]
    attempt: Attempt
    name: Text = ""
    secret: bool = False

    def play(self, reader: Reader) -> Rule[Outcome]:
        people = _Participants(reader, self.who)
        for being in list(people.beings.values()):
            if problems := trials.refusals(people.book, being, self.attempt):
                people.record(Refused(being.who, tuple(problems)))
            else:
                after, fact = yield from contests.take_test(
                    people.book, being, self.attempt, self.name
                )
                people.record(fact, after)
        return people.outcome(self.secret)

    def title(self, outcome: Outcome) -> str | None:
        return ngettext("{n} test", "{n} tests", len(self.who)) if len(self.who) > 1 else None

    @property
    def cast(self) -> Cast:
        return Cast(actors=self.who)

    def objections(self, reader: Reader) -> list[Objection]:
        """Only if nobody at all can take it."""
        refusals = _refusals(reader, [(id_, self.attempt) for id_ in self.who])
        return refusals[:1] if len(refusals) == len(self.who) else []


class Duel(Action, frozen=True, tag="simulacres.duel"):
    """With an energy named it is a friendly contest, with no dice."""

    who: tuple[str, str]
    attempts: tuple[Attempt, Attempt]
    friendly: Energy | None = None
    secret: bool = False

    def play(self, reader: Reader) -> Rule[Outcome]:
        people = _Participants(reader, self.who)
        first, second = zip(map(people.beings.__getitem__, self.who), self.attempts, strict=True)
        if self.friendly:
            people.record(contests.compare(people.book, first, second, self.friendly))
        else:
            one, other, fact = yield from contests.duel(people.book, first, second)
            people.record(fact, one, other)
        return people.outcome(self.secret)

    @property
    def cast(self) -> Cast:
        return Cast(actors=self.who)

    def objections(self, reader: Reader) -> list[Objection]:
        return _refusals(reader, list(zip(self.who, self.attempts, strict=True)))


class Resist(Action, frozen=True, tag="simulacres.resist"):
    """An affliction sets its own test, and takes only the energy of ``first``."""

    who: tuple[str, ...]
    first: Attempt = Attempt()
    then: Attempt | None = None
    affliction: Affliction | None = None
    secret: bool = False

    def play(self, reader: Reader) -> Rule[Outcome]:
        people = _Participants(reader, self.who)
        for being in list(people.beings.values()):
            if self.affliction:
                rule = contests.afflict(
                    people.book, being, self.affliction, self.first.energy, self.secret
                )
            else:
                rule = contests.resist(people.book, being, self.first, self.then)
            after, fact = yield from rule
            people.record(fact, after)
        return people.outcome(self.secret)

    @property
    def cast(self) -> Cast:
        return Cast(actors=self.who)

    def objections(self, reader: Reader) -> list[Objection]:
        return _refusals(reader, [(id_, self.first) for id_ in self.who])


class Harm(Action, frozen=True, tag="simulacres.harm"):
    """Harm with no attacker."""

    who: tuple[str, ...]
    hazard: Hazard

    def play(self, reader: Reader) -> Rule[Outcome]:
        people = _Participants(reader, self.who)
        for being in list(people.beings.values()):
            after, fact = yield from damage.expose(people.book, being, self.hazard)
            people.record(fact, after)
        return people.outcome()

    @property
    def cast(self) -> Cast:
        return Cast(targets=self.who)


class Treat(Action, frozen=True, tag="simulacres.care"):
    """In a fight it takes the healer's pass."""

    healer: str
    patient: str
    care: Care
    on_top: bool = False
    """The healer was in the middle of an exchange, which keeps that pass."""

    def play(self, reader: Reader) -> Rule[Outcome]:
        people = _Participants(reader, (self.healer, self.patient))
        today = day_of(reader.get(Info, "info").time)
        pair = people.beings[self.healer], people.beings[self.patient]
        if problems := care_refusals(people.book, *pair, self.care):
            people.record(Refused(pair[0].who, tuple(problems)))
            return people.outcome()
        healer, patient, fact = yield from treat(people.book, *pair, self.care, today)
        people.record(fact, healer, patient)
        if people.arena and self.healer in people.arena.places and not self.on_top:
            people.arena.mark(self.healer, acted=True)
        return people.outcome()

    @property
    def cast(self) -> Cast:
        return Cast(actors=(self.healer,), targets=(self.patient,))

    def objections(self, reader: Reader) -> list[Objection]:
        people = _Participants(reader, (self.healer, self.patient))
        healer = people.beings[self.healer]
        patient = people.beings[self.patient]
        found = _refusal(healer, care_refusals(people.book, healer, patient, self.care))
        if body.is_dead(people.book, patient):
            found.append(Objection("down", patient.id, patient.name))
        arena = people.arena
        if arena and self.healer in arena.places:
            found += objections_in(arena, Cast(arena.fight.id, (self.healer,)))
        return found


class PlayExchanges(Action, frozen=True, omit_defaults=False, tag="simulacres.exchange"):
    """The exchanges of these fighters; with none, the rest of the pass.

    Once everyone has fought, it begins the next pass first.
    """

    AS_RELEASED: ClassVar[Mapping[str, object]] = {"counts_reloading": False}
    fight: str
    leads: tuple[str, ...] = ()
    facing: dict[str, str] = {}
    """Who faced whom. A fight's first exchange settles that, and a correction may remove it."""
    counts_reloading: bool = True
    """In the first release, weapons were always loaded."""

    def pinned(self, reader: Reader) -> Self:
        places = FIGHTS.load(reader, self.fight).places.values()
        facing = {place.id: place.target for place in places if place.target}
        return replace(self, facing=facing)

    def _arena(self, reader: Reader) -> Battlefield:
        arena = FIGHTS.load(reader, self.fight)
        for id_, target in self.facing.items():
            if id_ in arena.places and not arena.places[id_].target:
                arena.mark(id_, target=target)
        if not self.counts_reloading:
            passes.declare(arena, list(arena.places), unloaded={})
        return arena

    def play(self, reader: Reader) -> Rule[Outcome]:
        arena = self._arena(reader)
        yield from turns.play(arena, self.leads)
        if not self.counts_reloading:
            passes.declare(arena, list(arena.places), unloaded={})
        return arena.outcome()

    def title(self, outcome: Outcome) -> str | None:
        told = [fact for fact in outcome.facts if isinstance(fact, Exchanged)]
        if len(told) == 1:
            return tell(told[0]).title
        return ngettext("{n} exchange", "{n} exchanges", len(told)) if told else None

    @property
    def cast(self) -> Cast:
        """Their targets are declarations, which the fight holds."""
        return Cast(self.fight, self.leads)

    def objections(self, reader: Reader) -> list[Objection]:
        arena = self._arena(reader)
        # One who is felled in a pass still strikes in it, so who can act is judged below.
        found = [each for each in objections_in(arena, self.cast) if each.kind != "down"]
        if any(each.is_final for each in found):
            return found
        now = Engagement(arena)
        scene = turns.scene_for(now, self.leads)
        fighters = scene.fighters(self.leads)
        for id_ in self.leads:
            if id_ not in fighters and not arena.places[id_].exit:
                found.append(Objection("down", id_, arena.figures[id_].name))
        if not (self.leads or now.waiting):
            found.append(Objection("acted", words=in_every_language(lambda: _("Everyone"))))
        for id_ in fighters:
            found += _refusal(scene.beings[id_], scene.refusals(id_))
        return found

    def without(self, actor: str) -> Self | None:
        others = tuple(id_ for id_ in self.leads if id_ != actor)
        return replace(self, leads=others) if others else None


class EndPass(Action, frozen=True, tag="simulacres.end_pass"):
    fight: str

    def play(self, reader: Reader) -> Rule[Outcome]:
        yield from passes.cut_short(arena := FIGHTS.load(reader, self.fight))
        return arena.outcome()

    def title(self, outcome: Outcome) -> str:
        return _("End of the pass")

    @property
    def cast(self) -> Cast:
        return Cast(self.fight)

    def objections(self, reader: Reader) -> list[Objection]:
        return objections_in(FIGHTS.load(reader, self.fight), self.cast)


class SenseSurprise(Action, frozen=True, tag="simulacres.sense_surprise"):
    """The test that the GM may allow to those who are surprised."""

    fight: str
    who: tuple[str, ...]

    def play(self, reader: Reader) -> Rule[Outcome]:
        yield from surprise.sense(arena := FIGHTS.load(reader, self.fight), self.who)
        return arena.outcome()

    def title(self, outcome: Outcome) -> str:
        return _("Sensing the attack")

    @property
    def cast(self) -> Cast:
        return Cast(self.fight, self.who)

    def objections(self, reader: Reader) -> list[Objection]:
        return objections_in(FIGHTS.load(reader, self.fight), self.cast, takes_a_turn=False)

    def without(self, actor: str) -> Self | None:
        others = tuple(id_ for id_ in self.who if id_ != actor)
        return replace(self, who=others) if others else None


class PassTime(Action, frozen=True, tag="simulacres.time"):
    """Those who are ``active`` do not rest. It may stop early: see ``live_through``."""

    seconds: int
    active: tuple[str, ...] = ()

    def play(self, reader: Reader) -> Rule[Outcome]:
        book = book_of(reader)
        info = reader.get(Info, "info")
        everyone = FIGHTS.in_the_story(reader)
        beings, gone, events, facts = yield from recovery.live_through(
            book, everyone, self.seconds, self.active
        )
        now = info.time + gone
        told: list[Fact] = [TimeWent(gone, now, tuple(events)), *facts]
        told += deadlines_passed(reader, now)
        if gone < self.seconds:
            dead = tuple(fact.who for fact in facts if "dead" in fact.states)
            told.append(ClockStopped(self.seconds - gone, dead))
        return Outcome((replace(info, time=now), *beings), tuple(told))

    def intent(self, reader: Reader) -> str:
        return labelled(_("Time goes by"), names.span(self.seconds))

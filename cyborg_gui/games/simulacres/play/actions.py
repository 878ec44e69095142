"""The GM's actions that may ask for dice. The referee plays them."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import _, ngettext
from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.game_time import day_of
from cyborg_gui.engine.records import Fact, Outcome
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.simulacres.play.clock import TimeWent
from cyborg_gui.games.simulacres.play.fights import FIGHTS
from cyborg_gui.games.simulacres.rules import contests, damage, passes, recovery, trials
from cyborg_gui.games.simulacres.rules.beings import Being, Npc
from cyborg_gui.games.simulacres.rules.book import Affliction, Energy
from cyborg_gui.games.simulacres.rules.care import Care, care_refusals, treat
from cyborg_gui.games.simulacres.rules.contests import Refused
from cyborg_gui.games.simulacres.rules.damage import Hazard
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.passes import Exchanged
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.play.action import Action, Reader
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
            self._scene, records=(*fight, *in_play), facts=tuple(self.facts), secret=secret
        )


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


class Treat(Action, frozen=True, tag="simulacres.care"):
    """In a fight it takes the healer's pass."""

    healer: str
    patient: str
    care: Care

    def play(self, reader: Reader) -> Rule[Outcome]:
        people = _Participants(reader, (self.healer, self.patient))
        today = day_of(reader.get(Info, "info").time)
        pair = people.beings[self.healer], people.beings[self.patient]
        if problems := care_refusals(people.book, *pair, self.care):
            people.record(Refused(pair[0].who, tuple(problems)))
            return people.outcome()
        healer, patient, fact = yield from treat(people.book, *pair, self.care, today)
        people.record(fact, healer, patient)
        if people.arena and self.healer in people.arena.places:
            people.arena.mark(self.healer, acted=True)
        return people.outcome()


class PlayExchanges(Action, frozen=True, tag="simulacres.exchange"):
    """The exchanges of these fighters; with none, the rest of the pass.

    If they have all fought already, it begins the next pass first.
    """

    fight: str
    leads: tuple[str, ...] = ()

    def play(self, reader: Reader) -> Rule[Outcome]:
        arena = FIGHTS.load(reader, self.fight)
        waiting = Engagement(arena).waiting
        if not (set(self.leads).intersection(waiting) if self.leads else waiting):
            yield from passes.end_pass(arena)
        yield from passes.fight(arena, self.leads or None)
        return arena.outcome()

    def title(self, outcome: Outcome) -> str | None:
        told = [fact for fact in outcome.facts if isinstance(fact, Exchanged)]
        if len(told) == 1:
            return tell(told[0]).title
        return ngettext("{n} exchange", "{n} exchanges", len(told)) if told else None


class EndPass(Action, frozen=True, tag="simulacres.end_pass"):
    fight: str

    def play(self, reader: Reader) -> Rule[Outcome]:
        yield from passes.end_pass(arena := FIGHTS.load(reader, self.fight))
        return arena.outcome()

    def title(self, outcome: Outcome) -> str:
        return _("End of the pass")


class PassTime(Action, frozen=True, tag="simulacres.time"):
    """Those who are ``active`` do not rest. It may stop early: see ``live_through``."""

    seconds: int
    active: tuple[str, ...] = ()

    def play(self, reader: Reader) -> Rule[Outcome]:
        book = book_of(reader)
        info = reader.get(Info, "info")
        everyone = FIGHTS.in_the_story(reader)
        beings, gone, facts = yield from recovery.live_through(
            book, everyone, self.seconds, self.active
        )
        now = info.time + gone
        return Outcome((replace(info, time=now), *beings), (TimeWent(gone, now), *facts))

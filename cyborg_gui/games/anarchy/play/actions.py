"""The GM's actions that may ask for dice. The referee plays them."""

from collections.abc import Mapping
from typing import ClassVar, Self

from msgspec.structs import replace

from cyborg_gui.core.language import _, ngettext
from cyborg_gui.engine.asking import Roll, Rule
from cyborg_gui.engine.objections import Cast, Objection, objections_in
from cyborg_gui.engine.records import Outcome
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.anarchy.play.fights import FIGHTS, arena_for, outcome_of
from cyborg_gui.games.anarchy.play.team import ROSTER
from cyborg_gui.games.anarchy.rules import (
    advancement,
    attack,
    damage,
    deeds,
    downtime,
    escape,
    orders,
    tests,
    turns,
)
from cyborg_gui.games.anarchy.rules.attack import Attacked
from cyborg_gui.games.anarchy.rules.book import Monitor
from cyborg_gui.games.anarchy.rules.downtime import Refresh
from cyborg_gui.games.anarchy.rules.escape import Way
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.rules.orders import Order
from cyborg_gui.games.anarchy.rules.pools import Edge
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.rules.turns import TurnBegan
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import aiming
from cyborg_gui.play.action import Action, Reader
from cyborg_gui.story.records import Mission


class PoolAction(Action, frozen=True):
    """An action on some of whose rolls Edge may be spent."""

    def edge_on(self, roll: Roll) -> Edge | None:
        """What is declared for it; ``None`` if it is no such roll."""
        raise NotImplementedError

    def with_edge(self, roll: Roll, edge: Edge) -> Self:
        raise NotImplementedError


class Felling(Action, frozen=True, kw_only=True):
    """An action whose rules have changed since the first release: see ``Book.as_released``.

    A subclass stores its defaults, which is how it is told from one of the first release.
    """

    AS_RELEASED: ClassVar[Mapping[str, object]] = {"npcs_drop": False}
    npcs_drop: bool = True
    """Named after the first of those changes, it stands for them all."""

    def under_its_rules(self, arena: Battlefield) -> Battlefield:
        arena.book = replace(arena.book, as_released=not self.npcs_drop)
        return arena


def key_of(roll: Roll) -> str:
    return attack.roll_key(roller(roll), roll.slot)


def roller(roll: Roll) -> str:
    """The id of whoever rolls it."""
    return roll.who.id if roll.who else ""


def with_edge_of(edges: dict[str, Edge], roll: Roll, edge: Edge) -> dict[str, Edge]:
    """For an action in which each figure rolls once. No ``edge`` takes a declaration back."""
    return {id_: when for id_, when in (edges | {roller(roll): edge}).items() if when}


class Attack(PoolAction, Felling, frozen=True, omit_defaults=False, tag="anarchy.attack"):
    fight: str
    order: Order

    def play(self, reader: Reader) -> Rule[Outcome]:
        arena = self.under_its_rules(FIGHTS.load(reader, self.fight))
        yield from orders.carry_out(arena, self.order)
        return arena.outcome()

    def title(self, outcome: Outcome) -> str | None:
        made = [fact for fact in outcome.facts if isinstance(fact, Attacked)]
        if len(made) > 1:
            return ngettext("{n} attack", "{n} attacks", len(made))
        # A dodge that was declared in the pause is logged before the attack.
        return tell(made[0]).title if made and self.order.declared.dodges else None

    @property
    def cast(self) -> Cast:
        return Cast(self.fight, self.order.attackers, self.order.targets)

    @property
    def has_separate_rolls(self) -> bool:
        order = self.order
        return len(order.attackers) > 1 or len(order.targets) > 1 or bool(order.second)

    def objections(self, reader: Reader) -> list[Objection]:
        arena = self.under_its_rules(FIGHTS.load(reader, self.fight))
        found = _objections_to_acting(arena, self.cast)
        if any(each.kind == "absent" for each in found):
            return found
        first = self.order.attackers[0]
        if why := aiming.refusal(arena, first, orders.shots(arena, self.order)):
            found.append(Objection("refused", first, why))
        return found

    def without(self, actor: str) -> Self | None:
        others = tuple(id_ for id_ in self.order.attackers if id_ != actor)
        return replace(self, order=replace(self.order, attackers=others)) if others else None

    def edge_on(self, roll: Roll) -> Edge | None:
        if roll.purpose not in ("attack", "counter", "defence", "strength"):
            return None
        return self.order.declared.edge.get(key_of(roll), "")

    def with_edge(self, roll: Roll, edge: Edge) -> Self:
        return replace(self, order=self.order.with_edge(key_of(roll), edge))


def _objections_to_acting(arena: Battlefield, cast: Cast) -> list[Objection]:
    """One who interrupts needs neither the turn nor its own action."""
    first = arena.places.get(cast.actors[0])
    found = objections_in(arena, cast, takes_a_turn=not (first and first.interrupting))
    if first and deeds.why_not_act(arena, first.id) == "out_of_turn":
        found.append(Objection("out_of_turn", first.id, arena.figures[first.id].name))
    return found


class GoOn(PoolAction, Felling, frozen=True, omit_defaults=False, tag="anarchy.next"):
    """Initiative, for any who have none; or else the next narration, or the end of the turn."""

    fight: str
    whole_turn: bool = False
    narrator: str = ""
    """Whose narration it ends. With none, it is that of whoever is next to act."""
    dying_edge: dict[str, Edge] = {}
    """What the dying declare on their tests, by their ids."""
    surprise_edge: dict[str, Edge] = {}
    """By figure, on its stealth or its perception."""

    def play(self, reader: Reader) -> Rule[Outcome]:
        arena = self.under_its_rules(FIGHTS.load(reader, self.fight))
        if turns.unranked(arena):
            yield from turns.open_fight(arena, self.surprise_edge)
        elif self.whole_turn or self.narrator:
            turns.pass_over(arena, self.narrator)
            if self.whole_turn:
                yield from turns.end_turn(arena, self.dying_edge)
        else:
            turns.catch_up(arena)
            yield from turns.next_narration(arena, self.dying_edge)
        return arena.outcome()

    def title(self, outcome: Outcome) -> str:
        if any(isinstance(fact, TurnBegan) for fact in outcome.facts):
            return _("End of the turn")
        return _("Initiative") if outcome.facts else _("Next narration")

    @property
    def cast(self) -> Cast:
        return Cast(self.fight)

    @property
    def has_separate_rolls(self) -> bool:
        return True

    def objections(self, reader: Reader) -> list[Objection]:
        return objections_in(FIGHTS.load(reader, self.fight), self.cast)

    def edge_on(self, roll: Roll) -> Edge | None:
        if roll.purpose in ("stealth", "perception"):
            return self.surprise_edge.get(roller(roll), "")
        return self.dying_edge.get(roller(roll), "") if roll.purpose == "dying" else None

    def with_edge(self, roll: Roll, edge: Edge) -> Self:
        if roll.purpose == "dying":
            return replace(self, dying_edge=with_edge_of(self.dying_edge, roll, edge))
        return replace(self, surprise_edge=with_edge_of(self.surprise_edge, roll, edge))


class Escape(PoolAction, frozen=True, tag="anarchy.escape"):
    fight: str
    who: str
    way: Way
    paid: bool = False
    edge: Edge = ""
    modifier: int = 0
    others_edge: dict[str, Edge] = {}
    """Of those who are in its way, by figure."""

    def play(self, reader: Reader) -> Rule[Outcome]:
        arena = FIGHTS.load(reader, self.fight)
        yield from escape.get_away(
            arena, self.who, self.way, self.paid, self.edge, self.modifier, self.others_edge
        )
        return arena.outcome()

    @property
    def cast(self) -> Cast:
        return Cast(self.fight, (self.who,))

    def objections(self, reader: Reader) -> list[Objection]:
        return _objections_to_acting(FIGHTS.load(reader, self.fight), self.cast)

    def edge_on(self, roll: Roll) -> Edge | None:
        if roll.purpose in ("opposition", "assist"):
            return self.others_edge.get(roller(roll), "")
        return self.edge if roll.purpose == "escape" else None

    def with_edge(self, roll: Roll, edge: Edge) -> Self:
        if roll.purpose != "escape":
            return replace(self, others_edge=with_edge_of(self.others_edge, roll, edge))
        return replace(self, edge=edge)

    def with_modifier(self, modifier: int) -> Self:
        return replace(self, modifier=modifier)


class TakeTest(PoolAction, frozen=True, tag="anarchy.test"):
    """The first of ``who`` leads, and the others help."""

    who: tuple[str, ...]
    task: Task
    difficulty: int = 0
    rival: tuple[str, Task] | None = None
    secret: bool = False
    helpers_edge: dict[str, Edge] = {}

    def play(self, reader: Reader) -> Rule[Outcome]:
        arena = arena_for(reader, [*self.who, *(self.rival or ())[:1]])
        tested = yield from tests.attempt(
            arena, self.who, self.task, self.difficulty, self.rival, self.helpers_edge
        )
        arena.facts.append(tested)
        return outcome_of(arena, self.secret)

    @property
    def cast(self) -> Cast:
        return Cast(actors=self.who, targets=self.rival[:1] if self.rival else ())

    @property
    def modifier(self) -> int:
        return self.task.modifier

    def edge_on(self, roll: Roll) -> Edge | None:
        if roll.purpose == "assist":
            return self.helpers_edge.get(roller(roll), "")
        if roll.purpose == "opposition" and self.rival:
            return self.rival[1].edge
        return self.task.edge if roll.purpose == "test" else None

    def with_edge(self, roll: Roll, edge: Edge) -> Self:
        if roll.purpose == "assist":
            return replace(self, helpers_edge=with_edge_of(self.helpers_edge, roll, edge))
        if roll.purpose == "opposition" and self.rival:
            rival, task = self.rival
            return replace(self, rival=(rival, replace(task, edge=edge)))
        return replace(self, task=replace(self.task, edge=edge))

    def with_modifier(self, modifier: int) -> Self:
        return replace(self, task=replace(self.task, modifier=modifier))


class Harm(Felling, frozen=True, omit_defaults=False, tag="anarchy.harm"):
    """Damage with no attacker."""

    who: tuple[str, ...]
    points: int
    monitor: Monitor = "physical"
    past_armour: bool = False
    cause: str = ""

    def play(self, reader: Reader) -> Rule[Outcome]:
        arena = self.under_its_rules(arena_for(reader, self.who))
        for id_ in self.who:
            hurt, fact = yield from damage.expose(
                arena.book,
                arena.figures[id_],
                self.points,
                self.monitor,
                self.past_armour,
                self.cause,
            )
            arena.put(hurt)
            arena.facts.append(fact)
        return outcome_of(arena)

    @property
    def cast(self) -> Cast:
        return Cast(targets=self.who)


class Bleed(PoolAction, frozen=True, tag="anarchy.dying"):
    """One turn of dying, outside a fight."""

    who: tuple[str]
    edge: Edge = ""

    def play(self, reader: Reader) -> Rule[Outcome]:
        dying = FIGHTS.figure(reader, self.who[0])
        after, fact = yield from damage.bleed(book_of(reader), dying, self.edge)
        return replace(FIGHTS.scene_of(reader, self.who), records=(after,), facts=(fact,))

    @property
    def cast(self) -> Cast:
        return Cast(targets=self.who)

    def edge_on(self, roll: Roll) -> Edge | None:
        return self.edge if roll.purpose == "dying" else None

    def with_edge(self, roll: Roll, edge: Edge) -> Self:
        return replace(self, edge=edge)


class CloseRun(Action, frozen=True, tag="anarchy.close"):
    """It ends the mission and its fights. ``withheld`` is what each does not get back."""

    mission: str
    accomplished: bool
    withheld: dict[str, tuple[Refresh, ...]] = {}
    karma: int = 0
    """What each earns, and more if it ``stood_out``."""
    stood_out: tuple[str, ...] = ()

    def play(self, reader: Reader) -> Rule[Outcome]:
        yield from ()  # It asks for no dice, but every action is a generator.
        book = book_of(reader)
        mission = reader.get(Mission, self.mission)
        team = unpaid(reader, mission)
        records, facts, verdict = FIGHTS.close_mission(
            reader, mission, self.accomplished, [runner.id for runner in team]
        )
        for runner in team:
            given = [
                each for each in downtime.REFRESHES if each not in self.withheld.get(runner.id, ())
            ]
            runner, fact = downtime.rest(book, runner, mission.id, given)
            facts.append(fact)
            if self.karma or runner.id in self.stood_out:
                runner, earned = advancement.award(
                    book, runner, self.karma, runner.id in self.stood_out
                )
                facts.append(earned)
            records.append(runner)
        return Outcome(tuple(records), (*facts, *verdict), mission=mission.id)

    def title(self, outcome: Outcome) -> str:
        return _("End of the run")


def unpaid(campaign: Reader, mission: Mission) -> list[Runner]:
    """Those on the run who have not yet had its end."""
    return [
        runner for runner in ROSTER.on_mission(campaign, mission) if mission.id not in runner.runs
    ]

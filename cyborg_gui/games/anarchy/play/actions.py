"""The GM's actions that may ask for dice. The referee plays them."""

from msgspec.structs import replace

from cyborg_gui.core.language import _, ngettext
from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.records import Outcome
from cyborg_gui.games.anarchy.play.fights import FIGHTS, arena_for, outcome_of
from cyborg_gui.games.anarchy.play.team import ROSTER
from cyborg_gui.games.anarchy.rules import damage, downtime, escape, orders, sheet, tests, turns
from cyborg_gui.games.anarchy.rules.attack import Attacked
from cyborg_gui.games.anarchy.rules.book import Monitor
from cyborg_gui.games.anarchy.rules.downtime import Refresh
from cyborg_gui.games.anarchy.rules.escape import Way
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Runner
from cyborg_gui.games.anarchy.rules.orders import Order
from cyborg_gui.games.anarchy.rules.pools import Edge
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.rules.turns import TurnBegan
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.play.action import Action, Reader
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.story.records import Mission


class Attack(Action, frozen=True, tag="anarchy.attack"):
    fight: str
    order: Order

    def play(self, reader: Reader) -> Rule[Outcome]:
        yield from orders.carry_out(arena := FIGHTS.load(reader, self.fight), self.order)
        return arena.outcome()

    def title(self, outcome: Outcome) -> str | None:
        count = sum(isinstance(fact, Attacked) for fact in outcome.facts)
        return ngettext("{n} attack", "{n} attacks", count) if count > 1 else None


class GoOn(Action, frozen=True, tag="anarchy.next"):
    """Initiative, for any who have none; or else the next narration, or the end of the turn."""

    fight: str
    whole_turn: bool = False

    def play(self, reader: Reader) -> Rule[Outcome]:
        arena = FIGHTS.load(reader, self.fight)
        if turns.unranked(arena):
            yield from turns.open_fight(arena)
        elif self.whole_turn:
            yield from turns.end_turn(arena)
        else:
            turns.catch_up(arena)
            yield from turns.next_narration(arena)
        return arena.outcome()

    def title(self, outcome: Outcome) -> str:
        if any(isinstance(fact, TurnBegan) for fact in outcome.facts):
            return _("End of the turn")
        return _("Initiative") if outcome.facts else _("Next narration")


class Escape(Action, frozen=True, tag="anarchy.escape"):
    fight: str
    who: str
    way: Way
    paid: bool = False
    edge: Edge = ""
    modifier: int = 0

    def play(self, reader: Reader) -> Rule[Outcome]:
        arena = FIGHTS.load(reader, self.fight)
        yield from escape.get_away(arena, self.who, self.way, self.paid, self.edge, self.modifier)
        return arena.outcome()


class TakeTest(Action, frozen=True, tag="anarchy.test"):
    """The first of ``who`` leads, and the others help."""

    who: tuple[str, ...]
    task: Task
    difficulty: int = 0
    rival: tuple[str, Task] | None = None
    secret: bool = False

    def play(self, reader: Reader) -> Rule[Outcome]:
        arena = arena_for(reader, [*self.who, *(self.rival or ())[:1]])
        arena.facts.append(
            (yield from tests.attempt(arena, self.who, self.task, self.difficulty, self.rival))
        )
        return outcome_of(arena, self.secret)


class Harm(Action, frozen=True, tag="anarchy.harm"):
    """Damage with no attacker."""

    who: tuple[str, ...]
    points: int
    monitor: Monitor = "physical"
    past_armour: bool = False
    cause: str = ""

    def play(self, reader: Reader) -> Rule[Outcome]:
        arena = arena_for(reader, self.who)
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


class Bleed(Action, frozen=True, tag="anarchy.dying"):
    """One turn of dying, outside a fight."""

    who: tuple[str]

    def play(self, reader: Reader) -> Rule[Outcome]:
        after, fact = yield from damage.bleed(book_of(reader), FIGHTS.figure(reader, self.who[0]))
        return replace(FIGHTS.scene_of(reader, self.who), records=(after,), facts=(fact,))


class CloseRun(Action, frozen=True, tag="anarchy.close"):
    """It ends the mission and its fights. ``withheld`` is what each does not get back."""

    mission: str
    accomplished: bool
    withheld: dict[str, tuple[Refresh, ...]] = {}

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
            records.append(runner)
            facts.append(fact)
        return Outcome(tuple(records), (*facts, *verdict), mission=mission.id)

    def title(self, outcome: Outcome) -> str:
        return _("End of the run")


def unpaid(campaign: Reader, mission: Mission) -> list[Runner]:
    """Those on the run who have not yet had its end."""
    return [
        runner for runner in ROSTER.on_mission(campaign, mission) if mission.id not in runner.runs
    ]


def edge_offers(campaign: Campaign, action: Action | None) -> list[tuple[Fighter, Action]]:
    """Who could still spend Edge on an action that was just rolled, and the action if they did."""
    offers: list[tuple[str, Action]] = []
    if isinstance(action, Attack):
        order = action.order
        for key, ids in (("edge", order.attackers), ("defence_edge", order.targets)):
            if len(ids) == len(order.attackers) == 1 and not order.chosen.get(key):
                with_edge = replace(order, chosen=order.chosen | {key: "after"})
                offers.append((ids[0], replace(action, order=with_edge)))
    elif isinstance(action, TakeTest):
        if not action.task.edge:
            offers.append((action.who[0], replace(action, task=replace(action.task, edge="after"))))
        if action.rival and not action.rival[1].edge:
            rival, task = action.rival
            offers.append((rival, replace(action, rival=(rival, replace(task, edge="after")))))
    elif isinstance(action, Escape) and not (action.edge or action.paid):
        offers.append((action.who, replace(action, edge="after")))
    found = ((FIGHTS.find_figure(campaign, id_), amended) for id_, amended in offers)
    return [
        (who, amended) for who, amended in found if who and sheet.edge_left(book_of(campaign), who)
    ]


def edge_offers_against(campaign: Campaign, action: Action | None) -> list[tuple[Attacked, Action]]:
    """After a group's attack: each hit whose defence Edge could still reroll."""
    if not (isinstance(action, Attack) and len(action.order.attackers) > 1):
        return []
    order = action.order
    offers: list[tuple[Attacked, Action]] = []
    for entry in campaign.log.last_action(Search(scene=action.fight, topics=("fight",))):
        match entry.fact:
            case Attacked(impacts=(impact,)) as fact if impact.hit and not impact.defence.edge:
                target = FIGHTS.figure(campaign, impact.target.id)
                defence = impact.defence
                if defence.hits < defence.dice.value and sheet.edge_left(book_of(campaign), target):
                    against = (*order.edge_against, fact.who.id)
                    offers.append(
                        (fact, replace(action, order=replace(order, edge_against=against)))
                    )
    return offers

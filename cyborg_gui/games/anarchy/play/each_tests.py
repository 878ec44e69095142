"""The same test for several runners, each for themselves."""

from typing import Self

from msgspec.structs import replace

from cyborg_gui.core.language import ngettext
from cyborg_gui.engine.asking import Roll, Rule
from cyborg_gui.engine.objections import Cast
from cyborg_gui.engine.records import Outcome
from cyborg_gui.games.anarchy.play.actions import PoolAction
from cyborg_gui.games.anarchy.play.fights import arena_for, outcome_of
from cyborg_gui.games.anarchy.rules import tests
from cyborg_gui.games.anarchy.rules.pools import Edge
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.play.action import Reader
from cyborg_gui.play.party_check import filed_under


class EachTests(PoolAction, frozen=True, tag="anarchy.each_tests"):
    """Unlike a team's test, nobody helps: the difficulty is rolled against each in turn."""

    who: tuple[str, ...]
    task: Task
    difficulty: int = 0
    secret: bool = False
    edges: dict[str, Edge] = {}
    """By runner."""

    def play(self, reader: Reader) -> Rule[Outcome]:
        arena = arena_for(reader, self.who)
        for id_ in self.who:
            task = replace(self.task, edge=self.edges.get(id_, ""))
            attempt = tests.attempt(arena, [id_], task, self.difficulty)
            arena.facts.append((yield from filed_under(id_, attempt)))
        return outcome_of(arena, self.secret)

    def title(self, outcome: Outcome) -> str:
        return ngettext("{n} test", "{n} tests", len(self.who))

    @property
    def cast(self) -> Cast:
        return Cast(actors=self.who)

    def edge_on(self, roll: Roll) -> Edge | None:
        return self.edges.get(roll.who.id, "") if roll.who and roll.purpose == "test" else None

    def with_edge(self, roll: Roll, edge: Edge) -> Self:
        assert roll.who is not None
        return replace(self, edges=self.edges | {roll.who.id: edge})

"""Care and the passing of time, as the GM's actions."""

from collections.abc import Collection
from typing import Self

from msgspec.structs import replace

from cyborg_gui.engine.asking import Roll, Rule
from cyborg_gui.engine.objections import Cast, Objection
from cyborg_gui.engine.records import Fact, Outcome, Record
from cyborg_gui.games.anarchy.play.actions import PoolAction
from cyborg_gui.games.anarchy.play.fights import FIGHTS, arena_for, outcome_of
from cyborg_gui.games.anarchy.rules import care, rest
from cyborg_gui.games.anarchy.rules.care import Care, Loss
from cyborg_gui.games.anarchy.rules.fighters import Opponent
from cyborg_gui.games.anarchy.rules.pools import Edge
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording.care import intent
from cyborg_gui.play.action import Reader
from cyborg_gui.play.clock import TimeMoved, deadlines_passed
from cyborg_gui.play.moves import BaseMove, make_move
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import Info


class Treat(PoolAction, frozen=True, tag="anarchy.care"):
    """Stabilising, first aid or a repair, in a fight or outside any."""

    care: Care
    on_top: bool = False
    """The healer was in the middle of a roll, which keeps that action."""

    def play(self, reader: Reader) -> Rule[Outcome]:
        arena = arena_for(reader, [self.care.healer, self.care.patient])
        yield from care.treat(arena, self.care, self.on_top)
        return outcome_of(arena)

    @property
    def cast(self) -> Cast:
        return Cast(actors=(self.care.healer,), targets=(self.care.patient,))

    def objections(self, reader: Reader) -> list[Objection]:
        arena = arena_for(reader, [self.care.healer, self.care.patient])
        healer = arena.figures[self.care.healer]
        return [] if arena.can_act(healer.id) else [Objection("down", healer.id, healer.name)]

    def intent(self, reader: Reader) -> str:
        patient = FIGHTS.find_figure(reader, self.care.patient)
        return intent(self.care.need, patient) if patient else ""

    @property
    def modifier(self) -> int:
        return self.care.modifier

    def edge_on(self, roll: Roll) -> Edge | None:
        return self.care.edge if roll.purpose == "test" else None

    def with_edge(self, roll: Roll, edge: Edge) -> Self:
        return replace(self, care=replace(self.care, edge=edge))

    def with_modifier(self, modifier: int) -> Self:
        return replace(self, care=replace(self.care, modifier=modifier))


class Mend(BaseMove, frozen=True, tag="anarchy.mend"):
    """An Anarchy point for a box or a point of armour."""

    patient: str
    loss: Loss
    payer: str

    def outcome(self, reader: Reader) -> Outcome:
        arena = arena_for(reader, [self.patient, self.payer])
        care.mend(arena, self.patient, self.loss, self.payer)
        return outcome_of(arena)


class PassTime(BaseMove, frozen=True, tag="anarchy.pass_time"):
    """Those who are ``active`` do not rest."""

    seconds: int
    active: tuple[str, ...] = ()

    def outcome(self, reader: Reader) -> Outcome:
        book = book_of(reader)
        info = reader.get(Info, "info")
        now = info.time + self.seconds
        records: list[Record] = [replace(info, time=now)]
        facts: list[Fact] = [TimeMoved(self.seconds, now), *deadlines_passed(reader, now)]
        for figure in FIGHTS.in_the_story(reader):
            if isinstance(figure, Opponent) and not figure.unique:
                continue  # The log would follow the convalescence of every guard.
            after, lived = rest.live_through(
                book, figure, self.seconds, figure.id not in self.active
            )
            if after != figure:
                records.append(after)
            facts += lived
        return Outcome(tuple(records), tuple(facts))


def pass_time(campaign: Campaign, seconds: int, active: Collection[str] = ()) -> None:
    make_move(campaign, PassTime(seconds, tuple(active)))

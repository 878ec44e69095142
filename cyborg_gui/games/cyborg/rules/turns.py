"""Initiative, phases and rounds, and the end of a fight."""

from collections.abc import Iterable

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.fight import Exit, Side
from cyborg_gui.engine.lineup import FinalState
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.fight import CYBORGS, Battlefield
from cyborg_gui.games.cyborg.rules.fighters import STILL_ACTING, Fighter, State, with_states


class Initiative(Value, frozen=True):
    side: Side
    speed: int


class FightBegan(Fact, frozen=True, tag="cyborg.fight_began"):
    TOPIC = "fight"
    name: Text
    order: tuple[Initiative, ...]
    surprise: bool = False

    @property
    def names_its_fight(self) -> bool:
        return True


class PhaseBegan(Fact, frozen=True, tag="cyborg.phase"):
    TOPIC = "fight"
    round: int
    side: Side


class Ticked(Fact, frozen=True, tag="cyborg.countdown"):
    """A figure's countdowns moved."""

    TOPIC = "fight"
    who: Who
    turns_left: int | None = None
    """Of a dying figure; 0 is its death."""
    ended: tuple[Text, ...] = ()
    ended_in_secret: tuple[Text, ...] = ()


class Fate(Value, frozen=True):
    """How one figure came out of a fight."""

    who: Who
    side: str
    health: int
    max_health: int
    states: tuple[State, ...] = ()
    exit: Exit | None = None
    dealt: int = 0
    felled: int = 0

    @property
    def final_state(self) -> FinalState:
        if self.exit:
            return self.exit
        if "dead" in self.states or "eliminated" in self.states:
            return "dead"
        return "standing" if STILL_ACTING.issuperset(self.states) else "down"


class FightEnded(Fact, frozen=True, tag="cyborg.fight_ended"):
    TOPIC = "fight"
    name: Text
    rounds: int
    winner: Side | None
    fates: tuple[Fate, ...]

    @property
    def names_its_fight(self) -> bool:
        return True


def speeds(arena: Battlefield, side: str) -> list[int]:
    return [sheet.stat(arena.figures[i], "speed").value for i in arena.able(arena.members(side))]


def initiative(arena: Battlefield) -> tuple[str, ...]:
    """The order of the sides: surprise, then total speed, the fastest, and the cyborgs."""

    def precedence(side: str) -> tuple[bool, int, int, bool]:
        theirs = speeds(arena, side)
        return side == arena.fight.surprise, sum(theirs), max(theirs, default=0), side == CYBORGS

    return tuple(sorted((side.id for side in arena.fight.sides), key=precedence, reverse=True))


def begin(arena: Battlefield) -> None:
    order = initiative(arena)
    arena.set(status="running", order=order, round=1, phase=0)
    ranked = tuple(Initiative(arena.fight.side(s), sum(speeds(arena, s))) for s in order)
    arena.facts.append(FightBegan(arena.fight.name, ranked, bool(arena.fight.surprise)))


def end_phase(arena: Battlefield) -> None:
    """Go on to the next side that can act. A side that cannot still sees its countdowns move."""
    order = arena.fight.order
    for _side in order:
        for id_ in arena.members(arena.fight.acting_side):
            _tick(arena, id_)
        if arena.fight.phase == len(order) - 1:
            end_round(arena)
        else:
            arena.set(phase=arena.fight.phase + 1)
        members = arena.members(arena.fight.acting_side)
        _regain_balance(arena, members)
        if arena.any_able(members):
            break
    arena.facts.append(PhaseBegan(arena.fight.round, arena.fight.side(arena.fight.acting_side)))


def end_round(arena: Battlefield) -> None:
    """It catches any figure that missed its phase, by joining or by changing side."""
    for id_ in arena.places:
        _tick(arena, id_)
        if arena.places[id_].acted:
            arena.mark(id_, acted=False)
    if arena.fight.chase:
        _regain_balance(arena, arena.places)
    arena.set(round=arena.fight.round + 1, phase=0)


def _regain_balance(arena: Battlefield, ids: Iterable[str]) -> None:
    for id_ in ids:
        if "off_balance" in arena.figures[id_].states:
            arena.put(with_states(arena.figures[id_], without=("off_balance",)))


def _tick(arena: Battlefield, id_: str) -> None:
    """Move its countdowns, once in a round at most."""
    place = arena.places[id_]
    figure = arena.figures[id_]
    if place.ticked < arena.fight.round:
        arena.places[id_] = replace(place, ticked=arena.fight.round)
        if figure.conditions or figure.turns_left is not None:
            figure, fact = count_down(figure)
            arena.put(figure)
            if fact:
                arena.facts.append(fact)


def count_down(figure: Fighter, turns: int = 1) -> tuple[Fighter, Ticked | None]:
    """Its timed conditions, and its turns to live if it is dying."""
    timed = [c if c.turns is None else replace(c, turns=c.turns - turns) for c in figure.conditions]
    over = [c for c in timed if c.turns is not None and c.turns <= 0]
    left = None if figure.turns_left is None else max(0, figure.turns_left - turns)
    lasting = tuple(c for c in timed if c.turns is None or c.turns > 0)
    figure = replace(figure, conditions=lasting, turns_left=left)
    if left == 0:
        figure = with_states(figure, "dead")
    if not over and left is None:
        return figure, None
    ended = tuple(c.name for c in over if not c.secret)
    return figure, Ticked(figure.who, left, ended, tuple(c.name for c in over if c.secret))


def fates(arena: Battlefield) -> tuple[Fate, ...]:
    """The log is the players' too, so this leaves out the foes that they never knew of."""
    found = []
    for place in arena.places.values():
        figure = arena.figures[place.id]
        if not figure.who.hidden:
            state = figure.health, figure.max_health, figure.states, place.exit
            found.append(Fate(figure.who, place.side, *state, place.dealt, place.felled))
    return tuple(found)


def end_fight(arena: Battlefield) -> None:
    """What lasts only for turns ends with the fight. Wounds stay, and so does a death count."""
    for id_ in arena.places:
        figure = with_states(arena.figures[id_], without=("off_balance",))
        arena.put(
            replace(figure, conditions=tuple(c for c in figure.conditions if c.turns is None))
        )
    standing = arena.sides_standing()
    winner = standing[0] if len(standing) == 1 else None
    arena.set(status="ended")
    arena.facts.append(FightEnded(arena.fight.name, arena.fight.round, winner, fates(arena)))

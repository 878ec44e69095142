"""Initiative, phases and rounds, and the end of a fight."""

from collections.abc import Iterable

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.fight import Exit, Side
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.fight import CYBORGS, Battlefield
from cyborg_gui.games.cyborg.rules.fighters import Fighter, State, with_states


class Initiative(Value, frozen=True):
    side: Side
    speed: int


class FightBegan(Fact, frozen=True, tag="cyborg.fight_began"):
    TOPIC = "fight"
    name: Text
    order: tuple[Initiative, ...]
    surprise: bool = False


class PhaseBegan(Fact, frozen=True, tag="cyborg.phase"):
    TOPIC = "fight"
    round: int
    side: Side


class Ticked(Fact, frozen=True, tag="cyborg.countdown"):
    TOPIC = "fight"
    who: Who
    turns_left: int | None = None
    """Of a dying figure; 0 is its death."""
    ended: tuple[Text, ...] = ()


class Fate(Value, frozen=True):
    who: Who
    side: str
    health: int
    max_health: int
    states: tuple[State, ...] = ()
    exit: Exit | None = None
    dealt: int = 0
    felled: int = 0


class FightEnded(Fact, frozen=True, tag="cyborg.fight_ended"):
    TOPIC = "fight"
    name: Text
    rounds: int
    winner: Side | None
    fates: tuple[Fate, ...]


def speeds(field: Battlefield, side: str) -> list[int]:
    return [sheet.stat(field.figures[i], "speed").value for i in field.able(field.members(side))]


def initiative(field: Battlefield) -> tuple[str, ...]:
    def precedence(side: str) -> tuple[bool, int, int, bool]:
        theirs = speeds(field, side)
        return side == field.fight.surprise, sum(theirs), max(theirs, default=0), side == CYBORGS

    return tuple(sorted((side.id for side in field.fight.sides), key=precedence, reverse=True))


def begin(field: Battlefield) -> None:
    order = initiative(field)
    field.set(status="running", order=order, round=1, phase=0)
    ranked = tuple(Initiative(field.fight.side(s), sum(speeds(field, s))) for s in order)
    field.facts.append(FightBegan(field.fight.name, ranked, bool(field.fight.surprise)))


def end_phase(field: Battlefield) -> None:
    """Go on to the next side that can act. A side that cannot still sees its countdowns move."""
    order = field.fight.order
    for _side in order:
        for id_ in field.members(field.fight.acting_side):
            _tick(field, id_)
        if field.fight.phase == len(order) - 1:
            end_round(field)
        else:
            field.set(phase=field.fight.phase + 1)
        members = field.members(field.fight.acting_side)
        _steady(field, members)
        if field.any_able(members):
            break
    field.facts.append(PhaseBegan(field.fight.round, field.fight.side(field.fight.acting_side)))


def end_round(field: Battlefield) -> None:
    """It catches any figure that missed its phase, by joining or by changing side."""
    for id_ in field.places:
        _tick(field, id_)
        if field.places[id_].acted:
            field.mark(id_, acted=False)
    if field.fight.chase:
        _steady(field, field.places)
    field.set(round=field.fight.round + 1, phase=0)


def _steady(field: Battlefield, ids: Iterable[str]) -> None:
    for id_ in ids:
        if "off_balance" in field.figures[id_].states:
            field.put(with_states(field.figures[id_], without=("off_balance",)))


def _tick(field: Battlefield, id_: str) -> None:
    place, figure = field.places[id_], field.figures[id_]
    if place.ticked < field.fight.round:
        field.places[id_] = replace(place, ticked=field.fight.round)
        if figure.conditions or figure.turns_left is not None:
            figure, fact = count_down(figure)
            field.put(figure)
            field.facts += [fact] if fact else []


def count_down(figure: Fighter, turns: int = 1) -> tuple[Fighter, Ticked | None]:
    timed = [c if c.turns is None else replace(c, turns=c.turns - turns) for c in figure.conditions]
    ended = tuple(c.name for c in timed if c.turns is not None and c.turns <= 0)
    left = None if figure.turns_left is None else max(0, figure.turns_left - turns)
    lasting = tuple(c for c in timed if c.turns is None or c.turns > 0)
    figure = replace(figure, conditions=lasting, turns_left=left)
    if left == 0:
        figure = with_states(figure, "dead")
    return figure, Ticked(figure.who, left, ended) if ended or left is not None else None


def end_fight(field: Battlefield) -> None:
    """What lasts only for turns ends with the fight. Wounds stay, and so does a death count."""
    fates = []
    for place in field.places.values():
        figure = with_states(field.figures[place.id], without=("off_balance",))
        field.put(
            replace(figure, conditions=tuple(c for c in figure.conditions if c.turns is None))
        )
        if not figure.who.hidden:  # The players never knew of it, and the summary is theirs too.
            health = figure.health, figure.max_health
            fates.append(
                Fate(
                    figure.who,
                    place.side,
                    *health,
                    figure.states,
                    place.exit,
                    place.dealt,
                    place.felled,
                )
            )
    standing = field.sides_standing()
    winner = standing[0] if len(standing) == 1 else None
    field.set(status="ended")
    field.facts.append(FightEnded(field.fight.name, field.fight.round, winner, tuple(fates)))

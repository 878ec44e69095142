"""A rule that needs no dice, played in a fight and stored under a tag with its arguments."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from inspect import Parameter, signature
from typing import ClassVar, Protocol, Self, TypeAlias

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import fields, replace

from cyborg_gui.core.language import _
from cyborg_gui.engine import lineup
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.objections import Cast, Objection, objections_in
from cyborg_gui.engine.people import BaseFoe, BaseOpponent, Person
from cyborg_gui.engine.records import Outcome
from cyborg_gui.play.action import Reader
from cyborg_gui.play.arrivals import Arrival, arrive, foe_kind, newly_met
from cyborg_gui.play.fight_names import name_after_foes
from cyborg_gui.play.moves import BaseMove
from cyborg_gui.story.records import Mission

MoveRule: TypeAlias = Callable[..., None]
"""Its first argument is the arena. The annotations of the others say how they are read back."""


END = "end"
JOIN = "join"
BRING = "bring"
"""The tags of the moves that need more than the arena."""


class GameFights(Protocol):
    """What a move needs of a game's ``Fights``."""

    def load(self, campaign: Reader, fight_id: str) -> AnyArena: ...

    def figure(self, campaign: Reader, id_: str) -> Person: ...

    def ending(self, campaign: Reader, fight_id: str) -> Outcome: ...


def set_fields(arena: AnyArena, /, **changes: object) -> None:
    arena.set(**changes)
    if "name" in changes:
        arena.set(named_after_foes=False)


_IN_ANY_GAME: dict[str, MoveRule] = {
    "set_fields": set_fields,
    "add_foes": lineup.add_foes,
    "remove": lineup.remove,
    "leave": lineup.leave,
    "change_side": lineup.change_side,
    "show": lineup.show,
}


class FightMove(BaseMove, frozen=True):
    """A game's subclass lists its rules. A tag, like the order of its arguments, never changes."""

    RULES: ClassVar[Mapping[str, MoveRule]] = {}
    """What the GM sets or decides."""
    DEEDS: ClassVar[Mapping[str, MoveRule]] = {}
    """What figures do, and cannot once they have fallen. Their id or ids come first."""

    fight: str
    rule: str
    arguments: tuple[Raw, ...] = ()
    marks: dict[str, Raw] = {}
    """Its ``**`` arguments, which are fields of a place, or of the fight for ``set_fields``."""
    each: tuple[str, ...] = ()
    """If given, it is played for each of these figures, whose id is its first argument."""

    @property
    def fights(self) -> GameFights:
        raise NotImplementedError

    @classmethod
    def rules(cls) -> dict[str, MoveRule]:
        return {**_IN_ANY_GAME, **cls.RULES, **cls.DEEDS}

    @classmethod
    def of(
        cls,
        fight_id: str,
        rule: MoveRule,
        args: Sequence[object],
        kwargs: Mapping[str, object],
        each: Sequence[str] = (),
    ) -> Self:
        tag = next((tag for tag, known in cls.rules().items() if known is rule), None)
        assert tag, f"{rule} is not among the RULES or the DEEDS of {cls}"
        supplied = [None, None] if each else [None]  # The arena, and the id of a figure.
        bound = signature(rule).bind(*supplied, *args, **kwargs)
        bound.apply_defaults()
        arguments = tuple(map(_raw, bound.args[len(supplied) :]))
        marks = {key: _raw(value) for key, value in bound.kwargs.items()}
        return cls(fight_id, tag, arguments, marks, tuple(each))

    def outcome(self, reader: Reader) -> Outcome:
        if self.rule == END:
            return self.fights.ending(reader, self.fight)
        arena = self.fights.load(reader, self.fight)
        if self.rule == BRING:
            return self._bring(reader, arena)
        if self.rule == JOIN:
            lineup.join(arena, [self.fights.figure(reader, id_) for id_ in self.each])
        else:
            foes = set(arena.foes())
            self._play_on(arena)
            if arena.fight.status == "prepared" and foes != set(arena.foes()):
                arena.set(aim="")  # The GM has chosen its numbers, so they stay.
        # Once it has begun, a fight is still that of the foes who have been cleared away.
        if self.rule == "add_foes" or arena.fight.status == "prepared":
            name_after_foes(arena)
        outcome = arena.outcome()
        if self.rule == "show":
            return replace(outcome, records=(*outcome.records, *newly_met(reader, arena)))
        return outcome

    @classmethod
    def bringing(cls, fight_id: str, arrival: Arrival, figure: BaseOpponent) -> Self:
        """The stored ``figure`` serves only if the campaign lacks it, as when it is new."""
        return cls(fight_id, BRING, (_raw(arrival), _raw(figure)))

    def _bring(self, reader: Reader, arena: AnyArena) -> Outcome:
        arrival = msgspec.json.decode(self.arguments[0], type=Arrival)
        first = msgspec.json.decode(self.arguments[1], type=arena.OPPONENT)
        figure = reader.find(arena.OPPONENT, first.id) or first
        return arrive(reader, arena, reader.find(Mission, arena.fight.mission), arrival, figure)

    def _play_on(self, arena: AnyArena) -> None:
        rule = self.rules()[self.rule]
        kinds = _argument_types(rule)[1 if self.each else 0 :]
        arguments: list[object] = [
            msgspec.json.decode(body, type=foe_kind(arena) if kind is BaseFoe else kind)
            for body, kind in zip(self.arguments, kinds, strict=False)
        ]
        mark_kinds = _field_types(arena.FIGHT if rule is set_fields else arena.PLACE)
        marks: dict[str, object] = {
            key: msgspec.json.decode(body, type=mark_kinds[key]) for key, body in self.marks.items()
        }
        if not self.each:
            rule(arena, *arguments, **marks)
        for id_ in self.each:
            rule(arena, id_, *arguments, **marks)

    def title(self, outcome: Outcome) -> str:
        return super().title(outcome) or _("Edit the fight")

    @property
    def cast(self) -> Cast:
        if self.rule not in self.DEEDS:
            return Cast(self.fight)
        ids = self.each or msgspec.json.decode(self.arguments[0], type=str | tuple[str, ...])
        return Cast(self.fight, (ids,) if isinstance(ids, str) else ids)

    def objections(self, reader: Reader) -> list[Objection]:
        if self.rule == END:
            return _still_fighting(self.fights.load(reader, self.fight))
        if not self.cast.actors:
            return []
        found = objections_in(self.fights.load(reader, self.fight), self.cast, takes_a_turn=False)
        # Unlike a roll, a move can be made in a fight that is not running.
        return [each for each in found if each.kind != "stopped"]

    def without(self, actor: str) -> Self | None:
        others = tuple(id_ for id_ in self.cast.actors if id_ != actor)
        if not others:
            return None
        if self.each:
            return replace(self, each=others)
        return replace(self, arguments=(_raw(others), *self.arguments[1:]))


def _still_fighting(arena: AnyArena) -> list[Objection]:
    """While two sides stand, whoever can act objects to the end of the fight, foes first."""
    if len(arena.sides_standing()) < 2:
        return []
    able = sorted(arena.able(arena.places), key=lambda id_: arena.places[id_].player)
    return [Objection("standing", id_, arena.figures[id_].name) for id_ in able]


def _raw(value: object) -> Raw:
    return Raw(msgspec.json.encode(value))


@cache
def _argument_types(rule: MoveRule) -> list[type]:
    """Those after the arena."""
    parameters = list(signature(rule).parameters.values())[1:]
    return [each.annotation for each in parameters if each.kind != Parameter.VAR_KEYWORD]


@cache
def _field_types(kind: type[Struct]) -> dict[str, type]:
    return {field.name: field.type for field in fields(kind)}

"""An action: the arguments of something that the GM does, and how it is stored with its dice."""

from collections.abc import Mapping
from typing import ClassVar, Protocol, Self, TypeVar

import msgspec
from msgspec import Raw, Struct

from cyborg_gui.engine.asking import Answer, Rule
from cyborg_gui.engine.kept_answers import Answers, Asked, without_questions
from cyborg_gui.engine.objections import Cast, Objection
from cyborg_gui.engine.records import Outcome, Record, Value, subclass_tagged

R = TypeVar("R", bound=Record)


class Reader(Protocol):
    """A campaign as an action sees it: read-only."""

    def find(self, kind: type[R], id_: str) -> R | None: ...

    def get(self, kind: type[R], id_: str) -> R: ...

    def all(self, kind: type[R]) -> list[R]: ...


class Action(Value, frozen=True, tag_field="action"):
    """The arguments of something that may need dice. Each subclass has a tag that never changes."""

    AS_RELEASED: ClassVar[Mapping[str, object]] = {}
    """What the arguments that came with a change of rule stand at, in a body that lacks them.

    So an action stored before that change replays as it was played. A subclass that has any must
    store its defaults too.
    """

    def play(self, reader: Reader) -> Rule[Outcome]:
        """It is played from the start at each answer, so it must depend on nothing else."""
        raise NotImplementedError

    def title(self, outcome: Outcome) -> str | None:
        """What undo calls it, where the first fact does not say it all."""
        return None

    @property
    def cast(self) -> Cast:
        return Cast()

    @property
    def is_asked_in_place(self) -> bool:
        """Whether its dice are typed in the panel of the roll buttons, and in no other."""
        return False

    @property
    def has_separate_rolls(self) -> bool:
        """Whether the dice that follow a reroll may have nothing to do with it."""
        return False

    def pinned(self, reader: Reader) -> "Action":
        """As it is saved: with what it took from the fight, and must keep in a correction."""
        return self

    def intent(self, reader: Reader) -> str:
        """What heads its account while it waits, if its cast alone would not say enough."""
        return ""

    def objections(self, reader: Reader) -> list[Objection]:
        """What speaks against it now. Those that it had from the start are the GM's choice."""
        return []

    def without(self, actor: str) -> Self | None:
        """What is left of it for the other actors, if it has any."""
        return None


def encoded(action: Action) -> Raw:
    return Raw(msgspec.json.encode(action))


def decoded(body: Raw) -> Action | None:
    """``None`` for an action that this program cannot read."""
    try:
        kind = subclass_tagged(Action, msgspec.json.decode(body, type=_ActionTag).action)
        if kind and kind.AS_RELEASED:
            body = Raw(msgspec.json.encode({**kind.AS_RELEASED, **msgspec.json.decode(body)}))
        return msgspec.json.decode(body, type=kind) if kind else None
    except msgspec.DecodeError:
        return None


class _ActionTag(Struct):
    action: str


class Played(Value, frozen=True):
    """An action with its answers, as an undo step keeps it."""

    action: Raw
    kept: Answers = {}
    answered: tuple[Asked, ...] = ()
    """Those that it used, in order."""
    tolerated: tuple[Objection, ...] = ()
    answers: dict[str, Answer] = {}
    """As the first release kept them."""

    def all_answers(self) -> Answers:
        """A copy, to play it again with."""
        return without_questions(self.answers) | self.kept

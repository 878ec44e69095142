"""One test for each character of the party, played as one action."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple, Self, TypeVar

from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.markdown.links import CheckButton
from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Question, Roll, Rule
from cyborg_gui.engine.kept_answers import Answers, Asked, replay
from cyborg_gui.engine.objections import Cast
from cyborg_gui.engine.records import Fact, Outcome, Record, Who
from cyborg_gui.play.action import Action, R, Reader

T = TypeVar("T")


class Odds(NamedTuple):
    """What is said of one character's test before its dice fall."""

    chance: float
    terms: str
    """The arithmetic behind it."""
    value: str = ""
    """What is rolled, or rolled under, where the chance does not say it."""


class Verdict(NamedTuple):
    who: Who
    success: bool
    detail: str = ""
    """A margin, a complication."""


class PartyCheck(Action, frozen=True):
    """Each game's subclass says which of its own actions tests one character."""

    check: CheckButton
    who: tuple[str, ...]
    left_out: tuple[str, ...] = ()
    until_success: bool = False
    declared: dict[str, str] = {}
    """By character, the key of one of its ``declarations``."""
    called: tuple[str, ...] = ()
    """Those who come first, in the order in which they gave their dice."""
    name: Text = ""
    """Of the ability."""

    def test_of(self, reader: Reader, id_: str) -> Action | None:
        """``None`` for a character who is gone, or who cannot attempt it."""
        raise NotImplementedError

    def odds_of(self, reader: Reader, id_: str) -> Odds:
        """For a character who has a test."""
        raise NotImplementedError

    def verdict(self, fact: Fact) -> Verdict | None:
        """``None`` for a fact that is no test."""
        raise NotImplementedError

    def declarations(self, reader: Reader, id_: str) -> Mapping[str, str]:
        """What a character who has a test may add to it, such as Edge: words by key."""
        return {}

    def caption(self, roll: Roll) -> str:
        """A word above the die's field, in a game where one test takes several rolls."""
        return ""

    @property
    def is_asked_in_place(self) -> bool:
        return True

    @property
    def in_order(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.called, *self.who)))

    def turning_to(self, id_: str, done: Collection[str]) -> Self:
        """With this character next, after those who are done."""
        return replace(self, called=(*(each for each in self.in_order if each in done), id_))

    def dice_of(self, reader: Reader, id_: str, kept: Answers) -> tuple[Asked, ...]:
        """What one character has thrown and would throw next, whoever's turn it is."""
        progress = replay(replace(self, who=(id_,), called=()).play(reader), dict(kept))
        return (*progress.answered, *filter(None, [progress.waiting]))

    def play(self, reader: Reader) -> Rule[Outcome]:
        so_far = _Changed(reader)
        facts: list[Fact] = []
        last = Outcome()
        for id_ in self.in_order:
            test = None if id_ in self.left_out else self.test_of(so_far, id_)
            if test is None:
                continue
            last = yield from self._asked_for(id_, test.play(so_far))
            so_far.records |= {(record.KIND, record.id): record for record in last.records}
            facts += last.facts
            verdicts = filter(None, map(self.verdict, last.facts))
            if self.until_success and any(each.success for each in verdicts):
                break
        records = tuple(so_far.records.values())
        return replace(last, records=records, facts=tuple(facts), secret=self.check.secret)

    def _asked_for(self, id_: str, rule: Rule[Outcome]) -> Rule[Outcome]:
        def as_checked(question: Question) -> Question:
            if isinstance(question, Roll):
                return replace(question, secret=self.check.secret, pause=False)
            return question

        return filed_under(id_, rule, as_checked)

    def title(self, outcome: Outcome) -> str | None:
        return labelled(_("Test"), local(self.name)) if self.name else None

    @property
    def cast(self) -> Cast:
        return Cast(actors=tuple(id_ for id_ in self.who if id_ not in self.left_out))


def filed_under(
    id_: str, rule: Rule[T], adapt: Callable[[Question], Question] = lambda question: question
) -> Rule[T]:
    """Each die is filed under this character, even the GM's, so that none passes to another."""
    try:
        question = next(rule)
        while True:
            answer = yield adapt(replace(question, slot=f"{id_} {question.slot}"))
            question = rule.send(answer)
    except StopIteration as stop:
        result: T = stop.value
        return result


def is_for(id_: str, question: Question) -> bool:
    """Whether a question of a ``PartyCheck`` belongs to this character's test."""
    return question.slot.startswith(f"{id_} ")


class _Changed:
    """The campaign as the earlier tests leave it: two characters may pay in the same fight."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.records: dict[tuple[str, str], Record] = {}

    def find(self, kind: type[R], id_: str) -> R | None:
        changed = self.records.get((kind.KIND, id_))
        return changed if isinstance(changed, kind) else self._reader.find(kind, id_)

    def get(self, kind: type[R], id_: str) -> R:
        return self.find(kind, id_) or self._reader.get(kind, id_)

    def all(self, kind: type[R]) -> list[R]:
        return [self.get(kind, record.id) for record in self._reader.all(kind)]

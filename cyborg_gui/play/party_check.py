"""One test for each character of the party, played as one action."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from cyborg_gui.core.language import ngettext
from cyborg_gui.core.markdown.links import CheckButton
from cyborg_gui.engine.asking import Question, Roll, Rule
from cyborg_gui.engine.objections import Cast
from cyborg_gui.engine.records import Fact, Outcome, Record, Who
from cyborg_gui.play.action import Action, R, Reader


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

    def play(self, reader: Reader) -> Rule[Outcome]:
        so_far = _Changed(reader)
        facts: list[Fact] = []
        last = Outcome()
        for id_ in self.who:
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
        """Each die is filed under its character, even the GM's, so that none passes to another."""
        try:
            question = next(rule)
            while True:
                question = replace(question, slot=f"{id_} {question.slot}")
                if isinstance(question, Roll):
                    question = replace(question, secret=self.check.secret, pause=False)
                question = rule.send((yield question))
        except StopIteration as stop:
            outcome: Outcome = stop.value
            return outcome

    def title(self, outcome: Outcome) -> str | None:
        count = len(outcome.facts)
        return ngettext("{n} test", "{n} tests", count) if count != 1 else None

    @property
    def cast(self) -> Cast:
        return Cast(actors=tuple(id_ for id_ in self.who if id_ not in self.left_out))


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

"""Playing an action: asking for its dice, keeping it while it waits, saving it when it ends."""

import zlib
from collections.abc import Callable
from typing import Any, Literal, TypeAlias, TypeVar

import msgspec
from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.engine.asking import Answer, Asked, Progress, Question, Roll, Rule, replay
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.records import Outcome, Record, Value, subclass_tagged
from cyborg_gui.store.campaign import Campaign, Changed

R = TypeVar("R", bound=Record)
Typist: TypeAlias = Literal["nobody", "players", "everybody"]
_DRAFT = "pending_action"


class Reader:
    """A campaign as an action sees it: read-only, and remembering what was read."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._read: list[Record | None] = []

    def find(self, kind: type[R], id_: str) -> R | None:
        self._read.append(record := self._campaign.find(kind, id_))
        return record

    def get(self, kind: type[R], id_: str) -> R:
        self._read.append(record := self._campaign.get(kind, id_))
        return record

    def all(self, kind: type[R]) -> list[R]:
        self._read += (records := self._campaign.all(kind))
        return records

    def digest(self) -> int:
        ruled = [replace(r, **dict.fromkeys(r.FREE_TEXT, "")) if r else None for r in self._read]
        return zlib.crc32(msgspec.json.encode(ruled, order="sorted"))


class Action(Value, frozen=True, tag_field="action"):
    """The arguments of something that may need dice. Each subclass has a tag that never changes."""

    def play(self, reader: Reader) -> Rule[Outcome]:
        """Read every record before the first question."""
        raise NotImplementedError

    def title(self, outcome: Outcome) -> str | None:
        """What undo calls it, where the first fact does not say it all."""
        return None


class _Stored(Value, frozen=True):
    action: Any
    answers: dict[str, Answer]
    checksum: int | None = None
    """Of the records that it read. The first release stored another kind, which is not read."""
    answered: tuple[Asked, ...] = ()
    given: tuple[str, ...] = ()
    """The keys of the answers that the GM gave, in order."""

    def restored(self) -> Action | None:
        if isinstance(self.action, Action):
            return self.action
        kind = subclass_tagged(Action, self.action["action"])
        return msgspec.convert(self.action, kind) if kind else None


class Referee:
    """At most one action waits at a time; it changes nothing until its last answer."""

    def __init__(self, campaign: Campaign, dice: Dice, typist: Typist = "nobody") -> None:
        self._campaign = campaign
        self.dice = dice
        self.typist = typist
        self.listeners: list[Callable[[], None]] = []
        self.on_dropped: Callable[[], None] = lambda: None
        """Called when a waiting action is lost without the GM asking for it."""
        self._pending = campaign.drafts.get(_DRAFT, _Stored)
        self._progress: Progress[Outcome] | None = None
        self._check_pending()
        campaign.listeners.insert(0, self._on_change)

    @property
    def waiting(self) -> Asked | None:
        return self._progress.waiting if self._progress else None

    def waiting_action(self) -> Action | None:
        return self._pending.restored() if self._pending else None

    def correctable(self) -> tuple[Asked, ...]:
        """The dice of the waiting action, or of the last one if nothing has happened since."""
        if self._progress:
            return self._progress.answered
        last = self._last(on_top=True)
        return last.answered if last else ()

    def last_action(self) -> Action | None:
        last = self._last(on_top=False)
        return last.restored() if last else None

    def first_question(self, action: Action) -> Asked | None:
        return replay(action.play(Reader(self._campaign)), {}, _unanswered).waiting

    def start(self, action: Action, first: Answer | None = None) -> None:
        asked = self.first_question(action) if first is not None else None
        answers: dict[str, Answer] = {asked.key: first} if asked and first is not None else {}
        if self._pending and self._pending.given:
            self.on_dropped()
        self._advance(action, answers, tuple(answers))

    def answer(self, key: str, answer: Answer) -> None:
        """Give the die that is awaited, or correct an earlier one and keep the others."""
        stored = self._pending or self._last(on_top=True)
        action = stored.restored() if stored else None
        if stored and action:
            if not self._pending:
                self._campaign.undo()
            given = (*(other for other in stored.given if other != key), key)
            self._advance(action, stored.answers | {key: answer}, given)

    def open_action(self) -> Action | None:
        """The waiting action, or the last one if nothing has happened since."""
        stored = self._pending or self._last(on_top=True)
        return stored.restored() if stored else None

    def amend(self, action: Action) -> None:
        """Play ``open_action`` again with other arguments, keeping each die that still fits."""
        if stored := self._pending or self._last(on_top=True):
            if not self._pending:
                self._campaign.undo()
            self._advance(action, dict(stored.answers), stored.given)

    def roll_the_rest(self) -> None:
        if self._pending and (action := self._pending.restored()):
            self._advance(action, dict(self._pending.answers), self._pending.given, "nobody")

    def take_back(self) -> None:
        """The GM's last answer; if it was the only one, the whole action."""
        pending = self._pending
        if pending is None or len(pending.given) < 2:
            self.cancel()
            return
        answers = {
            key: answer for key, answer in pending.answers.items() if key != pending.given[-1]
        }
        self._campaign.drafts.keep(
            _DRAFT, pending := replace(pending, answers=answers, given=pending.given[:-1])
        )
        self._pending = pending
        self._check_pending()
        self._tell_listeners()

    def cancel(self) -> None:
        self._campaign.drafts.keep(_DRAFT, None)
        self._pending = self._progress = None
        self._tell_listeners()

    def _advance(
        self,
        action: Action,
        answers: dict[str, Answer],
        given: tuple[str, ...],
        typist: Typist | None = None,
    ) -> None:
        def supply(question: Question) -> Answer | None:
            typed = _is_typed(question, typist or self.typist)
            return None if typed else self.dice.answer(question)

        reader = Reader(self._campaign)
        progress = replay(action.play(reader), answers, supply)
        if (outcome := progress.result) is None:
            pending = _Stored(action, answers, reader.digest(), given=given)
            self._campaign.drafts.keep(_DRAFT, pending)
            self._pending, self._progress = pending, progress
            self._tell_listeners()
            return
        waited = self._pending, self._progress
        self._pending = self._progress = None
        title = None if action.title(outcome) is None else lambda: action.title(outcome) or ""
        try:
            with self._campaign.change(title) as change:
                change.apply(outcome)
                change.action = _Stored(action, answers, answered=progress.answered, given=given)
                change.drafts[_DRAFT] = None
        except BaseException:
            self._pending, self._progress = waited  # Not saved: the typed dice are still wanted.
            raise

    def _last(self, on_top: bool) -> _Stored | None:
        last, top = self._campaign.history.last_action(), self._campaign.history.to_undo()
        if last is None or top is None or (on_top and top.id != last[0]):
            return None
        try:
            return msgspec.json.decode(last[1], type=_Stored)
        except msgspec.DecodeError:
            return None

    def _on_change(self, _changed: Changed) -> None:
        self._check_pending()

    def _check_pending(self) -> None:
        if self._pending is None:
            return
        reader = Reader(self._campaign)
        try:
            action = self._pending.restored()
            answers = dict(self._pending.answers)
            self._progress = replay(action.play(reader), answers, _unanswered) if action else None
        except (LookupError, UserError, msgspec.ValidationError):
            self._progress = None  # What it was about is gone.
        if not self.waiting or self._pending.checksum not in (None, reader.digest()):
            self.cancel()
            self.on_dropped()
        else:
            self._pending = replace(self._pending, checksum=reader.digest())

    def _tell_listeners(self) -> None:
        for listener in self.listeners:
            listener()


def _is_typed(question: Question, typist: Typist) -> bool:
    if not isinstance(question, Roll) or typist == "everybody":
        return True
    by_player = question.who is not None and question.who.player and not question.secret
    return typist == "players" and by_player


def _unanswered(_question: Question) -> None:
    return None

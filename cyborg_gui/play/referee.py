"""Playing an action: asking for its dice, keeping it while it waits, saving it when it ends."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.engine.asking import Answer, Asked, Progress, Question, Roll, Rule, replay
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.records import Outcome, Record, Value, subclass_tagged
from cyborg_gui.store.campaign import Campaign, Changed
from cyborg_gui.store.change import Title
from cyborg_gui.store.upgrades.chain import WAITING_ACTION

R = TypeVar("R", bound=Record)
Typist: TypeAlias = Literal["nobody", "players", "everybody"]
"""Whose dice are rolled at the table and typed in. The program rolls the others."""


class Reader:
    """A campaign as an action sees it: read-only, and remembering what was read."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._read: list[Record | None] = []

    def find(self, kind: type[R], id_: str) -> R | None:
        record = self._campaign.find(kind, id_)
        self._read.append(record)
        return record

    def get(self, kind: type[R], id_: str) -> R:
        record = self._campaign.get(kind, id_)
        self._read.append(record)
        return record

    def all(self, kind: type[R]) -> list[R]:
        records = self._campaign.all(kind)
        self._read += records
        return records

    def digest(self) -> int:
        """A checksum of what was read, apart from the texts that no rule reads."""
        records = [_without_free_text(record) if record else None for record in self._read]
        return zlib.crc32(msgspec.json.encode(records, order="sorted"))


def _without_free_text(record: Record) -> Record:
    return replace(record, **dict.fromkeys(record.FREE_TEXT, ""))


class Action(Value, frozen=True, tag_field="action"):
    """The arguments of something that may need dice. Each subclass has a tag that never changes."""

    def play(self, reader: Reader) -> Rule[Outcome]:
        """Read every record before the first question."""
        raise NotImplementedError

    def title(self, outcome: Outcome) -> str | None:
        """What undo calls it, where the first fact does not say it all."""
        return None


class _Played(Value, frozen=True):
    """An action with its answers, as a draft or an undo step keeps it."""

    action: Raw
    answers: dict[str, Answer]
    checksum: int | None = None
    """Of the records that it read. The first release stored another kind, which is not read."""
    answered: tuple[Asked, ...] = ()
    given: tuple[str, ...] = ()
    """The keys of the answers that the GM gave once it had begun, in order."""

    def restored(self) -> Action | None:
        """``None`` for an action that this program cannot read."""
        try:
            tag = msgspec.json.decode(self.action, type=_ActionTag).action
            kind = subclass_tagged(Action, tag)
            return msgspec.json.decode(self.action, type=kind) if kind else None
        except msgspec.DecodeError:
            return None


class _ActionTag(Struct):
    action: str


class _Pending(Struct, frozen=True):
    """The action that waits for an answer, and how far it has gone."""

    action: Action
    played: _Played
    progress: Progress[Outcome]


class Referee:
    """Plays actions. At most one waits at a time, and it changes nothing until its last answer."""

    def __init__(self, campaign: Campaign, dice: Dice, typist: Typist = "nobody") -> None:
        self._campaign = campaign
        self.dice = dice
        self.typist = typist
        self.listeners: list[Callable[[], None]] = []
        self.on_dropped: Callable[[], None] = lambda: None
        """Called when a waiting action is lost without the GM asking for it."""
        self._pending: _Pending | None = None
        if played := campaign.drafts.get(WAITING_ACTION, _Played):
            self._resume(played.restored(), played)
        campaign.listeners.insert(0, self._on_change)

    @property
    def waiting(self) -> Asked | None:
        return self._pending.progress.waiting if self._pending else None

    def waiting_action(self) -> Action | None:
        return self._pending.action if self._pending else None

    def open_action(self) -> Action | None:
        """The waiting action, or the last one if nothing has happened since."""
        if self._pending:
            return self._pending.action
        last = self._last(on_top=True)
        return last.restored() if last else None

    def last_action(self) -> Action | None:
        last = self._last(on_top=False)
        return last.restored() if last else None

    def correctable(self) -> tuple[Asked, ...]:
        """The dice and choices of ``open_action``."""
        if self._pending:
            return self._pending.progress.answered
        last = self._last(on_top=True)
        return last.answered if last else ()

    def first_question(self, action: Action) -> Asked | None:
        return replay(action.play(Reader(self._campaign)), {}, _unanswered).waiting

    def start(self, action: Action, first: Answer | None = None) -> None:
        """``first`` answers its first question."""
        answers: dict[str, Answer] = {}
        if first is not None and (asked := self.first_question(action)):
            answers[asked.key] = first
        if self._pending and self._pending.progress.answered:
            self.on_dropped()
        with self._saving():
            self._advance(action, answers, (), self.typist)

    def answer(self, key: str, answer: Answer) -> None:
        """Give the die that is awaited, or correct an earlier one and keep the others."""
        played = self._open()
        action = self.open_action()
        if played and action:
            given = (*(other for other in played.given if other != key), key)
            self._play_again(action, played.answers | {key: answer}, given)

    def amend(self, action: Action) -> None:
        """Play ``open_action`` again with other arguments, keeping each die that still fits."""
        if played := self._open():
            self._play_again(action, dict(played.answers), played.given)

    def roll_the_rest(self) -> None:
        if pending := self._pending:
            answers = dict(pending.played.answers)
            with self._saving():
                self._advance(pending.action, answers, pending.played.given, "nobody")

    def take_back(self) -> None:
        """The GM's last answer. The whole action goes with the die that began it."""
        pending = self._pending
        if pending is None or not pending.played.given:
            self.cancel()
            return
        *given, last = pending.played.given
        answers = {key: answer for key, answer in pending.played.answers.items() if key != last}
        played = replace(pending.played, answers=answers, given=tuple(given))
        self._campaign.drafts.keep(WAITING_ACTION, played)
        self._resume(pending.action, played)
        self._tell_listeners()

    def cancel(self) -> None:
        self._campaign.drafts.keep(WAITING_ACTION, None)
        self._pending = None
        self._tell_listeners()

    def _play_again(
        self, action: Action, answers: dict[str, Answer], given: tuple[str, ...]
    ) -> None:
        """A finished action is undone first, in the same transaction: a failure cannot lose it."""
        with self._saving():
            if self._pending is None:
                self._campaign.undo()
            self._advance(action, answers, given, self.typist)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """One transaction. If it fails, the action that was waiting still is, with its dice."""
        before = self._pending
        try:
            with self._campaign.transaction():
                yield
        except BaseException:
            self._pending = before
            raise
        if self._pending:
            self._tell_listeners()

    def _advance(
        self, action: Action, answers: dict[str, Answer], given: tuple[str, ...], typist: Typist
    ) -> None:
        """Play as far as the answers go: to a draft if it must wait, else to a change."""

        def supply(question: Question) -> Answer | None:
            return None if _is_typed(question, typist) else self.dice.answer(question)

        reader = Reader(self._campaign)
        progress = replay(action.play(reader), answers, supply)
        played = _Played(Raw(msgspec.json.encode(action)), answers, given=given)
        outcome = progress.result
        if outcome is None:
            played = replace(played, checksum=reader.digest())
            self._campaign.drafts.keep(WAITING_ACTION, played)
            self._pending = _Pending(action, played, progress)
            return
        self._pending = None
        with self._campaign.change(_title_of(action, outcome)) as change:
            change.apply(outcome)
            change.action = replace(played, answered=progress.answered)
            change.drafts[WAITING_ACTION] = None

    def _open(self) -> _Played | None:
        return self._pending.played if self._pending else self._last(on_top=True)

    def _last(self, on_top: bool) -> _Played | None:
        """The last finished action; with ``on_top``, only if nothing has happened since."""
        last = self._campaign.history.last_action()
        top = self._campaign.history.to_undo()
        if last is None or top is None:
            return None
        step_id, body = last
        if on_top and step_id != top.id:
            return None
        try:
            return msgspec.json.decode(body, type=_Played)
        except msgspec.DecodeError:
            return None

    def _on_change(self, _changed: Changed) -> None:
        if self._pending:
            self._resume(self._pending.action, self._pending.played)

    def _resume(self, action: Action | None, played: _Played) -> None:
        """Make it the waiting action, or drop it if the records that it read have changed."""
        reader = Reader(self._campaign)
        progress = None
        if action:
            with suppress(LookupError, UserError):  # What it was about is gone.
                progress = replay(action.play(reader), dict(played.answers), _unanswered)
        checksum = reader.digest()
        if action and progress and progress.waiting and played.checksum in (None, checksum):
            self._pending = _Pending(action, replace(played, checksum=checksum), progress)
        else:
            self.cancel()
            self.on_dropped()

    def _tell_listeners(self) -> None:
        for listener in self.listeners:
            listener()


def _title_of(action: Action, outcome: Outcome) -> Title | None:
    if action.title(outcome) is None:
        return None
    return lambda: action.title(outcome) or ""


def _is_typed(question: Question, typist: Typist) -> bool:
    if not isinstance(question, Roll) or typist == "everybody":
        return True
    by_player = question.who is not None and question.who.player and not question.secret
    return typist == "players" and by_player


def _unanswered(_question: Question) -> None:
    return None

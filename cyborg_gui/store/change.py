"""A change being gathered. Nothing in it is real until the campaign commits it."""

from collections.abc import Callable
from typing import TypeAlias

from msgspec import Struct

from cyborg_gui.engine.records import Fact, Outcome, Record, Value
from cyborg_gui.store.history import Edit
from cyborg_gui.store.log import Entry

Title: TypeAlias = Callable[[], str]
"""Words a change. It is called once in each language, so that undo can name it in either."""


class NewEntry(Struct, frozen=True):
    """A fact to be logged. Unless told otherwise, it goes at the end, in the current mission."""

    fact: Fact
    secret: bool = False
    scene: str = ""
    turn: int = 0
    mission: str | None = None
    after: Entry | None = None
    before: Entry | None = None
    """For what is told late: it takes the time of this entry, and goes just ahead of it."""


class Change(Struct):
    """All that one undo step saves. ``None`` deletes a record, a log entry or a draft."""

    records: dict[tuple[str, str], Record | None] = {}
    new_entries: list[NewEntry] = []
    rewritten: dict[int, Entry | None] = {}
    """Log entries by their id, written exactly as given."""
    drafts: dict[str, object] = {}
    pictures: dict[str, bytes] = {}
    action: Value | Edit | None = None
    """Its origin, such as an action with its dice, from which a correction plays it again."""

    def put(self, *records: Record) -> None:
        for record in records:
            self.records[record.KIND, record.id] = record

    def delete(self, *records: Record) -> None:
        for record in records:
            self.records[record.KIND, record.id] = None

    def log(self, *facts: Fact) -> None:
        self.apply(Outcome(facts=facts))

    def apply(self, outcome: Outcome) -> None:
        """Take in what a rule gave."""
        self.put(*outcome.records)
        self.delete(*outcome.removed)
        for fact, turn in zip(outcome.facts, outcome.turns(), strict=True):
            secret = outcome.is_secret(fact)
            self.new_entries.append(NewEntry(fact, secret, outcome.scene, turn, outcome.mission))

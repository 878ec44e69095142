"""What to subclass when the format changes. docs/files.md has the steps to follow."""

from typing import Any, ClassVar, NamedTuple, TypeAlias

Body: TypeAlias = dict[str, Any]
"""A JSON object as it was stored. No class of today describes it, and it lacks its defaults."""


class StoredRecord(NamedTuple):
    """A record's ``KIND`` and its body, which holds its id."""

    kind: str
    body: Body


class Upgrade:
    """Takes bodies from one version to the next. A subclass overrides only what changes.

    A method may edit the body that it is given. What it returns must depend on nothing else: the
    same record comes by again in each undo step, and must give the same ids each time.
    """

    SQL: ClassVar[tuple[str, ...]] = ()
    """Statements that change the tables of a campaign file. They run before any body is read."""

    def __init__(self, game: str) -> None:
        self.game = game

    def record(self, record: StoredRecord) -> list[StoredRecord]:
        """The records that it becomes, itself first. The others may be of any kind."""
        return [record]

    def fact(self, fact: Body) -> Body:
        """The fact of a log entry. Its tag is under ``fact``."""
        return fact

    def action(self, played: Body) -> Body:
        """A waiting or finished action: its arguments are under ``action``, beside its answers."""
        return played

    def draft(self, key: str, draft: object) -> object:
        """``None`` drops it. A waiting action and a wizard's character are already upgraded."""
        return draft

    def cell(self, kind: str, cell: Body) -> Body:
        """The internal cell of a spreadsheet's row. A ``record`` in it is already upgraded."""
        return cell

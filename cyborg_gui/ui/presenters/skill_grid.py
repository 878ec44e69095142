"""The scores of the mission's party, side by side, and whom a click on one tests."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from cyborg_gui.core.language import local
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.play.character_draft import C
from cyborg_gui.play.material import Material
from cyborg_gui.play.roster import Roster
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.grid import Cell, Column, GridPresenter

B = TypeVar("B", bound=BaseBook)


def skill_cell(text: str, terms: str, is_trained: bool) -> Cell:
    """A dot marks a skill that the character has learnt, so that colour alone does not."""
    if is_trained:
        return Cell(f"• {text}", tip=terms, tone="accent", bold=True, align="centre")
    return Cell(text, tip=terms, tone="muted", align="centre")


class SkillGrid(GridPresenter, Generic[B, C]):
    """The first column names what is tested, and each other is a character.

    A game's subclass lists the rows and words a cell.
    """

    ROSTER: Roster[C]
    MATERIAL: Material[B]
    ADVICE: ClassVar[str]
    """How to read it. It is not yet translated."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self.book = self.MATERIAL.book_of(campaign)
        self.party: list[C] = []
        self._subjects: list[tuple[str, str]] = []

    def subjects(self) -> Mapping[str, str]:
        """The key of each row, with its name."""
        raise NotImplementedError

    def cell(self, character: C, subject: str) -> Cell:
        raise NotImplementedError

    def ability(self, subject: str) -> str:
        """The row's key, as a test of the whole party has it."""
        raise NotImplementedError

    def read(self) -> bool:
        """Take the party as it now is, and say whether anything has changed."""
        book = self.MATERIAL.book_of(self._campaign)
        party = self.ROSTER.party(self._campaign)
        if book == self.book and party == self.party:
            return False
        self.book = book
        self.party = party
        self._subjects = list(self.subjects().items()) if party else []
        return True

    def columns(self) -> Sequence[Column]:
        characters = (Column(local(each.name), 84, True, "centre") for each in self.party)
        return Column(width=200), *characters

    def row_count(self) -> int:
        return len(self._subjects)

    def cells(self, row: int) -> Sequence[Cell]:
        subject, name = self._subjects[row]
        return Cell(name), *(self.cell(character, subject) for character in self.party)

    def test_at(self, row: int, column: int) -> tuple[C | None, str]:
        """Who is tested, and on what. A name tests them all, which is ``None``."""
        return self.party[column - 1] if column else None, self._subjects[row][0]

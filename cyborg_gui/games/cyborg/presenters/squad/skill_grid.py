"""The stats and skills of the mission's squad, side by side, and whom a click on one tests."""

from collections.abc import Sequence

from cyborg_gui.core.language import local
from cyborg_gui.core.text import percent
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import STATS
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.grid import Cell, Column, GridPresenter


class SkillGrid(GridPresenter):
    """A row for each skill and stat. The first column names it, and each other is a cyborg."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._book = book_of(campaign)
        self._squad: list[Cyborg] = []
        self._subjects: list[tuple[str, str]] = []

    def read(self) -> bool:
        """Take the squad as it now is, and say whether anything has changed."""
        book = book_of(self._campaign)
        squad = ROSTER.squad_of(self._campaign, self._campaign.info.mission)
        if book == self._book and squad == self._squad:
            return False
        self._book = book
        self._squad = squad
        skills = {
            id_: local(skill.name)
            for cyborg in squad
            for id_, skill in sheet.skills_of(book, cyborg).items()
        }
        self._subjects = [*skills.items(), *((stat, names.stat(stat)) for stat in STATS)]
        return True

    def columns(self) -> Sequence[Column]:
        cyborgs = (Column(local(each.name), 84, True, "centre") for each in self._squad)
        return Column(width=200), *cyborgs

    def row_count(self) -> int:
        return len(self._subjects)

    def cells(self, row: int) -> Sequence[Cell]:
        subject, name = self._subjects[row]
        return Cell(name), *(self._cell(cyborg, subject) for cyborg in self._squad)

    def _cell(self, cyborg: Cyborg, subject: str) -> Cell:
        total = sheet.stat_or_skill(self._book, cyborg, subject)
        terms = names.explained(total)
        if subject in STATS:
            return Cell(str(total.value), tip=terms, align="centre")
        chance = percent(total.value)
        if subject in cyborg.owned:
            return Cell(f"• {chance}", tip=terms, tone="accent", bold=True, align="centre")
        return Cell(chance, tip=terms, tone="muted", align="centre")

    def test_at(self, row: int, column: int) -> tuple[list[str], str]:
        """The ids of those tested, and on what. A name tests them all."""
        tested = [self._squad[column - 1]] if column else self._squad
        return [cyborg.id for cyborg in tested], self._subjects[row][0]

"""The squad's skills and stats, for the grid."""

from cyborg_gui.core.language import N_, local
from cyborg_gui.core.text import percent
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import STATS, Book
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import MATERIAL
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.play.game_checks import key_of
from cyborg_gui.ui.presenters.grid import Cell
from cyborg_gui.ui.presenters.skill_grid import SkillGrid, skill_cell


class SquadSkills(SkillGrid[Book, Cyborg]):
    ROSTER = ROSTER
    MATERIAL = MATERIAL
    ADVICE = N_(
        "Click a name to test the whole squad, or a figure to test one cyborg. "
        "A dot marks an owned skill."
    )

    def subjects(self) -> dict[str, str]:
        skills = {
            id_: local(skill.name)
            for cyborg in self.party
            for id_, skill in sheet.skills_of(self.book, cyborg).items()
        }
        return skills | {stat: names.stat(stat) for stat in STATS}

    def ability(self, subject: str) -> str:
        known = (sheet.skills_of(self.book, each).get(subject) for each in self.party)
        skill = next(filter(None, known), None)
        return key_of(self.book.skills, skill) if skill else subject

    def cell(self, character: Cyborg, subject: str) -> Cell:
        total = sheet.stat_or_skill(self.book, character, subject)
        terms = names.explained(total)
        if subject in STATS:
            return Cell(str(total.value), tip=terms, align="centre")
        return skill_cell(percent(total.value), terms, subject in character.owned)

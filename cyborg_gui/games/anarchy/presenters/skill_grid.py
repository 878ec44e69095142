"""The team's pools, for the grid."""

from cyborg_gui.core.language import N_, _
from cyborg_gui.games.anarchy.play.team import ROSTER
from cyborg_gui.games.anarchy.rules import sheet, tests
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, Book
from cyborg_gui.games.anarchy.rules.fight import arena_without_fight
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.tables import MATERIAL
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.play.game_checks import key_of
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.presenters.grid import Cell
from cyborg_gui.ui.presenters.skill_grid import SkillGrid, skill_cell


class TeamSkills(SkillGrid[Book, Runner]):
    ROSTER = ROSTER
    MATERIAL = MATERIAL
    ADVICE = N_(
        "Click a name to test everyone, or a pool to test one runner. "
        "A dot marks a skill with a rank."
    )

    def subjects(self) -> dict[str, str]:
        skills = {
            id_: skill
            for runner in self.party
            for id_, skill in sheet.skills_of(self.book, runner).items()
        }
        attributes: dict[str, str] = {key: names.attribute(key) for key in ATTRIBUTES}
        return {"perception": _("Perception")} | named_options(skills) | attributes

    def ability(self, subject: str) -> str:
        known = (sheet.skills_of(self.book, each).get(subject) for each in self.party)
        skill = next(filter(None, known), None)
        return key_of(self.book.skills, skill) if skill else subject

    def cell(self, character: Runner, subject: str) -> Cell:
        if not tests.can_attempt(self.book, character, subject):
            return Cell("–", tone="muted", align="centre")
        arena = arena_without_fight(self.book, [character])
        pool = tests.task_pool(arena, character.id, Task(subject))
        terms = names.pool_terms(pool)
        if subject == "perception" or subject in ATTRIBUTES:
            return Cell(names.dice(pool), tip=terms, align="centre")
        return skill_cell(names.dice(pool), terms, bool(character.skills.get(subject)))

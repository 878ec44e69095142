"""The party's common tests and talents, for the grid."""

from cyborg_gui.core.language import N_
from cyborg_gui.core.text import dotted, number, share
from cyborg_gui.games.simulacres.play.checks import talent_key
from cyborg_gui.games.simulacres.play.party import ROSTER
from cyborg_gui.games.simulacres.rules import sheet, trials
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.rules.book import Book, CommonTest, Formula, Talent
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.tables import MATERIAL
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.presenters.grid import Cell
from cyborg_gui.ui.presenters.skill_grid import SkillGrid, skill_cell


class PartySkills(SkillGrid[Book, Hero]):
    ROSTER = ROSTER
    MATERIAL = MATERIAL
    ADVICE = N_(
        "Click a name to test everyone, or a value to test one character. "
        "A dot marks a talent that was learnt."
    )

    tests: dict[str, CommonTest | Talent]
    """By the key of its row: a test and a talent may have the same id."""

    def subjects(self) -> dict[str, str]:
        """The common tests, then the talents that somebody has learnt or that anyone may try."""
        offered = filter(self.book.offers, self.book.talents.values())
        talents = {each.id: each for each in offered if each.base is not None}
        talents |= {each.id: each for hero in self.party for each in sheet.trained(self.book, hero)}
        common = {f"test {id_}": each for id_, each in self.book.tests.items()}
        self.tests = {**common, **talents}
        return named_options(common) | named_options(talents)

    def ability(self, subject: str) -> str:
        test = self.tests[subject]
        return subject if isinstance(test, CommonTest) else talent_key(self.book, test)

    def formula(self, hero: Hero, subject: str) -> Formula:
        return sheet.at_its_best(self.book, hero, self.tests[subject].formula)

    def cell(self, character: Hero, subject: str) -> Cell:
        test = self.tests[subject]
        formula = self.formula(character, subject)
        if sheet.level(self.book, character, formula.talent) is None:
            return Cell("X", tone="muted", align="centre")
        stake = trials.stake(self.book, character, Attempt(formula))
        odds = dotted(number(stake.value.value), share(trials.chance(self.book, stake)))
        terms = names.explained(stake.value)
        if isinstance(test, CommonTest):
            return Cell(odds, tip=terms, align="centre")
        return skill_cell(odds, terms, test in sheet.trained(self.book, character))

"""The steps that copy a runner from a paper sheet."""

from msgspec.structs import replace

from cyborg_gui.core.language import N_
from cyborg_gui.engine.fields import Number
from cyborg_gui.games.anarchy.fields.figures import ATTRIBUTE, KARMA, SKILLS
from cyborg_gui.games.anarchy.presenters.wizard import RunnerWizard
from cyborg_gui.games.anarchy.rules import sheet
from cyborg_gui.games.anarchy.rules.book import Attribute, Book
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Runner
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.presenters.paper_copy import FiguresStep
from cyborg_gui.ui.presenters.wizard import IdentityStep, SummaryPart, WizardStep


def _final(key: Attribute) -> Number[Book, Fighter]:
    return replace(
        ATTRIBUTE[key],
        get=lambda book, fighter: sheet.attribute(book, fighter, key),
        put=lambda book, fighter, value: sheet.with_final_attribute(book, fighter, key, value),
    )


FINAL_ATTRIBUTES = [_final(key) for key in ATTRIBUTE]
"""As a sheet gives them, with the bonuses of its amps."""
PLAYED = Number[Book, Runner](
    "runs",
    N_("Runs played"),
    (0, 999),
    get=lambda _book, runner: len(runner.runs),
    put=lambda _book, runner, count: runner.with_earlier_runs(count),
)
KARMA_LEFT = replace(
    KARMA,
    put=lambda _book, runner, left: replace(
        runner, karma=left, karma_total=max(left, runner.karma_total)
    ),
)


class RunnerFigures(FiguresStep[Runner]):
    LINE = N_("Skills: type the first letters and the rank of each, then Enter")
    EXAMPLE = N_("fire 5, stealth 3, nego 2")

    @property
    def book(self) -> Book:
        return book_of(self.draft.campaign)

    def skills(self) -> dict[str, str]:
        return named_options(sheet.skills_of(self.book, self.character))

    def ranks(self) -> range:
        return range(SKILLS.limits[1] + 1)

    def with_rank(self, character: Runner, skill: str, rank: int) -> Runner:
        ranks = character.skills | {skill: rank}
        return replace(character, skills={key: each for key, each in ranks.items() if each})


class BelongingsStep(WizardStep[Runner]):
    TITLE = N_("Amps and gear")
    ADVICE = N_("An amp’s bonus is taken to be in the attributes that you typed, which stay.")


class RoleStep(WizardStep[Runner]):
    TITLE = N_("Personality")
    ADVICE = N_("Any of it can be left for later, and written on the sheet.")


class PaperWizard(RunnerWizard):
    def steps(self) -> list[WizardStep[Runner]]:
        kinds = IdentityStep[Runner], RunnerFigures, BelongingsStep, RoleStep
        return [kind(self.draft) for kind in kinds]

    def summary(self) -> list[SummaryPart]:
        _budgets, *figures = super().summary()
        return figures

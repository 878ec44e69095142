"""The steps that copy a character from a paper sheet."""

from msgspec.structs import replace

from cyborg_gui.core.language import N_
from cyborg_gui.engine.fields import Number
from cyborg_gui.games.simulacres.fields.figures import GIFT, HOBBIES
from cyborg_gui.games.simulacres.presenters.wizard import HeroWizard
from cyborg_gui.games.simulacres.rules import advancement, sheet
from cyborg_gui.games.simulacres.rules.beings import RESERVE, Advance, Adventure, Hero
from cyborg_gui.games.simulacres.rules.book import LEVELS, Book
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.presenters.paper_copy import FiguresStep
from cyborg_gui.ui.presenters.wizard import IdentityStep, SummaryPart, WizardStep


def _reserve(key: str) -> Number[Book, Hero]:
    """What it has over a new character's is kept as advances that cost nothing."""

    def put(_book: Book, hero: Hero, most: int) -> Hero:
        others = [each for each in hero.advances if (each.kind, each.key) != ("reserve", key)]
        raised = [Advance("reserve", key, to + 1, 0) for to in range(RESERVE, most)]
        return replace(hero, advances=(*others, *raised))

    return Number[Book, Hero](
        key,
        key.upper(),
        (RESERVE, advancement.MOST_RESERVE),
        get=lambda _book, hero: sheet.reserve(hero, key),
        put=put,
    )


RESERVES = _reserve("ps"), _reserve("ep")
PLAYED = Number[Book, Hero](
    "career",
    N_("Adventures played"),
    (0, 999),
    get=lambda _book, hero: len(hero.career),
    # What they paid is in its figures already.
    put=lambda _book, hero, count: replace(hero, career=(Adventure("", "", 0),) * count),
)
POINTS_LEFT = replace(GIFT, title=N_("PA to spend"))
FREE_HOBBIES = replace(HOBBIES, title=N_("Hobbies, with commas between"))


class HeroFigures(FiguresStep[Hero]):
    LINE = N_("Talents: type the first letters and the level of each, then Enter")
    EXAMPLE = N_("brawl 1, athl 0, first aid -2")

    @property
    def book(self) -> Book:
        return book_of(self.draft.campaign)

    def skills(self) -> dict[str, str]:
        return named_options(sheet.learnable(self.book, self.character))

    def ranks(self) -> tuple[int, ...]:
        return LEVELS

    def with_rank(self, character: Hero, skill: str, rank: int) -> Hero:
        return replace(character, bought=character.bought | {skill: rank})


class BelongingsStep(WizardStep[Hero]):
    TITLE = N_("Gear")
    ADVICE = N_("Wounds, and anything else, can be set on the sheet afterwards.")


class PaperWizard(HeroWizard):
    def steps(self) -> list[WizardStep[Hero]]:
        kinds = IdentityStep[Hero], HeroFigures, BelongingsStep
        return [kind(self.draft) for kind in kinds]

    def summary(self) -> list[SummaryPart]:
        _budgets, *figures = super().summary()
        return figures

"""This game's wizard: its pages, and the cyborg so far."""

from typing import Any

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import percent
from cyborg_gui.games.cyborg.play.character_draft import CyborgDraft
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import STATS
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.views.wizard.career_page import CareerPage
from cyborg_gui.games.cyborg.views.wizard.dice_pages import HealthPage, SkillsPage, StatsPage
from cyborg_gui.games.cyborg.views.wizard.plain_pages import NamePage, PaperPage, ReviewPage
from cyborg_gui.games.cyborg.views.wizard.points_page import PointsPage
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.roster.wizard import SoFar, WizardFrame, WizardPage

_ROLLED: list[type[WizardPage[Any]]] = [
    NamePage,
    StatsPage,
    HealthPage,
    SkillsPage,
    PointsPage,
    CareerPage,
    ReviewPage,
]


class Wizard(WizardFrame[CyborgDraft]):
    def pages(self) -> list[type[WizardPage[Any]]]:
        if self.draft.from_paper:
            return [NamePage, PaperPage, ReviewPage]
        return [page for page in _ROLLED if page is not CareerPage or self.draft.missions]

    def so_far(self) -> SoFar:
        """Only the parts that the wizard has reached, so that no roll is given away early."""
        draft, book = self.draft, book_of(self.session.campaign)
        seen = _ROLLED if draft.from_paper and draft.step else _ROLLED[: draft.step + 1]
        cyborg = draft.veteran if isinstance(self.page, CareerPage | ReviewPage) else draft.cyborg
        skills = sheet.skills_of(book, cyborg)
        stats = [(names.stat(stat), str(sheet.stat(cyborg, stat).value)) for stat in STATS]
        health = [
            (_("Health"), str(cyborg.max_health)),
            (_("Resistance"), str(sheet.resistance(book, cyborg).value)),
        ]
        owned = [
            (local(skills[s].name), percent(sheet.skill(book, cyborg, s).value))
            for s in cyborg.owned
        ]
        return {
            _("Stats"): stats * (StatsPage in seen),
            _("Health"): health * (HealthPage in seen),
            _("Skills"): owned * (SkillsPage in seen),
        }

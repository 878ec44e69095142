"""The order of the wizard's steps, and the cyborg so far."""

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import percent
from cyborg_gui.games.cyborg.play.character_draft import CyborgDraft
from cyborg_gui.games.cyborg.presenters.wizard.career_step import CareerStep
from cyborg_gui.games.cyborg.presenters.wizard.dice_steps import HealthStep, SkillsStep, StatsStep
from cyborg_gui.games.cyborg.presenters.wizard.plain_steps import (
    NameStep,
    PaperStep,
    PointsStep,
    ReviewStep,
)
from cyborg_gui.games.cyborg.presenters.wizard.step import CyborgStep
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import STATS
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.presenters.wizard import IdentityStep, SummaryPart, WizardPresenter, WizardStep


class CyborgWizard(WizardPresenter[Cyborg]):
    draft: CyborgDraft

    def steps(self) -> list[WizardStep[Cyborg]]:
        kinds: list[type[WizardStep[Cyborg]]]
        if self.draft.from_paper:
            kinds = [IdentityStep, PaperStep, ReviewStep]
        else:
            career = [CareerStep] if self.draft.missions else []
            kinds = [NameStep, StatsStep, HealthStep, SkillsStep, PointsStep, *career, ReviewStep]
        return [kind(self.draft) for kind in kinds]

    def summary(self) -> list[SummaryPart]:
        """Only the parts that the wizard has reached, so that no roll is given away early."""
        draft = self.draft
        book = book_of(draft.campaign)
        cyborg = draft.veteran if isinstance(self.step, CareerStep | ReviewStep) else draft.cyborg
        skills = sheet.skills_of(book, cyborg)
        stats = [(names.stat(stat), str(sheet.stat(cyborg, stat).value)) for stat in STATS]
        health = [
            (_("Health"), str(cyborg.max_health)),
            (_("Resistance"), str(sheet.resistance(book, cyborg).value)),
        ]
        owned = [
            (local(skills[id_].name), percent(sheet.skill(book, cyborg, id_).value))
            for id_ in cyborg.owned
        ]
        return [
            SummaryPart(_("Stats"), stats if self._has_reached(StatsStep) else ()),
            SummaryPart(_("Health"), health if self._has_reached(HealthStep) else ()),
            SummaryPart(_("Skills"), owned if self._has_reached(SkillsStep) else ()),
        ]

    def _has_reached(self, kind: type[CyborgStep]) -> bool:
        """A sheet copied from paper has all its values on one step."""
        reached = self.steps()[: self.draft.step + 1]
        return any(isinstance(step, (kind, PaperStep)) for step in reached)

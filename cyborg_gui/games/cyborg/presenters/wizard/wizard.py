"""The order of the wizard's steps, and the cyborg so far."""

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import percent
from cyborg_gui.games.cyborg.play.character_draft import CyborgDraft
from cyborg_gui.games.cyborg.presenters.wizard.career_step import CareerStep
from cyborg_gui.games.cyborg.presenters.wizard.dice_steps import HealthStep, SkillsStep, StatsStep
from cyborg_gui.games.cyborg.presenters.wizard.plain_steps import (
    PaperStep,
    PointsStep,
    ReviewStep,
)
from cyborg_gui.games.cyborg.presenters.wizard.step import CyborgStep, DiceStep
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import COMBAT_SKILLS, STATS
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.presenters.shortcuts import for_this_keyboard
from cyborg_gui.ui.presenters.wizard import IdentityStep, SummaryPart, WizardPresenter, WizardStep


class CyborgWizard(WizardPresenter[Cyborg]):
    draft: CyborgDraft

    def steps(self) -> list[WizardStep[Cyborg]]:
        kinds: list[type[WizardStep[Cyborg]]]
        if self.draft.from_paper:
            kinds = [IdentityStep, PaperStep, ReviewStep]
        else:
            career = [CareerStep] if self.draft.missions else []
            kinds = [IdentityStep, StatsStep, HealthStep, SkillsStep, PointsStep, *career]
            kinds.append(ReviewStep)
        return [kind(self.draft) for kind in kinds]

    def go_to(self, index: int) -> str:
        """The dice of the steps that are passed over are rolled."""
        passed = [step for step in self.steps()[:index] if isinstance(step, DiceStep)]
        were_awaited = any(step.awaits_dice and step.awaited() for step in passed)
        super().go_to(index)
        if were_awaited:
            return for_this_keyboard(
                _("What was still awaited has been left to chance. Ctrl+Z takes it back.")
            )
        return ""

    def summary(self) -> list[SummaryPart]:
        """Only what is rolled, and only of the steps that the wizard has reached."""
        draft = self.draft
        book = book_of(draft.campaign)
        cyborg = self._cyborg_so_far()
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
        if draft.awaited("stats"):
            stats = stats[: len(draft.thrown("stats"))]
        if draft.awaited("health"):
            health = []
        if draft.awaited("skills"):
            owned = owned[: len(COMBAT_SKILLS) + SkillsStep(draft).drawn()]
        return [
            SummaryPart(_("Stats"), stats if self._has_reached(StatsStep) else ()),
            SummaryPart(_("Health"), health if self._has_reached(HealthStep) else ()),
            SummaryPart(_("Skills"), owned if self._has_reached(SkillsStep) else ()),
        ]

    def _cyborg_so_far(self) -> Cyborg:
        step = self.step
        if isinstance(step, CareerStep):
            return step.veteran_so_far()
        return self.draft.veteran if isinstance(step, ReviewStep) else self.draft.cyborg

    def _has_reached(self, kind: type[CyborgStep]) -> bool:
        """A sheet copied from paper has all its values on one step."""
        reached = self.steps()[: self.draft.step + 1]
        return any(isinstance(step, (kind, PaperStep)) for step in reached)

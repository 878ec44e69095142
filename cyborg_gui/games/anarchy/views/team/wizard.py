"""The pages of this game's wizard."""

from collections.abc import Sequence

from cyborg_gui.core.language import _
from cyborg_gui.engine.fields import EQUIPMENT
from cyborg_gui.games.anarchy.presenters.wizard import (
    AmpsStep,
    ArchetypeStep,
    AttributesStep,
    GearStep,
    PersonalityStep,
    RunnerWizard,
    SkillsStep,
)
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.views.figure.condition_panel import ConditionPanel
from cyborg_gui.games.anarchy.views.figure.gear import EntriesPanel, WeaponsPanel
from cyborg_gui.games.anarchy.views.figure.scores import Specialisations
from cyborg_gui.games.anarchy.views.team.role import RoleView
from cyborg_gui.play.character_draft import CharacterDraft
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, row, titled
from cyborg_gui.ui.kit.tile_choice import TileChoice
from cyborg_gui.ui.kit.tile_list import show_tile
from cyborg_gui.ui.presenters.tiles import TileText
from cyborg_gui.ui.presenters.wizard import WizardStep
from cyborg_gui.ui.roster.pages import (
    Budget,
    FormPage,
    GridColumns,
    IdentityPage,
    ScoreRow,
    show_remark,
    verdict_label,
)
from cyborg_gui.ui.roster.wizard import WizardFrame, WizardPage
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.markdown_field import MarkdownField

_ARCHETYPE_COLUMNS = 4


class ArchetypePage(IdentityPage[Runner]):
    def __init__(self, session: Session, step: ArchetypeStep) -> None:
        self._archetypes = TileChoice(columns=_ARCHETYPE_COLUMNS)
        super().__init__(session, step, titled(_("Archetype"), self._archetypes))
        self._step = step
        self._archetypes.chosen.connect(step.choose_archetype)

    def refresh(self) -> None:
        super().refresh()
        _offer(self._archetypes, self._step.archetypes(), self._step.character.archetype)


class AttributesPage(WizardPage):
    def __init__(self, step: AttributesStep) -> None:
        super().__init__()
        self._step = step
        self._metatypes = TileChoice(widest=480)
        self._metatypes.chosen.connect(step.choose_metatype)
        self._levels = TileChoice(widest=480)
        self._levels.chosen.connect(step.choose_level)
        self.budget = Budget(30)
        self._rows = [ScoreRow(score) for score in step.scores()]
        self.setLayout(
            column(
                heading(_("Metatype")),
                self._metatypes,
                heading(_("Level")),
                self._levels,
                Panel(self.budget, *self._rows, role="card", gap=2),
                STRETCH,
                gap=6,
            )
        )

    def refresh(self) -> None:
        step = self._step
        _offer(self._metatypes, step.metatypes(), step.character.metatype)
        _offer(self._levels, step.levels(), step.character.level)
        self.budget.show_left(step.points_left())
        for line, score in zip(self._rows, step.scores(), strict=True):
            line.show_score(score)


def _offer(choice: TileChoice, texts: Sequence[TileText], chosen: str) -> None:
    tiles = choice.offer([text.id for text in texts], chosen)
    for tile, text in zip(tiles, texts, strict=True):
        show_tile(tile, text)


class SkillsPage(FormPage[Book, Runner]):
    def __init__(self, session: Session, step: SkillsStep) -> None:
        super().__init__(step, lambda: step.book)
        self._step = step
        self.budget = Budget(30)
        self._ranks = GridColumns(step.grids(), _("Skills"), 34)
        specialisations = self.form.part(Specialisations(session.campaign))
        self.setLayout(column(self.budget, self._ranks, specialisations, STRETCH))

    def refresh(self) -> None:
        super().refresh()
        self.budget.show_left(self._step.points_left())
        self._ranks.refresh()


class AmpsPage(FormPage[Book, Runner]):
    def __init__(self, session: Session, step: AmpsStep) -> None:
        super().__init__(step, lambda: step.book)
        self._step = step
        self.budget = Budget(30)
        self._edge = ScoreRow(step.score("edge"))
        entries = self.form.part(EntriesPanel(session))
        self.setLayout(column(self.budget, Panel(self._edge, role="card"), entries, STRETCH))

    def refresh(self) -> None:
        super().refresh()
        self.budget.show_left(self._step.points_left())
        self._edge.show_score(self._step.score("edge"))


class GearPage(FormPage[Book, Runner]):
    def __init__(self, session: Session, step: GearStep) -> None:
        super().__init__(step, lambda: step.book)
        self._step = step
        self._allowance = caption(wrap=True)
        equipment = self.form.declared(MarkdownField(session, lines=5), EQUIPMENT)
        gear = titled(EQUIPMENT.label, equipment)
        weapons = self.form.part(WeaponsPanel(session))
        condition = self.form.part(ConditionPanel(session, in_play=False, runner=True))
        left = column(weapons, self._allowance, (gear, 1))
        self.setLayout(row((left, 3), (column(condition, STRETCH), 2)))

    def refresh(self) -> None:
        super().refresh()
        self._allowance.setText(self._step.allowance())


class PersonalityPage(FormPage[Book, Runner]):
    def __init__(self, step: PersonalityStep) -> None:
        super().__init__(step, lambda: step.book)
        self._step = step
        self.verdict = verdict_label()
        role = self.form.part(RoleView(step.draft.campaign, in_play=False))
        self.setLayout(column(role, self.verdict, STRETCH, gap=12))

    def refresh(self) -> None:
        super().refresh()
        show_remark(self.verdict, self._step.verdict())


class Wizard(WizardFrame[Runner]):
    PAGE_WIDTH = 720

    def __init__(self, session: Session, draft: CharacterDraft[Runner]) -> None:
        super().__init__(session, RunnerWizard(draft))

    def make_page(self, step: WizardStep[Runner]) -> WizardPage:
        match step:
            case AttributesStep():
                return AttributesPage(step)
            case SkillsStep():
                return SkillsPage(self.session, step)
            case AmpsStep():
                return AmpsPage(self.session, step)
            case GearStep():
                return GearPage(self.session, step)
            case PersonalityStep():
                return PersonalityPage(step)
        assert isinstance(step, ArchetypeStep)
        return ArchetypePage(self.session, step)

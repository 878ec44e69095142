"""The pages that copy a runner from a paper sheet."""

from functools import partial

from cyborg_gui.engine.fields import EQUIPMENT
from cyborg_gui.games.anarchy.fields.figures import KARMA_TOTAL, METATYPE
from cyborg_gui.games.anarchy.presenters.paper_copy import (
    FINAL_ATTRIBUTES,
    KARMA_LEFT,
    PLAYED,
    BelongingsStep,
    PaperWizard,
    RoleStep,
    RunnerFigures,
)
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.views.figure.condition_panel import ConditionPanel
from cyborg_gui.games.anarchy.views.figure.gear import EntriesPanel, WeaponsPanel
from cyborg_gui.games.anarchy.views.figure.scores import Specialisations, skill_list
from cyborg_gui.games.anarchy.views.team.role import RoleView
from cyborg_gui.play.character_draft import CharacterDraft
from cyborg_gui.ui.kit.layout import STRETCH, column, grid, row, titled
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.presenters.wizard import WizardStep
from cyborg_gui.ui.roster.pages import FormPage, IdentityPage
from cyborg_gui.ui.roster.paper_copy import FiguresPage
from cyborg_gui.ui.roster.wizard import WizardFrame, WizardPage
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.markdown_field import MarkdownField


class RunnerFiguresPage(FiguresPage[Book, Runner]):
    def __init__(self, session: Session, step: RunnerFigures) -> None:
        super().__init__(step, lambda: step.book)
        form = self.form
        inputs = {field.label: form.number(field) for field in FINAL_ATTRIBUTES}
        for each in inputs.values():
            each.setFont(font(20, title=True))
        attributes = grid([titled(label, each) for label, each in inputs.items()], len(inputs), 5)
        career = [form.titled(each) for each in (METATYPE, PLAYED, KARMA_LEFT, KARMA_TOTAL)]
        skills = form.part(skill_list(session.campaign))
        specialisations = form.part(Specialisations(session.campaign))
        first = next(iter(inputs.values()))
        self.lay_out(first, [attributes, grid(career, len(career), 5)], [skills, specialisations])


class BelongingsPage(FormPage[Book, Runner]):
    def __init__(self, session: Session, step: BelongingsStep) -> None:
        super().__init__(step, partial(book_of, session.campaign))
        form = self.form
        entries = form.part(EntriesPanel(session))
        weapons = form.part(WeaponsPanel(session))
        equipment = form.declared(MarkdownField(session, lines=8), EQUIPMENT)
        left = column(entries, weapons, titled(EQUIPMENT.label, equipment), STRETCH)
        condition = form.part(ConditionPanel(session, in_play=False, runner=True))
        self.setLayout(row((left, 3), (column(condition, STRETCH), 2)))
        self.setFocusProxy(entries.add)


class RolePage(FormPage[Book, Runner]):
    def __init__(self, session: Session, step: RoleStep) -> None:
        super().__init__(step, partial(book_of, session.campaign))
        role = self.form.part(RoleView(session.campaign, in_play=False))
        self.setLayout(column(role, STRETCH))


class PaperCopy(WizardFrame[Runner]):
    PAGE_WIDTH = 780

    def __init__(self, session: Session, draft: CharacterDraft[Runner]) -> None:
        super().__init__(session, PaperWizard(draft))

    def make_page(self, step: WizardStep[Runner]) -> WizardPage:
        match step:
            case RunnerFigures():
                return RunnerFiguresPage(self.session, step)
            case BelongingsStep():
                return BelongingsPage(self.session, step)
            case RoleStep():
                return RolePage(self.session, step)
        return IdentityPage(self.session, step)

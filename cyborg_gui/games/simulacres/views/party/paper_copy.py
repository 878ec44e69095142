"""The pages that copy a character from a paper sheet."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.engine.fields import EQUIPMENT
from cyborg_gui.games.simulacres.fields.figures import PROFESSION, SCORE
from cyborg_gui.games.simulacres.presenters.paper_copy import (
    FREE_HOBBIES,
    PLAYED,
    POINTS_LEFT,
    RESERVES,
    BelongingsStep,
    HeroFigures,
    PaperWizard,
)
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.rules.book import Book
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.views.figure.body_panel import BodyPanel
from cyborg_gui.games.simulacres.views.figure.scores import ask_talent, score_rows, talent_list
from cyborg_gui.games.simulacres.views.figure.weapons import WeaponsPanel
from cyborg_gui.play.character_draft import CharacterDraft
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.layout import STRETCH, column, grid, row, titled
from cyborg_gui.ui.presenters.wizard import WizardStep
from cyborg_gui.ui.roster.pages import FormPage, IdentityPage
from cyborg_gui.ui.roster.paper_copy import FiguresPage
from cyborg_gui.ui.roster.wizard import WizardFrame, WizardPage
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.markdown_field import MarkdownField


class HeroFiguresPage(FiguresPage[Book, Hero]):
    def __init__(self, session: Session, step: HeroFigures) -> None:
        super().__init__(step, lambda: step.book)
        form = self.form
        inputs = {key: form.number(field) for key, field in SCORE.items()}

        def score(key: str) -> QWidget:
            return titled(SCORE[key].label, inputs[key])

        numbers = [form.titled(each) for each in (*RESERVES, PLAYED, POINTS_LEFT)]
        texts = [
            titled(field.label, form.declared(LineField(draft=True, patient=True), field))
            for field in (PROFESSION, FREE_HOBBIES)
        ]
        invent = button(
            _("New talent…"),
            lambda: ask_talent(invent, step.character, step.draft.become),
            "quiet",
            "plus",
        )
        self.lay_out(
            next(iter(inputs.values())),
            [score_rows(score), grid(numbers, len(numbers), 5), grid(texts, len(texts), 5)],
            [form.part(talent_list(session.campaign)), row(invent, STRETCH)],
        )


class BelongingsPage(FormPage[Book, Hero]):
    def __init__(self, session: Session, step: BelongingsStep) -> None:
        super().__init__(step, partial(book_of, session.campaign))
        form = self.form
        weapons = form.part(WeaponsPanel(session))
        equipment = form.declared(MarkdownField(session, lines=8), EQUIPMENT)
        left = column(weapons, titled(EQUIPMENT.label, equipment), STRETCH)
        self.setLayout(row((left, 6), (form.part(BodyPanel(session, in_play=False)), 5)))
        self.setFocusProxy(weapons.add)


class PaperCopy(WizardFrame[Hero]):
    PAGE_WIDTH = 900

    def __init__(self, session: Session, draft: CharacterDraft[Hero]) -> None:
        super().__init__(session, PaperWizard(draft))

    def make_page(self, step: WizardStep[Hero]) -> WizardPage:
        match step:
            case HeroFigures():
                return HeroFiguresPage(self.session, step)
            case BelongingsStep():
                return BelongingsPage(self.session, step)
        return IdentityPage(self.session, step)

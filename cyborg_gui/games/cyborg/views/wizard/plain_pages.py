"""The pages with no dice: identity, a sheet copied from paper, and the review."""

from cyborg_gui.games.cyborg.presenters.wizard.plain_steps import PaperStep, ReviewStep
from cyborg_gui.games.cyborg.views.figure.scores_form import ScoresForm
from cyborg_gui.games.cyborg.views.figure.scores_view import ScoresView
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import STRETCH, column
from cyborg_gui.ui.roster.pages import show_remark, verdict_label
from cyborg_gui.ui.roster.wizard import WizardPage
from cyborg_gui.ui.session import Session


class PaperPage(WizardPage):
    def __init__(self, session: Session, step: PaperStep) -> None:
        super().__init__()
        self._step = step
        self.form = ScoresForm(session, from_paper=True)
        self.form.edited.connect(step.draft.copy_from_paper)
        self.form.percentage_typed.connect(step.draft.type_percentage)
        self.setLayout(column(self.form))

    def refresh(self) -> None:
        self.form.show_value(self._step.draft.cyborg)
        self.setFocusProxy(self.form.first_field)


class ReviewPage(WizardPage):
    def __init__(self, step: ReviewStep) -> None:
        super().__init__()
        self._step = step
        self._scores = ScoresView()
        self._details = Label(tone="muted", wrap=True)
        self.verdict = verdict_label()
        self.setLayout(column(self.verdict, self._scores, self._details, STRETCH, gap=10))

    def refresh(self) -> None:
        step = self._step
        self._scores.show_cyborg(step.book, step.draft.veteran)
        self._details.setText(step.health_and_weapons())
        show_remark(self.verdict, step.verdict())

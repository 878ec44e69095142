"""The pages with no dice: identity, figures copied from paper, and the review."""

from cyborg_gui.core.language import N_, _
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.games.cyborg.rules import creation, sheet
from cyborg_gui.games.cyborg.views.figure.figures_form import FiguresForm
from cyborg_gui.games.cyborg.views.figure.figures_view import FiguresView
from cyborg_gui.games.cyborg.views.wizard.page import Page
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.fields import NumberField
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import STRETCH, Item, column, row, titled
from cyborg_gui.ui.roster.pages import IdentityPage, Verdict


class NamePage(IdentityPage):
    def more(self) -> list[Item]:
        self.missions = NumberField(0, sheet.LAST_MISSION)
        self.missions.edited.connect(self.does(self.draft.set_missions))
        past = titled(_("Missions behind it, for a veteran"), self.missions)
        return [] if self.draft.from_paper else [row(past, STRETCH)]

    def refresh(self) -> None:
        super().refresh()
        if not self.draft.from_paper:
            self.missions.show_value(self.draft.missions)


class PaperPage(Page):
    TITLE = N_("Figures")
    ADVICE = N_("Copy the sheet, stats first. Weapons and wounds are set afterwards.")

    def build(self) -> None:
        self.form = FiguresForm(self.session, from_paper=True)
        self.form.edited.connect(self.does(self.draft.copy_from_paper))
        self.setLayout(column(self.form))

    def refresh(self) -> None:
        self.form.show_value(self.draft.cyborg)
        self.setFocusProxy(self.form.first_field)


class ReviewPage(Page):
    TITLE = N_("Review")
    ADVICE = N_("This is the sheet. Going back changes nothing by itself.")

    def build(self) -> None:
        self._figures, self._kit = FiguresView(), Label(tone="muted", wrap=True)
        self.verdict = Verdict()
        self.setLayout(column(self._figures, self._kit, self.verdict, STRETCH, gap=14))

    def refresh(self) -> None:
        cyborg = self.draft.veteran
        self._figures.show_cyborg(self.book, cyborg)
        figures = (
            _("health {n}", n=cyborg.max_health),
            _("resistance {n}", n=sheet.resistance(self.book, cyborg).value),
        )
        self._kit.setText(capitalised(dotted(*figures, *map(names.weapon, cyborg.weapons))))
        departures = names.departures(creation.problems(self.book, cyborg))
        self.verdict.show_departures(departures, _("This cyborg follows the rules."))

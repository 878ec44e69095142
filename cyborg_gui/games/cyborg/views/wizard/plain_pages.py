"""The pages with no dice: identity, figures copied from paper, and the review."""

from cyborg_gui.core.language import N_, _
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.games.cyborg.rules import creation, sheet
from cyborg_gui.games.cyborg.views.figure.figures_form import FiguresForm
from cyborg_gui.games.cyborg.views.figure.figures_view import FiguresView
from cyborg_gui.games.cyborg.views.wizard.page import Page
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import LineField, NumberField, settle_fields
from cyborg_gui.ui.kit.form import Field
from cyborg_gui.ui.kit.labels import Label, caption
from cyborg_gui.ui.kit.layout import STRETCH, column, row, titled
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.portrait import Portrait


class IdentityPage(Page):
    TITLE = N_("Identity")
    ADVICE = N_("Only the name is needed, and all of it can be changed later.")

    def build(self) -> None:
        self.name, self.player = LineField(draft=True), LineField(draft=True)
        self.name.setFont(font(26, title=True))
        self.player.setFont(font(16))
        self.portrait = Portrait(self.session, 300)
        self._fields: dict[str, Field] = {
            "name": self.name,
            "player": self.player,
            "portrait": self.portrait,
        }
        for key, field in self._fields.items():
            field.edited.connect(
                self.does(lambda key, value: self.recruit.edit(**{key: value}), key)
            )
        self.missions = NumberField(0, sheet.LAST_MISSION)
        self.missions.edited.connect(self.does(self.recruit.set_missions))
        past = titled(_("Missions behind it, for a veteran"), self.missions)
        past.setHidden(self.recruit.from_paper)
        suggest = button(_("Suggest another name"), self.does(self._suggest), picture="dice")
        texts = column(
            titled(_("Name"), self.name),
            row(suggest, STRETCH),
            titled(_("Player"), self.player),
            row(past, STRETCH),
            STRETCH,
            gap=12,
        )
        picture = column(
            caption(_("Portrait")),
            self.portrait,
            button(_("Choose a portrait…"), self.portrait.choose),
            STRETCH,
            gap=5,
        )
        self.setLayout(column(row((texts, 1), picture, gap=28), STRETCH))
        self.setFocusProxy(self.name)
        self.setTabOrder(self.name, self.player)
        self.name.show_value(self.recruit.cyborg.name)
        self.name.selectAll()  # Typing replaces the suggestion.

    def _suggest(self) -> None:
        settle_fields()
        self.recruit.suggest_name()

    def refresh(self) -> None:
        self.missions.show_value(self.recruit.missions)
        for key, field in self._fields.items():
            field.show_value(getattr(self.recruit.cyborg, key))


class PaperPage(Page):
    TITLE = N_("Figures")
    ADVICE = N_("Copy the sheet, stats first. Weapons and wounds are set afterwards.")

    def build(self) -> None:
        self.form = FiguresForm(self.session, from_paper=True)
        self.form.edited.connect(self.does(self.recruit.copy_from_paper))
        self.setLayout(column(self.form))

    def refresh(self) -> None:
        self.form.show_value(self.recruit.cyborg)
        self.setFocusProxy(self.form.first_field)


class ReviewPage(Page):
    TITLE = N_("Review")
    ADVICE = N_("This is the sheet. Going back changes nothing by itself.")

    def build(self) -> None:
        self._figures, self._kit = FiguresView(), Label(tone="muted", wrap=True)
        self.verdict = Label(face=font(14, bold=True), wrap=True)
        self.setLayout(column(self._figures, self._kit, self.verdict, STRETCH, gap=14))

    def refresh(self) -> None:
        cyborg = self.recruit.veteran
        self._figures.show_cyborg(self.book, cyborg)
        figures = (
            _("health {n}", n=cyborg.max_health),
            _("resistance {n}", n=sheet.resistance(self.book, cyborg).value),
        )
        self._kit.setText(capitalised(dotted(*figures, *map(names.weapon, cyborg.weapons))))
        departures = names.departures(creation.problems(self.book, cyborg))
        self.verdict.setText(
            f"{departures} {_('You may finish all the same.')}"
            if departures
            else _("This cyborg follows the rules.")
        )
        self.verdict.set_tone("warning" if departures else "good")

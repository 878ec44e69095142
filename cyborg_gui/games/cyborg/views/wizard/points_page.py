"""The page where the 80 points are shared out."""

from PySide6.QtCore import Qt

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import percent
from cyborg_gui.games.cyborg.rules import creation, sheet
from cyborg_gui.games.cyborg.views.wizard.page import Page
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import NumberField, SliderField
from cyborg_gui.ui.kit.labels import RIGHT, ElidedLabel, Label
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, holder, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.roster.pages import Budget


class PointsPage(Page):
    TITLE = N_("80 points")
    ADVICE = N_("Share 80 points among the six owned skills. Dodge stops at 40 %.")

    def build(self) -> None:
        self.budget = Budget()
        self._slot = Slot()
        spend = button(_("Spend them for me"), self.does(self.draft.spend_sensibly))
        self.setLayout(column(row(self.budget, STRETCH, spend), self._slot, STRETCH))

    def refresh(self) -> None:
        cyborg = self.draft.cyborg
        if self._slot.is_stale(cyborg.owned):
            self.rows = {skill: _SkillRow(self, skill) for skill in cyborg.owned}
            self._slot.fill(column(*self.rows.values(), gap=5))
            self.setFocusProxy(self.rows[cyborg.owned[0]].points)
        for line in self.rows.values():
            line.refresh()
        self.budget.show_left(creation.points_left(cyborg))


class _SkillRow(Panel):
    def __init__(self, page: PointsPage, skill: str) -> None:
        self._page, self._skill = page, skill
        name = local(sheet.skills_of(page.book, page.draft.cyborg)[skill].name)
        self._base = ElidedLabel("", "muted", font(12))
        self.slider, self.points = (
            SliderField(creation.CREDIT, name),
            NumberField(0, creation.CREDIT, name),
        )
        self.slider.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.points.setFixedWidth(px(52))
        self.points.setKeyboardTracking(True)
        for field in (self.slider, self.points):
            field.edited.connect(page.does(page.draft.spend, skill))
        self.total = Label(face=font(24, title=True))
        self.total.setFixedWidth(px(72))
        self.total.setAlignment(RIGHT)
        called = holder(column(ElidedLabel(name, face=font(14, bold=True)), self._base, gap=0))
        called.setFixedWidth(px(220))
        super().__init__(
            row(called, (self.slider, 1), self.points, self.total, gap=12), role="card", margin=9
        )

    def refresh(self) -> None:
        book, cyborg = self._page.book, self._page.draft.cyborg
        for field in (self.slider, self.points):
            field.show_value(cyborg.credit.get(self._skill, 0))
        figure = sheet.uncapped_skill(book, cyborg, self._skill)
        self.total.setText(percent(figure.value))
        base = _("base {n}", n=figure.terms[0].value)
        if self._skill == "dodge":
            over = "dodge_over_cap" in creation.problems(book, cyborg)
            cap = (
                _("over the cap of 40 %")
                if over
                else _("cap of 40 % at +{n}", n=creation.dodge_room(book, cyborg))
            )
            base = f"{base} · {cap}"
            self._base.set_tone("bad" if over else "warning")
            self.total.set_tone("bad" if over else "plain")
        self._base.setText(base)

"""The page where the 80 points are shared out."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.presenters.wizard.plain_steps import PointsStep, SkillPoints
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import SliderField
from cyborg_gui.ui.kit.labels import RIGHT, ElidedLabel, Label
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, holder, row
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.roster.pages import Budget, show_remark
from cyborg_gui.ui.roster.wizard import WizardPage


class PointsPage(WizardPage):
    """The six skills were drawn on the page before, so its rows never change."""

    def __init__(self, step: PointsStep) -> None:
        super().__init__()
        self._step = step
        self.budget = Budget()
        spend = button(_("Spend them for me"), step.draft.spend_sensibly)
        self.rows = {
            id_: _SkillRow(skill, partial(step.draft.spend, id_))
            for id_, skill in step.skills().items()
        }
        skills = column(*self.rows.values(), gap=5)
        self.setLayout(column(row(self.budget, STRETCH, spend), skills, STRETCH))
        self.setFocusProxy(next(iter(self.rows.values())).points)

    def refresh(self) -> None:
        for id_, skill in self._step.skills().items():
            self.rows[id_].show_skill(skill)
        self.budget.show_left(self._step.points_left())


class _SkillRow(Panel):
    def __init__(self, skill: SkillPoints, spend: Callable[[int], object]) -> None:
        self._base = ElidedLabel("", "muted", font(12))
        self.slider = SliderField(skill.most, skill.name)
        self.slider.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.slider.edited.connect(spend)
        self.points = NumberField(0, skill.most, skill.name)
        self.points.setFixedWidth(px(52))
        self.points.setKeyboardTracking(True)
        self.points.edited.connect(spend)
        self.total = Label(face=font(24, title=True))
        self.total.setFixedWidth(px(72))
        self.total.setAlignment(RIGHT)
        words = holder(column(ElidedLabel(skill.name, face=font(14, bold=True)), self._base, gap=0))
        words.setFixedWidth(px(220))
        super().__init__(
            row(words, (self.slider, 1), self.points, self.total, gap=12), role="card", margin=6
        )

    def show_skill(self, skill: SkillPoints) -> None:
        self.slider.show_value(skill.points)
        self.points.show_value(skill.points)
        show_remark(self._base, skill.base)
        show_remark(self.total, skill.chance)

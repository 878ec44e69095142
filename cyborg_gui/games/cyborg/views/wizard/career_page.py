"""The page of a veteran's past: a card of dice and choices for each stage."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QWidget

from cyborg_gui.games.cyborg.presenters.wizard.career_step import (
    CareerInput,
    CareerStage,
    CareerStep,
    Pick,
)
from cyborg_gui.games.cyborg.presenters.wizard.step import Die
from cyborg_gui.games.cyborg.views.wizard.dice_pages import die_box
from cyborg_gui.ui.kit.die_field import DieBox
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.labels import ElidedLabel, heading
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, Slot, column, row, titled
from cyborg_gui.ui.roster.wizard import WizardPage


class CareerPage(WizardPage):
    def __init__(self, step: CareerStep) -> None:
        super().__init__()
        self._step = step
        self._slot = Slot()
        self.fields: dict[str, DieBox | ChoiceField[str]] = {}
        self._learnt: list[ElidedLabel] = []
        self.setLayout(column(self._slot, STRETCH))

    def refresh(self) -> None:
        stages = self._step.stages()
        answers = [each.answer for stage in stages for each in stage.inputs]
        if self._slot.is_stale([answer.key for answer in answers]):
            self._lay_out(stages)
        for label, stage in zip(self._learnt, stages, strict=True):
            label.setText(stage.learnt)
        for answer in answers:
            match self.fields[answer.key], answer:
                case DieBox() as box, Die() as die:
                    box.show_die(die.value)
                case ChoiceField() as choice, Pick() as pick:
                    choice.offer(pick.options)
                    choice.show_value(pick.value)

    def _lay_out(self, stages: Sequence[CareerStage]) -> None:
        """The keyboard stays on the same die or choice, if it is still there."""
        focused = next((key for key, field in self.fields.items() if field.hasFocus()), "")
        self.fields = {}
        self._learnt = [ElidedLabel(tone="accent") for _stage in stages]
        cards = [
            Panel(
                row(heading(stage.title), (learnt, 1)),
                Flow(*map(self._field, stage.inputs)),
                role="card",
                gap=4,
                margin=10,
            )
            for stage, learnt in zip(stages, self._learnt, strict=True)
        ]
        self._slot.fill(column(*cards, gap=6))
        for first, second in pairwise(self.fields.values()):
            QWidget.setTabOrder(first, second)
        if focused in self.fields:
            self.fields[focused].setFocus()
        self.setFocusProxy(next(iter(self.fields.values())))

    def _field(self, wanted: CareerInput) -> QWidget:
        answer = wanted.answer
        field: DieBox | ChoiceField[str]
        if isinstance(answer, Die):
            field = die_box(self, self._step, answer, side=32)
        else:
            field = ChoiceField()
            field.edited.connect(partial(self._step.draft.answer, answer.key))
        self.fields[answer.key] = field
        return titled(wanted.caption, field) if wanted.caption else field

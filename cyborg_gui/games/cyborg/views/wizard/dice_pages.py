"""The pages where dice decide: stats, health and skills."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QSizePolicy, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.presenters.wizard.dice_steps import (
    HealthStep,
    SkillDraw,
    SkillsStep,
    StatsStep,
)
from cyborg_gui.games.cyborg.presenters.wizard.step import DiceStep, Die
from cyborg_gui.games.cyborg.rules.book import Skill
from cyborg_gui.games.cyborg.views.figure.invent_skill import ask_new_skill
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.die_field import DieBox
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.labels import CENTRE, ElidedLabel, Label, caption
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, grid, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.roster.pages import show_remark
from cyborg_gui.ui.roster.wizard import WizardPage
from cyborg_gui.ui.widgets.fixed_grid import FixedGridView


def die_box(page: WizardPage, step: DiceStep, die: Die, side: int = 46) -> DieBox:
    box = DieBox(die.sides, die.name, side)
    box.edited.connect(partial(step.type_over, die))
    box.refused.connect(page.refused)
    return box


def _show_dice(boxes: Sequence[DieBox], dice: Sequence[Die]) -> None:
    for box, die in zip(boxes, dice, strict=True):
        box.show_die(die.value, die.struck)


def _total_label(size: int = 32) -> Label:
    label = Label(tone="accent", face=font(size, title=True))
    label.setMinimumWidth(px(size * 1.4))
    label.setAlignment(CENTRE)
    return label


class StatsPage(WizardPage):
    def __init__(self, step: StatsStep) -> None:
        super().__init__()
        self._step = step
        self.boxes: dict[str, list[DieBox]] = {}
        self._totals: dict[str, Label] = {}
        cards = []
        for stat, rolled in step.stats().items():
            self.boxes[stat] = [die_box(self, step, die) for die in rolled.dice]
            self._totals[stat] = _total_label()
            name = Label(rolled.name, face=font(15, bold=True))
            dice = row(*self.boxes[stat], STRETCH, self._totals[stat], gap=6)
            cards.append(Panel(name, dice, role="card", gap=4, margin=9))
        self.setLayout(grid(cards, 2, 10))
        self.setFocusProxy(next(iter(self.boxes.values()))[0])

    def refresh(self) -> None:
        for stat, rolled in self._step.stats().items():
            _show_dice(self.boxes[stat], rolled.dice)
            self._totals[stat].setText(rolled.total)


class HealthPage(WizardPage):
    def __init__(self, step: HealthStep) -> None:
        super().__init__()
        self._step = step
        self.boxes = [die_box(self, step, die) for die in step.health().dice]
        self._total = _total_label(84)
        self._addition = Label(tone="muted", face=font(15))
        self._addition.setAlignment(CENTRE)
        dice = row(STRETCH, *self.boxes, STRETCH, gap=6)
        card = Panel(STRETCH, dice, self._total, self._addition, STRETCH, role="card", gap=16)
        self.setLayout(column((card, 1)))
        self.setFocusProxy(self.boxes[0])

    def refresh(self) -> None:
        health = self._step.health()
        _show_dice(self.boxes, health.dice)
        self._total.setText(health.total)
        self._addition.setText(self._step.addition())


class SkillsPage(WizardPage):
    def __init__(self, step: SkillsStep) -> None:
        super().__init__()
        self._step = step
        self.rows: dict[str, _DrawRow] = {}
        self._column = column(gap=6)
        table = FixedGridView(step.table(), _("Skills"), 17)
        table.setMinimumHeight(table.sizeHint().height())
        self.setLayout(column(self._column, STRETCH, table))

    def refresh(self) -> None:
        """A row is hidden, never dropped, so that the keyboard stays where it is."""
        draws = {draw.slot: draw for draw in self._step.draws()}
        for slot, line in self.rows.items():
            line.setVisible(slot in draws)
        for slot, draw in draws.items():
            if slot not in self.rows:
                self.rows[slot] = line = _DrawRow(self, self._step, draw)
                self._column.insertWidget(sorted(self.rows).index(slot), line)
                line.show()
            self.rows[slot].show_draw(draw)
        inputs = [widget for slot in sorted(self.rows) for widget in self.rows[slot].inputs]
        for first, second in pairwise(inputs):
            QWidget.setTabOrder(first, second)
        self.setFocusProxy(inputs[0])


class _DrawRow(Panel):
    def __init__(self, page: WizardPage, step: SkillsStep, draw: SkillDraw) -> None:
        self._draft = step.draft
        self._choice_key = draw.choice_key
        self.d20 = die_box(page, step, draw.d20)
        self.d6 = die_box(page, step, draw.d6)
        self._number = _total_label(26)
        self._name = ElidedLabel(face=font(15, bold=True))
        self._note = ElidedLabel(tone="muted")
        self._note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.choice = ChoiceField(name=_("The player’s choice"))
        self.choice.setMinimumWidth(px(195))
        self.invent = button(_("New skill…"), lambda: ask_new_skill(self.invent, self._invented))
        self.inputs = self.d20, self.d6, self.choice, self.invent
        dice = caption("D20"), self.d20, caption("+ D6"), self.d6, caption("− 1 ="), self._number
        super().__init__(
            row(*dice, self._name, self.choice, self.invent, (self._note, 1)),
            role="card",
            margin=5,
        )
        self.choice.edited.connect(self._chosen)

    def show_draw(self, draw: SkillDraw) -> None:
        self._choice_key = draw.choice_key
        _show_dice((self.d20, self.d6), (draw.d20, draw.d6))
        self._number.setText(draw.number)
        show_remark(self._name, draw.name)
        self._note.setText(draw.note)
        self._name.setVisible(not draw.options)
        self.choice.setVisible(bool(draw.options))
        self.invent.setVisible(bool(draw.options))
        if draw.options:
            self.choice.offer(draw.options)
            self.choice.show_value(draw.skill)

    def _chosen(self, skill_id: str) -> None:
        self._draft.answer(self._choice_key, skill_id)

    def _invented(self, skill: Skill) -> None:
        self._draft.invent_skill(self._choice_key, skill)

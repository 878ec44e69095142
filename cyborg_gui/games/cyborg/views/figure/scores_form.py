"""A cyborg's stats and skills, typed by hand: to correct a sheet, or to copy one from paper."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.fields.figures import (
    FULL_HEALTH,
    MISSIONS,
    RESISTANCE,
    STAT,
    adjustment,
)
from cyborg_gui.games.cyborg.presenters.figure.scores import SkillEditor, with_invented
from cyborg_gui.games.cyborg.rules.book import Book, Skill
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.views.figure.invent_skill import ask_new_skill
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import STRETCH, column, grid, row, titled
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.field_form import FieldForm

_WIDEST_BLOCK = 236


class ScoresForm(QWidget):
    edited = Signal(object)
    percentage_typed = Signal(str, int)
    """From paper: the id of a skill, and its figure."""

    def __init__(self, session: Session, from_paper: bool) -> None:
        super().__init__()
        self._form = FieldForm[Book, Cyborg](
            partial(book_of, session.campaign), lambda cyborg, _key: self.edited.emit(cyborg)
        )
        if from_paper:
            advice = _("Tick the skills that it owns, and type their percentages.")
        else:
            advice = _("For each skill: owned, its credit, your own adjustment, and the result.")
        invent = button(
            _("New skill…"), lambda: ask_new_skill(invent, self._add_skill), "quiet", "plus"
        )
        count = 3 if from_paper else 2
        typed = self.percentage_typed.emit if from_paper else None
        editors = [SkillEditor(self.edited.emit, typed, n, count) for n in range(count)]
        self._blocks = {each: GridView(each, _("Skills"), 29, whole=True) for each in editors}
        if from_paper:  # Any spare room goes between the blocks, not before a skill's figure.
            for block in self._blocks.values():
                block.setMaximumWidth(px(_WIDEST_BLOCK))
        blocks = (
            column(row((block, 100), STRETCH, gap=0), STRETCH) for block in self._blocks.values()
        )
        self.setLayout(
            column(
                self._stats(from_paper),
                row((caption(advice, wrap=True), 1), invent),
                row(*((block, 1) for block in blocks), gap=12),
                STRETCH,
            )
        )

    def _stats(self, from_paper: bool) -> QLayout:
        form = self._form
        stats = [(field, form.number(field)) for field in STAT.values()]
        self.first_field = stats[0][1]
        others = (FULL_HEALTH, RESISTANCE, MISSIONS) if from_paper else (RESISTANCE, MISSIONS)
        inputs = [titled(field.label, typed) for field, typed in stats]
        inputs += [form.titled(field) for field in others]
        layout = grid(inputs, len(inputs), 6)
        if not from_paper:
            for place, (key, stat) in enumerate(STAT.items()):
                typed = form.number(adjustment(key))
                typed.setAccessibleName(f"{stat.label}, {adjustment(key).label}")
                layout.addWidget(typed, 1, place)
            legend = caption(_("Above, as created; here, your adjustment."), wrap=True)
            layout.addWidget(legend, 1, len(STAT), 1, len(others))
        return layout

    def show_value(self, value: Cyborg) -> None:
        self._form.show(value)
        for editor, block in self._blocks.items():
            editor.show(self._form.book, value)
            block.refresh()

    def _add_skill(self, skill: Skill) -> None:
        self.edited.emit(with_invented(self._form.value, skill))

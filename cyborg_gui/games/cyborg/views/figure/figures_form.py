"""A cyborg's figures, typed by hand: to correct a sheet, or to copy one from paper."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import percent
from cyborg_gui.games.cyborg.rules import creation, limits, sheet
from cyborg_gui.games.cyborg.rules.book import STATS, Book, Skill
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.views.figure.invent_skill import ask_new_skill
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import CheckField, NumberField
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import RIGHT, Label, caption, shortened
from cyborg_gui.ui.kit.layout import STRETCH, Slot, column, grid, holder, row, titled
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session


class FiguresForm(Slot):
    """From paper, a skill takes its final percentage; else its credit and an adjustment."""

    edited = Signal(object)

    def __init__(self, session: Session, from_paper: bool) -> None:
        super().__init__()
        self._campaign, self._from_paper = session.campaign, from_paper
        self._totals: dict[str, Label] = {}

    @property
    def _book(self) -> Book:
        return book_of(self._campaign)

    def show_value(self, value: Cyborg) -> None:
        skills = list(sheet.skills_of(self._book, value).values())
        if self.is_stale(skills):
            self._build(skills)
        self._form.show(value)
        for id_, total in self._totals.items():
            total.setText(percent(sheet.skill(self._book, value, id_).value))

    def _build(self, skills: list[Skill]) -> None:
        self._form = form = Form[Cyborg](lambda cyborg, _field: self.edited.emit(cyborg))
        self._totals = {}
        stats = {stat: form.item(NumberField(*limits.STAT), "stats", stat) for stat in STATS}
        figures = [titled(names.stat(stat), field) for stat, field in stats.items()]
        self.first_field = stats[STATS[0]]
        if self._from_paper:
            health = form.bind(
                NumberField(*limits.MAX_HEALTH),
                lambda c: c.max_health,
                lambda c, n: replace(c, health=n, max_health=n),
            )
            figures.append(titled(_("Health"), health))
        figures.append(
            titled(_("Resistance"), form.attribute(NumberField(*limits.RESISTANCE), "resistance"))
        )
        figures.append(
            titled(_("Missions"), form.attribute(NumberField(0, sheet.LAST_MISSION), "missions"))
        )
        top = grid(figures, len(figures), 6)
        if not self._from_paper:
            for index, stat in enumerate(STATS):
                name = f"{names.stat(stat)}, {_('adjustment')}"
                top.addWidget(
                    form.item(NumberField(*limits.MODIFIER, name), "adjustments", stat), 1, index
                )
            top.addWidget(
                caption(_("Above, as created; here, your adjustment."), wrap=True),
                1,
                len(STATS),
                1,
                2,
            )
        rows = [self._skill_row(skill) for skill in skills]
        if self._from_paper:
            advice = _("Tick the skills that it owns, and type their percentages.")
        else:
            advice = _("For each skill: owned, its credit, your own adjustment, and the result.")
        invent = button(
            _("New skill…"), lambda: ask_new_skill(invent, self._add_skill), "quiet", "plus"
        )
        skills_grid = grid(rows, 3 if self._from_paper else 2, gap=2, down=True)
        self.fill(
            column(
                top,
                row((caption(advice, wrap=True), 1), invent),
                skills_grid,
                STRETCH,
            )
        )

    def _add_skill(self, skill: Skill) -> None:
        cyborg = self._form.value
        self.edited.emit(
            replace(cyborg, invented=(*cyborg.invented, skill), owned=(*cyborg.owned, skill.id))
        )

    def _skill_row(self, skill: Skill) -> QWidget:
        form, id_, name = self._form, skill.id, local(skill.name)
        owned = form.bind(
            CheckField(shortened(name, 24)),
            lambda c: id_ in c.owned,
            partial(creation.with_skill, skill=id_),
        )
        owned.setMinimumWidth(px(90))

        def number(limit: tuple[int, int], what: str) -> NumberField:
            field = NumberField(*limit, f"{name}, {what}")
            field.setFixedWidth(px(48))
            return field

        if self._from_paper:
            total = form.bind(
                number(limits.PERCENTAGE, "%"),
                lambda c: sheet.uncapped_skill(self._book, c, id_).value,
                lambda c, n: creation.with_percentage(self._book, c, id_, n),
            )
            return holder(row((owned, 1), total, gap=4))
        credit = form.item(number(limits.PERCENTAGE, _("credit")), "credit", id_)
        adjustment = form.item(number(limits.MODIFIER, _("adjustment")), "adjustments", id_)
        result = self._totals[id_] = Label()
        result.setFixedWidth(px(44))
        result.setAlignment(RIGHT)
        return holder(row((owned, 1), credit, adjustment, result, gap=4))

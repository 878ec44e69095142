"""A runner's live sheet."""

from PySide6.QtWidgets import QPushButton

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.text import dotted
from cyborg_gui.games.anarchy.rules import creation, sheet
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.views.figure.condition_panel import ConditionPanel
from cyborg_gui.games.anarchy.views.figure.gear import EntriesPanel, WeaponsPanel
from cyborg_gui.games.anarchy.views.figure.scores import (
    MetatypeField,
    PoolTiles,
    Specialisations,
    attribute_fields,
    skill_list,
)
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.ui.kit.buttons import toggle
from cyborg_gui.ui.kit.layout import STRETCH, Panel, WithAside, column, holder, row, titled
from cyborg_gui.ui.roster.sheet_parts import SheetHead, by_hand_form, texts_panel
from cyborg_gui.ui.session import Session


class SheetView(WithAside):
    def __init__(self, session: Session, *tools: QPushButton) -> None:
        self._campaign = campaign = session.campaign
        self._form = form = by_hand_form(session)
        self.correcting, self.every = (
            toggle(_("Correct"), self._show_figures, role=""),
            toggle(_("All the skills"), self._show_figures),
        )
        self.head, self.pools = SheetHead(session, form, self.correcting, *tools), PoolTiles()
        self._figures = holder(column(self.pools, row(STRETCH, self.every), gap=0))
        self._editor = holder(
            column(
                attribute_fields(campaign, form),
                titled(_("Metatype"), form.attribute(MetatypeField(campaign), "metatype")),
                form.part(skill_list(campaign)),
                form.part(Specialisations(campaign)),
            )
        )
        self.condition = form.part(ConditionPanel(session, runner=True))
        main = Panel(self.head, self._figures, self._editor, gap=4)
        lists = form.part(WeaponsPanel(session)), (form.part(EntriesPanel(session)), 1)
        super().__init__(column(main, *lists, gap=8), self.condition, texts_panel(form), width=326)

    def show_character(self, runner: Runner) -> None:
        book = book_of(self._campaign)
        self._form.show(runner)
        runs = ngettext("{n} run", "{n} runs", len(runner.runs))
        self.head.standing.setText(
            dotted(
                local(sheet.metatype(book, runner).name),
                local(creation.level_of(book, runner).name),
                runs,
            )
        )
        self.head.departures.say(names.departures(book, runner))
        self._show_figures()

    def _show_figures(self) -> None:
        self._figures.setVisible(not self.correcting.isChecked())
        self._editor.setVisible(self.correcting.isChecked())
        self.pools.show_pools(book_of(self._campaign), self._form.value, self.every.isChecked())

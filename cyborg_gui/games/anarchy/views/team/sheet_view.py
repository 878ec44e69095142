"""A runner's live sheet."""

from PySide6.QtWidgets import QPushButton, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.fields.figures import METATYPE
from cyborg_gui.games.anarchy.presenters.figure.scores import sheet_heading
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.views.figure.condition_panel import ConditionPanel
from cyborg_gui.games.anarchy.views.figure.gear import EntriesPanel, WeaponsPanel
from cyborg_gui.games.anarchy.views.figure.scores import (
    PoolTiles,
    Specialisations,
    attribute_fields,
    skill_list,
)
from cyborg_gui.ui.kit.buttons import toggle
from cyborg_gui.ui.kit.layout import STRETCH, column, holder, row
from cyborg_gui.ui.presenters.sheet import SheetHeading
from cyborg_gui.ui.roster.sheet_parts import SheetFrame
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.field_form import FieldForm


class SheetView(SheetFrame[Book, Runner]):
    GAP_BETWEEN_PANELS = 8

    def __init__(self, session: Session, *tools: QPushButton) -> None:
        self.every = toggle(_("All the skills"), self.show_main)
        self.pools = PoolTiles()
        self.condition = ConditionPanel(session, runner=True)
        scores = holder(column(self.pools, row(STRETCH, self.every), gap=0))
        lists = WeaponsPanel(session), EntriesPanel(session)
        super().__init__(session, book_of, tools, scores, lists, self.condition)

    def heading(self, book: Book, character: Runner) -> SheetHeading:
        return sheet_heading(book, character)

    def show_scores(self, book: Book, character: Runner) -> None:
        self.pools.show_pools(book, character, self.every.isChecked())

    def make_editor(self, form: FieldForm[Book, Runner]) -> QWidget:
        campaign = self.session.campaign
        return holder(
            column(
                attribute_fields(form),
                form.titled(METATYPE),
                form.part(skill_list(campaign)),
                form.part(Specialisations(campaign)),
            )
        )

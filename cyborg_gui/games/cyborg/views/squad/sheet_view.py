"""A cyborg's live sheet."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.presenters.figure.career import sheet_heading
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.views.figure.body_panel import BodyPanel
from cyborg_gui.games.cyborg.views.figure.scores_form import ScoresForm
from cyborg_gui.games.cyborg.views.figure.scores_view import ScoresView
from cyborg_gui.games.cyborg.views.figure.weapons_panel import WeaponsPanel
from cyborg_gui.games.cyborg.views.squad.career_panel import CareerPanel
from cyborg_gui.ui.presenters.sheet import SheetHeading
from cyborg_gui.ui.roster.sheet_parts import SheetFrame
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.field_form import FieldForm


class SheetView(SheetFrame[Book, Cyborg]):
    ASIDE_WIDTH = 292
    GAP_UNDER_HEAD = 8

    tested = Signal(str)
    """The id of a stat or a skill."""

    def __init__(self, session: Session, *tools: QPushButton) -> None:
        self.scores = ScoresView()
        self.body = BodyPanel(session)
        self.weapons = WeaponsPanel(session, _("Weapons"))
        lists = self.weapons, CareerPanel(session)
        super().__init__(session, book_of, tools, self.scores, lists, self.body)
        self.scores.clicked.connect(self.tested)

    def heading(self, book: Book, character: Cyborg) -> SheetHeading:
        return sheet_heading(book, character)

    def show_scores(self, book: Book, character: Cyborg) -> None:
        self.scores.show_cyborg(book, character)

    def make_editor(self, form: FieldForm[Book, Cyborg]) -> QWidget:
        return form.part(ScoresForm(self.session, from_paper=False))

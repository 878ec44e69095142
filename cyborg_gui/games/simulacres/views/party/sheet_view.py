"""A character's live sheet."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.simulacres.fields.figures import GIFT
from cyborg_gui.games.simulacres.play.fights import MANUAL_EDITS
from cyborg_gui.games.simulacres.presenters.figure.purchases import (
    SCORE_TODAY,
    TALENTS_TODAY,
    PurchasesPresenter,
)
from cyborg_gui.games.simulacres.presenters.figure.scores import (
    hobbies_line,
    listed_talents,
    sheet_heading,
)
from cyborg_gui.games.simulacres.presenters.figure.spending import SpendingPresenter
from cyborg_gui.games.simulacres.presenters.figure.talent_menus import talent_ranks
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.rules.book import Book
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.views.figure.body_panel import BodyPanel
from cyborg_gui.games.simulacres.views.figure.scores import (
    ScoreTiles,
    TradeFields,
    ask_talent,
    hobbies_field,
    score_rows,
)
from cyborg_gui.games.simulacres.views.figure.weapons import WeaponsPanel
from cyborg_gui.games.simulacres.views.party.spending import fill_offers
from cyborg_gui.games.simulacres.views.tests.tiles import TestTiles
from cyborg_gui.ui.kit.buttons import button, toggle, with_menu
from cyborg_gui.ui.kit.labels import ElidedLabel, heading
from cyborg_gui.ui.kit.layout import STRETCH, column, holder, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.presenters.sheet import SheetHeading
from cyborg_gui.ui.roster.list_panels import RankPanel
from cyborg_gui.ui.roster.sheet_parts import SheetFrame
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.field_form import FieldForm


class _Purchases(RankPanel[Hero]):
    def show_value(self, value: Hero) -> None:
        super().show_value(value)
        self.setHidden(not value.advances)


class SheetView(SheetFrame[Book, Hero]):
    tested = Signal(object, object)
    """A formula, and its name."""

    def __init__(self, session: Session, *tools: QPushButton) -> None:
        self._score_tiles = ScoreTiles()
        self.common = TestTiles(3)
        self.talents = TestTiles(3)
        self.every = toggle(_("All"), self.show_main)
        self.spend = with_menu(
            button("", role="chip"),
            lambda menu: fill_offers(menu, session, self.spend, self.form.value),
        )
        self._hobbies = ElidedLabel("", "muted", font(12))
        scores = column(
            self._score_tiles,
            heading(_("Common tests")),
            self.common,
            row(heading(_("Talents")), (self._hobbies, 1), self.spend, self.every, gap=6),
            self.talents,
            gap=4,
        )
        self.body = BodyPanel(session)
        self.weapons = WeaponsPanel(session)
        super().__init__(session, book_of, tools, holder(scores), [self.weapons], self.body)
        for tiles in (self.common, self.talents):
            tiles.clicked.connect(lambda formula, name: self.tested.emit(formula, name))

    def heading(self, book: Book, character: Hero) -> SheetHeading:
        return sheet_heading(book, character)

    def show_scores(self, book: Book, character: Hero) -> None:
        self._score_tiles.show_value(character)
        self.common.show_tests(book, character, list(book.tests.values()))
        talents = listed_talents(book, character, self.every.isChecked())
        self.talents.show_tests(book, character, talents)
        self.spend.setText(SpendingPresenter(self.session.campaign, character).title)
        self._hobbies.setText(hobbies_line(character))

    def make_editor(self, form: FieldForm[Book, Hero]) -> QWidget:
        campaign = self.session.campaign
        save = partial(MANUAL_EDITS.correct, campaign)
        invent = button(_("New talent…"), lambda: ask_talent(invent, form.value, save))
        talents = RankPanel(talent_ranks(TALENTS_TODAY, partial(book_of, campaign)))
        purchases = _Purchases(PurchasesPresenter(campaign))
        return holder(
            column(
                score_rows(lambda key: form.titled(SCORE_TODAY[key])),
                form.part(TradeFields(campaign)),
                row((hobbies_field(form), 1), form.titled(GIFT), column(STRETCH, invent)),
                row((form.part(talents), 1), (form.part(purchases), 1)),
            )
        )

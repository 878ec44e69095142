"""The GM's screen: every table of the book, and a dice tray."""

from cyborg_gui.core.language import _
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.fields import search_field
from cyborg_gui.ui.kit.layout import Panel, column, holder, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.reference import contents, narrowed
from cyborg_gui.ui.reference.tables_view import TablesView
from cyborg_gui.ui.reference.tabs import reference_tabs
from cyborg_gui.ui.reference.tray import Tray
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen


class ReferenceScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Rules").upper())
        self.search = search_field(_("Search the tables"))
        self.search.textChanged.connect(self.refresh)
        self.view = TablesView()
        self.tray = Tray(session)
        self.contents = CardList(CardsModel(), _("Tables"), height=30)
        self.contents.chosen.connect(self.view.scroll_to)
        self.command(_("Search the tables"), self.search.setFocus, "Ctrl+F")
        self.command(_("Dice tray"), self.tray.expression.setFocus, "Ctrl+D")
        self.command(_("Random tables"), lambda: session.go(ScreenId.RANDOM_TABLES))
        side = holder(column(self.search, (self.contents, 3), (self.tray, 2)))
        side.setFixedWidth(px(276))
        self.lay_out(
            row(side, (Panel(self.view, margin=10), 1), gap=10),
            reference_tabs(session, ScreenId.REFERENCE),
        )

    def open(self, destination: Destination) -> None:
        self.search.setText(destination.search)

    def refresh(self) -> None:
        tables = self.session.game.wording.tables(self.campaign)
        found = narrowed(tables, self.search.text())
        self.view.show_tables(found)
        self.contents.show_found(contents(tables), found)
        self.tray.refresh()

    def take_focus(self) -> None:
        (self.tray.dice if self.session.referee.in_progress else self.search).setFocus()

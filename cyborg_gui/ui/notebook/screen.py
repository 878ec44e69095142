"""The notebook's screen."""

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.presenters.notebook.cards import entry_card
from cyborg_gui.ui.presenters.notebook.search import search_of
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen


class NotebookScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Notebook").upper())
        pictures = self.campaign.pictures.get
        self.list = CardList(CardsModel(), _("Notebook"), height=50, pictures=pictures)
        self.lay_out(self.list, dice=False)

    def refresh(self) -> None:
        entries = search_of(self.campaign).found()
        self.list.show_cards([entry_card(self.campaign, self.session.game, e) for e in entries])

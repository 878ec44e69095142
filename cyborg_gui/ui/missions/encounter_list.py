"""The fights and chases of a mission, or of one of its scenes."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.story.records import Mission, MissionPart
from cyborg_gui.ui.kit.buttons import button, with_menu
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import STRETCH, column, row
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.presenters.missions.encounters import EncountersPresenter
from cyborg_gui.ui.session import Session

_MOST_IN_VIEW = 4


class EncounterList(QWidget):
    _presenter: EncountersPresenter

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        title = _(session.game.words.encounters)
        self.list = CardList(CardsModel(), title, height=34)
        self.list.on_click(lambda id_: self._presenter.look(id_))
        self.add = with_menu(
            button(_("Prepare"), role="quiet", picture="plus"),
            lambda menu: fill_menu(menu, self._presenter.menu()),
        )
        self.setLayout(column(row(caption(title), STRETCH, self.add), self.list, gap=2))

    def show_of(self, mission: Mission, scene: MissionPart | None = None) -> None:
        session = self._session
        self._presenter = EncountersPresenter(
            session.campaign, session.game, session.visit, mission, scene
        )
        cards = self._presenter.cards()
        self.list.cards.set_rows(cards)
        self.list.setFixedHeight(self.list.card_height * min(_MOST_IN_VIEW, len(cards)))

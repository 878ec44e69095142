"""The left of the screen: the scenes, and how the party is."""

from PySide6.QtWidgets import QLayout, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.ui.kit.buttons import pop_menu
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.layout import ask_for_no_height, column
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.presenters.scene.story import ScenePresenter
from cyborg_gui.ui.session import Session


class SceneSide(QWidget):
    def __init__(self, session: Session, presenter: ScenePresenter) -> None:
        super().__init__()
        self._session = session
        self._presenter = presenter
        self.scenes = CardList(CardsModel(), _("Scenes"), height=36)
        self.scenes.menu_wanted.connect(
            lambda id_, at: pop_menu(self, lambda menu: fill_menu(menu, presenter.menu(id_)), at)
        )
        self.party = CardList(CardsModel(), _(session.game.words.party), squeeze=True, height=53)
        self.party.want_room_for_cards()
        self.party.on_click(self._open_character)
        lists = column((self.scenes, 1), self.party)
        lists.setVerticalSizeConstraint(QLayout.SizeConstraint.SetMinimumSize)
        self.setLayout(lists)
        ask_for_no_height(self)

    def refresh(self, selected: str) -> None:
        self.scenes.show_cards(self._presenter.cards(), selected)
        cards = self._presenter.party_cards(self._session.character_card)
        self.party.cards.set_rows(cards)
        self.party.setVisible(bool(cards))
        self.setVisible(bool(cards or selected))

    def _open_character(self, id_: str) -> None:
        self.party.clearSelection()
        self._session.beside_wanted.emit(Target("character", id_))

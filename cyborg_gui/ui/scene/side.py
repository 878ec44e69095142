"""The left of the screen: the scenes, the clocks, and how the party is."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.story.clocks import clocks_at_hand
from cyborg_gui.ui.kit.buttons import pop_menu
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.layout import Slot, ask_for_no_height, column
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.theme import px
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
        self._clocks_slot = Slot()
        lists = column((self.scenes, 1), self._clocks_slot, self.party)
        lists.setVerticalSizeConstraint(QLayout.SizeConstraint.SetMinimumSize)
        self.setLayout(lists)
        ask_for_no_height(self)

    def refresh(self, selected: str) -> None:
        self.scenes.show_cards(self._presenter.cards(), selected)
        cards = self._presenter.party_cards(self._session.character_card)
        self.party.cards.set_rows(cards)
        self.party.setVisible(bool(cards))
        self._show_clocks()
        self.setVisible(bool(cards or selected) or not self._clocks_slot.isHidden())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._limit_clocks()

    def _limit_clocks(self) -> None:
        """Many clocks scroll, and leave the scenes their room."""
        scenes = self.scenes.card_height * len(self.scenes.cards.rows)
        spare = self.height() - scenes - self.party.sizeHint().height() - px(16)
        self._clocks_slot.setMaximumHeight(max(px(90), self.height() * 3 // 10, spare))

    def _show_clocks(self) -> None:
        campaign = self._session.campaign
        has_clocks = bool(clocks_at_hand(campaign, campaign.info.mission))
        self._clocks_slot.setVisible(has_clocks)
        if not has_clocks:
            return
        if self._clocks_slot.is_stale(True):
            from cyborg_gui.ui.clocks.panel import ClocksPanel

            self.clocks = ClocksPanel(self._session)
            self._clocks_slot.fill(self.clocks)
        self.clocks.show_of(campaign.info.mission)
        self._limit_clocks()

    def _open_character(self, id_: str) -> None:
        self.party.clearSelection()
        self._session.beside_wanted.emit(Target("character", id_))

"""Bringing foes from the bestiary, or people from the notebook, into a fight."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.engine.fight import AnyArena, BaseFight
from cyborg_gui.ui.kit.buttons import pop_menu
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.fields import ChoiceField, search_field
from cyborg_gui.ui.kit.layout import column, row, titled
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.fight.setup import SetupPresenter, reinforcements
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import foe_cards, foes_left_out
from cyborg_gui.ui.widgets.setting import OtherSettings


class FoePicker(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._fight_id = ""
        self.presenter = SetupPresenter(session.campaign, session.game)
        self.search = search_field(_("Search the bestiary"))
        self.search.setPlaceholderText(_("Search the bestiary or the notebook"))
        self.search.textChanged.connect(self._show_foes)
        self.list = CardList(CardsModel(), _("Bestiary"), height=48)
        self.list.setMinimumHeight(px(96))
        self.list.chosen.connect(self._offer_count)
        self.list.doubleClicked.connect(self.add)
        for key, step in ((Qt.Key.Key_Up, -1), (Qt.Key.Key_Down, 1)):
            shortcut = QShortcut(key, self.search, context=Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(partial(self.list.step, step))
        self._others = OtherSettings(self._show_foes)
        self.count = NumberField(1, self.presenter.MOST_COPIES)
        self.visibility = ChoiceField(self.presenter.visibilities())
        self.side = ChoiceField()
        fields = (
            titled(_("How many"), self.count),
            titled(_("Seen as"), self.visibility),
            titled(_("Side"), self.side),
        )
        self.setLayout(column(self.search, (self.list, 1), self._others, row(*fields)))

    def show_fight(self, fight: BaseFight) -> None:
        if fight.id != self._fight_id:
            self._fight_id = fight.id
            self._reset()
            self.side.setCurrentIndex(0)
        self.presenter.fight = fight
        self.side.offer(self.presenter.sides())
        self._show_foes()

    def add(self) -> None:
        if foe_id := self.list.selected:
            choices = self.count.value(), self.side.value(), self.visibility.value()
            warning = self.presenter.add_foes(foe_id, *choices)
            self._reset()
            if warning:
                self._session.warned.emit(warning)

    def _reset(self) -> None:
        """The next foe owes nothing to the last one."""
        self.search.clear()
        self.count.show_value(1)
        self.visibility.show_value(None)

    def _show_foes(self) -> None:
        query = self.search.text()
        bestiary = foe_cards(self._session, self._others.is_open or bool(query))
        self._others.show_count(foes_left_out(self._session))
        cards = self.presenter.cards(bestiary, query)
        self._offer_count(self.list.show_cards(cards, self.list.selected, query))

    def _offer_count(self, selected: str) -> None:
        self.count.setEnabled(not self.presenter.is_a_person(selected))


def ask_foes(session: Session, anchor: QWidget, fight: BaseFight) -> None:
    picker = FoePicker(session)
    picker.show_fight(fight)
    picker.setMinimumSize(px(360), px(370))
    Popover(anchor, _("Add foes"), picker, verb=_("Add"), command=picker.add)


def offer_reinforcements(session: Session, anchor: QWidget, arena: AnyArena) -> None:
    """Foes; or, if some characters are not in the fight, a menu with them too."""
    open_picker = partial(ask_foes, session, anchor)
    if items := reinforcements(session.campaign, session.game, arena):
        pop_menu(anchor, lambda menu: fill_menu(menu, items, open_picker))
    else:
        open_picker(arena.fight)

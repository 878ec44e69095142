"""Bringing foes from the bestiary into a fight."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.engine import lineup
from cyborg_gui.engine.fight import FOES, AnyArena, BaseFight
from cyborg_gui.engine.lineup_in_words import VISIBILITIES, side_name
from cyborg_gui.ui.kit.buttons import entry, pop_menu, submenu
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.fields import ChoiceField, NumberField, options, search_field
from cyborg_gui.ui.kit.layout import column, row, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import foe_cards


class FoePicker(QWidget):
    fight: BaseFight

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._campaign = session, session.campaign
        self.search = search_field(_("Search the bestiary"))
        self.search.textChanged.connect(self._show_foes)
        self.list = CardList(CardsModel(), _("Bestiary"), height=48)
        self.list.setMinimumHeight(px(96))
        self.list.doubleClicked.connect(self.add)
        for key, step in ((Qt.Key.Key_Up, -1), (Qt.Key.Key_Down, 1)):
            shortcut = QShortcut(key, self.search, context=Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(partial(self._step, step))
        self.count = NumberField(1, 50)
        self.visibility = ChoiceField({None: _("As usual")} | options(VISIBILITIES))
        self.side = ChoiceField()
        fields = (
            titled(_("How many"), self.count),
            titled(_("Seen as"), self.visibility),
            titled(_("Side"), self.side),
        )
        self.setLayout(column(self.search, (self.list, 1), row(*fields)))

    def show_fight(self, fight: BaseFight) -> None:
        self.fight = fight
        sides = sorted(fight.sides, key=lambda side: side.id != FOES)
        self.side.offer({side.id: side_name(side) for side in sides})
        self._show_foes()

    def _show_foes(self) -> None:
        chosen = self.list.id_at(self.list.currentIndex())
        self.list.show_cards(foe_cards(self._session), chosen, self.search.text())

    def _step(self, step: int) -> None:
        self.list.step(step)

    def add(self) -> None:
        game = self._session.game
        if foe := self._campaign.find(
            game.rules.bestiary.kind, self.list.id_at(self.list.currentIndex())
        ):
            where = self.side.value(), self.visibility.value()
            game.rules.fights.add_foes(
                self._campaign, self.fight.id, foe, self.count.value(), *where
            )
            self.search.selectAll()


def ask_foes(session: Session, anchor: QWidget, fight: BaseFight) -> None:
    picker = FoePicker(session)
    picker.show_fight(fight)
    picker.setMinimumSize(px(360), px(370))
    Popover(anchor, _("Add foes"), picker, verb=_("Add"), command=picker.add)


def offer_reinforcements(session: Session, anchor: QWidget, arena: AnyArena) -> None:
    """Foes; or, if some characters are not in the fight, a menu with them too."""
    campaign, game = session.campaign, session.game
    absent = [
        c for c in game.rules.roster.everyone(campaign) if c.in_service and c.id not in arena.places
    ]

    def fill(menu: QMenu) -> None:
        entry(menu, _("Add foes…"), partial(ask_foes, session, anchor, arena.fight))
        late = submenu(menu, _("Add a character"))
        for each in absent:
            entry(
                late,
                local(each.name),
                partial(game.rules.fights.move, campaign, arena.fight.id, lineup.join, [each]),
            )

    if absent:
        pop_menu(anchor, fill)
    else:
        ask_foes(session, anchor, arena.fight)

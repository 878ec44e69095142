"""A game's ready-made characters: tiles on the empty party screen, and a menu once there is one."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import dotted
from cyborg_gui.ui.kit.buttons import button, entry, with_menu
from cyborg_gui.ui.kit.labels import CENTRE, Label
from cyborg_gui.ui.kit.layout import STRETCH, column, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.kit.tile_list import TileList
from cyborg_gui.ui.kit.tiles import OptionTile
from cyborg_gui.ui.presenters.tiles import TileText

_COLUMNS = 5
_WIDEST = 880


class ReadyMade(QWidget):
    """``title`` is not yet translated. A game without one shows neither tiles nor ``button``."""

    def __init__(
        self, title: str, offers: Callable[[], Sequence[TileText]], enlist: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._offers = offers
        self._enlist = enlist
        title = title and _(title)
        self.button = with_menu(button(title, picture="plus"), self._fill_menu)
        self.tiles = TileList(title, _COLUMNS, OptionTile)
        self.tiles.setMaximumWidth(px(_WIDEST))
        self.tiles.chosen.connect(enlist)
        advice = Label(_("Or take one ready to play:"), "muted")
        advice.setAlignment(CENTRE)
        self.setLayout(column(advice, row(STRETCH, (self.tiles, 100), STRETCH, gap=0)))
        if not title:
            self.hide()
            self.button.hide()

    def showEvent(self, event: QShowEvent) -> None:
        """The offers are read only now, which keeps the start short."""
        super().showEvent(event)
        self.tiles.show_tiles(self._offers())

    def _fill_menu(self, menu: QMenu) -> None:
        for offer in self._offers():
            entry(menu, dotted(offer.title, offer.value), partial(self._enlist, offer.id))

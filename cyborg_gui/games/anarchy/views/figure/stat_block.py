"""An NPC's initiative, monitors and defences, and the services of a summoned spirit."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.games.anarchy.fields.figures import SERVICES
from cyborg_gui.games.anarchy.presenters.figure.stat_block import as_summoned
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.fighters import Npc, Opponent
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.kit.layout import column
from cyborg_gui.ui.kit.tile_list import TileRow
from cyborg_gui.ui.kit.tiles import StatTile
from cyborg_gui.ui.presenters.tiles import TileText
from cyborg_gui.ui.widgets.field_form import FieldForm


class DerivedTiles(TileRow):
    """Figures that follow from the others. Each has its terms in a tooltip."""

    edited = Signal(object)
    """Never sent, but a form asks it of each of its parts."""

    def __init__(
        self, campaign: Campaign, tiles: Callable[[Book, Npc], Sequence[TileText]]
    ) -> None:
        super().__init__(partial(StatTile, 44))
        self._campaign = campaign
        self._texts_of = tiles
        self.setEnabled(False)

    def show_value(self, value: Npc) -> None:
        self.show_tiles(self._texts_of(book_of(self._campaign), value))


class Services(QWidget):
    """It takes no room on the page of any other NPC."""

    edited = Signal(object)

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._form = FieldForm[Book, Opponent](
            partial(book_of, campaign), lambda spirit, _key: self.edited.emit(spirit)
        )
        self.setLayout(column(self._form.titled(SERVICES)))

    def show_value(self, value: Npc) -> None:
        spirit = as_summoned(value)
        self.setVisible(spirit is not None)
        if spirit:
            self._form.show(spirit)

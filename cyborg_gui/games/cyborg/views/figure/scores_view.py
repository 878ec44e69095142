"""A cyborg's stats and skills, each with its terms on hover."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.presenters.figure.scores import skill_tiles, stat_tiles
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.ui.kit.layout import STRETCH, column
from cyborg_gui.ui.kit.tile_list import TileList, TileRow
from cyborg_gui.ui.kit.tiles import StatTile


class ScoresView(QWidget):
    clicked = Signal(str)
    """The id of a stat or a skill."""

    def __init__(self) -> None:
        super().__init__()
        self._stats = TileRow(StatTile, gap=5)
        self._skills = TileList(_("Skills"), columns=3)
        self._stats.chosen.connect(self.clicked)
        self._skills.chosen.connect(self.clicked)
        self.setLayout(column(self._stats, self._skills, STRETCH))

    def show_cyborg(self, book: Book, cyborg: Cyborg) -> None:
        self._stats.show_tiles(stat_tiles(cyborg))
        self._skills.show_tiles(skill_tiles(book, cyborg))

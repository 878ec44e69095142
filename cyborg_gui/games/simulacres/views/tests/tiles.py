"""Tests that one click rolls, on a sheet."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.simulacres.presenters.tests.tiles import tiles_of
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.book import Book, CommonTest, Talent
from cyborg_gui.ui.kit.layout import column
from cyborg_gui.ui.kit.tile_list import TileList


class TestTiles(QWidget):
    __test__ = False  # Its name would have pytest collect it.
    clicked = Signal(object, object)
    """The formula, and its name."""

    def __init__(self, columns: int) -> None:
        super().__init__()
        self._tests: dict[str, CommonTest | Talent] = {}
        self.list = TileList(_("Tests"), columns)
        self.list.chosen.connect(self._choose)
        self.setLayout(column(self.list))

    def show_tests(self, book: Book, being: Being, tests: Sequence[CommonTest | Talent]) -> None:
        self._tests = {test.id: test for test in tests}
        self.list.show_tiles(tiles_of(book, being, tests))

    def _choose(self, id_: str) -> None:
        test = self._tests[id_]
        self.clicked.emit(test.formula, test.name)

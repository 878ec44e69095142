"""Tests that one click rolls."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal

from cyborg_gui.core.language import local
from cyborg_gui.core.text import dotted, number, share
from cyborg_gui.games.simulacres.rules import sheet, trials
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.book import Book, CommonTest, Talent
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.ui.kit.layout import Slot, column, grid
from cyborg_gui.ui.kit.tiles import OptionTile, SkillTile, Tile


class TestTiles(Slot):
    __test__ = False
    clicked = Signal(object, object)
    """The formula, and its name."""

    def __init__(self, columns: int, tall: bool = False) -> None:
        super().__init__()
        self._columns, self._tall = columns, tall

    def show_tests(
        self, book: Book, being: Being, tests: Sequence[CommonTest | Talent], difficulty: int = 0
    ) -> None:
        if self.is_stale(tests):
            self._tiles: list[Tile] = [
                OptionTile() if self._tall else SkillTile() for _test in tests
            ]
            for tile, test in zip(self._tiles, tests, strict=True):
                tile.clicked.connect(partial(self._click, test))
            self.fill(column(grid(self._tiles, self._columns, 4 * self._tall, down=not self._tall)))
        for tile, test in zip(self._tiles, tests, strict=True):
            attempt = Attempt(test.formula, difficulty)
            at_stake, level = (
                trials.stake(book, being, attempt),
                sheet.level(book, being, test.formula.talent),
            )
            odds = (
                "X"
                if level is None
                else dotted(number(at_stake.value.value), share(trials.chance(book, at_stake)))
            )
            talent = isinstance(test, Talent)
            figure = names.level(level) if talent else odds
            tile.show_figure(
                local(test.name),
                figure,
                odds * talent,
                names.explained(at_stake.value),
                strong=talent and test in sheet.trained(book, being),
            )

    def _click(self, test: CommonTest | Talent, _checked: bool = False) -> None:
        self.clicked.emit(test.formula, test.name)

"""A cyborg's stats and skills, each with its terms on hover."""

from functools import partial

from PySide6.QtCore import Signal

from cyborg_gui.core.language import local
from cyborg_gui.core.text import percent
from cyborg_gui.engine.totals import Total
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import STATS, Book
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.layout import STRETCH, Slot, column, grid
from cyborg_gui.ui.kit.tiles import SkillTile, StatTile, Tile


class FiguresView(Slot):
    clicked = Signal(str)

    def show_cyborg(self, book: Book, cyborg: Cyborg) -> None:
        skills = sheet.skills_of(book, cyborg)
        if self.is_stale(list(skills)):
            self.tiles: dict[str, Tile] = {stat: StatTile() for stat in STATS}
            self.tiles |= {id_: SkillTile() for id_ in skills}
            for id_, tile in self.tiles.items():
                tile.clicked.connect(partial(self._click, id_))
            tiles = list(self.tiles.values())
            self.fill(column(grid(tiles[:6], 6, 5), grid(tiles[6:], 3, 0, down=True), STRETCH))
        for stat in STATS:
            figure = sheet.stat(cyborg, stat)
            self.tiles[stat].show_figure(
                names.stat(stat), str(figure.value), names.explained(figure), tone=_tone(figure)
            )
        for id_, skill in skills.items():
            figure = sheet.skill(book, cyborg, id_)
            why = names.explained(figure), names.base_of(skill, cyborg)
            self.tiles[id_].show_figure(
                local(skill.name),
                percent(figure.value),
                *why,
                tone=_tone(figure),
                strong=id_ in cyborg.owned,
            )

    def _click(self, id_: str, _checked: bool = False) -> None:
        self.clicked.emit(id_)


def _tone(figure: Total) -> str:
    return "bad" if any(term.key in ("wounds", "right_arm") for term in figure.terms) else "plain"

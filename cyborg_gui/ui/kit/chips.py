"""Small controls that flow like words: a weapon with its figures, or a box to tick."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from cyborg_gui.ui.kit.labels import RIGHT, draw_text, literal, text_width, tip
from cyborg_gui.ui.kit.layout import Flow
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.kit.tiles import Tile
from cyborg_gui.ui.presenters.tiles import Chip, TileText

_WIDEST = 280
_NARROW = 400
"""Under this width, all that stands around the chips wraps too, and needs the height."""


def show_chip(button: QPushButton, chip: Chip) -> None:
    button.setVisible(bool(chip.text))
    if chip.text:
        button.setText(literal(chip.text))
        button.setChecked(chip.ticked)
        button.setEnabled(chip.enabled)
        button.setToolTip(tip(chip.tip))


class _ChipTile(Tile):
    HEIGHT = 27
    brief = False
    """It keeps its figures for its tooltip."""

    def full_width(self) -> int:
        width = text_width(self.title, font(12, bold=True)) + text_width(self.value, font(12))
        return min(px(_WIDEST), width + px(23))

    def sizeHint(self) -> QSize:
        width = self.full_width()
        if self.brief:
            width = min(width, text_width(self.title, font(12, bold=True)) + px(19))
        return QSize(width, px(self.HEIGHT))

    def draw(self, painter: QPainter, rect: QRect) -> None:
        tone = "muted" if self.tone == "plain" else self.tone
        used = draw_text(painter, rect, "" if self.brief else self.value, font(12), tone, RIGHT)
        name = rect if self.brief else rect.adjusted(0, 0, -used - px(4), 0)
        title_tone = "accent" if self.isChecked() else "plain"
        draw_text(painter, name, self.title, font(12, bold=True), title_tone)


class ChipChoice(QWidget):
    """One of a few, each with its figures. The tiles are kept, as making them is slow."""

    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[_ChipTile] = []
        self._texts: Sequence[TileText] = ()
        self._flow = Flow(gap=3)
        self.setLayout(self._flow)

    def show_tiles(self, texts: Sequence[TileText]) -> None:
        """The ``strong`` one is chosen."""
        if texts == self._texts:
            return
        self._texts = texts
        while len(self.tiles) < len(texts):
            made = _ChipTile()
            made.setCheckable(True)
            made.clicked.connect(partial(self._clicked, len(self.tiles)))
            self.tiles.append(made)
            self._flow.addWidget(made)
        for tile, text in zip(self.tiles, texts, strict=False):
            tile.show_text(text.title, text.value, *text.tips, tone=text.tone)
            tile.setChecked(text.strong)
        for index, tile in enumerate(self.tiles):
            tile.setVisible(index < len(texts))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """If they would take too many lines, only the chosen one shows its figures."""
        tiles = self.tiles[: len(self._texts)]
        lines = 1 if self.width() < px(_NARROW) else 1.8
        crowded = sum(tile.full_width() for tile in tiles) > lines * self.width()
        for tile, text in zip(tiles, self._texts, strict=True):
            brief = crowded and not text.strong
            if brief != tile.brief:
                tile.brief = brief
                tile.updateGeometry()
                tile.update()

    def step(self, step: int) -> None:
        if texts := self._texts:
            current = next((index for index, text in enumerate(texts) if text.strong), 0)
            self.chosen.emit(texts[(current + step) % len(texts)].id)

    def _clicked(self, index: int, _checked: bool = False) -> None:
        self.tiles[index].setChecked(self._texts[index].strong)  # Until the choice is shown.
        self.chosen.emit(self._texts[index].id)

"""The order of narration."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.presenters.fight.tracker import TurnPresenter
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.kit.tile_list import TileList
from cyborg_gui.ui.kit.tiles import SkillTile
from cyborg_gui.ui.presenters.tiles import TileText

_MARGIN = 8
_GAP = 2


class OrderView(Panel):
    def __init__(self, presenter: TurnPresenter) -> None:
        self._presenter = presenter
        self.list = TileList(_("Initiative"), 2)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.chosen.connect(presenter.pick_in_order)
        self._none = caption(_("Initiative is rolled when the fight starts."), wrap=True)
        self._heading = heading(_("Initiative"))
        super().__init__(
            self._heading,
            self._none,
            self.list,
            STRETCH,
            gap=_GAP,
            margin=_MARGIN,
        )

    def refresh(self) -> None:
        tiles = self._presenter.order()
        self._none.setVisible(not tiles)
        self.list.setVisible(bool(tiles))
        self._show(tiles)

    def minimumSizeHint(self) -> QSize:
        """It asks for the room of two columns, however it is laid out."""
        rows = max(2, ceil(len(self.list.tiles) / 2))
        return QSize(super().minimumSizeHint().width(), self._height_of(rows))

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self.minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show(self.list.tiles)

    def _height_of(self, rows: int) -> int:
        around = self._heading.sizeHint().height() + px(2 * _MARGIN + _GAP)
        return around + rows * px(SkillTile.HEIGHT)

    def _show(self, tiles: Sequence[TileText]) -> None:
        """In one column if there is room, so that the names are whole."""
        self.list.show_tiles(tiles, 1 if self._height_of(len(tiles)) <= self.height() else 2)
        self.updateGeometry()

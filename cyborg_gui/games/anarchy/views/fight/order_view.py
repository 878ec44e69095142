"""The order of narration."""

from PySide6.QtCore import Qt

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.presenters.fight.tracker import TurnPresenter
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel
from cyborg_gui.ui.kit.tile_list import TileList


class OrderView(Panel):
    def __init__(self, presenter: TurnPresenter) -> None:
        self._presenter = presenter
        self.list = TileList(_("Initiative"), 2)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.chosen.connect(presenter.pick_in_order)
        self._none = caption(_("Initiative is rolled when the fight starts."), wrap=True)
        super().__init__(
            heading(_("Initiative")),
            self._none,
            self.list,
            STRETCH,
            gap=2,
            margin=8,
        )

    def refresh(self) -> None:
        tiles = self._presenter.order()
        self._none.setVisible(not tiles)
        self.list.setVisible(bool(tiles))
        self.list.show_tiles(tiles)

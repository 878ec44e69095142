"""The order of narration, with the GM's Anarchy points."""

from PySide6.QtCore import Qt

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.presenters.fight.tracker import TurnPresenter
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, row
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.kit.tile_list import TileList


class OrderView(Panel):
    def __init__(self, presenter: TurnPresenter) -> None:
        self._presenter = presenter
        self.pot = NumberField(*presenter.POT_LIMITS, _("The GM’s Anarchy points"))
        self.pot.setFixedWidth(px(40))
        self.pot.edited.connect(presenter.set_pot)
        self.list = TileList(_("Initiative"), 2)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.chosen.connect(presenter.pick_in_order)
        self._none = caption(_("Initiative is rolled when the fight starts."), wrap=True)
        super().__init__(
            row(heading(_("Initiative")), STRETCH, caption(_("GM’s Anarchy")), self.pot, gap=4),
            self._none,
            self.list,
            STRETCH,
            gap=2,
            margin=8,
        )

    def refresh(self) -> None:
        tiles = self._presenter.order()
        self.pot.show_value(self._presenter.arena.pot.points)
        self._none.setVisible(not tiles)
        self.list.setVisible(bool(tiles))
        self.list.show_tiles(tiles)

"""The order of narration, with the GM's Anarchy points."""

from functools import partial

from PySide6.QtCore import Qt, Signal

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import number
from cyborg_gui.games.anarchy.play.fights import set_pot
from cyborg_gui.games.anarchy.rules import limits, turns
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.ui.kit.fields import NumberField
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, grid, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.kit.tiles import SkillTile
from cyborg_gui.ui.session import Session

_IN_VIEW = 12


class OrderView(Panel):
    chosen = Signal(str)

    def __init__(self, session: Session) -> None:
        self.pot = NumberField(*limits.POINTS, _("The GM’s Anarchy points"))
        self.pot.setFixedWidth(px(40))
        self.pot.edited.connect(partial(set_pot, session.campaign))
        self.tiles = [SkillTile() for _place in range(_IN_VIEW)]
        self._none = caption(_("Initiative is rolled when the fight starts."), wrap=True)
        self._ids: list[str] = []
        super().__init__(
            row(heading(_("Initiative")), STRETCH, caption(_("GM’s Anarchy")), self.pot, gap=4),
            self._none,
            grid(self.tiles, 2, 0, down=True),
            STRETCH,
            gap=2,
            margin=8,
        )
        for index, tile in enumerate(self.tiles):
            tile.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            tile.clicked.connect(
                lambda _checked=False, index=index: self.chosen.emit(self._ids[index])
            )

    def show_field(self, arena: Battlefield) -> None:
        """In a large fight, the part of the order that begins with the narrator."""
        ids, narrator = arena.able(turns.order(arena)), turns.caught_up(arena).fight.narrator
        first = max(0, min(ids.index(narrator), len(ids) - _IN_VIEW)) if narrator in ids else 0
        self._ids = ids[first : first + _IN_VIEW]
        self.pot.show_value(arena.pot.points)
        self._none.setVisible(not ids)
        for index, tile in enumerate(self.tiles):
            tile.setVisible(index < len(self._ids))
        for tile, id_ in zip(self.tiles, self._ids, strict=False):
            place = arena.places[id_]
            if score := place.initiative:
                title = "✓ " * place.acted + local(arena.figures[id_].name)
                tile.show_figure(
                    title,
                    number(score.value),
                    names.explained(score),
                    tone="accent" if place.player else "foe",
                    strong=id_ == narrator,
                )

"""Who acts, against whom, and with which of its weapons."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.ui.kit.buttons import action
from cyborg_gui.ui.kit.labels import ElidedLabel, Label
from cyborg_gui.ui.kit.layout import Flow, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.kit.tiles import OptionTile
from cyborg_gui.ui.presenters.fight.selection import neighbour


class Opposition(QWidget):
    """The head of an action panel, such as “Véga against Guard 2”."""

    def __init__(self) -> None:
        super().__init__()
        self.actor = ElidedLabel("", "accent", font(22, title=True))
        self.verb = Label(tone="muted")
        self.target = ElidedLabel("", "foe", font(22, title=True))
        self.setLayout(row(self.actor, self.verb, self.target, gap=6))

    def show_names(
        self, arena: AnyArena, actors: Sequence[str], verb: str, targets: Sequence[str]
    ) -> None:
        self.verb.setText(verb)
        for label, ids, many in (
            (self.actor, actors, _("{n} attackers")),
            (self.target, targets, _("{n} targets")),
        ):
            first = local(arena.figures[ids[0]].name) if ids else _("nobody")
            label.setText((many.format(n=len(ids)) if len(ids) > 1 else first).upper())


class TileChoice(QWidget):
    """One of a few, each on a tile. The tiles are kept, as making them is slow."""

    chosen = Signal(str)

    def __init__(self, widest: int = OptionTile.widest) -> None:
        super().__init__()
        self._widest = widest
        self.tiles: list[OptionTile] = []
        self._ids: list[str] = []
        self._chosen = ""
        self._flow = Flow(gap=4)
        self.setLayout(self._flow)

    def offer(self, ids: Sequence[str], chosen: str) -> list[OptionTile]:
        """Gives their tiles, for the caller to fill."""
        self._ids = list(ids)
        self._chosen = chosen
        while len(self.tiles) < len(ids):
            tile = OptionTile()
            tile.widest = self._widest
            tile.setCheckable(True)
            tile.clicked.connect(partial(self._clicked, len(self.tiles)))
            self.tiles.append(tile)
            self._flow.addWidget(tile)
        for index, tile in enumerate(self.tiles):
            tile.setVisible(index < len(ids))
            tile.setChecked(index < len(ids) and ids[index] == chosen)
        return self.tiles[: len(ids)]

    def step(self, step: int) -> None:
        self.chosen.emit(neighbour(self._ids, self._chosen, step))

    def _clicked(self, index: int, _checked: bool = False) -> None:
        self.tiles[index].setChecked(True)
        self.chosen.emit(self._ids[index])


def selection_keys(
    owner: QWidget,
    target: Callable[[int], object],
    actor: Callable[[int], object],
    weapon: Callable[[int], object],
) -> list[QAction]:
    """The arrows, which are the same in every game."""
    return [
        action(owner, _("Previous target"), partial(target, -1), "Up"),
        action(owner, _("Next target"), partial(target, 1), "Down"),
        action(owner, _("Previous attacker"), partial(actor, -1), "Ctrl+Up"),
        action(owner, _("Next attacker"), partial(actor, 1), "Ctrl+Down"),
        action(owner, _("Previous weapon"), partial(weapon, -1), "Ctrl+Left"),
        action(owner, _("Next weapon"), partial(weapon, 1), "Ctrl+Right"),
    ]

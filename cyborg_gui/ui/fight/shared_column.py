"""A side's cards, with the events that are coming under them."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.ui.kit.cards import CardList
from cyborg_gui.ui.kit.layout import column
from cyborg_gui.ui.kit.theme import px

_SHARE = 150
"""The cards get shorter to leave this much to what is under them, if it wants as much."""
_NO_LIMIT = (1 << 24) - 1


class SharedColumn(QWidget):
    """Cards come in a few heights only, so ``below`` is given all that they leave."""

    def __init__(self, cards: CardList, below: QWidget, last: QWidget) -> None:
        super().__init__()
        self._cards = cards
        self._below = below
        self.setLayout(column((cards, 1000), (below, 1), last, gap=2))
        cards.cards.reshaped.connect(self._share)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._share()
        return super().event(event)

    def _share(self) -> None:
        most = _NO_LIMIT
        if not self._below.isHidden():
            wanted = min(self._below.sizeHint().height(), px(_SHARE))
            most = self._cards.height_within(self.height() - wanted)
        self._cards.setMaximumHeight(max(most, self._cards.minimumHeight()))

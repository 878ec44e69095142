"""A side's cards, with the events that are coming under them."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.ui.kit.cards import CardList
from cyborg_gui.ui.kit.layout import STRETCH, column

_NO_LIMIT = (1 << 24) - 1


class SharedColumn(QWidget):
    """Its guest is outside the layout: it has what the cards leave, and never makes them scroll."""

    def __init__(self, cards: CardList, *under: QWidget) -> None:
        """What is ``under`` the cards is hidden while there is a guest."""
        super().__init__()
        self._cards = cards
        self._guest: QWidget | None = None
        self.setLayout(column((cards, 1000), STRETCH, *under, gap=0))
        cards.cards.reshaped.connect(self._share)

    def host(self, guest: QWidget | None) -> None:
        self._guest = guest
        if guest:
            if guest.parentWidget() is not self:
                guest.setParent(self)
            guest.show()
        self._share()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._share()
        return super().event(event)

    def _share(self) -> None:
        cards = self._cards
        if self._guest is None:
            cards.setMaximumHeight(_NO_LIMIT)
            return
        taken = cards.height_within(self.height() - self._guest.sizeHint().height())
        if self.height() - taken < self._guest.minimumSizeHint().height():
            taken = self.height()  # To squeeze them would not be enough.
        taken = max(taken, cards.minimumHeight())
        cards.setMaximumHeight(taken)
        top = min(taken, self.height())
        self._guest.setGeometry(0, top, self.width(), self.height() - top)

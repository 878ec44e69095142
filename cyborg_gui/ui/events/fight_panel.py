"""“Coming up”, under the foes of a tracker. It gives way to the cards, down to what is due."""

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QResizeEvent

from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.ui.events.coming_up import ComingUpView
from cyborg_gui.ui.events.commands import EventCommands
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, holder, scrolling, settle_layouts
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session

_MARGIN = 6
_TALLEST = 250
_LEAST_FOR_CARDS = 130
_LEAST_FOR_ROWS = 66


class FightEvents(Panel):
    def __init__(self, session: Session, commands: EventCommands) -> None:
        super().__init__()
        self.view = view = ComingUpView(session, self, commands)
        self._content = holder(column(view.cards, view.agenda, STRETCH, gap=3))
        self._area = scrolling(self._content)
        self._area.setMinimumHeight(px(20))
        self.setLayout(column(view.head, (self._area, 1), gap=1, margin=_MARGIN))
        self._offered = ""
        self._told: set[str] = set()

    def show_fight(self, arena: AnyArena) -> bool:
        """Whether it has anything to show."""
        view = self.view
        view.presenter.read_fight(arena)
        view.refresh()
        offer = view.presenter.offer()
        told = {each.id for each in view.presenter.told()}
        if told - self._told:
            self._area.verticalScrollBar().setValue(0)
        elif offer and offer.id != self._offered:
            QTimer.singleShot(0, self, self._show_the_offer)
        self._told = told
        self._offered = offer.id if offer else ""
        self.updateGeometry()
        return view.has_cards or view.has_rows

    def _show_the_offer(self) -> None:
        settle_layouts()
        self._area.ensureWidgetVisible(self.view.offer, 0, 0)

    def _height_with(self, inside: int) -> int:
        return inside + self.view.head.sizeHint().height() + px(2 * _MARGIN + 3)

    @property
    def _width_inside(self) -> int:
        return self.width() - px(2 * _MARGIN)

    def sizeHint(self) -> QSize:
        wanted = self._height_with(self._content.heightForWidth(self._width_inside))
        return QSize(px(200), max(min(wanted, px(_TALLEST)), self.minimumSizeHint().height()))

    def minimumSizeHint(self) -> QSize:
        if self.view.has_cards:
            cards = self._height_with(self.view.cards.heightForWidth(self._width_inside))
            return QSize(px(180), min(cards, px(_LEAST_FOR_CARDS)))
        return QSize(px(180), px(_LEAST_FOR_ROWS))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

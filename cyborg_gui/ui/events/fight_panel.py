"""“Coming up”, under the cards of a tracker. It has the room that they leave, and asks for none.

With too little it folds into a ``count``, and a ``line`` for what wants an answer. The tracker
places those two where they take no height.
"""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import labelled
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.ui.events.cards import GAP, EventLine
from cyborg_gui.ui.events.coming_up import ComingUpView
from cyborg_gui.ui.events.commands import EventCommands
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, holder, scrolling
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session

_MARGIN = 6
_SHARE = 150
"""The cards get shorter to leave it this much if it can use it, or more for an answer."""
_LEAST_FOR_A_REMINDER = 64


class FightEvents(QWidget):
    folded = Signal(bool)
    """It has folded or unfolded. With whether its line is to be shown."""

    def __init__(self, session: Session, commands: EventCommands) -> None:
        super().__init__()
        self.view = view = ComingUpView(session, self, commands)
        self.line = EventLine(commands)
        self.count = button("", lambda: view.unfold(self.count), "fold", "down")
        self.count.setIconSize(QSize(px(10), px(10)))
        self._area = scrolling(holder(column(view.cards, view.agenda, STRETCH, gap=GAP)))
        self._panel = Panel(view.head, (self._area, 1), gap=1, margin=_MARGIN)
        self._panel.setParent(self)
        self._first: object = None
        self._has_any = False

    def show_fight(self, arena: AnyArena) -> bool:
        """Whether it has anything to show."""
        view = self.view
        view.presenter.read_fight(arena)
        view.refresh()
        self.line.show_first(view.offered, view.reminders)
        total = len(view.presenter.listed)
        self._has_any = total > 0
        self.count.setText(str(total))
        self.count.setAccessibleName(labelled(view.presenter.title(), str(total)))
        self.count.setToolTip(tip(self.count.accessibleName()))
        first = view.offered, view.reminders[:1]
        if first != self._first:
            self._first = first
            self._area.verticalScrollBar().setValue(0)
        self._fit()
        self.updateGeometry()
        return self._has_any

    def put_away(self) -> None:
        self._has_any = False
        self._fit()
        self.hide()

    def sizeHint(self) -> QSize:
        view = self.view
        width = self._width_inside
        everything = self._frame + view.height_of_cards(width) + view.height_of_rows(width)
        first = self._frame + view.height_of_cards(width, reminders=1)
        return QSize(px(200), max(first, min(everything, px(_SHARE))))

    def minimumSizeHint(self) -> QSize:
        """With less, it folds."""
        view = self.view
        width = self._width_inside
        least = view.height_of_cards(width, reminders=0)
        if not view.offered:
            least = min(view.height_of_cards(width, reminders=1), px(_LEAST_FOR_A_REMINDER))
        return QSize(0, self._frame + least)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    @property
    def _frame(self) -> int:
        return self.view.head.sizeHint().height() + px(2 * _MARGIN + GAP + 2)

    @property
    def _width_inside(self) -> int:
        return self.width() - 2 * px(_MARGIN) - 2

    def _fit(self) -> None:
        view = self.view
        width = self._width_inside
        room = self.height() - self._frame
        is_folded = self._has_any and self.height() < self.minimumSizeHint().height()
        self._panel.setHidden(is_folded)
        self.count.setVisible(is_folded)
        self.folded.emit(is_folded and view.has_cards)
        if not is_folded:
            left = view.fit_reminders(width, room)
            view.fit_rows(width, left)
            self._area.setVisible(view.has_cards or not view.agenda.isHidden())
            self._panel.setGeometry(self.rect().adjusted(0, px(2), 0, 0))

"""The clocks at hand under their heading, with the button that adds one."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.story.clocks import Clock
from cyborg_gui.ui.clocks.editor import edit_clock
from cyborg_gui.ui.clocks.list import ClockList
from cyborg_gui.ui.kit.buttons import icon_button
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, holder, row, scrolling
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session


class ClocksPanel(Panel):
    """It asks for the height of its clocks, and scrolls when it is given less."""

    def __init__(
        self, session: Session, role: str = "panel", leave: Callable[[], QWidget] | None = None
    ) -> None:
        """In a popover, ``leave`` closes that and gives the widget beside which to edit."""
        self._session = session
        self._leave = leave
        self._mission_id = ""
        self.list = ClockList(session, self._edit)
        self.add = icon_button("plus", _("Add a clock"), lambda: self._edit(None))
        head = row(heading(_("Clocks")), STRETCH, self.add, gap=0)
        head.setContentsMargins(px(4), 0, 0, 0)
        self._area = scrolling(holder(column(self.list, STRETCH, gap=0)))
        super().__init__(head, (self._area, 1), role=role, gap=2, margin=6)
        self._area.setMinimumHeight(px(42))

    def show_of(self, mission_id: str) -> None:
        self._mission_id = mission_id
        self.list.show_at_hand(mission_id)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        rows = self.list.heightForWidth(self.width() - px(22))  # With room for a scroll bar.
        around = self.add.sizeHint().height() + px(15)
        return QSize(self.minimumSizeHint().width(), rows + around)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def _edit(self, clock: Clock | None) -> None:
        anchor = self._leave() if self._leave else self.add
        edit_clock(self._session, anchor, clock, self._mission_id)

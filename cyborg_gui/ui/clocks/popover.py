"""The clocks of the mission in play, inside a popover: the game clock's, or one of their own."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.clocks.panel import ClocksPanel
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session


class ClocksInPopover(ClocksPanel):
    """It follows the campaign by itself. Its editor takes the popover's place."""

    def __init__(self, session: Session, anchor: QWidget, mission_id: str) -> None:
        self._anchor = anchor
        super().__init__(session, "card", self._close_popover)
        self.resize(px(312), self.height())
        self.setMaximumHeight(px(250))
        self.show_of(mission_id)
        session.changed.connect(self._refresh)

    def _refresh(self) -> None:
        self.show_of(self._mission_id)

    def _close_popover(self) -> QWidget:
        self.window().close()
        return self._anchor


def offer_clocks(session: Session, anchor: QWidget, mission_id: str) -> None:
    clocks = ClocksInPopover(session, anchor, mission_id)
    Popover(anchor, "", clocks, verb=_("Close"))
    clocks.list.setFocus()

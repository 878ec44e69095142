"""Working out the difficulty of the fights that a list shows, while it is in view."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from cyborg_gui.forecast.difficulty import difficulties_of
from cyborg_gui.ui.session import Session

PAUSE_MS = 1200
"""Of quiet before it begins: a GM who is typing or passing through starts no process."""
_LOOK_MS = 60


class DifficultyWatch(QTimer):
    def __init__(self, owner: QWidget, session: Session, redraw: Callable[[], object]) -> None:
        super().__init__(owner)
        self._owner = owner
        self._difficulties = difficulties_of(session.campaign, session.game)
        self._redraw = redraw
        self.setSingleShot(True)
        self.timeout.connect(self._look)

    def wake(self) -> None:
        """After the list was filled."""
        if self._difficulties.is_busy:
            self.start(PAUSE_MS)

    def _look(self) -> None:
        if not self._owner.isVisible():
            return
        if self._difficulties.advance():
            self._redraw()
        if self._difficulties.is_busy:
            self.start(_LOOK_MS)

"""The rail down the left of the window, whose pictures shrink so that it never scrolls."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent

from cyborg_gui.ui.kit.buttons import RailButton
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column
from cyborg_gui.ui.kit.theme import px

_LOOKS = ((24, 3), (20, 1), (16, 0), (12, 0), (0, 0))
"""The size of the pictures and the gap between buttons, from the roomiest down to words alone."""


class Rail(Panel):
    def __init__(self, screens: Sequence[RailButton], tools: Sequence[RailButton]) -> None:
        super().__init__(role="rail")
        self._buttons = [*screens, *tools]
        self._box = column(*screens, STRETCH, *tools, gap=3, margin=5)
        self._box.setSizeConstraint(self._box.SizeConstraint.SetNoConstraint)
        self.setLayout(self._box)
        self.setFixedWidth(px(78))

    def minimumSizeHint(self) -> QSize:
        """It never keeps the window from being made short."""
        return QSize(px(78), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().height() != event.oldSize().height():
            self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        for picture, gap in _LOOKS:
            self._box.setSpacing(px(gap))
            for button in self._buttons:
                button.set_picture_size(picture)
            if self._box.minimumSize().height() <= self.height():
                return

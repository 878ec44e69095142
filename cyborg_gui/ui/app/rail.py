"""The rail down the left of the window, whose pictures shrink so that it never scrolls."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize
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
        self._lines = self._count_lines()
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

    def event(self, event: QEvent) -> bool:
        """A tool's text may gain or lose a line."""
        if event.type() == QEvent.Type.LayoutRequest and self._count_lines() != self._lines:
            self._fit()
        return super().event(event)

    def _count_lines(self) -> int:
        return sum(len(button.text().splitlines()) for button in self._buttons)

    def _fit(self) -> None:
        self._lines = self._count_lines()
        for picture, gap in _LOOKS:
            self._box.setSpacing(px(gap))
            for button in self._buttons:
                button.set_picture_size(picture)
            if self._box.minimumSize().height() <= self.height():
                return

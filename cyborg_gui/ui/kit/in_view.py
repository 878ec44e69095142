"""Keeping a widget in sight, in whatever scrolls around it."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

from cyborg_gui.ui.kit.theme import px

NEVER_COVERED = "neverCovered"
"""The property of a field that a passing notice leaves in sight, or of a panel that any does."""


def scroll_to(widget: QWidget, part: QRect) -> None:
    """Bring this part of a widget into sight, now."""
    around = widget.parentWidget()
    while around:
        if isinstance(around, QScrollArea) and (content := around.widget()):
            centre = widget.mapTo(content, part.center())
            around.ensureVisible(centre.x(), centre.y(), 0, part.height() // 2)
        around = around.parentWidget()


class InView(QTimer):
    """``start`` scrolls to the widget once the layout has settled, and again if that changes."""

    def __init__(self, widget: QWidget, is_wanted: Callable[[], bool], below: int = 0) -> None:
        """``below`` is the height under the widget that is shown too, if there is room."""
        super().__init__(widget)
        self._widget = widget
        self._is_wanted = is_wanted
        self._below = px(below)
        self._watched: list[QScrollArea] = []
        self.setSingleShot(True)
        self.timeout.connect(self._scroll)

    def _scroll(self) -> None:
        if not (self._widget.isVisible() and self._is_wanted()):
            return
        around = self._widget.parentWidget()
        while around:
            if isinstance(around, QScrollArea):
                self._scroll_in(around)
            around = around.parentWidget()

    def _scroll_in(self, area: QScrollArea) -> None:
        if area not in self._watched:
            self._watched.append(area)
            area.verticalScrollBar().rangeChanged.connect(self._room_changed)
        content = area.widget()
        assert content
        place = QRect(self._widget.mapTo(content, QPoint()), self._widget.size())
        area.ensureVisible(place.right(), place.bottom() + self._below, 1, 1)
        area.ensureVisible(place.left(), place.top(), 0, 0)

    def _room_changed(self) -> None:
        self.start()

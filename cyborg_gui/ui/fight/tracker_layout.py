"""Where the parts of a tracker go, according to the room in the window."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import Panel, column, holder, row, scrolling, stack
from cyborg_gui.ui.kit.theme import px

_TALL = 640
"""The least height of a screen on which the log runs under the action panel too."""
_WIDE = 780
"""The least width of a screen on which the two sides stand abreast."""


class _Lines(QWidget):
    """The log, which may give its first line to something else without any change of size."""

    def __init__(self, log: QWidget) -> None:
        super().__init__()
        self._log = log
        self._line: QWidget | None = None
        log.setParent(self)
        self.setSizePolicy(log.sizePolicy())
        self.setMinimumHeight(px(21))

    def sizeHint(self) -> QSize:
        return self._log.sizeHint()

    def show_line(self, line: QWidget, shown: bool) -> None:
        if line is not self._line:
            self._line = line
            line.setParent(self)
            self.setMinimumHeight(px(24))
        line.setVisible(shown)
        self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        top = 0
        if self._line and not self._line.isHidden():
            top = self.minimumHeight()
            self._line.setGeometry(0, 0, self.width(), top)
        self._log.setGeometry(self.rect().adjusted(0, top, 0, 0))
        self._log.setHidden(top > 0 and self._log.height() < px(19))


class LogPanel(Panel):
    """The last lines of the log, under the field for a note."""

    def __init__(self, log: QWidget, note: QWidget, tools: Sequence[QWidget]) -> None:
        self._title = heading(_("Mission log"))
        self._head = row((self._title, 1), (note, 1), *tools, gap=6)
        super().__init__()
        self._lines = _Lines(log)
        self._box = column(self._head, self._lines, gap=3)
        self.setLayout(self._box)
        self.setMaximumHeight(px(132))
        self.set_cramped(False)

    def show_line(self, line: QWidget, shown: bool) -> None:
        self._lines.show_line(line, shown)

    def set_narrow(self, narrow: bool) -> None:
        stack(self._head, narrow)

    def set_cramped(self, cramped: bool) -> None:
        self._title.setHidden(cramped)
        above = px(4 if cramped else 8)
        self._box.setContentsMargins(px(8), above, px(8), above)
        self.setMinimumHeight(0 if cramped else px(94))


class _Yielding(QWidget):
    """It asks for no more than it needs, or the screen would scroll before the cards shrink."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setLayout(layout)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def hasHeightForWidth(self) -> bool:
        return False


class TrackerLayout:
    """The awaited die must stay in view: in a short window its panel takes the whole height.

    The sides and the panel scroll apart, so that neither takes the other out of sight.
    """

    def __init__(
        self,
        sides: QBoxLayout,
        board: QWidget | None,
        panels: Sequence[QWidget],
        log: LogPanel,
        forecast: QWidget,
    ) -> None:
        """Only one of the ``panels`` is shown at a time, and the forecast replaces the log."""
        self._log = log
        self._forecast = forecast
        self._cramped = False
        self._has_log = True
        self._sides = sides
        self.is_narrow = False
        self._left = column((column(board, (sides, 1), gap=2) if board else sides, 7), gap=4)
        left = scrolling(holder(column(_Yielding(self._left))))
        self._top = row((left, 54), (scrolling(holder(column(*panels))), 50))
        self.whole = column((self._top, 7), (log, 2), forecast, gap=6)

    def replace_the_log(self, widget: QWidget) -> None:
        """It stands under the sides, whatever the height."""
        self._log.hide()
        self._has_log = False
        self._left.addWidget(widget, 5)

    def fit_to(self, size: QSize) -> None:
        self._fit_width(size.width())
        self._fit_height(size.height())

    def _fit_width(self, width: int) -> None:
        self.is_narrow = width < px(_WIDE)
        stack(self._sides, self.is_narrow)
        self._top.setStretch(0, 29 if self.is_narrow else 54)
        self._log.set_narrow(self.is_narrow)

    def _fit_height(self, height: int) -> None:
        cramped = height < px(_TALL)
        if cramped == self._cramped or not self._has_log:
            return
        self._cramped = cramped
        focused = self._log.window().focusWidget()
        if cramped:
            self._left.addWidget(self._log)
        else:
            self.whole.insertWidget(1, self._log, 2)
        self._log.setVisible(self._forecast.isHidden())
        self._log.set_cramped(cramped)
        if focused and self._log.isAncestorOf(focused):  # Moving it took the keyboard away.
            focused.setFocus()

"""The options of a choice, as buttons that scroll when they are more than the room can hold."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QScrollArea, QSizePolicy, QWidget

from cyborg_gui.ui.kit.layout import Flow, Slot
from cyborg_gui.ui.kit.theme import px


class OptionList(QScrollArea):
    """It takes no more height than its buttons need. Tab and the arrows bring each into view."""

    def __init__(self) -> None:
        super().__init__()
        self.slot = Slot()
        """It holds the keyboard until the GM moves to an option."""
        self.slot.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setViewport(viewport := QWidget())
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.setWidget(self.slot)
        self.slot.setAutoFillBackground(False)
        viewport.setAutoFillBackground(False)
        self._flow = Flow()
        self.hide()

    def offer(self, buttons: Sequence[QPushButton]) -> None:
        self._flow = Flow(*buttons)
        self.slot.fill(self._flow)
        self.setVisible(bool(buttons))
        for first, second in zip([self.slot, *buttons], buttons, strict=False):
            self.setTabOrder(first, second)
        self.verticalScrollBar().setValue(0)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(px(120), self._flow.heightForWidth(self.width()) + 2 * self.frameWidth())

    def minimumSizeHint(self) -> QSize:
        return QSize(px(120), min(px(34), self.sizeHint().height()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

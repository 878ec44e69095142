"""A list whose rows wrap, and which asks for the height of them all instead of scrolling."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPoint, QSize, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QListView, QSizePolicy

from cyborg_gui.ui.kit.theme import px


class WrappingList(QListView):
    """A subclass gives ``heightForWidth`` and ``click_row``, and calls ``fit`` on new rows."""

    def __init__(self, name: str, model: QAbstractListModel) -> None:
        super().__init__()
        model.setParent(self)
        self.setModel(model)
        self.setAccessibleName(name)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setAutoScroll(False)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def fit(self) -> None:
        self.updateGeometry()
        self.scheduleDelayedItemsLayout()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(140), 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """It is for the page that holds the list."""
        event.ignore()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        index = self.indexAt(at)
        was_pressed_here = index.isValid() and index == self.currentIndex()
        super().mouseReleaseEvent(event)
        if was_pressed_here and event.button() == Qt.MouseButton.LeftButton:
            self.click_row(index, at)

    def click_row(self, index: QModelIndex, at: QPoint) -> None:
        raise NotImplementedError

"""A list whose rows wrap, and which asks for the height of them all instead of scrolling."""

from PySide6.QtCore import QAbstractListModel, Qt
from PySide6.QtWidgets import QListView, QSizePolicy


class WrappingList(QListView):
    """A subclass gives ``heightForWidth``, and calls ``fit`` when its rows change."""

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

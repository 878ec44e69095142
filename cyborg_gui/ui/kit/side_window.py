"""A second window that stays open beside the first."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QWidget

from cyborg_gui.ui.kit.input_guard import guard
from cyborg_gui.ui.kit.layout import Item, Panel, column
from cyborg_gui.ui.kit.theme import px


class SideWindow(QDialog):
    def __init__(self, parent: QWidget, title: str, width: int, height: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        guard(self)
        self.resize(QSize(px(width), px(height)).boundedTo(parent.size()))

    def open_on(self, *items: Item) -> None:
        self.setLayout(column(Panel(*items), margin=8))
        self.show()

"""A short list under the cursor of a field, which keeps the keyboard."""

from PySide6.QtCore import QModelIndex, QRect, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListView, QWidget

from cyborg_gui.ui.kit.keys import ENTER_KEYS
from cyborg_gui.ui.kit.labels import text_width
from cyborg_gui.ui.kit.theme import font, px

_MOST_IN_VIEW = 8
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Suggestions(QListView):
    """It lies over the field's window, as a popup would take the keys and the shortcuts."""

    chosen = Signal(str)

    def __init__(self, field: QWidget, name: str) -> None:
        super().__init__(field.window())
        self._field = field
        self._words = QStringListModel(self)
        self.setModel(self._words)
        self.setAccessibleName(name)
        self.setProperty("role", "suggestions")
        self.setFont(font())
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFocusProxy(field)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.clicked.connect(self._choose)
        field.destroyed.connect(self.deleteLater)
        self.hide()

    def offer(self, words: list[str], cursor: QRect) -> None:
        """``cursor`` is in the window. The list goes above it if there is more room there."""
        self._words.setStringList(words)
        self.setVisible(bool(words))
        if not words:
            return
        self.setCurrentIndex(self._words.index(0))
        room = self._field.window().rect()
        below = room.bottom() - cursor.bottom() - px(4)
        above = cursor.top() - px(4)
        widest = max(text_width(each, font()) for each in words)
        width = min(max(px(200), widest + px(44)), px(340))
        height = self.sizeHintForRow(0) * min(len(words), _MOST_IN_VIEW) + 2 * self.frameWidth()
        height = min(height, max(above, below))
        top = cursor.bottom() + px(4) if height <= below else above - height
        self.setGeometry(min(cursor.left(), room.width() - width - px(8)), top, width, height)
        self.raise_()

    def takes(self, event: QKeyEvent) -> bool:
        keys = (*_STEPS, *ENTER_KEYS, Qt.Key.Key_Tab, Qt.Key.Key_Escape)
        is_bare = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        return self.isVisible() and is_bare and event.key() in keys

    def press(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.hide()
        elif step := _STEPS.get(event.key()):
            row = (self.currentIndex().row() + step) % self._words.rowCount()
            self.setCurrentIndex(self._words.index(row))
        else:
            self._choose(self.currentIndex())

    def _choose(self, index: QModelIndex) -> None:
        self.hide()
        self.chosen.emit(index.data())

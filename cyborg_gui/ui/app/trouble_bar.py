"""A strip under the screens, for as long as the open campaign's file needs the GM's attention."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.ui.app.banner import remedy_buttons
from cyborg_gui.ui.app.library import Library
from cyborg_gui.ui.app.remedies import remedies
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import Panel, Slot, row
from cyborg_gui.ui.kit.theme import px

_MARGIN = 6


class TroubleBar(Panel):
    """Unlike the banner, it covers nothing, cannot be closed and gives way to no other message."""

    def __init__(self, window: QWidget, library: Library) -> None:
        self.message = Label(wrap=True)
        self._remedies = Slot()
        self._row = row((self.message, 1), self._remedies)
        super().__init__(self._row, role="banner", margin=8)
        self._window = window
        self._library = library
        self.setParent(window)

    def refresh(self) -> None:
        trouble = self._library.watch.trouble
        if trouble and trouble.path and self._remedies.is_stale(trouble):
            self.message.setText(str(trouble))
            commands = remedies(self._window, self._library, trouble, trouble.path)
            self._remedies.fill(row(*remedy_buttons(commands)))
        self.setVisible(trouble is not None)
        self.place()

    def place(self) -> None:
        if self.isHidden():
            self._window.setContentsMargins(0, 0, 0, 0)
            return
        margin = px(_MARGIN)
        width = self._window.width() - 2 * margin
        self._row.invalidate()  # It remembers the last message's height for this width.
        height = self.heightForWidth(width)
        self.setGeometry(margin, self._window.height() - height - margin, width, height)
        self._window.setContentsMargins(0, 0, 0, height + 2 * margin)

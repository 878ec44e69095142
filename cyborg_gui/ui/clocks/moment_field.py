"""A time of the story, typed in words, with what was understood under it."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import column
from cyborg_gui.ui.presenters.clocks import TypedMoment


class MomentField(QWidget):
    def __init__(self, typed: TypedMoment, name: str) -> None:
        super().__init__()
        self._typed = typed
        self._line = LineField(_("23:00"), draft=True)
        self._line.setAccessibleName(name)
        self._line.show_value(typed.text)
        self._line.textChanged.connect(self.refresh)
        self._reading = caption()
        self.setLayout(column(self._line, self._reading, gap=2))
        self.setFocusProxy(self._line)
        self.refresh()

    def refresh(self) -> None:
        self._typed.text = self._line.text()
        self._reading.setText(self._typed.reading())
        self._reading.set_tone("warning" if self._typed.moment else "muted")

    def refuse(self) -> None:
        self._reading.set_tone("bad")
        self._line.setFocus()

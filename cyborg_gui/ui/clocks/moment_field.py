"""A time of the story, typed in words, with what was understood next to it."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.labels import ElidedLabel
from cyborg_gui.ui.kit.layout import column, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.clocks import TypedMoment


class MomentField(QWidget):
    def __init__(self, typed: TypedMoment, name: str, abreast: bool = False) -> None:
        super().__init__()
        self._typed = typed
        self._line = LineField(_("23:00"), draft=True)
        self._line.setAccessibleName(name)
        self._line.show_value(typed.text)
        self._line.textChanged.connect(self.refresh)
        self._reading = ElidedLabel(face=font(12))
        if abreast:
            self._line.setFixedWidth(px(190))
            self.setLayout(row(self._line, (self._reading, 1)))
        else:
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

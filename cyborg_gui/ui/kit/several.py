"""Any number of choices among a few, all in view."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.ui.kit.buttons import toggle
from cyborg_gui.ui.kit.layout import Flow


class SeveralField(QWidget):
    edited = Signal(object)
    """The values that are ticked, in the order of the options."""

    def __init__(self, options: Mapping[str, str]) -> None:
        super().__init__()
        self.buttons = {value: toggle(text, self._toggled) for value, text in options.items()}
        self.setLayout(Flow(*self.buttons.values(), gap=4))

    def show_value(self, value: Collection[str]) -> None:
        for option, chip in self.buttons.items():
            chip.setChecked(option in value)

    def _toggled(self) -> None:
        self.edited.emit(tuple(option for option, chip in self.buttons.items() if chip.isChecked()))

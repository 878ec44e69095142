"""What may go wrong in a mission, as a quiet list."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.markdown.links import Target
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.session import Session


class WarningsList(QWidget):
    chosen = Signal(Target)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.hide()

    def show_of(self, mission: Mission | None) -> None:
        pass

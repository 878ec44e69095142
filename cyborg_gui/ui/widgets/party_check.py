"""The party's test, in place."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.markdown.links import CheckButton
from cyborg_gui.engine.records import Who
from cyborg_gui.ui.session import Session


class PartyCheckPanel(QWidget):
    """Hidden while idle. Its screen calls ``refresh`` after each change."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.hide()

    @property
    def succeeded(self) -> tuple[Who, ...]:
        return ()

    @property
    def check(self) -> CheckButton | None:
        return None

    def refresh(self) -> None:
        pass

    def open_blank(self) -> None:
        pass

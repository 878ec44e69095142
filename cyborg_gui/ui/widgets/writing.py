"""A long text, shown formatted. A click edits it in place."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.text import Text
from cyborg_gui.ui.kit.layout import column
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.markdown_field import MarkdownField


class Writing(QWidget):
    edited = Signal(object)

    def __init__(
        self, session: Session, hint: str = "", size: int = 14, tone: str = "plain"
    ) -> None:
        super().__init__()
        self.mission = ""
        """Whose scenes and clues its names mean first."""
        self.skip: Target | None = None
        """What the text is about, which is no link in it."""
        self.field = MarkdownField(session, hint)
        self.field.edited.connect(self.edited)
        self.setLayout(column(self.field))

    def show_value(self, value: Text) -> None:
        self.field.show_value(value)

    def value(self) -> str:
        return self.field.value()

    def edit(self) -> None:
        self.field.setFocus()

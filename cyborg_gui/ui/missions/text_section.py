"""One long text of a page, under its heading."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.text import Text
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import column
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.wide_editor import EnlargeableField
from cyborg_gui.ui.widgets.writing import Writing


class TextSection(QWidget):
    """Shown formatted until it is clicked; or, with ``lines``, always open for typing."""

    def __init__(self, session: Session, title: str, tone: str = "muted", lines: int = 0) -> None:
        super().__init__()
        self._heading = heading("", tone)
        self._subject: Target | None = None
        self.input = EnlargeableField(session, lines=lines) if lines else Writing(session)
        self.edited = self.input.edited
        self.setLayout(column(self._heading, (self.input, 1), gap=4))
        self.retitle(title)

    def retitle(self, title: str) -> None:
        self._heading.setText(title.upper())
        self.input.setAccessibleName(title)

    def show_text(self, text: Text, mission: str, subject: Target) -> None:
        is_another = subject != self._subject
        self._subject = subject
        if isinstance(self.input, Writing):
            if is_another:
                self.input.finish()
            self.input.mission = mission
            self.input.skip = subject
        else:
            self.input.presenter.mission = mission
            if is_another:  # Ctrl+Z must not bring the last one's words into this one.
                self.input.document().clearUndoRedoStacks()
        self.input.show_value(text)

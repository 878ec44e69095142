"""The editor of a campaign's long texts."""

from cyborg_gui.ui.kit.fields import TextField
from cyborg_gui.ui.session import Session


class MarkdownField(TextField):
    def __init__(self, session: Session, hint: str = "", lines: int = 3) -> None:
        super().__init__(hint, lines)
        self._session = session

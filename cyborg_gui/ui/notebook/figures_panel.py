"""A person's figures, on their page."""

from cyborg_gui.core.language import _
from cyborg_gui.play.people import state_in_words
from cyborg_gui.story.records import NotebookEntry
from cyborg_gui.ui.kit.labels import Label, heading
from cyborg_gui.ui.kit.layout import Panel
from cyborg_gui.ui.session import Session


class FiguresPanel(Panel):
    """It hides itself for an entry that is no person."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._state = Label(wrap=True)
        super().__init__(heading(_("In play")), self._state)

    def show_entry(self, entry: NotebookEntry) -> None:
        self.setVisible(entry.kind == "person")
        self._state.setText(state_in_words(self._session.campaign, self._session.game, entry))

"""One of the GM's texts, formatted, with its links and roll buttons alive."""

from cyborg_gui.core.markdown.links import CheckButton, DiceButton, Link, Target
from cyborg_gui.core.text import Text
from cyborg_gui.play.names import names_of
from cyborg_gui.ui.kit.markdown_document import themed_look
from cyborg_gui.ui.kit.markdown_view import MarkdownView
from cyborg_gui.ui.session import Session


class LinkedText(MarkdownView):
    """Call ``show_text`` at each refresh: a name may have come or gone."""

    def __init__(self, session: Session, size: int = 14, tone: str = "plain") -> None:
        super().__init__(themed_look(size, tone), session.campaign.pictures.get)
        self._session = session
        self._mission = ""
        self.followed.connect(self._open)

    def show_text(self, text: Text, mission: str = "", skip: Target | None = None) -> None:
        """``mission`` is the id of the one that it is read in, and ``skip`` the page's subject."""
        session = self._session
        self._mission = mission
        if text:
            self.show_blocks(names_of(session.campaign, session.game).linked(text, mission, skip))
        else:
            self.show_blocks(())

    def _open(self, link: Link) -> None:
        if isinstance(link, Target):
            self._session.beside_wanted.emit(link)
        elif isinstance(link, CheckButton):
            self._session.check_wanted.emit(link)
        elif isinstance(link, DiceButton):
            self._session.dice_wanted.emit(link)
